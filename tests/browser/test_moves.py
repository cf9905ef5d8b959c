import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.shared_loop import CHROMIUM, async_fixture
from tests.browser.visitor import UPRIGHT

pytestmark = CHROMIUM

# Notes every card that the page sends flying.
WATCH_FLIGHTS = """() => {
    window.flown = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
        flown.push(this.querySelector("img").src.match(/(decks|backs).*\\/(.+)\\.svg/).slice(1).join(" "));
        return animate.apply(this, args);
    };
}"""


@async_fixture
async def scene(practice):
    """Anna defends against two sevens. Her 7H can beat either, or pass them on."""
    hands, attack = ["7H 9S 6C KD", "7S 7D 8C 10C JC QD"], ["1 ATTACK 7S", "1 ATTACK 7D"]
    return await practice(*hands, rules={"variant": "TRANSFER"}, attackerSeat=1, hasClock=True, then=attack)


@async_fixture
async def anna(scene):
    visitor = await scene.visit(size=UPRIGHT, has_touch=True)
    await expect(visitor.hand).to_have_count(4)
    return visitor


async def expect_pairs(visitor, *pairs):
    cards = "[...pair.querySelectorAll('[data-card]')].map(card => card.dataset.card).join('/')"
    shown = f"[...document.querySelectorAll('.bout > li')].map(pair => {cards}).join()"
    await visitor.page.wait_for_function(f"wanted => {shown} === wanted", arg=",".join(pairs))


async def drag(visitor, card, target):
    await card.drag_to(target, source_position=await visitor.grip(card), force=True, steps=5)


async def test_only_playable_cards_stand_out_and_the_turn_is_signalled(scene, anna):
    assert await anna.playable.evaluate_all("all => all.map(card => card.dataset.card)") == ["KD", "9S", "7H"]
    await expect(anna.page).to_have_title(re.compile("Your turn"))
    await expect(anna.round_button).to_have_accessible_name("I'll take")
    await expect(anna.round_button.locator(".time-ring")).to_be_visible()
    await expect(anna.seat("Anna").locator(".time-ring")).to_be_visible()
    await expect(anna.seat(scene.name(1)).locator(".time-ring")).to_have_count(0)


async def test_a_touched_card_with_several_targets_waits_for_one_to_be_chosen(anna):
    await anna.card("7H").tap(position=await anna.grip(anna.card("7H")))
    await expect(anna.page.locator(".target")).to_have_count(3)
    await anna.press("Beat 7 of diamonds")

    await expect_pairs(anna, "7S", "7D/7H")


async def test_pass_on_makes_the_next_player_defend(scene, anna):
    await assert_table_fits(anna.page)
    await anna.press(re.compile("^Pass on"))

    await expect_pairs(anna, "7S", "7D", "7H")
    await expect(anna.page.locator(".status")).to_have_text(f"{scene.name(1)} defends")
    await expect(anna.page).to_have_title(re.compile("^Practice"))


async def test_a_dragged_card_beats_the_card_it_is_dropped_on(anna):
    await drag(anna, anna.card("9S"), anna.card("6C"))
    await drag(anna, anna.card("7H"), anna.on_table.last)

    await expect_pairs(anna, "7S", "7D/7H")


async def test_the_keyboard_alone_beats_a_card_and_takes_the_rest(anna):
    keys = anna.page.keyboard
    await keys.press("Tab")  # The page was loaded in mid-game.
    await expect(anna.card("KD")).to_be_focused()
    await keys.press("End")
    await keys.press("Enter")
    await expect(anna.button("Beat 7 of spades")).to_be_focused()
    await keys.press("Enter")
    await expect_pairs(anna, "7S/7H", "7D")
    await expect(anna.page.get_by_role("log")).to_contain_text("Anna: beat 7 of spades with 7 of hearts.")
    await expect(anna.card("KD")).to_be_focused()

    await anna.catch_up(await anna.version())
    await keys.press("Tab")
    await keys.press("Space")
    await expect(anna.hand).to_have_count(6)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_cards_fly_when_played_discarded_and_drawn_unless_motion_is_reduced(practice, motion):
    hands, attack = ["7S 7D 8C 10C JC QD", "7H 9S 6C KD AC AS"], ["0 ATTACK 7S", "0 ATTACK 7D"]
    scene = await practice(*hands, stock="6S 8S 10S JS QS AH", then=attack)
    anna = await scene.visit(reduced_motion=motion)
    await expect(anna.hand).to_have_count(4)
    await anna.page.evaluate(WATCH_FLIGHTS)

    await scene.play("1 DEFEND KD 7D")
    await expect_pairs(anna, "7S", "7D/KD")
    await scene.play("1 DEFEND 9S 7S")
    await expect(anna.hand).to_have_count(6)

    played, discarded, drawn = ["KD", "9S"], ["7S", "9S", "7D", "KD"], ["6S", "8S"]
    flights = [f"decks {code}" for code in played + discarded + drawn] + ["backs mriyu"] * 2
    expected = [] if motion == "reduce" else sorted(flights)
    await anna.page.wait_for_function("count => flown.length >= count", arg=len(expected))
    assert sorted(await anna.page.evaluate("flown")) == expected


async def test_full_screen_comes_and_goes(anna):
    for is_full in (True, False):
        await anna.press("Full screen")
        await anna.page.wait_for_function("full => Boolean(document.fullscreenElement) === full", arg=is_full)
        await expect(anna.button("Full screen")).to_have_attribute("aria-pressed", str(is_full).lower())
