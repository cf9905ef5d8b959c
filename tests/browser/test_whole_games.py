import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible, assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.test_puzzles import fail_then_solve_todays_puzzle
from tests.browser.visitor import SIDEWAYS, UPRIGHT, play_on

pytestmark = [*CHROMIUM, pytest.mark.slow]

RECORD = """{ viewer {
    user { rating stats { played lost } } games(first: 5) { nodes { id } } puzzles { solved streakDays }
} }"""
KEY_MOMENT = """query ($id: ID!) {
    replayReview(gameId: $id) { keyMoment { frame cause } }
    replay(gameId: $id) { frames { hands { cards { code } } } }
}"""


async def music_moves_on(visitor):
    heard = await visitor.page.evaluate("document.querySelector('audio').currentTime")
    await visitor.page.wait_for_function("at => document.querySelector('audio').currentTime > at", arg=heard)


async def test_two_people_and_a_spectator_play_a_whole_transfer_game(server, site, visit):
    anna = await visit(server.url, reduced_motion="no-preference")
    boris = await visit(server.url, size=UPRIGHT)
    clara = await visit(server.url, size=SIDEWAYS)
    await anna.create_room("Friday night", "Transfer", "24 cards", "2", as_newcomer="Anna")
    await boris.press("Take a seat")
    await boris.give_name("Boris")
    await expect(boris.hand).to_have_count(6)
    await clara.follow("Watch")
    await expect(clara.page.locator(".seat")).to_have_count(2)
    await expect(clara.page.locator("[data-card]")).to_have_count(1)  # The trump.
    await play_on(anna, boris, moves=3)

    await anna.press("Give a gift to Boris")
    await anna.choose("Food")
    await anna.press("Pizza")
    await expect(anna.seat("Boris").locator(".gift-pop")).to_be_attached()
    for visitor in (anna, boris, clara):
        await expect(visitor.seat("Boris").get_by_role("img", name="Pizza")).to_be_visible()

    await anna.press("Table chat")
    await anna.say("Good luck!")
    await expect(boris.page.locator(".unread")).to_have_text("1")
    for reader in (boris, clara):
        await reader.press("Table chat, 1 new message")
        await expect(reader.page.locator("ol.messages")).to_contain_text("Good luck!")
    await expect(clara.page.get_by_text("Only seated players can write.")).to_be_visible()
    for visitor in (anna, boris, clara):
        await visitor.press("Close")

    await boris.press("Table style")
    await boris.choose(re.compile("^English"), "Ruby", "Green")
    await boris.press("Close")
    hand = await boris.cards()
    await boris.page.reload()
    await expect(boris.hand).to_have_count(len(hand))
    assert await boris.cards() == hand
    await expect(boris.hand.first.locator("img")).to_have_attribute("src", re.compile("/english/"))
    await expect(anna.hand.first.locator("img")).to_have_attribute("src", re.compile("/mriyu/"))
    await expect(boris.page.locator(".unread")).to_have_count(0)

    anna.allow(site.url)
    await anna.press("Music at the table", "Local FM", "Close")
    await music_moves_on(anna)

    await play_on(anna, boris)
    places = await anna.page.locator(".places > li").all_text_contents()
    assert len(places) == 2
    for visitor in (boris, clara):
        await expect(visitor.page.locator(".places > li")).to_have_text(places)
        await assert_table_fits(visitor.page)

    await anna.press("New game")
    await expect(boris.hand).to_have_count(6)
    await expect(boris.results).to_have_count(0)
    await boris.press(re.compile("^Last game"))
    await expect(boris.page.locator(".places > li")).to_have_text(places)
    await boris.press("Close")

    await anna.press("Leave the table", "Leave and lose")
    await expect(anna.button("Quick game")).to_be_visible()
    await expect(boris.results.get_by_role("heading")).to_have_text("You won!")
    await music_moves_on(anna)

    await anna.follow("Leaderboard")
    await expect(anna.page.get_by_role("row", name="Anna").get_by_role("cell").nth(2)).to_have_text("2")
    await assert_accessible(anna.page)


