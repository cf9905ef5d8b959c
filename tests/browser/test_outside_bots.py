"""An account that a program plays is marked wherever its name shows, and is otherwise treated as a person."""

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import UPRIGHT
from tests.support.outside_bots import outside_bot

pytestmark = CHROMIUM

# One of the server's own bots has this name too, and only that one is translated.
MARKED = "🤖 Борис"


@pytest.mark.slow
async def test_an_outside_bot_is_marked_on_every_screen_and_counts_as_a_person(api, visit):
    person, bot = await api.guest("Anna"), await outside_bot(api, "Борис")
    table_id = (await bot.do("tableCreate", name="Bots welcome", maxPlayers=2))["id"]
    anna = await visit(api.url, token=person.token, size=UPRIGHT)
    page = anna.page

    await expect(page.locator(".table-card", has_text="Bots welcome")).to_contain_text(MARKED)
    await anna.press("Take a seat")
    await expect(anna.hand).to_have_count(6)
    await expect(anna.seat(MARKED)).to_be_visible()
    await expect(anna.button("Hint")).to_have_count(0)
    await assert_table_fits(page)

    await bot.do("messageSend", tableId=table_id, text="Beep")
    await expect(page.get_by_role("log")).to_contain_text(f"{MARKED}: Beep")
    await page.locator("#chat-button").click()
    await expect(page.locator(".byline")).to_contain_text(MARKED)
    await page.locator("#chat-button").click()

    await bot.do("tableLeave", tableId=table_id)
    await expect(page.locator(".places")).to_contain_text(MARKED)
    await expect(anna.button("Invite to a rematch")).to_be_visible()
    await bot.do("tableCreate", name="Again", invitees=[person.id])
    await expect(page.locator(".invitation-call")).to_contain_text(f"{MARKED} invites you to play")
    await anna.press("Decline", f"About {MARKED}")
    for words in ("someone’s program plays for it", "Recent games", "Report"):
        await expect(anna.dialog).to_contain_text(words)
    await anna.press("Block")
    await expect(anna.button("Unblock")).to_be_visible()
    await page.keyboard.press("Escape")

    await anna.follow("Replay")
    await expect(page.locator(".replay-screen strong", has_text=MARKED)).to_be_visible()
    for route, title in (("history", "My games"), ("settings", "Settings")):
        await page.goto(f"{api.url}/#/{route}")
        await expect(page.get_by_role("heading", level=1)).to_have_text(title)
        await expect(page.get_by_text(MARKED)).to_be_visible()
