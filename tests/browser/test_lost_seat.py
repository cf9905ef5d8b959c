"""Why a seat was lost is said on any screen, at any later time, until it is dismissed."""

from playwright.async_api import expect

from tests.browser.inspection import assert_accessible
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import UPRIGHT

pytestmark = CHROMIUM


async def test_someone_who_was_offline_reads_why_in_the_lobby_and_at_the_table(api, visit):
    host, friend = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = (await host.do("tableCreate", name="<b>Ours</b>"))["id"]
    await friend.do("tableJoin", tableId=table_id)
    await host.do("playerRemove", tableId=table_id, userId=friend.id)

    boris = await visit(api.url, token=friend.token, size=UPRIGHT)
    await expect(boris.page.get_by_role("alert")).to_have_text("<b>Ours</b> · You were removed from this table.")
    await assert_accessible(boris.page)
    second = await visit(f"{api.url}/#/table/{table_id}", token=friend.token)
    await expect(second.page.get_by_role("alert")).to_have_text("You were removed from this table.")

    await boris.page.locator(".lost-seat").get_by_role("button").click()
    for each in (boris, second):
        await expect(each.page.locator(".lost-seat")).to_have_count(0)
