import re

import pytest
from playwright.async_api import expect

from durak_online.domain.game.moves import MoveKind
from tests.browser.inspection import assert_accessible, assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import UPRIGHT
from tests.support.playing import dealt_table
from tests.support.reviews import play_steps, table_for_a_blunder

pytestmark = [*CHROMIUM, pytest.mark.usefixtures("eager_workers")]


@pytest.mark.parametrize(
    ("locale", "title", "house_rule"),
    [pytest.param("en-GB", "How to play", "No draws", marks=pytest.mark.slow), ("ru-RU", "Как играть", "Без ничьих")],
)
async def test_how_to_play_opens_from_the_lobby_and_over_a_table(api, visit, locale, title, house_rule):
    table_id = await dealt_table(await api.guests(2))
    anna = await visit(api.url, size=UPRIGHT, locale=locale)

    await anna.follow(title)
    await expect(anna.page.locator(".lesson img")).to_have_count(18)
    await expect(anna.page.get_by_text(house_rule)).to_be_visible()
    assert await anna.page.evaluate("document.documentElement.scrollWidth") == UPRIGHT[0]
    await assert_accessible(anna.page)

    await anna.page.goto(f"{api.url}/#/table/{table_id}")
    await anna.press(title)
    await expect(anna.dialog.get_by_text(house_rule)).to_be_visible()
    await assert_accessible(anna.page)


@pytest.mark.parametrize("api", [{"BOT_DELAY_SECONDS": 0.01, "ADD_SECONDS": 200}], indirect=True)
async def test_a_hint_is_offered_against_bots_and_goes_with_its_position(api, visit):
    anna = await visit(api.url, token=(await api.guest("Anna")).token, size=UPRIGHT)
    await anna.press("Play with bots")
    await anna.choose("Skilled")
    await anna.press("Deal the cards")
    await expect(anna.page.locator(".status[data-turn=true]")).to_be_visible()

    await anna.button("Hint").press("Enter")
    hint = anna.page.locator(".hint-line > p")
    await expect(hint).to_have_text(re.compile("move: (attack with|beat|“.+”)"))
    await assert_table_fits(anna.page)
    await assert_accessible(anna.page)
    await anna.move()
    await expect(hint).to_be_empty()


async def test_a_hint_has_the_words_of_the_button_and_how_to_play_explains_them(practice):
    scene = await practice("KS 9C AD", "6D 7D 8D", rules={"autoPass": False}, then=["0 ATTACK KS", "1 TAKE"])
    anna = await scene.visit(size=UPRIGHT)

    await anna.press("Hint")
    await expect(anna.page.locator(".hint-line > p")).to_have_text("The strong bot’s move: “Take them”")
    await anna.press("How to play")
    await expect(anna.dialog.locator("ul").first.locator("strong")).to_have_text(
        ["I'll take", "Done", "Pass", "Take them", "Pass on", "Show"]
    )
    await anna.press("Close", re.compile("^Take them"))
    await expect(anna.page.get_by_role("log")).to_contain_text("Anna: “Take them”.")


async def test_a_replay_names_a_pass_by_the_button_that_made_it(practice):
    held_back = ["0 ATTACK 7S", "1 TAKE", "0 PASS"]
    scene = await practice("7S 7D", "6C 8C", then=[*held_back, "0 ATTACK 7D", "1 TAKE"])
    anna = await scene.visit(f"/replay/{scene.table['game']['id']}")

    await anna.press("Next step", "Next step")
    await expect(anna.page.locator(".decision")).to_contain_text("You played “Take them”")
    await expect(anna.page.locator(".advice")).to_contain_text("Your move: “Take them”")
    await anna.press("Next step")
    await expect(anna.page.locator(".story")).to_contain_text("“Take them”")


@pytest.mark.parametrize("api", [{"ADD_SECONDS": 200}], indirect=True)
async def test_a_lost_game_leads_to_its_key_moment_in_one_tap(api, visit):
    plot = await table_for_a_blunder(api)
    await play_steps(plot, plot.steps[: plot.frame])
    anna = await visit(f"{api.url}/#/table/{plot.table_id}", token=plot.players[plot.seat].token, size=UPRIGHT)
    blunder = plot.steps[plot.frame][1]
    await expect(anna.page.locator(".status[data-turn=true]")).to_be_visible()
    await expect(anna.button("Hint")).to_have_count(0)
    version = await anna.version()
    await anna.tap(anna.card(blunder.card.code))
    await anna.catch_up(version + 1)
    await play_steps(plot, plot.steps[plot.frame + 1 :])
    await expect(anna.results.get_by_role("heading")).to_have_text("You are the durak")
    await assert_table_fits(anna.page)

    await anna.follow("What went wrong")

    decision, slider = anna.page.locator(".decision"), anna.page.get_by_role("slider")
    await expect(decision.get_by_role("heading")).to_have_text("Mistake")
    await expect(decision).to_be_in_viewport(ratio=1)
    await expect(anna.button("Try again from here")).to_be_in_viewport(ratio=1)
    await expect(slider).to_have_value(str(plot.frame))
    verb = "beat" if blunder.kind is MoveKind.DEFEND else "attack"
    await expect(decision).to_have_text(re.compile(f"You played {verb}.*{blunder.card.code[:-1]}.*Better.*100% to 0%"))
    await expect(anna.page.locator(".chances [data-verdict=MISTAKE]").last).to_be_visible()
    await assert_accessible(anna.page)

    await anna.press("To the end", "Previous slip")
    await expect(slider).to_have_value(str(plot.frame))
    await anna.press("To the deal", "Next slip")
    await expect(decision).to_contain_text("Better")
