"""Who may see a table and read its chat. The requests are made from the schema, so a new field is in them at once."""

import json
from functools import cache
from itertools import product
from types import SimpleNamespace

import pytest
from graphql import (
    get_named_type,
    get_nullable_type,
    is_abstract_type,
    is_input_object_type,
    is_leaf_type,
    is_list_type,
    is_required_argument,
    is_required_input_field,
)

from durak_online.api.execution import cost
from durak_online.api.schema.root import core_schema
from tests.api.site.test_service_keys import by_hash, over_get, over_http, over_socket
from tests.support import tournaments
from tests.support.client import EVENTS, GraphQLErrors
from tests.support.marks import sqlite_only
from tests.support.practice import play_lines, start_practice
from tests.support.site import KEY, SITE_SETTINGS, site_user

KINDS = ("public", "private", "invitation", "watchable", "site's")
# These take the caller from their seat or end their token, so they are sent last, in this order.
LAST = {"practiceStart": 1, "guestSignOut": 2, "viewerErase": 2}
POSITION = '{position: {seats: [{hand: ["6S"]}, {hand: ["7S"]}], trump: "AH"}}'
# For each type of `Node`, the argument that has the id of one.
NODE_IDS = {"Table": "tableId", "User": "userId", "Replay": "gameId", "Tournament": "tournamentId"}
CHAT = """query ($id: ID!) { table(id: $id) {
  viewerCanReadChat lastMessageNumber viewerUnreadCount messages { nodes { text } pageInfo { hasPreviousPage } }
} }"""


@pytest.fixture(autouse=True)
def any_cost(monkeypatch):
    """So that one request can ask for all that many small ones could."""
    for limit in ("COST_LIMIT", "ANSWER_LIMIT", "DEPTH_LIMIT"):
        monkeypatch.setattr(cost, limit, 10**15)


@pytest.fixture
async def anyone(serve):
    return await serve(**SITE_SETTINGS)


def neighbours(type_):
    if is_abstract_type(type_):
        return set(core_schema.get_possible_types(type_))
    return {get_named_type(field.type) for field in getattr(type_, "fields", {}).values()}


@cache
def leads_to_a_secret(type_):
    reached = {type_}
    while more := {each for known in reached for each in neighbours(known)} - reached:
        reached |= more
    return any(each.name in ("Table", "TableSummary", "Message", "User") for each in reached)


def literal(name, type_, known):
    """A value for a required argument, which points at the table if it can. A new name must be added to `known`."""
    type_ = get_nullable_type(type_)
    if name in known:
        return known[name]
    if is_list_type(type_):
        return f"[{literal(name.removesuffix('s'), type_.of_type, known)}]"
    if is_input_object_type(type_):
        given = [(key, field.type) for key, field in type_.fields.items() if is_required_input_field(field)]
        return f"{{{', '.join(f'{key}: {literal(key, each, known)}' for key, each in given)}}}"
    return {"String": '"x"', "Int": "0", "MoveKind": "PASS"}[type_.name]


def selection(type_, known, walked):
    """Every scalar of a type, and every field that leads on from it and is not among those `walked` already."""
    if is_abstract_type(type_):
        cases = core_schema.get_possible_types(type_)
        return " ".join(f"... on {each.name} {{ {selection(each, known, walked)} }}" for each in cases)
    parts = ["__typename"]
    for name, field in type_.fields.items():
        if is_leaf_type(get_named_type(field.type)):
            parts.append(name)
        elif (type_.name, name) not in walked and leads_to_a_secret(get_named_type(field.type)):
            walked.add((type_.name, name))
            parts.append(call(name, field, known, walked))
    return " ".join(parts)


