import pytest
from playwright.async_api import expect

from tests.support.waiting import eventually

pytestmark = pytest.mark.chromium

TOKEN = "() => JSON.parse(localStorage['durak.guest']).state.token"
# As in a tab that slept through the news.
MISS_STORAGE_EVENTS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


async def test_a_sign_in_dialog_left_open_in_another_tab_never_replaces_the_account(api, visit):
    anna = await visit(api.url)
    awake = await anna.second_tab()
    await anna.page.context.add_init_script(MISS_STORAGE_EVENTS)
    asleep = await anna.second_tab()
    for tab in (awake, asleep):
        await tab.press("Quick game")
        await tab.fill("Your name", "Impostor")

    await anna.press("Sign in")
    await anna.give_name("Anna")
    await expect(anna.page.locator(".whoami")).to_contain_text("Anna")
    token = await anna.page.evaluate(TOKEN)
    await asleep.press("Continue")

    for tab in (awake, asleep):
        await expect(tab.dialog).to_have_count(0)
        await expect(tab.page.locator(".whoami")).to_contain_text("Anna")
    assert await anna.page.evaluate(TOKEN) == token
    assert await api.but(token=token).query("{ viewer { table { id } } }") == {"viewer": {"table": None}}


async def test_a_style_chosen_before_signing_in_reaches_the_account(api, visit):
    anna = await visit(f"{api.url}/#/settings")
    await anna.choose("Maroon")
    await anna.press("Sign in")
    await anna.give_name("Anna")
    await expect(anna.page.locator(".whoami")).to_contain_text("Anna")
    account = api.but(token=await anna.page.evaluate(TOKEN))

    async def is_saved():
        return (await account.query("{ viewer { style { color { id } } } }"))["viewer"]["style"]["color"][
            "id"
        ] == "maroon"

    await eventually(is_saved)
