"""What the table tells its players, and what it keeps out of their way."""

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.shared_loop import CHROMIUM, async_fixture
from tests.browser.staging import staged, waiting_room
from tests.browser.visitor import UPRIGHT
from tests.support.notation import position

pytestmark = CHROMIUM

OPENING = ["7C KC 6H 8D", "8S 10C JC QD"]
LAST_CARD = position(trump="H", hands=["7C", "8S 6C"])

# As in Safari: a context starts suspended, and only a gesture resumes it.
STRICT_SOUND = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        #isAllowed = false;
        get state() { return this.#isAllowed ? "running" : "suspended"; }
        async resume() { this.#isAllowed ||= Boolean(window.event?.isTrusted && window.event instanceof UIEvent); }
    };
    OscillatorNode.prototype.start = function () { notes += this.context.state === "running"; };
    OscillatorNode.prototype.stop = () => {};
"""


@async_fixture
async def room(tmp_path):
    async with waiting_room(tmp_path) as running:
        yield running


async def test_the_host_is_asked_before_removing_someone_who_is_then_told(room, visit):
    anna = await visit(room.table_url, token=room.anna.token, size=UPRIGHT)
    boris = await visit(room.table_url, token=room.boris.token)
    await expect(boris.seat("Anna")).to_be_visible()
    cross, face = (
        await anna.button("Remove Boris").bounding_box(),
        await anna.button("Give a gift to Boris").bounding_box(),
    )
    assert cross["y"] >= face["y"] + face["height"]

    await anna.press("Remove Boris", "Cancel")
    assert len((await room.table(room.table_id))["seats"]) == 2
    await anna.press("Remove Boris", "Remove")

    await expect(boris.page.get_by_text("You were removed from this table.")).to_be_visible()


async def test_a_gift_names_its_sender_and_does_not_come_again_with_a_new_seat(room, visit):
    anna = await visit(room.table_url, token=room.anna.token)
    await expect(anna.seat("Boris")).to_be_visible()
    await anna.page.clock.install()
    await anna.page.clock.pause_at(await anna.page.evaluate("Date.now() / 1000 + 60"))

    await room.anna.do("giftSend", tableId=room.table_id, toUserId=room.boris.id, giftId="pizza")
    await expect(anna.seat("Boris").get_by_text("from Anna")).to_be_visible()
    await expect(anna.page.locator(".gift-pop")).to_have_count(1)
    await room.boris.do("tableLeave", tableId=room.table_id)
    table = await room.boris.do("tableJoin", tableId=room.table_id)

    await expect(anna.page.locator(".board")).to_have_attribute("data-version", str(table["version"]))
    assert await anna.page.locator(".gift-pop, .giver").count() == 0


async def test_start_game_leaves_the_keyboard_on_a_card_with_its_whole_ring_in_sight(room, visit):
    anna = await visit(room.table_url, token=room.anna.token)
    await anna.button("Start game").press("Enter")

    await expect(anna.page.locator(".hand > button:focus")).to_have_count(1)
    await anna.page.keyboard.press("Home")
    ring = anna.page.locator(".focus-ring")
    await expect(ring).to_be_visible()
    assert await ring.bounding_box() == await anna.hand.first.bounding_box()
    assert await ring.evaluate("""ring => {
        ring.style.pointerEvents = "auto";
        const { x, y, width, height } = ring.getBoundingClientRect();
        return document.elementFromPoint(x + width * 0.85, y + height / 2) === ring;
    }""")


async def test_the_trump_is_shown_when_the_deal_takes_the_whole_deck(room, visit):
    for guest in await room.guests(2):
        game = (await guest.do("tableJoin", tableId=room.table_id))["game"]
    watcher = await visit(room.table_url, size=UPRIGHT)

    assert game["stockCount"] == 0
    await expect(watcher.page.locator(".piles [data-card]")).to_have_attribute("data-card", game["trump"]["code"])
    await assert_table_fits(watcher.page)


async def test_the_results_are_for_those_who_were_there_and_shrink_at_the_next_deal(room, visit):
    clara, dana = await room.guest("Clara"), await room.guest("Dana")
    await clara.do("tableJoin", tableId=room.table_id)
    await room.anna.do("gameStart", tableId=room.table_id)
    for leaver in (room.boris, clara):
        await leaver.do("tableLeave", tableId=room.table_id, forfeit=True)
    for guest in (room.boris, dana):
        await guest.do("tableJoin", tableId=room.table_id)
    anna = await visit(room.table_url, token=room.anna.token, size=UPRIGHT)
    newcomer = await visit(room.table_url, token=dana.token)

    await expect(newcomer.page.get_by_role("heading", name="Waiting for players")).to_be_visible()
    await anna.press("Close")
    await expect(anna.button("New game")).to_be_enabled()
    await anna.press("Last game")
    await expect(anna.results.get_by_role("heading")).to_have_text("You won!")

    await anna.press("New game")
    await expect(anna.button("Last game: You won!")).to_be_visible()
    await expect(anna.results).to_have_count(0)
    await assert_table_fits(anna.page)
    await expect(newcomer.hand).to_have_count(6)
    await expect(newcomer.page.locator(".results-line")).to_have_count(0)


async def test_a_host_at_a_full_table_is_not_told_to_wait_for_the_host(tmp_path, keep, visit):
    stage = await keep(staged(tmp_path, LAST_CARD))
    boris = await keep(stage.client(1))
    anna = await visit(stage.table_url, token=stage.tokens[0])
    await anna.tap(anna.card("7C"))
    await expect(anna.on_table).to_have_count(1)
    await boris.do("movePlay", tableId=stage.table_id, kind="TAKE")
    await anna.press("Close")

    await expect(anna.page.get_by_role("heading", level=2)).to_have_text("Everyone is seated")


@pytest.mark.parametrize("locale", [pytest.param("en-GB", marks=pytest.mark.slow), "ru-RU"])
async def test_the_compact_results_of_an_abandoned_game_keep_the_names_and_give_no_gold(tmp_path, keep, visit, locale):
    game = position(trump="H", hands=["6C 7C 8C 9C 10C JC QC KC AC 6D 7D 8D 9D", "AS KS"], stock="6S 6H")
    stage = await keep(staged(tmp_path, game, clock_seconds=0, MOVE_SECONDS=0.01, ADD_SECONDS=0.01, GRACE_SECONDS=0))
    url = stage.table_url.replace("/table/", "/embed/")
    anna = await visit(url, token=stage.tokens[0], size=(360, 480), locale=locale)

    await expect(anna.results.locator(".place")).to_have_text(["–", "–"])
    await expect(anna.results.locator("[data-place='1']")).to_have_count(0)
    names = anna.results.locator(".places .clipped")
    assert await names.evaluate_all("names => names.map(name => name.clientWidth > 100)") == [True, True]
    await assert_table_fits(anna.page)


@pytest.mark.parametrize("is_watchable", [False, True])
async def test_an_invitation_offers_a_bot_and_a_link_only_where_they_work(api, visit, is_watchable):
    host, friend, third = [await api.guest(name) for name in ("Anna", "Boris", "Clara")]
    table = await host.do("tableCreate", name="Ours", invitees=[friend.id, third.id], isWatchable=is_watchable)
    anna = await visit(f"{api.url}/#/table/{table['id']}", token=host.token)
    buttons = anna.page.locator(".table-panel .button")
    link = ["Link for spectators"] * is_watchable

    await expect(anna.page.get_by_text("Seats are kept for Boris, Clara.")).to_be_visible()
    await expect(buttons).to_have_text(["Start game", *link, "Cancel the invitation"])
    await third.do("invitationDecline", tableId=table["id"])
    await expect(buttons).to_have_text(["Start game", "Add a bot", *link, "Cancel the invitation"])
    await anna.press("Add a bot", "Add")
    await expect(buttons).to_have_text(["Start game", *link, "Cancel the invitation"])


async def test_a_timeout_is_shown_at_the_seat(practice):
    scene = await practice(*OPENING, then=["0 ATTACK 7C"])
    anna = await scene.visit()
    await expect(anna.on_table).to_have_count(1)

    await scene.play("TIMEOUT")

    await expect(anna.seat(scene.name(1)).get_by_text("Time’s up")).to_be_visible()


async def test_the_ring_ignores_the_clock_of_the_device(practice):
    scene = await practice(*OPENING, hasClock=True)
    anna = await scene.visit()
    seconds = anna.page.locator(".seconds")

    for shift_ms in (3_600_000, -7_200_000):
        before = int(await seconds.text_content())
        await anna.page.evaluate("shift => { const now = Date.now; Date.now = () => now() + shift }", shift_ms)
        await expect(seconds).not_to_have_text(str(before))
        assert scene.table["game"]["clockSeconds"] / 2 < int(await seconds.text_content()) < before


async def test_the_chime_sounds_where_only_a_gesture_may_start_the_sound(practice):
    scene = await practice(*OPENING, attackerSeat=1)
    anna = await scene.visit(prepare=lambda anna: anna.page.add_init_script(STRICT_SOUND))
    await anna.press("Table chat")

    await scene.play("1 ATTACK 8S")

    await anna.page.wait_for_function("notes === 2")


async def test_the_hand_is_sorted_as_chosen_and_stays_so(practice):
    anna = await (await practice(*OPENING)).visit()
    await expect(anna.hand).to_have_count(4)
    assert await anna.cards() == ["7C", "KC", "8D", "6H"]

    await anna.press("Table style")
    await anna.choose("By rank")
    await anna.page.reload()

    await expect(anna.hand).to_have_count(4)
    assert await anna.cards() == ["7C", "8D", "KC", "6H"]
