import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible, assert_table_fits
from tests.browser.visitor import UPRIGHT
from tests.support.playing import dealt_table
from tests.support.site import KEY, SITE_SETTINGS

pytestmark = pytest.mark.chromium

REPORTS = "{ site { reports { nodes { reason } } } }"


async def test_an_invitation_from_a_players_card_arrives_and_is_accepted(api, visit):
    host, friend, stranger = [await api.guest(name) for name in ("Anna", "Boris", "Clara")]
    await friend.do("tableCreate", name="Waiting here")
    anna, boris = [await visit(api.url, token=person.token, size=UPRIGHT) for person in (host, friend)]

    await anna.press("About Boris", "Invite to a game")
    await anna.choose("24 cards")
    await assert_accessible(anna.page)
    await anna.press("Send the invitation")
    await expect(anna.page.get_by_text("Seats are kept for Boris.")).to_be_visible()
    clara = await visit(anna.page.url, token=stranger.token)
    await expect(clara.page.get_by_text("Seats are kept for Boris.")).to_be_visible()
    await expect(clara.button("Take a seat")).to_have_count(0)

    await expect(boris.page.get_by_role("list", name="Invitations")).to_contain_text("Anna invites you to play")
    await assert_accessible(boris.page)
    await boris.press("Accept", "Leave it")
    for player in (anna, boris):
        await expect(player.hand).to_have_count(6)


async def test_a_rematch_reaches_the_compact_table_and_can_be_declined_or_accepted(api, visit):
    host, friend = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = await dealt_table([host, friend])
    anna = await visit(f"{api.url}/#/table/{table_id}", token=host.token, size=UPRIGHT)
    boris = await visit(f"{api.url}/#/embed/{table_id}", token=friend.token, size=(340, 460))
    await boris.press("Leave the table", "Leave and lose")

    await anna.press("Invite to a rematch", "Send the invitation", "Leave it")
    await expect(boris.page.get_by_role("alert")).to_contain_text("Anna invites you to play")
    await assert_accessible(boris.page)
    await boris.press("Decline")
    await expect(anna.page.get_by_text("This table has closed")).to_be_visible()

    again = await host.do("tableCreate", name="Again", invitees=[friend.id])
    await expect(boris.page.get_by_role("alert")).to_contain_text("Again")
    await boris.press("Accept")
    await expect(boris.hand).to_have_count(6)
    assert boris.page.url.endswith(f"/#/embed/{again['id']}")
    await assert_table_fits(boris.page)


@pytest.mark.parametrize("api", [SITE_SETTINGS], indirect=True)
async def test_reports_from_the_chat_and_a_card_reach_the_site_and_an_erased_message_goes(api, visit):
    host, rude = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = (await host.do("tableCreate", name="Friday night"))["id"]
    await rude.do("tableJoin", tableId=table_id)
    await rude.do("messageSend", tableId=table_id, text="An old insult")
    anna = await visit(f"{api.url}/#/table/{table_id}", token=host.token, size=UPRIGHT)
    await anna.page.locator("#chat-button").click()

    for steps, reason in [(["Report this message from Boris"], "Rude"), (["About Boris", "Report"], "Still rude")]:
        await anna.press(*steps)
        await anna.fill("What is wrong?", reason)
        await assert_accessible(anna.page)
        await anna.press("Send the report")
        await expect(anna.page.get_by_role("dialog")).to_have_count(0)
    reports = (await api.but(token=KEY).query(REPORTS))["site"]["reports"]["nodes"]
    assert {report["reason"] for report in reports} == {"Rude", "Still rude"}

    await rude.do("messageSend", tableId=table_id, text="A new insult")
    await expect(anna.page.locator(".messages > li")).to_have_count(2)
    await rude.do("viewerErase")
    await expect(anna.page.get_by_text("insult")).to_have_count(0)
