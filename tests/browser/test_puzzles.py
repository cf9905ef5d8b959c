"""Puzzles on a phone: failing, trying again, being shown, and following a link."""

import json

import pytest
from playwright.async_api import expect

from durak_online.domain.bots.perfect import perfect_move
from durak_online.domain.features.puzzles import operations, progress
from durak_online.domain.features.puzzles.catalogue import PUZZLES
from durak_online.domain.game.legality import legal_moves
from tests.browser.inspection import assert_accessible, assert_readable, assert_table_fits, cut_off
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import SIDEWAYS, UPRIGHT
from tests.support.playing import dealt_table
from tests.support.practice import own_turn, play_lines, solve, start_from, start_practice
from tests.support.site import SITE_SETTINGS

pytestmark = [*CHROMIUM, pytest.mark.slow]
QUICK_RIVAL = pytest.mark.parametrize("api", [{"BOT_DELAY_SECONDS": 0}], indirect=True)

GOAL = "Make your rival the durak. A draw is not enough."
FAILED = "That move gave up the win. You can still play on."
HELPED = "This try had help, so it will not count."
SHORT = next(
    puzzle for puzzle in PUZZLES.values() if puzzle.difficulty == 2 and len(puzzle.hand) == len(puzzle.rival_hand) == 4
)


def news(visitor):
    return visitor.page.locator(".puzzle-state").get_by_role("status")


def ending(visitor):
    return visitor.page.locator(".puzzle-end").get_by_role("heading")


def wrong_move(puzzle):
    start = puzzle.position()
    return next(move for move in legal_moves(start, 0) if move != perfect_move(start))


async def own_table(user):
    return (await user.query("{ viewer { table { id version practice { puzzle { id } } } } }"))["viewer"]["table"]


async def record_of(user):
    return (await user.query("{ viewer { puzzles { solved streakDays next { id } } } }"))["viewer"]["puzzles"]


async def make(visitor, move):
    """Makes a move by tapping."""
    kind, *cards = str(move).split()
    if not cards:
        await visitor.round_button.click()
        return
    await visitor.tap(visitor.card(cards[0]))
    if kind == "TRANSFER":
        await visitor.page.locator(".pass-on").click()
    elif await visitor.page.locator(".target:not(.pass-on)").count():
        name = await visitor.page.locator(f".bout [data-card='{cards[1]}'] img").get_attribute("alt")
        await visitor.page.locator(f".target[aria-label*='{name}']").click()


async def fail_then_solve_todays_puzzle(visitor, api):
    """Takes a newcomer from the lobby to "Solved!", and gives an API client with their token."""
    puzzle = PUZZLES[(await api.query("{ dailyPuzzle { id } }"))["dailyPuzzle"]["id"]]
    await visitor.press("Today’s puzzle", "Continue")
    await expect(news(visitor)).to_have_text(GOAL)
    await expect(visitor.page.locator(".practice-hands img")).to_have_count(len(puzzle.rival_hand))
    user = api.but(token=json.loads(await visitor.page.evaluate("localStorage['durak.guest']"))["state"]["token"])

    await make(visitor, wrong_move(puzzle))
    # The rival's answer may end the game.
    verdict = visitor.page.get_by_text(FAILED).or_(visitor.page.get_by_role("heading", name="Not solved"))
    await expect(verdict).to_be_visible()
    await visitor.catch_up((await own_turn(user, await own_table(user)))["version"])
    await visitor.press("Try again")
    await expect(news(visitor)).to_have_text(GOAL)

    table = await own_table(user)
    while (table := await own_turn(user, table))["status"] == "PLAYING":
        await visitor.catch_up(table["version"])
        await make(visitor, perfect_move((await api.server.app.node.tables.existing(table["id"])).match.game))
        await visitor.catch_up(table["version"] + 1)
    await expect(ending(visitor)).to_have_text("Solved!")
    return user


async def failed_try(api):
    """Gives Anna, who has made a wrong first move in the short puzzle."""
    anna = await api.guest("Anna")
    table = await start_from(anna, puzzleId=SHORT.id)
    await own_turn(anna, await play_lines(anna, table, f"0 {wrong_move(SHORT)}"))
    return anna


