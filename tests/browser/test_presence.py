"""Strangers at one table: who is there, who is ready, and who may start."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.staging import staged, waiting_room
from tests.browser.visitor import UPRIGHT
from tests.support.notation import position

pytestmark = pytest.mark.chromium


def mark(visitor, name, label):
    return visitor.seat(name).get_by_role("img", name=label)


async def test_two_of_one_name_get_ready_and_play_a_rated_game(tmp_path, keep, visit):
    room = await keep(waiting_room(tmp_path, names=("Marta", "M\N{CYRILLIC SMALL LETTER A}rta")))
    first = await visit(room.table_url, token=room.anna.token, size=UPRIGHT)
    await expect(first.page.locator(".seat:not([data-free]) .seat-name")).to_have_text(["Marta", re.compile(" 2$")])

    for is_ready in (True, False, True):
        await first.button("Ready").press("Space")
        await expect(first.button("Ready")).to_have_attribute("aria-pressed", str(is_ready).lower())
        await expect(first.page.get_by_role("img", name="Ready")).to_have_count(int(is_ready))
    await assert_table_fits(first.page)
    await room.boris.do("seatReady", tableId=room.table_id)
    await expect(first.page.locator(".toolbar-title > p")).to_have_text(re.compile("^Rated"))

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
    await boris.press("Start game")

    await expect(boris.page.locator(".toolbar-title > p")).to_have_text(re.compile("^Unrated"))
    async with room.anna.watching(room.table_id):
        await expect(mark(boris, "Anna", "Offline")).to_have_count(0)


async def test_a_player_who_was_away_says_that_they_are_back(tmp_path, keep, visit):
    game = position(trump="H", hands=["6C 7D 8S", "AS KS"], stock="9S 10S JS QS 9D 10D JD QD 6S 6H")
    clocks = {"MOVE_SECONDS": 200, "AWAY_SECONDS": 200}
    stage = await keep(staged(tmp_path, game, away=[0], **clocks))
    anna = await visit(stage.table_url, token=stage.tokens[0], size=UPRIGHT)
    await expect(mark(anna, "Anna", "Away")).to_be_visible()
    await assert_table_fits(anna.page)

    await anna.button("I’m back").press("Enter")

    await expect(mark(anna, "Anna", "Away")).to_have_count(0)
    await expect(anna.button("I’m back")).to_have_count(0)
