"""What a moderator may and may not do with their own token."""

import json
import time

import pytest

from tests.api.access.signing import BANNED, REFUSED, verdicts
from tests.support import tournaments
from tests.support.client import GraphQLErrors
from tests.support.moderators import demote, log_of, promote
from tests.support.playing import dealt_table, won_by_forfeit
from tests.support.practice import start_practice
from tests.support.site import site_user, subs
from tests.support.waiting import eventually

OVERVIEW = "{ site { overview { openTables seatedPeople gamesInLastDay openReports undeliveredWebhooks } } }"
REPORTS = "{ site { reports { nodes { id messageText } } } }"
REPORT = "query ($id: ID!) { site { report(id: $id) { reason messageText resolvedAt } } }"
USERS = """query ($search: String!, $first: Int! = 20) { site { users(search: $search, first: $first) {
  user { id } isModerator isMuted mutedUntil isBanned bannedUntil
} } }"""
SAID = "query ($id: ID!) { site { user(ref: {id: $id}) { messages { text } } } }"
CHAT = "query ($id: ID!) { table(id: $id) { viewerCanReadChat viewerCanChat messages { nodes { text } } } }"
NODE = """query ($id: ID!) { node(nodeId: $id) {
  __typename ... on Table { messages { nodes { text } } game { viewer { seat } deal { seed } } }
} }"""
CANCEL = """mutation ($id: ID!) { tournamentCancel(tournamentId: $id, reason: "Rigged") { userErrors { code } } }"""
RENAME = """mutation ($id: ID!) { siteTournamentRename(tournamentId: $id, name: "Fair") { userErrors { code } } }"""


@pytest.fixture
async def mila(anyone):
    return await promote(anyone, await anyone.guest("Mila"))


@pytest.fixture
async def ann(anyone):
    return await site_user(anyone, "sub-of-ann", name="Ann")


@pytest.fixture
async def bob(anyone):
    return await site_user(anyone, "sub-of-bob", name="Bob")


async def say(author, table_id, text):
    return (await author.do("messageSend", tableId=table_id, text=text))["id"]


async def open_reports(reader):
    return (await reader.query(REPORTS))["site"]["reports"]["nodes"]


async def said_by(reader, user):
    return [message["text"] for message in (await reader.query(SAID, id=user.id))["site"]["user"]["messages"]]


async def node_id_of(client, table_id):
    return (await client.query("query ($id: ID!) { table(id: $id) { nodeId } }", id=table_id))["table"]["nodeId"]


async def is_forbidden(client, document=OVERVIEW, **variables):
    answer = await client.execute(document, variables)
    return [error["extensions"]["code"] for error in answer.get("errors", ())] == ["FORBIDDEN"]


async def invitation(site, *players):
    """A table that only its two invitees may see, with their game dealt."""
    table_id = (await site.do("siteTableCreate", input={"name": "x"}, users=[{"id": it.id} for it in players]))["id"]
    for player in players:
        await player.do("tableJoin", tableId=table_id)
    return table_id


async def test_every_action_takes_effect_and_is_logged_with_its_moderator(anyone, site, mila, ann, bob):
    table_id, cup = await dealt_table([ann, bob]), await tournaments.create(ann)
    insult = await say(ann, table_id, "Fool")
    await bob.do("reportCreate", userId=ann.id, reason="Rude", messageId=insult)
    [report], who = await open_reports(mila), {"id": ann.id}

    await mila.do("siteMessagesRemove", messageIds=[insult], reason="Insult")
    assert await said_by(site, ann) == []
    await mila.do("siteUserMute", user=who, reason="Rude")
    assert (await ann.refused("messageSend", tableId=table_id, text="Hi"))["code"] == "MUTED"
    await mila.do("siteUserUnmute", user=who)
    assert (await mila.do("siteTableRename", tableId=table_id, name="Calm"))["name"] == "Calm"
    assert (await mila.do("siteTableClose", tableId=table_id))["status"] == "CLOSED"
    await mila.query(RENAME, id=cup)
    await mila.query(CANCEL, id=cup)
    shown = await anyone.query("query ($id: ID!) { tournament(id: $id) { name status } }", id=cup)
    assert shown["tournament"] == {"name": "Fair", "status": "CANCELLED"}
    await mila.do("siteUserBan", user=who)
    assert await verdicts(ann) == BANNED
    await mila.do("siteUserUnban", user=who)
    await mila.do("siteReportResolve", reportId=report["id"], note="Done")
    await site.do("siteUserMute", user={"id": bob.id})

    assert await log_of(mila) == [
        ("promote", mila.id, None, None),
        ("remove-message", insult, "Insult", mila.id),
        ("mute", ann.id, "Rude", mila.id),
        ("unmute", ann.id, None, mila.id),
        ("rename-table", table_id, None, mila.id),
        ("close-table", table_id, None, mila.id),
        ("rename-tournament", cup, None, mila.id),
        ("cancel-tournament", cup, "Rigged", mila.id),
        ("ban", ann.id, None, mila.id),
        ("unban", ann.id, None, mila.id),
        ("resolve-report", report["id"], "Done", mila.id),
        ("mute", bob.id, None, None),
    ]
    targets = (await mila.query("{ site { actions(first: 3) { nodes { targetUser { name } } } } }"))["site"]["actions"]
    assert [node["targetUser"] for node in targets["nodes"]] == [{"name": "Bob"}, None, {"name": "Ann"}]


