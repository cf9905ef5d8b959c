"""A slip of the hand never plays what the player did not choose."""

import re

from playwright.async_api import expect

from tests.browser.finger import Finger, grip_on, point_on
from tests.browser.inspection import assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.staging import staged
from tests.browser.visitor import BY_FINGER, UPRIGHT
from tests.support.notation import position

pytestmark = CHROMIUM

THREE_SEVENS = ["7C 7D 7S", "8S 10C JC QD"]
TRANSFER = {"variant": "TRANSFER"}

# Calls back the moment that the first move is on show, when a second one would be accepted.
_AFTER_THE_MOVE = """(action) => new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector(".game[data-busy=false] .bout li")) return;
    observer.disconnect();
    done(action());
}).observe(document.querySelector(".game"), { subtree: true, childList: true, attributes: true }))"""
# Time stands still meanwhile, so that the two presses are close together on a slow machine too.
# It first moves on, since a press that comes just after the deal is ignored as well.
PRESS_AGAIN = f"""() => {{
    const stopped = performance.now() + 1000;
    performance.now = () => stopped;
    window.secondPress = ({_AFTER_THE_MOVE})(() => {{
        document.activeElement.click();
        delete performance.now;
        return document.activeElement.dataset.card;
    }});
}}"""


async def play_the_last_seven(anna):
    """Moves reach the server in order, so any stray one is on the table by then."""
    await anna.catch_up(await anna.version())
    await anna.tap(anna.card("7S"))
    await expect(anna.on_table.last).to_have_attribute("data-card", "7S")
    assert await anna.cards() == ["7D"]


async def test_steady_taps_play_a_card_every_half_second_and_a_double_tap_plays_one(practice):
    anna = await (await practice(*THREE_SEVENS)).visit(size=UPRIGHT, **BY_FINGER)
    finger, spot = await Finger.on(anna.page), await point_on(anna.card("7C"), 0.6, 0.4)
    await finger.tap(spot)
    await expect(anna.hand).to_have_count(2)
    await anna.catch_up(await anna.version())
    assert (
        await anna.page.evaluate("({ x, y }) => document.elementFromPoint(x, y).closest('button').ariaLabel", spot)
        == "7 of diamonds"
    )

    for _ in range(2):
        await finger.tap(spot, after_ms=200)
        await anna.catch_up(await anna.version())
        assert await anna.cards() == ["7D", "7S"]
    await finger.tap(spot, after_ms=200)

    await expect(anna.on_table.last).to_have_attribute("data-card", "7D")


async def test_a_drop_does_what_the_lit_target_showed(practice):
    scene = await practice("7H 9S 6C KD", "7S 8C 10C JC QD", rules=TRANSFER, attackerSeat=1, then=["1 ATTACK 7S"])
    anna = await scene.visit(size=UPRIGHT, **BY_FINGER)
    finger, lit = await Finger.on(anna.page), anna.page.locator(".target[data-aimed=true]")
    attack, pass_on = await point_on(anna.on_table), await point_on(anna.page.locator(".pass-on"))

    for code, end, shown in [
        ("7H", pass_on, re.compile("^Pass on")),
        ("9S", pass_on, "Beat 7 of spades"),
    ]:
        await finger.carry(await grip_on(anna.card(code)), end)
        await expect(lit).to_have_accessible_name(shown)
        await expect(anna.page.locator(".target:focus")).to_have_count(0)
        await finger.cancel()
        await expect(lit).to_have_count(0)
    await finger.drag(await grip_on(anna.card("7H")), {"x": attack["x"] + 25, "y": attack["y"] + 37})

    await expect(anna.page.get_by_role("log")).to_contain_text("Anna: beat 7 of spades with 7 of hearts.")


async def test_enter_held_or_pressed_twice_plays_one_card(practice):
    anna = await (await practice(*THREE_SEVENS)).visit()
    await anna.card("7C").focus()
    await anna.page.evaluate(PRESS_AGAIN)
    await anna.page.keyboard.down("Enter")
    assert await anna.page.evaluate("secondPress") == "7D"
    for _ in range(10):
        await anna.page.keyboard.down("Enter")
        await anna.page.wait_for_timeout(80)  # The key's repeat rate, for longer than a double press lasts.
    await anna.page.keyboard.up("Enter")

    await play_the_last_seven(anna)


async def test_a_card_dropped_where_it_cannot_go_returns_to_the_hand(practice):
    hands, attack = ["7S 10C 9D KS", "7C 7D 8C JC QD AC"], ["1 ATTACK 7C", "1 ATTACK 7D"]
    anna = await (await practice(*hands, rules=TRANSFER, attackerSeat=1, then=attack)).visit(size=UPRIGHT)
    clubs, diamonds = anna.on_table.first, anna.on_table.last

    for code, target in [("10C", diamonds), ("7S", clubs), ("9D", diamonds)]:
        card = anna.card(code)
        await card.drag_to(target, source_position=await anna.grip(card), force=True, steps=5)

    await expect(anna.on_table.last).to_have_attribute("data-card", "9D")
    assert await anna.cards() == ["10C", "7S", "KS"]


async def test_a_gift_waits_for_a_new_choice_when_its_recipient_leaves(tmp_path, keep, visit):
    game = position(trump="H", hands=["7C", "8S", "9S"], stock="6S 6H")
    stage = await keep(staged(tmp_path, game))
    boris = await keep(stage.client(1))
    anna = await visit(stage.table_url, token=stage.tokens[0])
    await anna.press("Gifts")
    await expect(anna.dialog.get_by_role("radio", name="Boris")).to_be_checked()

    await boris.do("tableLeave", tableId=stage.table_id, forfeit=True)

    await expect(anna.dialog.get_by_role("alert")).to_have_text("Boris has left. Choose someone else.")
    await expect(anna.button("Coffee")).to_be_disabled()
    await anna.choose("Константин Константинопольский")
    await anna.press("Coffee")
    await expect(anna.seat("Константин").get_by_role("img", name="Coffee")).to_be_visible()


async def test_a_trump_is_shown_by_its_own_button_and_not_by_a_tap(practice):
    rules = {**TRANSFER, "showTrump": True}
    scene = await practice("7H 6C", "7S 8C JC QD", rules=rules, attackerSeat=1, then=["1 ATTACK 7S"])
    anna = await scene.visit(size=UPRIGHT)
    await anna.tap(anna.card("7H"))
    await expect(anna.page.locator(".target")).to_have_count(3)
    await assert_table_fits(anna.page)

    await anna.press(re.compile(r"^Show\s*7"))

    await expect(anna.page.locator(".status")).to_have_text(f"{scene.name(1)} defends")
    assert await anna.cards() == ["6C", "7H"]