@QUICK_RIVAL
async def test_a_newcomer_fails_todays_puzzle_solves_it_and_goes_on_to_the_next(api, visit):
    anna = await visit(api.url, size=UPRIGHT)
    await expect(anna.button("Today’s puzzle")).to_be_in_viewport(ratio=1)
    user = await fail_then_solve_todays_puzzle(anna, api)
    await expect(anna.page.locator(".puzzle-end .chip")).to_have_text(["Daily streak: 1 day", "Solved: 1"])
    await assert_table_fits(anna.page)
    todays_address, record = anna.page.url, await record_of(user)

    await anna.press("Next puzzle")
    await expect(anna.page).to_have_url(f"{api.url}/#/puzzle/{record['next']['id']}")
    await expect(news(anna)).to_have_text(GOAL)
    table = await own_table(user)
    await anna.page.reload()
    await expect(news(anna)).to_have_text(GOAL)

    await anna.page.go_back()
    await expect(anna.page).to_have_url(todays_address)
    await expect(anna.page.get_by_text("You have another puzzle open.")).to_be_visible()
    await anna.page.go_back()
    await expect(anna.page.locator(".puzzle-offer")).to_contain_text("Today’s puzzle is solved.")
    await expect(anna.page.locator(".game-call, .own-table, .lost-seat")).to_have_count(0)
    await anna.press("Next puzzle")
    await expect(news(anna)).to_have_text(GOAL)
    assert (await own_table(user))["id"] == table["id"]


@QUICK_RIVAL
async def test_show_me_plays_the_solution_and_it_does_not_count(api, visit):
    user = await failed_try(api)
    anna = await visit(f"{api.url}/#/table/{(await own_table(user))['id']}", token=user.token, size=UPRIGHT)
    await expect(anna.page).to_have_url(f"{api.url}/#/puzzle/{SHORT.id}")

    await anna.press("Show me")

    await expect(news(anna)).to_contain_text("Winning move: ")
    await expect(ending(anna)).to_have_text("That is how it is won")
    await expect(anna.page.locator(".puzzle-end")).to_contain_text("does not count")
    assert (await record_of(user))["solved"] == 0
    await anna.press("Try it yourself")
    await expect(news(anna)).to_have_text(GOAL)

    # The first hint changes the table, and must outlast that change.
    version = await anna.version()
    await anna.press("Hint try won’t count")
    await anna.catch_up(version + 1)
    await expect(news(anna)).to_contain_text("Winning move: ")


@QUICK_RIVAL
async def test_the_solution_stops_for_a_move_a_departure_and_an_outage(api, visit):
    user, best = await failed_try(api), perfect_move(SHORT.position())

    async def with_a_clock(visitor):
        await visitor.page.clock.install()

    anna = await visit(f"{api.url}/#/puzzle/{SHORT.id}", token=user.token, size=UPRIGHT, prepare=with_a_clock)
    anna.expected_errors = "WebSocket"

    async def move_here():
        await make(anna, best)

    async def move_elsewhere():
        await play_lines(user, await user.table((await own_table(user))["id"]), f"0 {best}")

    async def leave():
        await anna.press("To the lobby")
        await expect(anna.page.locator(".puzzle-offer")).to_be_visible()
        await anna.page.go_back()

    async def lose_the_network():
        await anna.page.evaluate("for (const name of ['offline', 'online']) dispatchEvent(new Event(name))")

    async def press_stop():
        await anna.press("Stop")

    await expect(news(anna)).to_have_text(FAILED)
    # Time stands still, so that the solution makes no move before the interruption.
    await anna.page.clock.pause_at(await anna.page.evaluate("Date.now() / 1000") + 1)
    for interrupt in (move_here, move_elsewhere, leave, lose_the_network, press_stop):
        await anna.press("Show me")
        await expect(news(anna)).to_contain_text("Winning move: ")
        await interrupt()
        await expect(news(anna)).to_have_text(HELPED)
        table = await own_turn(user, await own_table(user))
        await anna.page.clock.run_for(2500)
        await anna.press("Hint")
        await expect(news(anna)).to_contain_text("Winning move: ")
        assert (await user.table(table["id"]))["game"]["pairs"] == table["game"]["pairs"]
        await play_lines(user, await start_from(user, puzzleId=SHORT.id), f"0 {wrong_move(SHORT)}")


