"""The site's events, by query, by subscription and by webhook."""

import socket
import time
from email.utils import formatdate

import pytest

from durak_online.domain.features.moderation.actions import Action, ActionKind
from durak_online.domain.features.site_events.notices import SiteEventKind, SiteNotice
from durak_online.domain.features.site_events.operations import SiteEvent
from durak_online.domain.runtime.outbox import RetryAfter
from durak_online.persistence.database.statements import Statement, insert
from durak_online.persistence.models import OutboxRow, table_of
from durak_online.web import webhook
from tests.support.client import GraphQLErrors, visitor
from tests.support.marks import sqlite_only
from tests.support.playing import dealt_table, own_move, play_out
from tests.support.server import running_server
from tests.support.site import (
    ADDED,
    EVENTS,
    KEY,
    SITE_SETTINGS,
    WEBHOOK_SECRET,
    events_of,
    gist,
    receiver,
    site_user,
    subs,
)
from tests.support.waiting import eventually
from tests.web.commands.records import all_rows

DAY = 24 * 3600
STORE_ROW = Statement(insert(table_of(OutboxRow)))


async def invite(site, ref="chat"):
    return await site.do("siteTableCreate", input={"name": "x"}, users=subs("ann", "bob"), externalRef=ref)


async def store_backlog(store, count, age):
    """Events that have waited for `age` seconds, and have had no attempt."""
    [(_, row)] = store.writes_for(SiteNotice(SiteEventKind.GAME_ENDED, (), external_ref="backlog"))
    row |= {"at": time.time() - age, "attempts": 0, "due_at": 0.0, "handled": "", "written_at": 0.0}
    for first in range(1, count + 1, 2000):
        numbers = range(first, min(first + 2000, count + 1))
        await store.database.write(*((STORE_ROW, row | {"id": f"old {n}", "number": n}) for n in numbers))


def refusal(retry_after):
    return f"HTTP/1.1 429 Too Many Requests\r\nRetry-After: {retry_after}\r\nContent-Length: 0\r\n\r\n".encode()


async def undelivered(anyone):
    lines = (await anyone.http.get(f"{anyone.url}/metrics")).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("durak_undelivered_webhooks "))


async def test_pages_and_subscriptions_give_the_same_events_in_one_order(anyone, site):
    for number in range(3):
        await invite(site, str(number))
    page = (await site.query(EVENTS, first=2))["site"]["events"]
    assert page["pageInfo"] == {"endCursor": page["nodes"][1]["cursor"], "hasNextPage": True}

    async with site.socket() as connection:
        resumed = await connection.subscribe(ADDED, after=page["nodes"][0]["cursor"])
        heard = [await anext(resumed), await anext(resumed)]
        await invite(site, "3")
        heard.append(await anext(resumed))
        fresh = await connection.subscribe(ADDED)
        topic = anyone.server.app.node.site_events
        await eventually(lambda: len(topic.feed("site").mailboxes) == 2)
        await invite(site, "4")
        heard.append(await anext(resumed))
        assert await anext(fresh) == heard[-1]

    assert [event["externalRef"] for event in heard] == ["1", "2", "3", "4"]
    assert await events_of(site, page["pageInfo"]["endCursor"]) == heard[1:]
    with pytest.raises(GraphQLErrors, match="cursor"):
        await events_of(site, "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5")


async def test_someone_offline_is_called_once_for_each_time_that_they_go_offline(serve):
    anyone = await serve(OFFLINE_SECONDS=0.6, MOVE_SECONDS=600, **SITE_SETTINGS)
    site, ann, bob = anyone.but(token=KEY), await site_user(anyone, "ann"), await site_user(anyone, "bob")
    table_id = await dealt_table([ann, bob])
    (awaited, sub), other = ((ann, "ann"), bob) if own_move(await ann.table(table_id)) else ((bob, "bob"), ann)

    async def calls():
        return [event for event in gist(await events_of(site)) if event[0] == "TURN_WAITING"]

    async def is_called_again():
        return len(await calls()) > 1

    assert await eventually(calls) == [("TURN_WAITING", sub)]
    await other.do("messageSend", tableId=table_id, text="Hello?")
    assert len(await calls()) == 1
    await awaited.do("messageSend", tableId=table_id, text="One moment")
    await eventually(is_called_again)
    assert await calls() == [("TURN_WAITING", sub)] * 2