def call(name, field, known, walked, inside=None):
    known = {**known, "id": known[{"user": "userId", "tournament": "tournamentId"}.get(name, "tableId")]}
    given = [
        f"{key}: {literal(key, argument.type, known)}"
        for key, argument in field.args.items()
        if is_required_argument(argument) or key in known
    ]
    inside = inside or selection(get_named_type(field.type), known, walked)
    return f"{name}{'(' * bool(given)}{', '.join(given)}{')' * bool(given)} {{ {inside} }}"


def ways_in(root, known):
    """Each field of the root, with its type and the arguments for it. `node` comes once for each type of `Node`."""
    for name, field in sorted(root.fields.items(), key=lambda each: LAST.get(each[0], 0)):
        type_ = get_named_type(field.type)
        if name != "node":
            yield name, field, type_, known
            continue
        for each in core_schema.get_possible_types(type_):
            node_id = f"{each.name}:{json.loads(known[NODE_IDS[each.name]])}"
            yield name, field, each, {**known, "nodeId": json.dumps(node_id)}


def documents(root, known):
    """One for each field of the root. It goes down each way on from that field, and takes each later way once."""
    for name, field, type_, its_known in ways_in(root, known):
        # Where a user or the viewer leads does not depend on the path to them, so their own fields stand for all paths.
        elsewhere = [core_schema.type_map[each] for each in ("User", "Viewer") if each != type_.name]
        walked = {(each.name, key) for each in elsewhere for key in each.fields}
        ways = [
            key if is_leaf_type(get_named_type(way.type)) else call(key, way, its_known, set(walked))
            for key, way in type_.fields.items()
        ]
        inside = f"... on {type_.name} {{ {' '.join(ways)} }}"
        yield f"{root.name.lower()} {{ {call(name, field, its_known, walked, inside)} }}"


async def all_that_is_told(client, known, *, mutations):
    roots = [core_schema.query_type, core_schema.subscription_type, *[core_schema.mutation_type] * mutations]
    answers = []
    async with client.socket() as socket:
        for document in (each for root in roots for each in documents(root, known)):
            if document.startswith("subscription"):
                if "siteEventAdded" in document and client.token == KEY:
                    continue
                stream = await socket.subscribe(document)
                answer = await stream.message()
                await stream.stop()
            else:
                answer = await client.execute(document)
            answers.append(json.dumps(answer))
            assert '"INTERNAL"' not in answers[-1], document
            # A document that is malformed or too costly would show nothing, whatever its fields would give away.
            errors = answer.get("errors") or (answer["payload"] if answer.get("type") == "error" else ())
            assert not [each for each in errors if each["extensions"]["code"] == "BAD_REQUEST" and "path" not in each]
    return "".join(answers)


def pointing_at(table_id, user_id, game_id="none", message_id="none", tournament_id="none"):
    known = {"tableId": table_id, "userId": user_id, "toUserId": user_id, "gameId": game_id, "messageId": message_id}
    known |= {"tournamentId": tournament_id, "giftId": "tea", "reportId": "none"}
    known = {name: json.dumps(value) for name, value in known.items()}
    known["from"] = POSITION
    return known | dict.fromkeys(("user", "ref"), f'{{id: "{user_id}"}}') | {"afterVersion": "0", "first": "2"}


async def evening(anyone, kind):
    """A table with a finished game and two messages, and everyone who has had to do with it."""
    site = anyone.but(token=KEY)
    host, early, late, gone, absent, stranger = await anyone.guests(6)
    room = {"name": "Quiet corner", "maxPlayers": 5, "isPrivate": kind == "private", "isWatchable": kind == "watchable"}
    is_invitation, party = kind not in ("public", "private"), (host, early, late, gone, absent)
    if kind == "site's":
        table_id = (await site.do("siteTableCreate", input=room, users=[{"id": each.id} for each in party]))["id"]
    else:
        invitees = {"invitees": [each.id for each in party[1:]]} if is_invitation else {}
        table_id = (await host.do("tableCreate", **room, **invitees))["id"]
    for player in (host, early, gone):
        await player.do("tableJoin", tableId=table_id)
    first = await host.do("messageSend", tableId=table_id, text="First secret")
    await late.do("tableJoin", tableId=table_id)
    await host.do("messageSend", tableId=table_id, text="Second secret")
    if is_invitation:
        await gone.do("tableLeave", tableId=table_id)
        await gone.do("invitationDecline", tableId=table_id)
    else:
        await host.do("playerRemove", tableId=table_id, userId=gone.id)
    game_id = (await host.do("gameStart", tableId=table_id))["game"]["id"]
    for player in (early, late):
        await player.do("tableLeave", tableId=table_id)
    await late.do("tableJoin", tableId=table_id)
    viewers = {"nobody": anyone, "stranger": stranger, "gone": gone, "absent": absent, "late": late, "host": host}
    return SimpleNamespace(id=table_id, game_id=game_id, first=first["id"], site=site, viewers=viewers, **viewers)


