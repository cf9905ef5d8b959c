import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import SIDEWAYS, UPRIGHT
from tests.support.playing import dealt_table, play_out

pytestmark = CHROMIUM

# Steps through a replay, and lists the steps at which the page scrolls, or a card's index or a control is out of sight.
STEPS_THAT_DO_NOT_FIT = """async () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shows = (element, across, down) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width * across, y + height * down));
    };
    const [slider, { documentElement: page }, steps] = [document.querySelector(".stepper input"), document, []];
    for (let step = 0; step <= slider.max; step++) {
        const fits = slider.value == step && page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth
            && all(".frame-pairs .card, .open-hand .card").every((card) => shows(card, 0.15, 0.28))
            && all(".stepper button").every((button) => shows(button, 0.5, 0.9));
        if (!fits) steps.push(step);
        document.querySelector("[aria-label='Next step']").click();
        await Promise.resolve();
        for (const animation of document.getAnimations()) animation.cancel();
    }
    return steps;
}"""


async def forfeit_a_public_game(leaver, other):
    table_id = (await other.do("tableCreate", name="Rated", maxPlayers=2))["id"]
    await leaver.do("tableJoin", tableId=table_id)
    await leaver.do("tableLeave", tableId=table_id)


async def test_back_from_a_replay_returns_to_the_same_place_in_my_games(api, visit):
    player = await api.guest("Anna")
    for _ in range(23):
        table_id = (await player.do("tableCreate", name="Short", maxPlayers=2))["id"]
        await player.do("botAdd", tableId=table_id)
        await player.do("tableLeave", tableId=table_id)
    anna = await visit(f"{api.url}/#/history", token=player.token)
    games = anna.page.locator(".past-games a")
    await anna.press("Show more")
    await games.nth(22).click()
    await expect(anna.page.get_by_role("heading", name="Replay")).to_be_visible()

    await anna.page.go_back()
    await expect(games.nth(22)).to_be_in_viewport()

    await anna.follow("Leaderboard")
    await anna.follow("My games")
    await expect(games).to_have_count(20)
    await expect(games.first).to_be_in_viewport()


async def test_a_replay_has_steps_the_strong_bots_opinion_and_a_check_of_the_deal(api, visit):
    players = [await api.guest(name) for name in ("Anna", "Boris")]
    await play_out(players, await dealt_table(players, deckSize=24))
    anna = await visit(f"{api.url}/#/history", token=players[0].token, size=UPRIGHT)
    await anna.page.locator(".past-games a").click()
    await expect(anna.page.locator(".open-hand img")).to_have_count(12)

    await anna.press("Next step")
    await expect(anna.page.locator(".story")).to_contain_text("attack with")
    await anna.press("My next move", "Ask the strong bot")

    await expect(anna.page.locator(".opinion")).to_have_text(
        re.compile("move: (attack|beat|“I'll take”|“Done”|“Take them”)")
    )
    await assert_accessible(anna.page)

    await anna.press("Check this deal")
    await expect(anna.dialog.get_by_role("status")).to_have_text("The deal checks out")

    await anna.press("Close", "To the end", "Play")
    await expect(anna.page.get_by_role("slider")).to_have_value(re.compile("^[1-5]$"))
    await expect(anna.button("Pause")).to_be_visible()


@pytest.mark.slow
async def test_a_team_game_of_six_fits_a_phone_and_tells_namesakes_and_losers_as_they_are(api, visit):
    players = [await api.guest(name) for name in ("Anna", "Anna", "Boris", "Anna", "Константин Великий", "Dana")]
    [updates, *_] = await play_out(players, await dealt_table(players, teams=True, draws=False))
    table = updates[-1]["table"]
    loser = next(player["seat"] for player in table["game"]["players"] if player["outcome"] == "DURAK")
    visitor = await visit(f"{api.url}/#/history", token=players[loser].token)
    game = visitor.page.locator(".past-games a")
    await expect(game.locator(".chip")).to_have_text("Durak")
    await expect(game).to_contain_text("Anna 3")

    await game.click()
    owners = visitor.page.locator(".open-hand-owner")
    await expect(owners.locator("strong")).to_have_text(
        ["Anna", "Anna 2", "Boris", "Anna 3", "Константин Великий", "Dana"]
    )
    for width, height in (UPRIGHT, SIDEWAYS):
        await visitor.page.set_viewport_size({"width": width, "height": height})
        await visitor.press("To the deal")
        assert await visitor.page.evaluate(STEPS_THAT_DO_NOT_FIT) == []
        await assert_accessible(visitor.page)
    await expect(owners.locator(".chip")).to_have_text(
        ["Durak" if seat % 2 == loser % 2 else "1st place" for seat in range(6)]
    )


async def test_the_russian_leaderboard_shows_names_whole_on_narrow_phones(api, visit):
    other = await api.guest("Other")
    await forfeit_a_public_game(await api.guest("Константин"), other)
    anna = await visit(f"{api.url}/#/leaderboard", locale="ru-RU")
    name = anna.page.get_by_text("Константин")

    for width in (320, 360, 520):
        await anna.page.set_viewport_size({"width": width, "height": 640})
        await expect(name).to_be_visible()
        await assert_accessible(anna.page)
        assert await name.evaluate("name => name.scrollWidth <= name.clientWidth")


async def test_equal_ratings_share_a_place_and_a_row_opens_the_players_card(api, visit):
    for name in ("Boris", "Dana"):
        await forfeit_a_public_game(await api.guest(name), await api.guest("Other"))
    anna = await visit(f"{api.url}/#/leaderboard", size=UPRIGHT)
    await expect(anna.page.locator(".leaderboard .place")).to_have_text(["1", "1"])
    rating = await anna.page.locator(".rating").first.inner_text()
    assert rating.endswith("?")
    await expect(anna.page.get_by_role("img", name="provisional")).to_have_count(2)

    await anna.button(re.compile("^Dana")).press("Enter")
    await expect(anna.dialog.locator("dd")).to_have_text([rating, "1", "1", "0", "0", "1"])
    await assert_accessible(anna.page)
    await anna.dialog.get_by_role("link", name=re.compile(r"Other.*for leaving.*Rating ?: -\d+")).click()
    await expect(anna.page.get_by_role("heading", name="Replay")).to_be_visible()
    await expect(anna.dialog).to_have_count(0)