@sqlite_only
@pytest.mark.parametrize(("settings", "rows"), [({}, 0), (SITE_SETTINGS, 2)])
async def test_moves_write_nothing_to_the_outbox_and_with_no_site_neither_do_games(serve, settings, rows):
    anyone = await serve(**settings)
    players = await anyone.guests(2)
    await play_out(players, await dealt_table(players, deckSize=24))

    assert len((await all_rows(anyone.server))["outbox"]) == rows


async def test_events_are_kept_for_seven_days_and_numbers_are_never_used_again(anyone, site):
    for number in range(3):
        await invite(site, str(number))
    before = await events_of(site)

    await anyone.server.app.store.prune(time.time() + 6 * DAY)
    assert await events_of(site) == before
    await anyone.server.app.store.prune(time.time() + 8 * DAY)
    await invite(site, "3")

    assert [event["externalRef"] for event in await events_of(site)] == ["2", "3"]
    assert len(await events_of(site, before[-1]["cursor"])) == 1


async def test_a_webhook_is_signed_has_the_documented_body_and_is_retried_but_follows_no_redirect(serve):
    async with receiver() as backend:
        anyone = await serve(**SITE_SETTINGS, **backend.settings)
        site, accepted = anyone.but(token=KEY), backend.answer
        backend.answer = b"HTTP/1.1 307 Moved\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n"
        table = await invite(site, 'chat/\u00e9"\n7')
        await eventually(lambda: len(backend.posts) >= 2)
        assert await undelivered(anyone) == 1
        backend.answer = accepted

        async def is_delivered():
            return await undelivered(anyone) == 0

        await eventually(is_delivered)

    [event] = await events_of(site)
    users = [{"id": each["user"]["id"], "externalId": each["externalId"]} for each in event["users"]]
    data = {
        "tableId": table["id"],
        "gameId": None,
        "reportId": None,
        "tournamentId": None,
        "externalRef": event["externalRef"],
        "users": users,
    }
    assert all(
        post == {"id": event["id"], "type": "invited", "timestamp": event["at"], "data": data} for post in backend.posts
    )
    assert (set(backend.paths), backend.forged) == ({"/hook"}, [])


@sqlite_only
@pytest.mark.parametrize(
    ("answer", "is_taken"),
    [(None, False), (b"nonsense\r\n\r\n", False), (b"HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n", True)],
)
async def test_a_hostile_receiver_holds_up_neither_games_nor_bans(serve, monkeypatch, answer, is_taken):
    monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 3600)
    async with receiver() as backend:
        backend.answer = answer
        anyone = await serve(**SITE_SETTINGS, **backend.settings)
        players = await anyone.guests(2)
        table_id = await dealt_table(players, deckSize=24)
        await eventually(lambda: backend.posts)

        await play_out(players, table_id)
        erasure = Action("an id", time.time(), ActionKind.ERASE.value, players[0].id, None)
        await anyone.server.app.store.erase(players[0].id, erasure)

        async def has_settled():
            return len((await anyone.table(table_id))["seats"]) == 1 and (await undelivered(anyone) == 0) == is_taken

        await eventually(has_settled)