@QUICK_RIVAL
async def test_the_end_of_a_try_tells_of_a_new_day_and_of_the_last_puzzle(api, visit, monkeypatch):
    user, today = await api.guest("Anna"), 20_000
    monkeypatch.setattr(operations, "day_of", lambda _: today)
    anna = await visit(api.url, token=user.token, size=UPRIGHT)
    await expect(anna.button("Today’s puzzle")).to_be_visible()

    today += 1
    await anna.press("Today’s puzzle")
    puzzle = progress.daily_puzzle(today)
    await expect(anna.page).to_have_url(f"{api.url}/#/puzzle/{puzzle.id}")

    today += 1
    monkeypatch.setattr(progress, "PUZZLES", {puzzle.id: puzzle})
    await solve(user, await own_table(user), api.server)
    await expect(anna.page.get_by_text("You have solved every puzzle here.")).to_be_visible()
    await expect(anna.page.locator(".puzzle-end > .actions > *")).to_have_text(["Today’s puzzle"])
    await anna.press("Today’s puzzle")
    await expect(anna.page).to_have_url(f"{api.url}/#/puzzle/{progress.daily_puzzle(today).id}")


async def test_a_link_costs_no_seat_and_no_game_without_asking(api, visit):
    user, boris = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = await dealt_table([user, boris])
    anna = await visit(f"{api.url}/#/puzzle/{SHORT.id}", token=user.token, size=UPRIGHT)
    await expect(anna.page.get_by_role("heading", name=GOAL)).to_be_visible()
    await assert_accessible(anna.page)

    async def declines(table_id):
        await anna.press("Start", "Cancel")
        await expect(anna.button("Start")).to_be_enabled()
        assert (await own_table(user))["id"] == table_id

    await declines(table_id)
    await declines((await user.do("tableCreate", name="Waiting", forfeit=True))["id"])
    await declines((await start_practice(user, "7S", "9S", trump="AH"))["id"])
    await anna.press("Start", "Leave it")
    await expect(news(anna)).to_have_text(GOAL)

    await anna.page.goto(f"{api.url}/#/puzzle/nothing")
    await expect(anna.page.get_by_text("There is no such puzzle")).to_be_visible()
    await expect(anna.button("Today’s puzzle")).to_be_visible()


@pytest.mark.parametrize("api", [{"GUESTS": "off", "PUBLIC_READS": "off", **SITE_SETTINGS}], indirect=True)
async def test_a_site_without_guests_says_where_to_sign_in(api, visit):
    stranger = await visit(api.url, size=UPRIGHT)
    await stranger.press("Today’s puzzle", "Continue")
    await expect(stranger.dialog.get_by_role("alert")).to_contain_text("Guests cannot play here.")


@QUICK_RIVAL
@pytest.mark.parametrize(("locale", "scheme"), [("en-GB", "dark"), ("ru-RU", "light")])
async def test_the_longest_hand_a_failure_and_the_end_fit_a_phone_and_can_be_read(api, visit, locale, scheme):
    puzzle, user = max(PUZZLES.values(), key=lambda each: len(each.rival_hand)), await api.guest("Anna")
    table = await start_from(user, puzzleId=puzzle.id)

    async def in_scheme(visitor):
        saved = json.dumps({"state": {"scheme": scheme}, "version": 0})
        await visitor.page.add_init_script(f"localStorage['durak.preferences'] = {saved!r}")

    anna = await visit(f"{api.url}/#/puzzle/{puzzle.id}", token=user.token, locale=locale, prepare=in_scheme)

    async def inspect(selector):
        await expect(anna.page.locator(selector)).to_be_visible()
        for width, height in (SIDEWAYS, UPRIGHT):
            await anna.page.set_viewport_size({"width": width, "height": height})
            await assert_table_fits(anna.page)
            assert await cut_off(anna.page.locator(".practice-hands, .puzzle-state > *")) == []
        await assert_readable(anna.page)

    await inspect(".puzzle-state[data-failed=false]")
    await play_lines(user, table, f"0 {wrong_move(puzzle)}")
    await inspect(".puzzle-state[data-failed=true]")
    await solve(user, await start_from(user, puzzleId=puzzle.id), api.server)
    await inspect(".puzzle-end")
