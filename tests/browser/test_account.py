import re

import jwt
import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import UPRIGHT
from tests.support.client import GraphQLErrors
from tests.support.waiting import eventually

pytestmark = CHROMIUM

SECRET = "a secret that only the host site and the server know"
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
    await expect(anna.whoami).to_contain_text("Anna")
    token = await anna.page.evaluate(TOKEN)
    await asleep.press("Continue")

    for tab in (awake, asleep):
        await expect(tab.dialog).to_have_count(0)
        await expect(tab.whoami).to_contain_text("Anna")
    assert await anna.page.evaluate(TOKEN) == token
    assert await api.but(token=token).query("{ viewer { table { id } } }") == {"viewer": {"table": None}}


async def test_a_style_chosen_before_signing_in_reaches_the_account(api, visit):
    anna = await visit(f"{api.url}/#/settings")
    await anna.choose("Maroon")
    await anna.press("Sign in")
    await anna.give_name("Anna")
    await expect(anna.whoami).to_contain_text("Anna")
    account = api.but(token=await anna.page.evaluate(TOKEN))

    async def is_saved():
        return (await account.query("{ viewer { style { color { id } } } }"))["viewer"]["style"]["color"][
            "id"
        ] == "maroon"

    await eventually(is_saved)


async def test_a_guest_renames_links_a_device_signs_out_and_erases(api, visit):
    guest = await api.guest("Ana")
    anna = await visit(f"{api.url}/#/settings", token=guest.token)
    await anna.press("Rename")
    await anna.fill("New name", "Deleted user")
    await anna.page.keyboard.press("Enter")
    await expect(anna.dialog.get_by_role("alert")).to_be_visible()
    await anna.fill("New name", "Anna")
    await anna.page.keyboard.press("Enter")
    await expect(anna.whoami).to_contain_text("Anna")

    await anna.press("Link another device")
    code = await anna.page.locator(".link-code").inner_text()
    phone = await visit(f"{api.url}/#/settings", size=UPRIGHT)
    await phone.press("Sign in", "I have a code")
    await phone.page.keyboard.type("wrong\n")
    await expect(phone.dialog.get_by_role("alert")).to_be_visible()
    await expect(anna.page.locator(".link-code")).to_have_text(code)
    await phone.fill("Code or recovery key", code.lower())
    await phone.press("Continue")
    await expect(phone.whoami).to_contain_text("Anna")
    await assert_accessible(phone.page)
    await expect(anna.toast).to_contain_text("The code has been used")
    await expect(anna.page.locator(".link-code")).to_have_count(0)
    await anna.page.reload()

    await anna.press("Sign out")
    await expect(anna.dialog).to_contain_text("this account is lost for good")
    await anna.press("Sign out anyway")
    await expect(anna.button("Sign in")).to_be_visible()
    assert await anna.toast.all_inner_texts() == []
    with pytest.raises(GraphQLErrors, match="UNAUTHENTICATED"):
        await guest.query("{ viewer { id } }")

    await phone.press("Erase my account", "Erase for good")
    await expect(phone.button("Sign in")).to_be_visible()
    assert await phone.toast.all_inner_texts() == []
    assert "Anna" not in str(await api.query("query ($id: ID!) { user(id: $id) { name } }", id=guest.id))


@pytest.mark.parametrize("api", [{"JWT_SECRET": SECRET}], indirect=True)
async def test_a_sites_user_is_offered_none_of_a_guests_account_actions(api, visit):
    token = jwt.encode({"sub": "1", "name": "Anna", "exp": 2**32}, SECRET, "HS256")
    anna = await visit(f"{api.url}/#/settings", token=token)

    await expect(anna.page.get_by_text("come from the site where you signed in")).to_be_visible()
    await expect(anna.button(re.compile("Rename|recovery key|Link another|Enter a code|Sign out|Erase"))).to_have_count(
        0
    )
