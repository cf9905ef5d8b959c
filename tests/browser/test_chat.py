import pytest
from playwright.async_api import expect

from tests.browser.shared_loop import CHROMIUM
from tests.support.site import KEY, SITE_SETTINGS

pytestmark = CHROMIUM


async def at_a_table(api, visit, *other_names):
    anna, *others = [await api.guest(name) for name in ("Anna", *other_names)]
    table_id = (await anna.do("tableCreate", name="Chatty", maxPlayers=6))["id"]
    for other in others:
        await other.do("tableJoin", tableId=table_id)
    return await visit(f"{api.url}/#/table/{table_id}", token=anna.token), table_id, *others


@pytest.mark.parametrize("api", [{"RATE_LIMITS": "on"}], indirect=True)
async def test_lines_refused_by_the_rate_limit_stay_apart_and_can_be_sent_again(api, visit):
    anna, _ = await at_a_table(api, visit)
    await anna.press("Table chat")
    unsent, sent = anna.page.locator(".unsent p"), anna.page.locator("ol.messages p")
    await anna.page.get_by_label("Message", exact=True).evaluate(
        """async (input, lines) => {
            for (const line of lines) {
                input.focus();
                document.execCommand("insertText", false, line);
                input.form.requestSubmit();
                await Promise.resolve();
            }
        }""",
        [*"12345", "yes", "no"],
    )
    await expect(unsent).to_have_text(["yes", "no"])
    await expect(anna.page.get_by_label("Message", exact=True)).to_have_value("")

    await anna.button("Discard").last.click()
    while await sent.count() < 6:
        await anna.button("Send again").click(delay=500)
        await expect(anna.page.locator(".bubble")).to_have_count(6)
    await expect(sent.last).to_have_text("yes")


async def test_a_draft_outlives_the_panel_and_ones_own_message_is_not_unread_in_a_second_tab(api, visit):
    anna, table_id, boris = await at_a_table(api, visit, "Boris")
    tab = await anna.second_tab()
    await boris.do("messageSend", tableId=table_id, text="Hello")
    await expect(tab.page.locator(".unread")).to_have_text("1")

    await anna.page.locator("#chat-button").click()
    await anna.say("x" * 501)
    await expect(anna.toast).to_contain_text("500")
    await expect(anna.page.get_by_label("Message", exact=True)).to_have_value("x" * 501)
    await anna.fill("Message", "Half a thought")
    await anna.press("Close", "Table chat")
    await expect(anna.page.get_by_label("Message", exact=True)).to_have_value("Half a thought")
    await anna.press("Send")
    await expect(anna.page.locator(".bubble > p")).to_have_text(["Hello", "Half a thought"])
    await anna.press("Close")

    await boris.do("tableLeave", tableId=table_id)
    await expect(tab.seat("Boris")).to_have_count(0)
    await expect(tab.page.locator(".unread")).to_have_count(0)


async def test_a_heap_of_accents_paints_nothing_outside_its_bubble(api, visit):
    anna, table_id, boris = await at_a_table(api, visit, "Boris")
    for text in ("One", "Two", "Three", "Plain"):
        await boris.do("messageSend", tableId=table_id, text=text)
    await anna.page.locator("#chat-button").click()
    lines = anna.page.locator("ol.messages > li")
    await expect(lines).to_have_count(4)
    await boris.do("messageSend", tableId=table_id, text="".join(letter + "\u0301\u030a" * 30 for letter in "ZALGO"))
    await expect(lines).to_have_count(5)

    above = await lines.nth(3).screenshot()
    await lines.last.evaluate("line => { line.style.visibility = 'hidden' }")
    assert await lines.nth(3).screenshot() == above


async def test_a_blocked_players_messages_are_hidden_and_not_unread_until_they_are_unblocked(api, visit):
    anna, table_id, boris, dana = await at_a_table(api, visit, "Boris", "Dana")
    await boris.do("messageSend", tableId=table_id, text="Rude")
    await anna.page.locator("#chat-button").click()
    await anna.page.locator(".chat").get_by_role("button", name="About Boris").click()
    await anna.press("Block")
    await expect(anna.button("Unblock")).to_be_focused()
    await anna.page.keyboard.press("Escape")
    await expect(anna.page.locator(".bubble")).to_have_count(0)
    await anna.press("Close")

    for author, text in [(boris, "Ruder"), (boris, "Rudest"), (dana, "Kind")]:
        await author.do("messageSend", tableId=table_id, text=text)
    await dana.do("tableLeave", tableId=table_id)
    await expect(anna.seat("Dana")).to_have_count(0)
    await expect(anna.page.locator(".unread")).to_have_text("1")
    await anna.page.reload()
    await expect(anna.page.locator(".unread")).to_have_text("1")

    await anna.page.goto(f"{api.url}/#/settings")
    await expect(anna.page.locator(".blocked")).to_contain_text("Boris")
    await anna.press("Unblock")
    await expect(anna.page.locator(".blocked")).to_have_count(0)
    await anna.page.go_back()
    await expect(anna.page.locator(".unread")).to_have_text("3")


@pytest.mark.parametrize("api", [SITE_SETTINGS], indirect=True)
async def test_removed_messages_are_not_unread(api, visit):
    anna, table_id, boris = await at_a_table(api, visit, "Boris")
    unread = anna.page.locator(".unread")
    await expect(anna.seat("Boris")).to_be_visible()
    rude, _, ruder = [await boris.do("messageSend", tableId=table_id, text=text) for text in ("Rude", "Kind", "Ruder")]
    await expect(unread).to_have_text("3")

    await api.but(token=KEY).do("siteMessagesRemove", messageIds=[rude["id"], ruder["id"]])
    await expect(unread).to_have_text("1")
    await anna.page.reload()
    await expect(unread).to_have_text("1")


@pytest.mark.slow
async def test_a_long_chat_is_counted_whole_tells_namesakes_apart_and_scrolls_to_ones_own_line(api, visit):
    anna, table_id, leaver, stayer = await at_a_table(api, visit, "Boris", "Boris")
    for number in range(53):
        await leaver.do("messageSend", tableId=table_id, text=f"Line {number}")
    await leaver.do("tableLeave", tableId=table_id)
    await stayer.do("messageSend", tableId=table_id, text="That was not me")
    await anna.page.reload()
    await expect(anna.page.locator(".unread")).to_have_text("54")

    await anna.page.locator("#chat-button").click()
    lines = anna.page.locator("ol.messages > li")
    await expect(lines.locator("bdi")).to_have_text(["Boris 2"] * 49 + ["Boris"])
    await lines.first.scroll_into_view_if_needed()
    await expect(lines.last).not_to_be_in_viewport()
    await anna.say("Mine")
    await expect(lines.filter(has_text="Mine")).to_be_in_viewport()
