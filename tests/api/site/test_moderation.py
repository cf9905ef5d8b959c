"""Moderation through the API, and one name for each user."""

import json
import time
from datetime import UTC, datetime

import pytest

from tests.api.access.signing import ADMITTED, BANNED, verdicts
from tests.support.client import GraphQLErrors
from tests.support.playing import dealt_table, own_move
from tests.support.site import events_of, gist, site_user, subs
from tests.support.waiting import eventually
from tests.web.commands.command import durak
from tests.web.commands.records import all_rows

ANN = {"externalId": "ann"}
REPORTS = """{ site { reports { nodes {
  id reporter { id } reported { externalId } reason tableId messageId messageText
} } } }"""


async def chat(client, table_id):
    found = await client.query("query ($id: ID!) { table(id: $id) { messages { nodes { text } } } }", id=table_id)
    return [message["text"] for message in found["table"]["messages"]["nodes"]]


async def public(anyone, table_id):
    """All that a stranger can read of a table, its past included."""
    async with anyone.watching(table_id, after_version=0) as updates:
        shown = [await anext(updates), await anyone.table(table_id), await chat(anyone, table_id)]
    return json.dumps([*shown, await anyone.query("{ tables { nodes { name seated { name } } } }")])


async def actions(site):
    found = await site.query("{ site { actions { nodes { action targetId reason } } } }")
    return [tuple(action.values()) for action in found["site"]["actions"]["nodes"]]


async def standing(site, ref=ANN):
    query = "query ($ref: UserRef!) { site { user(ref: $ref) { externalId isMuted isBanned messages { text } } } }"
    return (await site.query(query, ref=ref))["site"]["user"]


def removed_in(update):
    return [each for event in update["events"] for each in event.get("messageIds", ())]


def soon(seconds):
    return datetime.fromtimestamp(time.time() + seconds, UTC).isoformat()


@pytest.fixture
async def quarrel(anyone):
    """Ann has named a table and written at it, and Bob has answered."""
    ann, bob = await site_user(anyone, "ann"), await site_user(anyone, "bob")
    table_id = (await ann.do("tableCreate", name="Zzyzx table"))["id"]
    await bob.do("tableJoin", tableId=table_id)
    insult = await ann.do("messageSend", tableId=table_id, text="Zzyzx you", idempotencyKey="insult")
    await bob.do("messageSend", tableId=table_id, text="Hello")
    return ann, bob, table_id, insult["id"]


async def test_a_report_copies_the_message_which_the_site_then_removes_from_open_clients(anyone, site, quarrel):
    ann, bob, table_id, insult = quarrel
    for _ in range(2):
        await bob.do("reportCreate", userId=ann.id, reason=" Rude ", messageId=insult, idempotencyKey="k")
    [event] = await events_of(site)

    async with bob.watching(table_id) as updates:
        await anext(updates)
        for _ in range(2):
            await site.do("siteMessagesRemove", messageIds=[insult.upper(), insult], reason="Insult")
        assert removed_in(await anext(updates)) == [insult]
    await site.do("siteTableRename", tableId=table_id, name="Friendly")

    assert "Zzyzx" not in await public(anyone, table_id)
    assert await chat(anyone, table_id) == ["Hello"]
    assert await ann.do("messageSend", tableId=table_id, text="Zzyzx you", idempotencyKey="insult") is None
    assert (gist([event]), event["tableId"]) == ([("REPORTED", "ann")], table_id)
    report = {"id": event["reportId"], "reporter": {"id": bob.id}, "reported": ANN, "reason": "Rude"}
    assert (await site.query(REPORTS))["site"]["reports"]["nodes"] == [
        {**report, "tableId": table_id, "messageId": insult, "messageText": "Zzyzx you"}
    ]
    for _ in range(2):
        await site.do("siteReportResolve", reportId=report["id"], note="Done")
    assert (await site.query(REPORTS))["site"]["reports"]["nodes"] == []
    assert await actions(site) == [
        ("resolve-report", report["id"], "Done"),
        ("rename-table", table_id, None),
        ("remove-message", insult, "Insult"),
    ]
    await anyone.server.app.store.prune(time.time() + 366 * 24 * 3600)
    rows = await all_rows(anyone.server)
    assert rows["reports"] == rows["moderation_actions"] == []


