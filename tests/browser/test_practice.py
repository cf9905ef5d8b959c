"""A practice table shows the puppets' cards, and offers nothing that belongs to an ordinary table."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible, assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import SIDEWAYS, UPRIGHT

pytestmark = CHROMIUM


async def test_a_practice_game_is_played_with_open_hands_and_leads_only_to_its_replay(practice):
    scene, sent = await practice("7S KD", "9S 6C"), []

    async def listen(visitor):
        visitor.page.on("websocket", lambda socket: socket.on("framesent", sent.append))

    anna = await scene.visit(size=UPRIGHT, prepare=listen)
    open_cards = anna.page.get_by_role("list", name="Open hands").get_by_role("img")
    await expect(open_cards).to_have_count(2)
    assert await open_cards.evaluate_all("all => all.map(card => card.alt)") == ["6 of clubs", "9 of spades"]
    await expect(anna.page.locator(".toolbar-facts")).not_to_contain_text("rated")
    await expect(anna.page.locator(".time-ring")).to_have_count(0)
    await assert_table_fits(anna.page)

    await scene.play("0 ATTACK 7S", "1 DEFEND 9S 7S")
    await expect(open_cards).to_have_count(1)
    await scene.play("1 ATTACK 6C", "0 TAKE")
    await expect(anna.results.get_by_role("heading")).to_have_text("You are the durak")
    await expect(anna.results.locator(".button")).to_have_text(["Finish practice", "What went wrong", "Replay"])
    await expect(anna.page.locator(".seat-remove, .results > .icon-button")).to_have_count(0)
    await assert_table_fits(anna.page)
    assert any("TableUpdated" in frame for frame in sent)
    assert not any("DealContribute" in frame for frame in sent)

    await anna.follow("Replay")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Practice replay")
    await expect(anna.page.locator(".story")).to_have_text("The starting position.")
    await expect(anna.page.locator(".open-hand img")).to_have_count(4)
    await expect(anna.button("To the start")).to_be_visible()
    await expect(anna.button(re.compile("deal"))).to_have_count(0)
    await assert_accessible(anna.page)

    await anna.page.go_back()
    await anna.press("Finish practice")
    await expect(anna.button("Quick game")).to_be_visible()
    await expect(anna.page.locator(".own-table, .lost-seat")).to_have_count(0)


@pytest.mark.slow
async def test_five_open_hands_fit_a_phone_in_russian_and_leaving_asks_nothing(practice):
    hands = [" ".join(rank + suit for suit in "CDHS") for rank in ("6", "7", "8", "9", "10", "J")]
    scene = await practice(*hands, rules={"draws": False})
    anna = await scene.visit(locale="ru-RU")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Тренировка")
    await expect(anna.page.locator(".practice-hands img")).to_have_count(20)
    for width, height in (SIDEWAYS, UPRIGHT):
        await anna.page.set_viewport_size({"width": width, "height": height})
        await assert_table_fits(anna.page)

    await anna.page.locator(".toolbar > button").last.click()

    await expect(anna.page.locator(".hero")).to_be_visible()
    assert (await scene.anna.query("{ viewer { table { id } } }"))["viewer"]["table"] is None
