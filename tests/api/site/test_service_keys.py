"""Who may use the site's part of the schema, and what a key cannot do."""

import json
from hashlib import sha256

import pytest
from graphql import get_nullable_type, is_list_type, is_required_argument
from websockets.asyncio.client import connect

from durak_online.api.schema.root import core_schema
from durak_online.web.settings import BadSetting, read_settings
from tests.api.access.signing import REFUSED, verdicts
from tests.support.client import visitor
from tests.support.marks import sqlite_only
from tests.support.moderators import promote
from tests.support.playing import dealt_table
from tests.support.server import embedded_server
from tests.support.site import KEY, SITE_SETTINGS, WEBHOOK_SECRET, site_user, subs

LITERALS = {
    "ID": '"x"',
    "String": '"x"',
    "UserRef": '{id: "x"}',
    "TableCreateInput": '{name: "x"}',
    "MatchInput": '{name: "x", users: []}',
    "GameFilter": "{}",
}
# Every field that is not for all users, and whether a moderator may use it with their own token.
FOR_MODERATORS = {
    **dict.fromkeys(("overview", "user", "users", "tables", "reports", "report", "actions"), True),
    **dict.fromkeys(("events", "games", "findGames", "league", "siteEventAdded"), False),
    **dict.fromkeys(("siteUserMute", "siteUserUnmute", "siteUserBan", "siteUserUnban", "siteMessagesRemove"), True),
    **dict.fromkeys(("siteTableRename", "siteTableClose", "siteTournamentRename", "siteReportResolve"), True),
    **dict.fromkeys(
        ("siteUserErase", "siteUserPromote", "siteUserUpdate", "siteTableCreate", "siteMatchCreate"), False
    ),
}
# What those queries lead to. `test_moderators.py` checks the fields that give a moderator less than a key.
SEEN_BY_MODERATORS = {
    "Overview": "openTables seatedPeople gamesInLastDay openReports undeliveredWebhooks",
    "SiteUser": "user externalId isMuted mutedUntil isBanned bannedUntil isModerator messages",
    "Report": "id nodeId at resolvedAt reporter reported reason tableId messageId messageText",
    "ModerationAction": "id nodeId at action targetId targetUser reason moderator",
}


def call(name, field, inside="__typename"):
    def literal(type_):
        type_ = get_nullable_type(type_)
        return f"[{literal(type_.of_type)}]" if is_list_type(type_) else LITERALS[type_.name]

    given = ", ".join(f"{each}: {literal(arg.type)}" for each, arg in field.args.items() if is_required_argument(arg))
    return f"{name}{f'({given})' if given else ''} {{ {inside} }}"


DOCUMENTS = {
    **{
        name: f"query {{ site {{ {call(name, field)} }} }}"
        for name, field in core_schema.type_map["Site"].fields.items()
    },
    **{
        name: f"{root.name.lower()} {{ {call(name, field)} }}"
        for root in (core_schema.mutation_type, core_schema.subscription_type)
        for name, field in root.fields.items()
        if name.startswith("site")
    },
}


async def over_http(client, document, accept):
    headers = {**client.headers, "Accept": accept}
    return (await client.http.post(f"{client.url}/graphql", json={"query": document}, headers=headers)).text


async def over_get(client, document, accept):
    headers = {**client.headers, "Accept": accept}
    return (await client.http.get(f"{client.url}/graphql", params={"query": document}, headers=headers)).text


async def by_hash(client, document, accept):
    """As a persisted query, which the site itself has sent."""
    body = {"extensions": {"persistedQuery": {"version": 1, "sha256Hash": sha256(document.encode()).hexdigest()}}}
    url, headers = f"{client.url}/graphql", {"Authorization": f"Bearer {KEY}", "Accept": "application/json"}
    await client.http.post(url, json={**body, "query": document}, headers=headers)
    return (await client.http.post(url, json=body, headers={**client.headers, "Accept": accept})).text


async def over_socket(client, document, subprotocol):
    async with connect(f"ws{client.url[4:]}/graphql", subprotocols=[subprotocol], proxy=None) as socket:
        await socket.send(json.dumps({"type": "connection_init", "payload": client.headers}))
        start = "start" if subprotocol == "graphql-ws" else "subscribe"
        assert "connection_ack" in await socket.recv()
        await socket.send(json.dumps({"id": "1", "type": start, "payload": {"query": document}}))
        while json.loads(answer := await socket.recv())["type"] == "ka":
            pass
        return answer


async def on_every_transport(client, document):
    plain = 'multipart/mixed;subscriptionSpec="1.0"' if document.startswith("sub") else "application/json"
    return [
        await by_hash(client, document, plain),
        *([] if document.startswith("mutation") else [await over_get(client, document, plain)]),
        *[await over_http(client, document, accept) for accept in (plain, "text/event-stream")],
        *[await over_socket(client, document, each) for each in ("graphql-transport-ws", "graphql-ws")],
    ]


def is_refusal(answer):
    return '"FORBIDDEN"' in answer and "__typename" not in answer


