"""No touch is lost, however soon it follows another."""

from random import Random

import pytest
from playwright.async_api import expect

from durak_online.domain.game.cards import deck_of
from durak_online.domain.game.rules import Variant
from tests.browser.finger import Finger, grip_on, point_on
from tests.browser.shared_loop import CHROMIUM
from tests.browser.staging import staged
from tests.browser.visitor import BY_FINGER, UPRIGHT
from tests.support.notation import position
from tests.support.playing import own_move

pytestmark = CHROMIUM

SOON_MS = 120
# Two taps in one place need this long between them, or they are a double tap.
APART_MS = 550


async def test_a_tap_counts_straight_after_a_brisk_drag(practice):
    anna = await (await practice("7C 7D 7S", "8S 10C JC QD")).visit(size=UPRIGHT, **BY_FINGER)
    finger = await Finger.on(anna.page)
    first, last = await grip_on(anna.card("7C")), await grip_on(anna.card("7S"))

    # Along the hand, so that nothing is played and the tap need not wait.
    await finger.drag(first, {"x": first["x"] + 200, "y": first["y"] + 20})
    await finger.tap(last, after_ms=SOON_MS)

    await expect(anna.on_table).to_have_attribute("data-card", "7S")


async def make(anna, finger, move, *, by_drag, after_ms):
    """Makes one of the server's legal moves by touch."""
    if not move["card"]:
        await finger.tap(await point_on(anna.round_button), after_ms)
        return
    card = anna.card(move["card"]["code"])
    if move["target"]:
        goal = anna.page.locator(f".bout [data-card='{move['target']['code']}']")
    else:
        goal = anna.page.locator(".pass-on" if move["kind"] == "TRANSFER" else ".felt")
    if by_drag:
        await finger.drag(await grip_on(card), await point_on(goal, 0.3, 0.3), SOON_MS)
        return
    needs_target = await card.get_attribute("aria-pressed") is not None
    await finger.tap(await grip_on(card), after_ms)
    if needs_target:
        await expect(card).to_have_attribute("aria-pressed", "true")
        await finger.tap(await point_on(goal), SOON_MS)


@pytest.mark.slow
async def test_a_whole_game_is_played_by_mixed_taps_and_brisk_drags(tmp_path, keep, visit):
    deck = [card.code for card in Random(4).sample(deck_of(36), 36)]
    hands, stock = [" ".join(deck[:6]), " ".join(deck[6:12])], " ".join(deck[12:])
    game = position(trump=deck[-1][-1], hands=hands, stock=stock, variant=Variant.TRANSFER)
    stage = await keep(staged(tmp_path, game))
    own, boris = await keep(stage.client(0)), await keep(stage.client(1))
    anna = await visit(stage.table_url, token=stage.tokens[0], size=UPRIGHT, **BY_FINGER)
    finger, made, was_drag = await Finger.on(anna.page), [], False

    while (table := await own.table(stage.table_id))["status"] == "PLAYING":
        if not own_move(table):
            await boris.do("movePlay", **own_move(await boris.table(stage.table_id)))
            continue
        await anna.catch_up(table["version"])
        moves = table["game"]["viewer"]["legalMoves"]
        move = next((move for move in moves if move["kind"] == "TRANSFER"), moves[0])
        # Each kind of move is made by each gesture in turn.
        by_drag = bool(move["card"]) and [kind for kind, _ in made].count(move["kind"]) % 2 == 0
        async with own.watching(stage.table_id) as updates:
            await anext(updates)
            await make(anna, finger, move, by_drag=by_drag, after_ms=SOON_MS if was_drag else APART_MS)
            update = await updates.until(lambda update: update["events"])
        assert update["events"][0]["move"] == move
        made.append((move["kind"], by_drag))
        was_drag = by_drag

    await expect(anna.results).to_be_visible()
    assert set(made) >= {(kind, by_drag) for kind in ("ATTACK", "DEFEND", "TRANSFER") for by_drag in (True, False)}
