"""What docs/moderation.md says is kept, and for how long."""

import asyncio
import time

import pytest

from durak_online.persistence.store import SqlStore
from durak_online.persistence.stores import base, guests
from durak_online.web.clock import SystemClock
from tests.api.access.signing import SECRET, token, user_behind
from tests.support import tournaments
from tests.support.playing import dealt_table, play_out
from tests.support.practice import play_lines, start_practice
from tests.support.site import KEY, SITE_SETTINGS, in_hours
from tests.support.waiting import eventually
from tests.web.commands.records import all_rows

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
def prune_after(monkeypatch):
    """Ends the node's ten-minute wait, with its records seen as if `seconds` had passed, and waits for the pruning."""
    waits, sleep, prune = asyncio.Queue(), SystemClock.sleep, SqlStore.prune

    async def held_sleep(clock, seconds):
        if seconds != 600:
            return await sleep(clock, seconds)
        waits.put_nowait(wait := asyncio.Event())
        return await wait.wait()

    async def run(seconds):
        monkeypatch.setattr(SqlStore, "prune", lambda store, now: prune(store, now + seconds))
        await eventually(waits.qsize)
        waits.get_nowait().set()
        await eventually(waits.qsize)

    monkeypatch.setattr(SystemClock, "sleep", held_sleep)
    # So that every kind takes several rounds.
    for module in (base, guests):
        monkeypatch.setattr(module, "ROWS_AT_A_TIME", 2)
    return run


async def test_each_kind_of_record_goes_at_its_age_and_what_must_stay_stays(prune_after, serve):
    anyone = await serve(JWT_SECRET=SECRET, MOVE_SECONDS=DAY, ADD_SECONDS=DAY, IDLE_SEAT_SECONDS=DAY)
    ann, bob, cat, dan, unused, returning = await anyone.guests(6)
    member = await user_behind(anyone, token())
    closed = await dealt_table([ann, bob], deckSize=24)
    game_id = (await play_out([ann, bob], closed))[0][-1]["table"]["game"]["id"]
    for player in (ann, bob):
        await player.do("tableLeave", tableId=closed)
    live = await dealt_table([cat, dan], deckSize=24)
    for number in range(3):
        await cat.do("messageSend", tableId=live, text="Hello", idempotencyKey=f"key-{number}")
    await returning.do("trackAdd", title="Waltz", url="https://music.example/waltz.mp3")
    await anyone.server.app.node.presence.flush()
    await anyone.server.app.store.mark_seen({returning.id: time.time() + 2 * HOUR})

    async def kept_after(seconds):
        await prune_after(seconds)
        rows = await all_rows(anyone.server)
        return {
            "changes": {(row.table_id, row.version) for row in rows["changes"]},
            **{name: len(rows[name]) for name in ("idempotency_keys", "messages", "tracks", "games")},
            **{name: {row.id for row in rows[name]} for name in ("tables", "users")},
        }

    kept = await kept_after(0)
    assert (kept["idempotency_keys"], kept["messages"], kept["tables"]) == (3, 3, {closed, live})
    assert await kept_after(DAY - HOUR) == kept
    kept |= {"idempotency_keys": 0, "changes": {(live, version) for version in (2, 3, 4, 5)}}
    assert await kept_after(DAY + HOUR) == kept
    async with anyone.watching(closed, after_version=0) as updates:
        assert (await anext(updates))["eventsSkipped"]

    assert await kept_after(30 * DAY - HOUR) == kept
    kept |= {"messages": 0, "tables": {live}}
    assert await kept_after(30 * DAY + HOUR) == kept
    assert await anyone.table(closed) is None

    assert await kept_after(90 * DAY - HOUR) == kept
    assert unused.id in kept["users"]
    kept["users"] -= {unused.id}
    assert await kept_after(90 * DAY + HOUR) == kept
    kept |= {"users": {ann.id, bob.id, cat.id, dan.id, member["id"]}, "tracks": 0}
    assert await kept_after(3650 * DAY) == kept

    late_game_id = (await play_out([cat, dan], live))[0][-1]["table"]["game"]["id"]
    for each in (game_id, late_game_id):
        replay = (await anyone.query("query ($id: ID!) { replay(gameId: $id) { frames { phase } } }", id=each))[
            "replay"
        ]
        assert (replay["frames"][0]["phase"], replay["frames"][-1]["phase"]) == ("OPENING", "OVER")


