"""Strangers at one table: who is there, who is ready, and who may start."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.staging import waiting_room
from tests.browser.visitor import SIDEWAYS, UPRIGHT
from tests.support.playing import dealt_table, play_out

pytestmark = CHROMIUM

NO_PAIRS = ["6C 7D 8S 9C 10D JS", "AS KS"]
TWO_MISSED_TURNS = ["TIMEOUT", "1 TAKE"] * 2


def mark(visitor, name, label):
    return visitor.seat(name).get_by_role("img", name=label)


async def test_two_of_one_name_get_ready_and_play_a_rated_game(tmp_path, keep, visit):
    room = await keep(waiting_room(tmp_path, names=("Marta", "M\N{CYRILLIC SMALL LETTER A}rta")))
    first = await visit(room.table_url, token=room.anna.token, size=UPRIGHT)
    await expect(first.page.locator(".seat:not([data-free]) .seat-name")).to_have_text(["Marta", re.compile(" 2$")])

    await expect(first.page.get_by_text("The next game will be rated.")).to_be_visible()

    for is_ready in (True, False, True):
        await first.button("Ready").press("Space")
        await expect(first.button("Ready")).to_have_attribute("aria-pressed", str(is_ready).lower())
        await expect(first.page.get_by_role("img", name="Ready")).to_have_count(int(is_ready))
    await assert_table_fits(first.page)
    await room.boris.do("seatReady", tableId=room.table_id)
    await expect(first.page.locator(".toolbar-facts")).to_have_text(re.compile("^Rated"))

    await first.press("Leave the table", "Leave and lose")
    await expect(first.button("Quick game")).to_be_visible()
    await first.page.goto(room.table_url)
    await expect(first.results.locator("li")).to_have_text([re.compile("rta"), re.compile(r"Rating: -\d+$")])


async def test_a_guest_may_start_once_the_host_has_kept_them_waiting(tmp_path, keep, visit):
    room = await keep(waiting_room(tmp_path, HOST_WAIT_SECONDS=6, OFFLINE_SECONDS=1))
    await room.boris.do("tableLeave", tableId=room.table_id)
    boris = await visit(room.table_url, token=room.boris.token)
    await boris.press("Take a seat")

    await expect(boris.page.get_by_text(re.compile(r"If the host does not start, you can in \d s"))).to_be_visible()
    await expect(mark(boris, "Anna", "Offline")).to_be_visible()
    await expect(boris.page.get_by_text("The host has not started, so now you can.")).to_be_visible()
    await expect(boris.page.get_by_text("The next game will not be rated: someone is offline")).to_be_visible()
    await boris.press("Start game")

    await expect(boris.page.locator(".toolbar-facts")).to_have_text(re.compile("^Unrated"))
    await boris.button("Unrated").press("Enter")
    await expect(boris.dialog).to_contain_text("It does not count because someone is offline or away at the deal.")
    await boris.press("Close")
    async with room.anna.watching(room.table_id):
        await expect(mark(boris, "Anna", "Offline")).to_have_count(0)


async def test_a_player_who_was_away_says_that_they_are_back(practice):
    anna = await (await practice(*NO_PAIRS, then=TWO_MISSED_TURNS)).visit(size=UPRIGHT)
    await expect(mark(anna, "Anna", "Away")).to_be_visible()
    await assert_table_fits(anna.page)

    await anna.button("I’m back").press("Enter")

    await expect(mark(anna, "Anna", "Away")).to_have_count(0)
    await expect(anna.button("I’m back")).to_have_count(0)


async def test_a_player_who_is_away_again_is_told_to_make_a_move(practice):
    scene = await practice(*NO_PAIRS, then=TWO_MISSED_TURNS)
    await scene.anna.do("seatReturn", tableId=scene.table["id"])
    await scene.play(*TWO_MISSED_TURNS)
    anna = await scene.visit(size=UPRIGHT)
    await expect(anna.page.locator(".status")).to_have_text("You are away until you make a move")
    await expect(anna.button("I’m back")).to_have_count(0)
    await assert_table_fits(anna.page)

    await anna.move()

    await expect(anna.page.locator(".status")).to_have_text(f"{scene.name(1)} defends")
    await expect(mark(anna, "Anna", "Away")).to_have_count(0)


async def test_the_next_game_is_said_to_be_unrated_until_everyone_asks_for_it(api, visit):
    host, *others = [await api.guest(name) for name in ("Anna", "Boris", "Clara")]
    table_id = await dealt_table([host, *others], deckSize=24)
    await play_out([host, *others], table_id)
    await others[1].do("tableLeave", tableId=table_id)
    anna = await visit(f"{api.url}/#/table/{table_id}", token=host.token, size=UPRIGHT)

    async with others[0].watching(table_id):
        await expect(anna.results).to_contain_text("will not be rated: not everyone has pressed “Ready”")
        await assert_table_fits(anna.page)
        await others[0].do("seatReady", tableId=table_id)
        await expect(anna.results).to_contain_text("The next game will be rated if you start it or press “Ready”.")


async def test_the_results_say_why_a_rated_game_did_not_count_and_fill_the_freed_seat(api, visit):
    host, rival = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = await dealt_table([host, rival])
    anna = await visit(f"{api.url}/#/table/{table_id}", token=host.token, size=UPRIGHT)
    await expect(anna.page.locator(".toolbar-facts")).to_have_text(re.compile("^Rated"))

    await rival.do("tableLeave", tableId=table_id, forfeit=True)

    await expect(anna.results).to_contain_text("This game ended too early to count, except for whoever left.")
    await anna.press("Ready")
    await expect(anna.results).to_contain_text("The next game will be rated.")
    await expect(anna.button("Invitation link")).to_be_visible()
    await anna.press("Add a bot", "Add")
    await expect(anna.hand).to_have_count(6)


async def test_someone_left_alone_at_a_public_table_is_offered_bots(tmp_path, keep, visit):
    room = await keep(waiting_room(tmp_path))
    anna = await visit(room.table_url, token=room.anna.token, size=SIDEWAYS)
    offer = anna.button("Play against bots")
    await expect(anna.seat("Boris")).to_be_visible()
    await anna.page.clock.install()
    await anna.page.clock.pause_at(await anna.page.evaluate("Date.now() / 1000 + 60"))
    await room.boris.do("tableLeave", tableId=room.table_id)
    await expect(anna.seat("Boris")).to_have_count(0)

    await anna.page.clock.fast_forward(14_000)
    await expect(offer).to_have_count(0)
    await anna.page.clock.fast_forward(1_000)
    await expect(offer).to_be_visible()
    await anna.page.clock.resume()
    await assert_table_fits(anna.page)
    await offer.click()

    await expect(anna.hand).to_have_count(6)
    assert [seat["user"]["isBot"] for seat in (await room.table(room.table_id))["seats"]] == [False, True, True, True]


@pytest.mark.parametrize("api", [{"OFFLINE_SECONDS": 1}], indirect=True)
async def test_at_a_private_table_anyone_starts_while_the_host_is_offline(api, visit):
    host, friend = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = (await host.do("tableCreate", name="Ours", isPrivate=True))["id"]
    boris = await visit(f"{api.url}/#/table/{table_id}", token=friend.token, size=UPRIGHT)
    async with host.watching(table_id):
        await boris.press("Take a seat")
        await expect(boris.button("Start game")).to_be_disabled()

    await expect(boris.page.get_by_text("The host is not here, so you can start.")).to_be_visible()
    await assert_table_fits(boris.page)
    await boris.press("Start game")

    await expect(boris.hand).to_have_count(6)


@pytest.mark.parametrize("api", [{"IDLE_SEAT_SECONDS": 2}], indirect=True)
async def test_a_private_room_waits_for_the_host_who_went_to_send_its_link(api, visit):
    host = await api.guest("Anna")
    table_id = (await host.do("tableCreate", name="Ours", isPrivate=True))["id"]
    async with api.watching(table_id) as updates:
        await updates.until(lambda update: not update["table"]["seats"])
    anna = await visit(f"{api.url}/#/table/{table_id}", token=host.token, size=UPRIGHT)
    await expect(anna.page.get_by_text("0 of 4 seats taken")).to_be_visible()

    await anna.press("Take a seat")

    await expect(anna.button("Add a bot")).to_be_visible()
