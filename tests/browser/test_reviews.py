"""What a review says of a loss, and the second try that it offers."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_readable, assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.test_connection import Line
from tests.browser.test_embedding import player_in
from tests.browser.visitor import SIDEWAYS, UPRIGHT
from tests.support.client import visitor as api_client
from tests.support.playing import dealt_table
from tests.support.practice import play_lines, start_practice
from tests.support.server import embedded_server

pytestmark = [*CHROMIUM, pytest.mark.slow, pytest.mark.usefixtures("eager_workers")]

SEVEN_IS_BEATEN = ["0 ATTACK 7S", "1 DEFEND 9S 7S", "1 ATTACK 6C", "0 TAKE"]
# The hands and the moves of each game. They are so small that no bot's taste decides their reviews.
GAMES = {
    "move": (["7S KD", "9S 6C"], SEVEN_IS_BEATEN),
    "deal": (["7S 8D", "AH 6H"], ["0 ATTACK 7S", "1 DEFEND 6H 7S", "1 ATTACK AH", "0 TAKE"]),
    # Had the two rivals held each other's card, either seven would have won.
    "cards": (["7S 7D", "KH", "6C"], ["0 ATTACK 7S", "1 DEFEND KH 7S", "2 ATTACK 6C", "0 TAKE"]),
    "clock": (
        ["7S KD AC", "9S 6C"],
        ["0 ATTACK AC", "1 TAKE", "TIMEOUT", *SEVEN_IS_BEATEN[1:], "1 ATTACK AC", "0 TAKE"],
    ),
    "win": (["7S KD", "9S 6C"], ["0 ATTACK KD", "1 TAKE", "0 ATTACK 7S", "1 TAKE"]),
    "no choice": (["7S", "9S 6C"], ["0 ATTACK 7S", "1 TAKE"]),
}
WORDS = {
    "move": "Mistake.*You played attack with 7.*Better attack with K.*fell from 100% to 0%",
    "deal": "A hard start.*put at 0%, where 50% is even",
    "cards": r"The cards turned.*fell from \d+% to 0%\. That came from what you could not know",
    "clock": r"The clock played for you.*fell from 100% to 0%\. By then the clock",
    "win": "No mistakes.*Best move",
    "no choice": "you never chose between moves",
}


async def finished(anna, name):
    """Plays one of `GAMES`, and gives the route of its review."""
    hands, lines = GAMES[name]
    table = await play_lines(anna, await start_practice(anna, *hands, trump="AH"), *lines)
    assert table["status"] == "FINISHED"
    return f"#/review/{table['game']['id']}"


async def seat_of(client):
    return (await client.query("{ viewer { table { id } } }"))["viewer"]["table"]["id"]


async def test_a_review_names_the_true_cause_and_fits_a_phone_with_its_button(api, visit):
    player = await api.guest("Anna")
    anna = await visit(api.url, token=player.token)
    russian = await visit(api.url, token=player.token, locale="ru-RU")
    for name, words in WORDS.items():
        url, is_loss = f"{api.url}/{await finished(player, name)}", name not in ("win", "no choice")
        await anna.page.goto(url)
        await expect(anna.page.locator(".review")).to_have_text(re.compile(words))
        await expect(anna.page.locator(".chances .key-moment")).to_have_count(int(is_loss))
        await expect(anna.page.get_by_text("Better")).to_have_count(int(name == "move"))

        await russian.page.goto(url.replace("#", "?scheme=light#"))
        await expect(russian.page.locator(".review progress")).to_have_count(0)
        await expect(russian.page.locator(".review")).to_contain_text(
            "%" if name != "no choice" else "Разбирать нечего"
        )
        for width, height in (UPRIGHT, SIDEWAYS):
            await russian.page.set_viewport_size({"width": width, "height": height})
            await expect(russian.button("Переиграть отсюда")).to_be_in_viewport(ratio=1)
        await assert_readable(russian.page)


@pytest.mark.parametrize("api", [{"BOT_DELAY_SECONDS": 0.01}], indirect=True)
async def test_a_second_try_needs_a_move_a_connection_and_consent_to_forfeit(api, visit):
    player, line = await api.guest("Anna"), Line()
    review = f"{api.url}/{await finished(player, 'move')}"
    game_in_progress = await dealt_table([player, await api.guest("Boris")])
    anna = await visit(review, token=player.token, size=UPRIGHT, prepare=line.connect)
    try_again, step = anna.button("Try again from here"), anna.page.get_by_role("slider")
    await expect(anna.button("Key moment")).to_be_visible()
    for frame, had_move in enumerate([True, False, False, True, False]):
        await expect(step).to_have_value(str(frame))
        await expect(try_again).to_be_enabled(enabled=had_move)
        await anna.press("Next step")

    await anna.press("Key moment", "Try again from here", "Cancel")
    await line.cut(1013)
    await try_again.click()
    await expect(anna.toast).to_be_visible()
    line.is_down = False
    await expect(anna.page.locator(".connection")).to_be_empty()
    assert await seat_of(player) == game_in_progress

    await try_again.dblclick()
    await anna.press("Leave and lose")
    await expect(anna.hand).to_have_count(2)
    assert [sent["input"]["forfeit"] for sent in line.variables_of("PracticeStart")] == [False, False, True]
    await expect(anna.page.get_by_role("log")).to_be_empty()
    await win_with_the_king(anna)

    await anna.page.reload()
    await expect(anna.results.locator(".button")).to_have_text(
        ["Try again", "Finish practice", "Review", "Replay", "The original game"]
    )
    await assert_table_fits(anna.page)
    await anna.press("Try again")
    await expect(anna.hand).to_have_count(2)
    await expect(anna.page.locator(".lost-seat")).to_have_count(0)
    await win_with_the_king(anna)
    await anna.follow("The original game")
    await expect(anna.page).to_have_url(review)

    [forfeited] = (await player.query("{ viewer { games(first: 5) { nodes { id } } } }"))["viewer"]["games"]["nodes"]
    await anna.page.goto(f"{api.url}/#/review/{forfeited['id']}")
    await expect(anna.page.locator(".review > p")).to_have_text("You left this game before its end.")


async def win_with_the_king(anna):
    await anna.tap(anna.card("KD"))
    await expect(anna.page.get_by_role("log")).to_contain_text("picks up the cards")
    await expect(anna.card("7S")).to_have_attribute("aria-disabled", "false")
    await anna.tap(anna.card("7S"))
    await expect(anna.results.get_by_role("heading")).to_have_text("You won!")


async def test_a_second_try_opens_within_a_sites_frame_and_back_returns_to_its_step(migrated_url, keep, site, visit):
    server = await keep(embedded_server(DATABASE_URL=migrated_url, ALLOWED_ORIGINS=site.url))
    player = await (await keep(api_client(server.url))).guest("Anna")
    site.page = f"""<!doctype html><link rel="icon" href="data:,">
        <script>onmessage = ({{ source, data }}) => data.type === "durak:token-request"
            && source.postMessage({{ type: "durak:token", token: "{player.token}" }}, "{server.url}")</script>
        <iframe src="{server.url}/{await finished(player, "move")}" width="360" height="640"></iframe>"""

    async def allow_the_game(visitor):
        visitor.allow(server.url)

    host = await visit(site.url, prepare=allow_the_game)
    anna = await player_in(host.page)
    await expect(anna.button("Key moment")).to_be_visible()
    await anna.page.get_by_role("slider").fill("3")
    await anna.press("Try again from here")

    await expect(anna.on_table).to_have_count(1)
    assert await anna.cards() == ["KD"]
    assert anna.page.url.endswith(f"#/table/{await seat_of(player)}")
    await anna.page.evaluate("history.back()")
    await expect(anna.page.get_by_role("slider")).to_have_value("3")