async def test_the_overview_a_search_and_a_resolved_report(anyone, site, mila, ann, bob):
    await won_by_forfeit(anyone, ann, bob)
    joanna = await anyone.guest("JOANNA")
    for reason in ("First", "Second"):
        await bob.do("reportCreate", userId=ann.id, reason=reason)
    first, second = await open_reports(mila)
    await mila.do("siteReportResolve", reportId=first["id"])
    await mila.do("siteUserMute", user={"id": ann.id}, until="2999-01-01T00:00:00Z")
    await mila.do("siteUserBan", user={"id": joanna.id})

    figures = {"openTables": 1, "seatedPeople": 1, "gamesInLastDay": 1, "openReports": 1, "undeliveredWebhooks": 0}
    assert (await mila.query(OVERVIEW))["site"]["overview"] == figures
    resolved, waiting = [(await mila.query(REPORT, id=it["id"]))["site"]["report"] for it in (first, second)]
    assert (resolved["reason"], bool(resolved["resolvedAt"]), waiting["resolvedAt"]) == ("First", True, None)
    for unknown in ("0" * 24, "x", "\0"):
        assert (await mila.query(REPORT, id=unknown))["site"]["report"] is None

    async def found(search, **more):
        return {it.pop("user")["id"]: it for it in (await mila.query(USERS, search=search, **more))["site"]["users"]}

    clean = {"isModerator": False, "isMuted": False, "mutedUntil": None, "isBanned": False, "bannedUntil": None}
    users = await found(" aNN ")
    assert users[ann.id]["mutedUntil"].startswith("2999-01-01T00:00:00")
    assert users == {
        ann.id: {**clean, "isMuted": True, "mutedUntil": users[ann.id]["mutedUntil"]},
        joanna.id: {**clean, "isBanned": True},
    }
    assert await found("mil") == {mila.id: {**clean, "isModerator": True}}
    assert len(await found("ann", first=1)) == 1
    assert await found("%") == await found("sub-of") == {}
    for first in (-1, 101):
        with pytest.raises(GraphQLErrors, match="first"):
            await found("ann", first=first)


async def test_private_chat_reaches_a_moderator_only_as_a_copy_in_a_report(anyone, site, mila, ann, bob):
    public = await dealt_table([ann, bob])
    await say(ann, public, "Hello all")
    for make in (lambda: invitation(site, ann, bob), lambda: dealt_table([ann, bob], isPrivate=True)):
        table_id = await make()
        secret = await say(ann, table_id, "Zzyzx")
        async with mila.watching(table_id, after_version=0) as updates:
            shown = [await anext(updates)]
            await say(ann, table_id, "Zzyzx again")
            shown.append(await mila.do("siteTableRename", tableId=table_id, name="Renamed"))
            while shown[0]["table"]["name"] != "Renamed":
                shown.insert(0, await anext(updates))
        shown.append(await mila.query(NODE, id=await node_id_of(mila, table_id)))
        assert "Zzyzx" not in json.dumps(shown)
        chat = {"viewerCanReadChat": False, "viewerCanChat": False, "messages": {"nodes": []}}
        assert (await mila.query(CHAT, id=table_id))["table"] == chat
        # A report of their own would copy the message.
        assert (await mila.refused("reportCreate", userId=ann.id, reason="x", messageId=secret))["code"] == "NOT_FOUND"
        await mila.refused("messageSend", tableId=table_id, text="Hi")
    reported = await say(ann, table_id, "Fool")
    await bob.do("reportCreate", userId=ann.id, reason="Rude", messageId=reported)

    assert [report["messageText"] for report in await open_reports(mila)] == ["Fool"]
    assert await said_by(mila, ann) == ["Hello all"]
    assert "Zzyzx" in await said_by(site, ann)
    by_other_doors = """{ site {
      reports { nodes { reported { messages { text } } } } users(search: "Ann", first: 1) { messages { text } }
    } }"""
    assert "Zzyzx" not in json.dumps(await mila.query(by_other_doors))
    await mila.do("siteMessagesRemove", messageIds=[reported])
    assert "Fool" not in await said_by(site, ann)