async def test_a_recovery_key_and_an_open_report_are_kept_and_a_player_is_looked_at_only_once(prune_after, serve):
    anyone = await serve(MOVE_SECONDS=DAY)
    ann, bob, keyed, reporter, reported = await anyone.guests(5)
    table_id = await dealt_table([ann, bob])
    for player in (ann, bob):
        await player.do("tableLeave", tableId=table_id)
    await keyed.do("guestRecoveryKeyCreate")
    await reporter.do("reportCreate", userId=reported.id, reason="Rude")

    await prune_after(3650 * DAY)

    rows = await all_rows(anyone.server)
    assert (len(rows["users"]), len(rows["reports"])) == (5, 1)
    looked_at = await anyone.server.app.store.database.read_page(guests.LAPSED, None, 9, before=time.time() + DAY)
    assert {row.user_id for row in looked_at} == {reporter.id, reported.id}


async def test_a_lost_seat_is_kept_for_a_week(prune_after, serve):
    anyone = await serve(IDLE_SEAT_SECONDS=DAY)
    ann, bob = await anyone.guests(2)
    await bob.do("invitationDecline", tableId=(await ann.do("tableCreate", name="Us", invitees=[bob.id]))["id"])

    for seconds, count in ((7 * DAY - HOUR, 1), (7 * DAY + HOUR, 0)):
        await prune_after(seconds)
        assert len((await all_rows(anyone.server))["lost_seats"]) == count


async def test_a_practice_replay_is_kept_for_a_day_and_its_review_goes_with_it(prune_after, serve):
    anyone = await serve(IDLE_SEAT_SECONDS=DAY)
    ann = await anyone.guest()
    table = await play_lines(ann, await start_practice(ann, "6S", "7D 8D", trump="AH"), "0 ATTACK 6S", "1 TAKE")
    await anyone.server.app.store.claim_review(ann.id, table["game"]["id"], time.time(), None)

    for seconds, count in ((DAY - HOUR, 1), (DAY + HOUR, 0)):
        await prune_after(seconds)
        rows = await all_rows(anyone.server)
        assert (len(rows["games"]), len(rows["reviews"])) == (count, count)


async def test_a_tournament_with_no_game_goes_after_30_days_and_one_with_a_game_keeps_its_guests(prune_after, serve):
    anyone = await serve(**SITE_SETTINGS, MOVE_SECONDS=DAY, ADD_SECONDS=DAY)
    site = anyone.but(token=KEY)
    ann, bob, maker, onlooker, stood_up, moderator = await anyone.guests(6)
    await site.do("siteUserPromote", user={"id": moderator.id})
    played = await tournaments.create(maker, name="Rude", tableSize=2)
    await tournaments.join(onlooker, played)
    await tournaments.try_to(onlooker, "Pause", played)
    for player in (ann, bob):
        await tournaments.join(player, played)
    await ann.do("tableLeave", tableId=await tournaments.dealt_table_of(ann))
    unplayed, to_come = [await tournaments.create(site, startsAt=in_hours(1)) for _ in range(2)]
    await tournaments.join(stood_up, unplayed)
    for each in (played, unplayed):
        tournaments.accepted(await tournaments.try_to(site, "Cancel", each))
    await site.do("siteUserBan", user={"id": maker.id})

    for seconds, kept in ((30 * DAY - HOUR, {played, unplayed, to_come}), (30 * DAY + HOUR, {played, to_come})):
        await prune_after(seconds)
        assert {row.id for row in (await all_rows(anyone.server))["tournaments"]} == kept

    await prune_after(3650 * DAY)
    users = {row.id for row in (await all_rows(anyone.server))["users"]}
    assert users == {each.id for each in (ann, bob, maker, onlooker, moderator)}
    tournament = await tournaments.read(anyone, played)
    assert (tournament["name"], tournament["entrantCount"]) == ("Tournament", 3)