async def test_bad_input_names_its_field_and_changes_nothing(anyone, site, quarrel):
    ann, bob, table_id, insult = quarrel
    for client, mutation, arguments, code, field in (
        (bob, "reportCreate", {"userId": bob.id, "reason": "x"}, "INVALID_INPUT", "userId"),
        (bob, "reportCreate", {"userId": "x", "reason": "x"}, "NOT_FOUND", "userId"),
        (bob, "reportCreate", {"userId": ann.id, "reason": "x" * 1001}, "INVALID_INPUT", "reason"),
        (ann, "reportCreate", {"userId": bob.id, "reason": "x", "messageId": insult}, "INVALID_INPUT", "messageId"),
        (
            ann,
            "reportCreate",
            {"userId": bob.id, "reason": "x", "messageId": f"{table_id}-3"},
            "NOT_FOUND",
            "messageId",
        ),
        (site, "siteMessagesRemove", {"messageIds": [insult, f"{table_id}-3"]}, "NOT_FOUND", "messageIds"),
        (site, "siteMessagesRemove", {"messageIds": [insult] * 101}, "INVALID_INPUT", "messageIds"),
        (site, "siteUserBan", {"user": ANN, "until": soon(-1)}, "INVALID_INPUT", "until"),
        (site, "siteUserBan", {"user": {"id": "0" * 24}}, "NOT_FOUND", "user"),
        (site, "siteUserErase", {"user": {"id": "x"}}, "NOT_FOUND", "user"),
        (site, "siteTableRename", {"tableId": table_id, "name": "a\nb"}, "INVALID_INPUT", "name"),
        (site, "siteReportResolve", {"reportId": "0" * 24}, "NOT_FOUND", "reportId"),
    ):
        error = await client.refused(mutation, **arguments)
        assert (error["code"], error["field"]) == (code, field)
    for arguments in (
        {"user": ANN, "until": "2999-01-01T00:00"},
        *({"user": user} for user in ({}, {"id": None}, {**ANN, "id": None}, {**ANN, "id": ann.id})),
    ):
        with pytest.raises(GraphQLErrors) as refusal:
            await site.do("siteUserBan", **arguments)
        assert refusal.value.code == "BAD_REQUEST"
    for declared, user in (
        ("", "{}"),
        ("", "{id: null}"),
        ("", '{id: "x", externalId: "x"}'),
        ("($x: ID)", "{id: $x}"),
    ):
        with pytest.raises(GraphQLErrors) as refusal:
            await site.query(f"mutation {declared} {{ siteUserBan(user: {user}) {{ __typename }} }}")
        assert refusal.value.code == "BAD_REQUEST"

    assert await actions(site) == await events_of(site) == []
    assert len(await chat(anyone, table_id)) == 2


async def test_a_ban_hides_their_messages_and_table_names_until_it_runs_out(anyone, site, quarrel):
    ann, bob, table_id, insult = quarrel
    closed = (await ann.do("tableCreate", name="Zzyzx alone"))["id"]
    await ann.do("messageSend", tableId=closed, text="Zzyzx all")
    await ann.do("tableJoin", tableId=table_id)

    async with bob.watching(table_id) as updates:
        await anext(updates)
        await site.do("siteUserBan", user=ANN, reason="Rude")
        update = await updates.until(removed_in)
        assert (removed_in(update), update["table"]["name"]) == ([insult], "Table")
        assert "Zzyzx" not in await public(anyone, table_id) + await public(anyone, closed)
        assert await verdicts(ann) == BANNED
        messages = [{"text": "Zzyzx all"}, {"text": "Zzyzx you"}]
        assert await standing(site) == {**ANN, "isMuted": False, "isBanned": True, "messages": messages}

        await site.do("siteUserBan", user={"id": ann.id}, until=soon(2))
        await updates.until(lambda update: update["table"]["name"] == "Zzyzx table")
    assert await verdicts(ann) == ADMITTED
    assert await chat(anyone, table_id) == ["Zzyzx you", "Hello"]


async def test_the_unread_count_leaves_out_what_is_removed_or_hidden(anyone, site):
    ann, bob = await site_user(anyone, "ann"), await anyone.guest()
    table_id = (await bob.do("tableCreate", name="Ours"))["id"]
    await ann.do("tableJoin", tableId=table_id)
    said = [(await ann.do("messageSend", tableId=table_id, text="Spam"))["id"] for _ in range(4)]
    await bob.do("chatMarkRead", tableId=table_id, upTo=1)

    async with bob.socket() as socket:
        updates = await socket.subscribe("subscription { viewerUpdated { table { viewerUnreadCount } } }")

        async def comes_to(count):
            await updates.until(lambda viewer: viewer["table"]["viewerUnreadCount"] == count)
            table = await bob.table(table_id)
            assert (table["viewerUnreadCount"], table["viewerLastReadNumber"]) == (count, 1)

        await comes_to(3)
        await site.do("siteMessagesRemove", messageIds=said[:2])
        await comes_to(2)
        await site.do("siteUserBan", user=ANN)
        await comes_to(0)
        await site.do("siteUserUnban", user=ANN)
        await comes_to(2)