def rights_of(viewer, kind, is_closed):
    """Whether they may see the table, read the first message, and read the second."""
    if viewer == "site" or kind == "public":
        return True, True, True
    if kind == "private":
        return True, viewer == "host" and not is_closed, viewer in ("host", "late") and not is_closed
    is_invited = viewer in ("host", "late", "absent")
    return is_invited or kind == "watchable", is_invited, is_invited


@sqlite_only
@pytest.mark.parametrize(
    ("kind", "is_closed"),
    [
        pytest.param(*case, marks=() if case == ("invitation", False) else pytest.mark.slow)
        for case in product(KINDS, (False, True))
    ],
)
async def test_no_path_gives_anyone_what_is_withheld_and_some_path_gives_the_rest(anyone, kind, is_closed):
    table = await evening(anyone, kind)
    if is_closed:
        await table.site.do("siteTableClose", tableId=table.id)
    known = pointing_at(table.id, table.host.id, message_id=table.first)
    # Those who may see all come first, since the others' mutations change the table.
    viewers = {"site": table.site, **dict(reversed(table.viewers.items()))}

    for name, client in viewers.items():
        sees, reads_first, reads_second = rights = rights_of(name, kind, is_closed)
        told = await all_that_is_told(client, known, mutations=not all(rights))

        found = [secret in told for secret in ("Quiet corner", table.game_id, "First secret", "Second secret")]
        assert found == [sees, sees, reads_first, reads_second], name
        assert reads_first or table.first not in told
    reports = await table.site.query("{ site { reports { nodes { messageText } } } }")
    assert reports["site"]["reports"]["nodes"] == []


@sqlite_only
async def test_to_someone_who_may_not_see_it_every_request_is_answered_as_for_a_table_that_does_not_exist(anyone):
    table = await evening(anyone, "invitation")
    missing = "0" * 24

    for root in (core_schema.query_type, core_schema.mutation_type, core_schema.subscription_type):
        pairs = zip(*(documents(root, pointing_at(each, table.host.id)) for each in (table.id, missing)), strict=True)
        for real, unreal in pairs:
            if real != unreal and "tableJoin" not in real:
                async with table.stranger.socket() as socket:
                    assert await socket.execute(real) == await socket.execute(unreal), real[:60]
    assert (await table.stranger.refused("tableJoin", tableId=table.id))["code"] == "NOT_INVITED"


async def test_node_gives_a_practice_table_and_its_replay_only_to_their_player_and_the_site(anyone):
    ann, stranger = await anyone.guests(2)
    table = await start_practice(ann, "6S", "7S", trump="AH")
    await play_lines(ann, table, "0 ATTACK 6S", "1 DEFEND 7S 6S")

    for node_id in (f"Table:{table['id']}", f"Replay:{table['game']['id']}"):
        document = f'{{ node(nodeId: "{node_id}") {{ nodeId }} }}'
        told = [(await each.query(document))["node"] for each in (ann, anyone.but(token=KEY), stranger, anyone)]
        assert told == [{"nodeId": node_id}, {"nodeId": node_id}, None, None]