@sqlite_only
async def test_a_receiver_that_is_down_holds_up_no_game_and_its_events_wait(serve, caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/hook"
        anyone = await serve(WEBHOOK_URL=url, WEBHOOK_SECRET=WEBHOOK_SECRET)
        players = await anyone.guests(2)
        table_id = await dealt_table(players, deckSize=24)
        await eventually(lambda: "the webhook is failing" in caplog.text)

        await play_out(players, table_id)

        assert await undelivered(anyone) == 2


async def test_a_retry_that_was_set_by_a_clock_far_ahead_is_not_waited_for(serve, monkeypatch):
    async with receiver() as backend:
        anyone = await serve(**SITE_SETTINGS, **backend.settings)
        clock = anyone.server.app.node.clock
        with monkeypatch.context() as ahead:
            ahead.setattr(clock, "now", lambda now=clock.now: now() + 3600)
            table = await invite(anyone.but(token=KEY))
            await eventually(lambda: backend.untimely)

        [post] = await eventually(lambda: backend.posts)
    assert post["data"]["tableId"] == table["id"]


@pytest.mark.parametrize("backlog_hangs", [False, True])
async def test_a_fresh_event_goes_ahead_of_a_backlog(serve, monkeypatch, backlog_hangs):
    monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 3600)
    async with receiver() as backend:
        backend.hangs_on = lambda post: backlog_hangs and post["data"]["externalRef"] == "backlog"
        anyone = await serve(**SITE_SETTINGS, **backend.settings)
        await store_backlog(anyone.server.app.store, 10_000, age=3600)
        await eventually(lambda: backend.posts)

        await invite(anyone.but(token=KEY), "fresh")
        sent_before = len(backend.posts)

        await eventually(lambda: any(post["data"]["externalRef"] == "fresh" for post in backend.posts))
        assert len(backend.posts) - sent_before < 1000


async def test_events_that_are_a_day_old_are_dropped_counted_and_logged(serve, caplog):
    async with receiver() as backend:
        anyone = await serve(**SITE_SETTINGS, **backend.settings)
        await store_backlog(anyone.server.app.store, 3, age=DAY + 1)

        def logged_count():
            return sum(each.times for each in caplog.records if "dropped events" in each.message)

        await eventually(lambda: logged_count() == 3)
        assert (anyone.server.app.node.site_events.dropped.count, backend.posts) == (3, [])
        assert len(await events_of(anyone.but(token=KEY))) == 3


async def test_a_receiver_that_asks_for_a_pause_is_sent_nothing_until_it_is_over(serve):
    async with receiver() as backend:
        anyone = await serve(**SITE_SETTINGS, **backend.settings)
        site, store, accepted, arrivals = anyone.but(token=KEY), anyone.server.app.store, backend.answer, []
        backend.answer, backend.is_busy = refusal(3), lambda: arrivals.append(time.monotonic())
        await invite(site, "refused")

        async def is_put_off():
            return [entry.attempts for entry in await store.due_entries(time.time() + DAY, 1, True)] == [3]

        await eventually(is_put_off)
        backend.answer = accepted
        await invite(site, "later")

        await eventually(lambda: len(backend.posts) == 3)
        assert min(arrivals[1:]) >= arrivals[0] + 3


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("120", 120),
        ("9" * 5000, 3600),
        (formatdate(2e9 + 90, usegmt=True), 90),
        (formatdate(2e9 - 90, usegmt=True), None),
        *((text, None) for text in ("0", "-5", "nan", "soon", "Mon, 01 Jan 99999999999999999999 00:00:00 GMT")),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_retry_after_is_seconds_or_a_date_and_at_most_an_hour(header, seconds, monkeypatch):
    monkeypatch.setattr("standardwebhooks.Webhook.verify", lambda *_arguments: {})
    async with receiver() as backend:
        backend.answer, asked = refusal(header), None
        sender = webhook.HttpWebhook(backend.settings["WEBHOOK_URL"], WEBHOOK_SECRET, lambda: 2e9)
        try:
            assert not await sender.send(SiteEvent("id", 1, 2e9, SiteEventKind.INVITED, [], *[None] * 5, results=[]))
        except RetryAfter as error:
            asked = error.seconds
        await sender.aclose()

    assert asked == seconds


async def test_an_event_survives_a_kill_and_is_then_delivered(tmp_path, database_url):
    async with receiver() as backend, running_server(tmp_path, DATABASE_URL=database_url, **SITE_SETTINGS) as server:
        async with visitor(server.url) as anyone:
            table = await invite(anyone.but(token=KEY))
        await server.kill()
        server.settings |= backend.settings
        await server.start()

        [post] = await eventually(lambda: backend.posts)
    assert post["data"]["tableId"] == table["id"]
    assert not any(secret in server.log.read_text() for secret in (KEY, backend.settings["WEBHOOK_SECRET"][6:]))