async def test_someone_who_has_never_played_can_be_banned_or_muted(anyone, site):
    assert await standing(site) is None
    for mutation in ("siteUserUnban", "siteUserUnmute", "siteUserErase"):
        await site.do(mutation, user=ANN)
    assert await standing(site) is None

    await site.do("siteUserBan", user=ANN)
    await site.do("siteUserMute", user=ANN)
    with pytest.raises(GraphQLErrors, match="banned"):
        await site_user(anyone, "ann")
    await site.do("siteUserUnban", user=ANN)
    ann = await site_user(anyone, "ann")

    assert (await ann.refused("tableCreate", name="Zzyzx"))["code"] == "MUTED"
    assert (await ann.do("quickGame"))["seats"][0]["user"]["name"] == "Player"
    await ann.do("tableCreate", name="Game with bots")
    await site.do("siteUserMute", user=ANN, until=soon(1))

    async def may_name_a_table():
        return (await ann.mutate("tableCreate", name="Mine"))["table"]

    await eventually(may_name_a_table)
    assert [action[0] for action in await actions(site)] == ["mute", "unban", "mute", "ban"]


async def test_an_erasure_reaches_open_clients_reports_and_invitations_and_drops_the_sub(anyone, site, quarrel):
    ann, bob, table_id, insult = quarrel
    ann = await site_user(anyone, "ann", name="Zzyzx")
    await site.do("siteTableCreate", input={"name": "x"}, users=subs("ann", "cat"))
    await bob.do("reportCreate", userId=ann.id, reason="Rude", messageId=insult)
    await ann.do("reportCreate", userId=bob.id, reason="Says Zzyzx")
    await site.do("siteUserMute", user=ANN, reason="Zzyzx is rude")

    async with bob.watching(table_id) as updates:
        await anext(updates)
        await site.do("siteUserErase", user=ANN)
        assert removed_in(await updates.until(removed_in)) == [insult]

    # The copy of the message is evidence until its report is resolved.
    [report] = [each for each in (await site.query(REPORTS))["site"]["reports"]["nodes"] if each["messageText"]]
    await site.do("siteReportResolve", reportId=report["id"])
    stored = repr(await all_rows(anyone.server))
    assert "Zzyzx" not in stored and "'ann'" not in stored
    assert await standing(site) is None
    assert (await standing(site, {"id": ann.id}))["externalId"] is None


async def test_closing_a_table_abandons_its_game_and_the_replay_still_checks(anyone, site):
    ann, bob = await anyone.guests(2)
    table_id = await dealt_table([ann, bob])
    for player in (ann, bob):
        if move := own_move(await player.table(table_id)):
            await player.do("movePlay", **move)

    for _ in range(2):
        table = await site.do("siteTableClose", tableId=table_id, reason="Spam")

    assert (table["status"], [each["outcome"] for each in table["game"]["players"]]) == ("CLOSED", ["ABANDONED"] * 2)
    frames = "frames { hands { cards { code } } events { __typename } }"
    [game] = (await site.query(f"{{ site {{ games(first: 1) {{ nodes {{ id isRated {frames} }} }} }} }}"))["site"][
        "games"
    ]["nodes"]
    before, last = game["frames"][-2:]
    assert (game["isRated"], last["hands"], last["events"]) == (False, before["hands"], [{"__typename": "GameEnded"}])
    (await durak("verify", game["id"], "--server", anyone.url)).success()
    assert await actions(site) == [("close-table", table_id, "Spam")]
    assert gist(await events_of(site))[-1] == ("GAME_ENDED", None, None)
    await ann.do("quickGame")


async def test_the_site_pages_through_every_open_table_and_every_game(anyone, site):
    ann, bob, cat = await anyone.guests(3)
    games = []
    for _ in range(3):
        table_id = await dealt_table([ann, bob], isPrivate=True)
        games.append((await bob.do("tableLeave", tableId=table_id))["game"]["id"])
    tables = [table_id, *[(await each.do("tableCreate", name="x"))["id"] for each in (bob, cat)]]

    for name, expected in (("tables", sorted(tables)), ("games", games)):
        page = "{ nodes { id } pageInfo { endCursor hasNextPage } }"
        query = f"query ($after: String) {{ site {{ {name}(first: 2, after: $after) {page} }} }}"
        first = (await site.query(query))["site"][name]
        second = (await site.query(query, after=first["pageInfo"]["endCursor"]))["site"][name]
        assert [node["id"] for page in (first, second) for node in page["nodes"]] == expected
        assert [page["pageInfo"]["hasNextPage"] for page in (first, second)] == [True, False]
    assert await site.query("{ site { tables { totalCount } } }") == {"site": {"tables": {"totalCount": 3}}}
    metrics = (await anyone.http.get(f"{anyone.url}/metrics")).text
    assert "durak_open_tables 3.0" in metrics and "durak_seated_people 3.0" in metrics


async def test_a_new_name_in_a_token_reaches_seats_events_and_closed_tables_at_once(anyone):
    ann, bob = await site_user(anyone, "ann", name="Zzyzx"), await anyone.guest()
    closed = await dealt_table([ann, bob])
    await ann.do("messageSend", tableId=closed, text="Hello")
    playing = await dealt_table([ann, bob])
    await ann.do("messageSend", tableId=playing, text="Hello")

    await site_user(anyone, "ann", name="Anna", picture="https://site.example/a.png")

    for table_id in (closed, playing):
        shown = await public(anyone, table_id)
        assert "Zzyzx" not in shown and "Anna" in shown and "a.png" in shown