@sqlite_only
async def test_with_guests_off_no_path_gives_a_name_to_someone_with_no_token(serve):
    anyone = await serve(**SITE_SETTINGS, GUESTS="off")
    ann, bob = await site_user(anyone, "ann", name="Zzyzx"), await site_user(anyone, "bob")
    table_id = (await ann.do("tableCreate", name="Zzyzx's table", maxPlayers=2))["id"]
    await bob.do("tableJoin", tableId=table_id)
    game_id = (await ann.do("tableLeave", tableId=table_id))["game"]["id"]
    tournament_id = await tournaments.create(ann, name="Zzyzx's cup")
    await tournaments.join(ann, tournament_id)
    known = pointing_at(table_id, ann.id, game_id, tournament_id=tournament_id)

    assert "Zzyzx" not in await all_that_is_told(anyone, known, mutations=True)
    for member in (bob, anyone.but(token=KEY)):
        assert "Zzyzx" in await all_that_is_told(member, known, mutations=False)
    with pytest.raises(GraphQLErrors) as refusal:
        await anyone.table(table_id)
    assert refusal.value.code == "UNAUTHENTICATED"


@sqlite_only
async def test_public_reads_can_be_allowed_without_guests(serve):
    anyone = await serve(**SITE_SETTINGS, GUESTS="off", PUBLIC_READS="on")
    table = await (await site_user(anyone, "ann")).do("quickGame")

    assert (await anyone.table(table["id"]))["host"]["name"] == "Ann"


@sqlite_only
async def test_every_transport_withholds_the_same_chat(anyone):
    table = await evening(anyone, "watchable")
    await table.site.do("siteTableClose", tableId=table.id)
    resumed = f'subscription {{ tableUpdated(tableId: "{table.id}", afterVersion: 0) {{ events {EVENTS} }} }}'

    for client, may_read in ((table.stranger, False), (table.absent, True)):
        for answer in (
            *[await ask(client, resumed, "text/event-stream") for ask in (over_http, over_get, by_hash)],
            await over_http(client, resumed, 'multipart/mixed;subscriptionSpec="1.0"'),
            *[await over_socket(client, resumed, each) for each in ("graphql-transport-ws", "graphql-ws")],
        ):
            assert ("SeatTaken" in answer, "secret" in answer) == (True, may_read)


async def test_a_private_chat_is_read_from_the_first_sitting_and_only_while_seated(anyone):
    table = await evening(anyone, "private")

    async def chat_of(client):
        seen = (await client.query(CHAT, id=table.id))["table"]
        return [each["text"] for each in seen.pop("messages")["nodes"]], *seen.values()

    async with table.late.watching(table.id) as updates:
        await anext(updates)
        await table.host.do("playerRemove", tableId=table.id, userId=table.late.id)
        said = await table.host.do("messageSend", tableId=table.id, text="Behind their back")
        await table.site.do("siteMessagesRemove", messageIds=[said["id"]])
        seen = [await anext(updates) for _ in range(3)]

    assert [[event["__typename"] for event in update["events"]] for update in seen] == [["SeatLeft"], [], []]
    assert await chat_of(table.late) == ([], False, 0, 0)
    assert (await table.late.do("chatMarkRead", tableId=table.id, upTo=1))["viewerLastReadNumber"] == 0
    await table.stranger.do("tableJoin", tableId=table.id)
    await table.host.do("messageSend", tableId=table.id, text="Welcome")
    assert await chat_of(table.stranger) == (["Welcome"], True, 4, 1)


async def test_a_subscription_ends_as_soon_as_its_viewer_declines(anyone):
    table = await evening(anyone, "invitation")

    async with table.absent.watching(table.id) as updates:
        await anext(updates)
        await table.absent.do("invitationDecline", tableId=table.id)
        await table.host.do("messageSend", tableId=table.id, text="Now we can talk")

        assert [update async for update in updates] == []