async def test_private_talk_does_not_push_public_messages_out_of_a_moderators_sight(mila, ann, bob):
    await say(ann, await dealt_table([ann, bob]), "Spam")
    private = await dealt_table([ann, bob], isPrivate=True)
    for number in range(50):
        await say(ann, private, f"Private {number}")

    assert await said_by(mila, ann) == ["Spam"]


async def test_a_moderator_watches_an_invitation_with_no_hidden_card_and_no_seat(anyone, site, mila, ann, bob):
    async with ann.socket() as here, bob.socket() as there:
        for socket in (here, there):
            await anext(await socket.subscribe("subscription { viewerUpdated { id } }"))
        table_id = await invitation(site, ann, bob)

        async def game():
            return (await ann.table(table_id))["game"]

        own = await eventually(game)

    assert await anyone.table(table_id) is None
    async with mila.watching(table_id, after_version=0) as updates:
        shown = [await anext(updates), await mila.table(table_id)]
    shown.append(await mila.do("siteTableRename", tableId=table_id, name="Renamed"))
    for table in (shown[0]["table"], *shown[1:]):
        assert (table["game"]["viewer"], table["game"]["deal"]["seed"], table["viewerCanJoin"]) == (None, None, False)
    hidden = {card["code"] for card in own["viewer"]["hand"]} - {own["trump"]["code"]}
    assert not [code for code in hidden if f'"{code}"' in json.dumps(shown)]
    node = (await mila.query(NODE, id=await node_id_of(ann, table_id)))["node"]
    assert node["game"] == {"viewer": None, "deal": {"seed": None}}
    assert await mila.query("query ($id: ID!) { replay(gameId: $id) { id } }", id=own["id"]) == {"replay": None}
    hint = await mila.execute("query ($id: ID!) { hint(tableId: $id) { kind } }", {"id": table_id})
    assert hint["data"] == {"hint": None}
    await mila.refused("tableJoin", tableId=table_id)
    await mila.refused("invitationCancel", tableId=table_id)


async def test_a_practice_table_does_not_exist_for_a_moderator(mila, ann):
    table_id = (await start_practice(ann, "7S 7D", "8S", trump="AH"))["id"]
    note = await say(ann, table_id, "Note to self")

    assert await mila.table(table_id) is None
    assert await mila.query(NODE, id=await node_id_of(ann, table_id)) == {"node": None}
    assert await mila.query("{ site { tables { nodes { id } } } }") == {"site": {"tables": {"nodes": []}}}
    assert await said_by(mila, ann) == []
    async with mila.watching(table_id) as updates:
        with pytest.raises(GraphQLErrors) as refusal:
            await anext(updates)
    assert refusal.value.code == "NOT_FOUND"
    for mutation, arguments in (
        ("siteTableRename", {"tableId": table_id, "name": "Mine"}),
        ("siteTableClose", {"tableId": table_id}),
        ("siteMessagesRemove", {"messageIds": [note]}),
    ):
        assert (await mila.refused(mutation, **arguments))["code"] == "NOT_FOUND"
    assert (await ann.table(table_id))["status"] == "PLAYING"


async def test_a_moderator_can_neither_read_nor_guess_an_external_id(anyone, site, mila, ann, bob):
    table = await site.do("siteTableCreate", input={"name": "x"}, users=subs("sub-of-ann", "x"), externalRef="sub-of")
    game_id = await won_by_forfeit(anyone, ann, bob)
    await bob.do("reportCreate", userId=ann.id, reason="Rude")
    await site.do("siteUserMute", user={"externalId": "sub-of-ann"})
    person = "{ externalId user { externalId } }"
    everywhere = f"""query ($ann: ID!, $game: ID!, $table: ID!) {{
      user(id: $ann) {{ externalId }}
      table(id: $table) {{ invitation {{ invitees {{ externalId }} }} }}
      replay(gameId: $game) {{ externalRef players {{ user {{ externalId }} }} }}
      site {{
        user(ref: {{id: $ann}}) {person}
        users(search: "Ann", first: 1) {person}
        reports(first: 1) {{ nodes {{ reporter {{ externalId }} reported {person} }} }}
        actions(first: 1) {{ nodes {{ targetId targetUser {{ externalId }} }} }}
      }}
    }}"""
    ids = {"ann": ann.id, "game": game_id, "table": table["id"]}

    assert json.dumps(await site.query(everywhere, **ids)).count("sub-of") == 12
    assert "sub-of" not in json.dumps(await mila.query(everywhere, **ids))
    for sub in ("sub-of-ann", "never-played"):
        ref = f'{{externalId: "{sub}"}}'
        assert await is_forbidden(mila, f"{{ site {{ user(ref: {ref}) {{ isMuted }} }} }}")
        for deed in ("Mute", "Unmute", "Ban", "Unban"):
            assert await is_forbidden(mila, f"mutation {{ siteUser{deed}(user: {ref}) {{ __typename }} }}")
    assert await site.query('{ site { user(ref: {externalId: "never-played"}) { isMuted } } }') == {
        "site": {"user": None}
    }