@sqlite_only
async def test_every_field_refuses_a_guest_a_site_user_and_no_token_on_every_transport(anyone, site):
    for client in (anyone, await anyone.guest(), await site_user(anyone, "ann")):
        for document in DOCUMENTS.values():
            assert all(map(is_refusal, await on_every_transport(client, document))), document
    for document in DOCUMENTS.values():
        if not document.startswith("sub"):
            assert "FORBIDDEN" not in await over_socket(site, document, "graphql-ws")


def test_each_of_the_sites_fields_is_either_given_to_moderators_or_kept_from_them():
    assert DOCUMENTS.keys() == FOR_MODERATORS.keys()
    for name, fields in SEEN_BY_MODERATORS.items():
        assert core_schema.type_map[name].fields.keys() == set(fields.split())


@sqlite_only
async def test_a_moderators_token_opens_those_fields_and_no_others_on_every_transport(anyone):
    moderator = await promote(anyone, await anyone.guest())

    for name, document in DOCUMENTS.items():
        if FOR_MODERATORS[name]:
            assert (await moderator.execute(document)).keys() == {"data"}, name
        else:
            assert all(map(is_refusal, await on_every_transport(moderator, document))), name

    in_a_league = 'mutation { tournamentCreate(input: {name: "x", league: "x"}) { __typename } }'
    assert is_refusal(await over_http(moderator, in_a_league, "application/json"))


def test_nothing_else_leads_to_the_sites_types():
    private = {"Site", "SiteUser", "SiteEvent", "Report", "ModerationAction", "Overview"}
    private |= {f"{name}{part}" for name in private for part in ("Connection", "Edge")}
    doors = {
        f"{type_.name}.{name}"
        for type_ in core_schema.type_map.values()
        if type_.name not in private
        for name, field in getattr(type_, "fields", {}).items()
        if str(field.type).strip("[]!") in private
    }

    assert doors == {"Query.site", "Subscription.siteEventAdded"}


@sqlite_only
async def test_a_key_has_no_viewer_and_sees_a_game_as_a_stranger_does(anyone, site):
    table_id = await dealt_table(await anyone.guests(2), isPrivate=True)

    table = await anyone.table(table_id)
    assert await site.table(table_id) == table
    assert (table["game"]["viewer"], table["game"]["deal"]["seed"]) == (None, None)
    async with site.watching(table_id, 0) as by_key, anyone.watching(table_id, 0) as by_stranger:
        assert {**await anext(by_key), "serverTime": None} == {**await anext(by_stranger), "serverTime": None}
    assert await site.do("siteTableRename", tableId=table_id, name="Renamed") == await anyone.table(table_id)
    game_id, own = table["game"]["id"], "query ($id: ID!) { viewer { id } replay(gameId: $id) { id } }"
    assert await site.query(own, id=game_id) == {"viewer": None, "replay": None}
    assert (await site.query("{ site { games { nodes { id } } } }"))["site"]["games"]["nodes"] == []
    for document in (
        "mutation { quickGame { __typename } }",
        f'{{ replayAdvice(gameId: "{game_id}", frame: 0) {{ kind }} }}',
    ):
        assert (await site.execute(document))["errors"][0]["extensions"]["code"] == "FORBIDDEN"
    for near_miss in (KEY[:-1], KEY + "x", KEY.upper()):
        assert await verdicts(anyone.but(token=near_miss)) == REFUSED


@sqlite_only
async def test_a_key_has_no_budget_and_its_idempotency_keys_outlive_a_rotation(database_url):
    new_key, room = "n" * 32, {"input": {"name": "Chat", "idempotencyKey": "k"}, "users": subs("ann", "bob")}
    costly = "{ site { games(first: 100) { nodes { players { user { stats { played } } } } } } }"
    async with (
        embedded_server(DATABASE_URL=database_url, RATE_LIMITS="on", **SITE_SETTINGS) as server,
        visitor(server.url) as anyone,
    ):
        first = await anyone.but(token=KEY).do("siteTableCreate", **room)
        for _ in range(60):
            await anyone.but(token=KEY).query(costly)
    async with (
        embedded_server(DATABASE_URL=database_url, SERVICE_KEYS=f" {'o' * 32} , {new_key}") as server,
        visitor(server.url) as anyone,
    ):
        assert (await anyone.but(token=new_key).do("siteTableCreate", **room))["id"] == first["id"]
        assert await verdicts(anyone.but(token=KEY)) == REFUSED


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"service_keys": f"{KEY},hunter2"}, "SERVICE_KEYS"),
        ({"service_keys": "hunter2 " * 5}, "SERVICE_KEYS"),
        ({"webhook_url": "https://site.example/hunter2"}, "WEBHOOK_SECRET"),
        ({"webhook_url": "hunter2", "webhook_secret": WEBHOOK_SECRET}, "WEBHOOK_URL"),
        ({"webhook_url": "https://site.example", "webhook_secret": "whsec_hunter2"}, "WEBHOOK_SECRET"),
        ({"webhook_url": "https://site.example", "webhook_secret": "hunter2" * 8}, "WEBHOOK_SECRET"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(settings, named):
    with pytest.raises(BadSetting, match=named) as refusal:
        read_settings(**settings)

    assert "hunter2" not in str(refusal.value)
    assert KEY not in repr(read_settings(service_keys=KEY))
