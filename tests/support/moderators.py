"""Appointing moderators, and reading what they did."""

from tests.support.site import KEY

_PROMOTE = """mutation ($id: ID!, $isModerator: Boolean!) {
  siteUserPromote(user: {id: $id}, isModerator: $isModerator) { userErrors { code } }
}"""
_LOG = "{ site { actions(first: 100) { nodes { action targetId reason moderator { id } } } } }"


async def promote(anyone, user, is_moderator=True):
    """Needs a server with `SITE_SETTINGS`. Gives the user."""
    answer = await anyone.but(token=KEY).query(_PROMOTE, id=user.id, isModerator=is_moderator)
    assert answer == {"siteUserPromote": {"userErrors": []}}
    return user


async def demote(anyone, user):
    await promote(anyone, user, False)


async def log_of(reader):
    """Each action's kind, target, reason and moderator's id, oldest first."""
    nodes = (await reader.query(_LOG))["site"]["actions"]["nodes"]
    return [(it["action"], it["targetId"], it["reason"], (it["moderator"] or {}).get("id")) for it in reversed(nodes)]