async def test_a_moderator_cannot_act_on_a_moderator_or_on_themselves(anyone, site, mila, ann, bob):
    await promote(anyone, ann)
    table_id = await dealt_table([ann, bob, mila])
    hers, his = await say(ann, table_id, "Fool"), await say(bob, table_id, "Hey")
    for moderator in (ann, mila):
        await bob.do("reportCreate", userId=moderator.id, reason="Unfair")
        await site.do("siteUserMute", user={"id": moderator.id})
    before = await log_of(site)

    for mutation, arguments in (
        *(
            (f"siteUser{deed}", {"user": {"id": it.id}})
            for deed in ("Mute", "Unmute", "Ban", "Unban")
            for it in (ann, mila)
        ),
        *(("siteReportResolve", {"reportId": report["id"]}) for report in await open_reports(mila)),
        ("siteMessagesRemove", {"messageIds": [his, hers]}),
    ):
        assert (await mila.refused(mutation, **arguments))["code"] == "NOT_ALLOWED", mutation

    assert await log_of(site) == before
    assert (await said_by(site, bob), len(await open_reports(site))) == (["Hey"], 2)
    await site.do("siteUserBan", user={"id": ann.id})
    assert await verdicts(ann) == BANNED
    assert (await mila.refused("siteUserUnban", user={"id": ann.id}))["code"] == "NOT_ALLOWED"


async def test_a_demotion_holds_on_an_open_socket_and_ends_the_watching_of_an_invitation(anyone, site, mila, ann, bob):
    table_id, cup = await invitation(site, ann, bob), await tournaments.create(ann)

    async with mila.socket() as socket, mila.watching(table_id) as updates:
        viewer = await socket.subscribe("subscription { viewerUpdated { isModerator } }")
        assert await anext(viewer) == {"isModerator": True}
        await anext(updates)
        assert not await is_forbidden(socket)

        await demote(anyone, mila)

        assert await anext(viewer) == {"isModerator": False}
        assert await is_forbidden(socket) and await is_forbidden(mila)
        assert await is_forbidden(socket, f'mutation {{ siteUserBan(user: {{id: "{ann.id}"}}) {{ __typename }} }}')
        assert (await socket.query(CANCEL, id=cup))["tournamentCancel"]["userErrors"] == [{"code": "NOT_ALLOWED"}]
        assert await socket.table(table_id) is None
        await site.do("siteTableRename", tableId=table_id, name="Zzyzx")
        assert "Zzyzx" not in [update["table"]["name"] async for update in updates]

        await promote(anyone, mila)
        assert await anext(viewer) == {"isModerator": True}
        assert not await is_forbidden(socket)


async def test_promoting_or_demoting_twice_is_logged_once(anyone, site, ann):
    for change in (demote, promote, promote, demote, demote):
        await change(anyone, ann)

    assert await log_of(site) == [("promote", ann.id, None, None), ("demote", ann.id, None, None)]


async def test_an_erased_moderator_is_one_no_longer_and_stays_in_the_log_without_a_name(anyone, site, mila, ann):
    await mila.do("siteUserMute", user={"id": ann.id}, reason="Rude")

    await mila.do("viewerErase")

    assert await verdicts(mila) == REFUSED
    assert ("mute", ann.id, "Rude", mila.id) in await log_of(site)
    shown = await site.query(
        """query ($id: ID!) { site {
          user(ref: {id: $id}) { isModerator } actions { nodes { moderator { name } targetUser { name } } }
        } }""",
        id=mila.id,
    )
    assert shown["site"]["user"] == {"isModerator": False}
    assert "Mila" not in json.dumps(shown) and "Deleted user" in json.dumps(shown)


async def test_a_guest_who_moderates_is_not_pruned_as_unused(anyone, site, mila, ann):
    unused, former = await anyone.guest(), await promote(anyone, await anyone.guest())
    await former.do("siteUserMute", user={"id": ann.id})
    await demote(anyone, former)

    await anyone.server.app.store.prune(time.time() + 100 * 24 * 3600)

    standing = "query ($id: ID!) { site { user(ref: {id: $id}) { isModerator } } }"
    assert (await site.query(standing, id=unused.id))["site"]["user"] is None
    assert (await site.query(standing, id=mila.id))["site"]["user"] == {"isModerator": True}
    assert ("mute", ann.id, None, former.id) in await log_of(site)