async def test_a_newcomer_plays_a_bot_then_replays_asks_its_opinion_and_checks_the_deal(server, visit):
    anna = await visit(server.url.replace("127.0.0.1", "durak.test"), size=UPRIGHT)
    assert await anna.page.evaluate("crypto.subtle === undefined")
    await anna.press("Play with bots")
    await anna.choose("Strong", "24 cards")
    await anna.press("Deal the cards")
    await anna.give_name("Anna")
    await expect(anna.hand).to_have_count(6)
    dealt = await anna.hand.evaluate_all("cards => cards.map(card => card.ariaLabel)")
    await play_on(anna)

    await anna.press("To the lobby")
    await anna.follow("My games")
    await expect(anna.page.locator(".figures dd").nth(2)).to_have_text("1")
    await assert_accessible(anna.page)
    await anna.page.locator(".past-games a").click()
    await expect(anna.page.locator(".open-hand img")).to_have_count(12)
    own_cards = anna.page.locator(".open-hands > li", has_text="Anna").locator(".open-hand img")
    assert await own_cards.evaluate_all("cards => cards.map(card => card.alt)") == dealt
    await anna.press("Next step")
    await expect(anna.page.locator(".story")).to_contain_text("attack with")
    await expect(anna.page.locator(".open-hand img")).to_have_count(11)

    await anna.press("My next move", "Ask the strong bot")
    await expect(anna.page.locator(".opinion")).to_have_text(
        re.compile("move: (attack|beat|“I'll take”|“Done”|“Take them”)")
    )
    await assert_accessible(anna.page)

    await anna.press("Check this deal")
    await expect(anna.dialog.get_by_role("status")).to_have_text("The deal checks out")
    await expect(anna.dialog).to_contain_text("the commitment that this browser saw")
    await expect(anna.dialog).to_contain_text("Your contribution came after the commitment")
    await assert_accessible(anna.page)

    async def forge_the_seed(visitor):
        def relay(browser_side):
            def forge(message):
                browser_side.send(re.sub(r'("seed": ?")\w{64}', r"\g<1>" + "0" * 64, message))

            browser_side.connect_to_server().on_message(forge)

        await visitor.page.route_web_socket("**/graphql", relay)

    cheated = await visit(anna.page.url, prepare=forge_the_seed)
    await cheated.press("Check this deal")
    await expect(cheated.dialog.get_by_role("status")).to_have_text("The deal does not check out")


async def lose_by_taking_everything(visitor):
    while True:
        await expect(visitor.page.locator(".status[data-turn=true], .results")).to_be_visible()
        await visitor.catch_up(version := await visitor.version())
        if await visitor.results.count():
            return
        if await visitor.button(re.compile("^I'll take")).count():
            await visitor.round_button.click()
            await visitor.catch_up(version + 1)
        elif await visitor.has_turn():
            await visitor.move()


@pytest.mark.usefixtures("eager_workers")
@pytest.mark.parametrize("api", [{"BOT_DELAY_SECONDS": 0.01, "ADD_SECONDS": 200}], indirect=True)
async def test_a_lone_visitor_solves_todays_puzzle_then_loses_a_game_and_tries_it_again(api, visit):
    anna = await visit(api.url, size=UPRIGHT, has_touch=True, is_mobile=True)
    account = await fail_then_solve_todays_puzzle(anna, api)

    await anna.press("To the lobby", "Play with bots")
    await anna.choose("Skilled", "24 cards")
    await anna.press("Deal the cards")
    await lose_by_taking_everything(anna)
    await expect(anna.results.get_by_role("heading")).to_have_text("You are the durak")
    await anna.follow("What went wrong")

    await expect(anna.button("Key moment")).to_be_visible()
    review, record = anna.page.url, (await account.query(RECORD))["viewer"]
    [game] = record["games"]["nodes"]
    assert (record["user"]["stats"], record["puzzles"]["solved"]) == ({"played": 1, "lost": 1}, 1)
    found = await account.query(KEY_MOMENT, id=game["id"])
    moment = found["replayReview"]["keyMoment"]
    words = {"MOVE": "You played.*Better", "CARDS": "The cards turned", "DEAL": "A hard deal"}[moment["cause"]]
    await expect(anna.page.locator(".decision")).to_have_text(re.compile(words))
    await expect(anna.page.get_by_role("slider")).to_have_value(str(moment["frame"]))
    await assert_accessible(anna.page)

    await anna.press("Try again from here")
    frame = found["replay"]["frames"][moment["frame"]]
    held = sorted(card["code"] for card in frame["hands"][0]["cards"])
    await expect(anna.hand).to_have_count(len(held))
    assert sorted(await anna.cards()) == held
    await assert_table_fits(anna.page)
    await play_on(anna)
    await assert_table_fits(anna.page)

    await anna.follow("The original game")
    await expect(anna.page).to_have_url(review)
    assert (await account.query(RECORD))["viewer"] == record
