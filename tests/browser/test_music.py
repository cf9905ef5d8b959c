from playwright.async_api import expect

from tests.browser.shared_loop import CHROMIUM
from tests.browser.site import silence

pytestmark = CHROMIUM

HAS_PLAYED = "() => document.querySelector('audio').currentTime > 0.2"
SKIP_TO_THE_END = "audio => { audio.currentTime = audio.duration }"


async def open_my_music(visitor):
    await visitor.press("Music at the table")
    await visitor.choose("My music")


async def test_an_mp3_station_plays_and_says_so_when_it_ends(server, site, visit):
    anna = await visit(server.url)
    anna.allow(site.url)
    await anna.press("Music at the table", "Local FM")
    await anna.page.wait_for_function(HAS_PLAYED)

    site.stopping.set()
    await anna.page.locator("audio").evaluate("audio => { audio.playbackRate = 8 }")
    await expect(anna.toast).to_have_text("The stream “Local FM” has ended.")
    await expect(anna.button("Local FM")).to_have_attribute("aria-pressed", "false")


async def test_my_music_passes_over_bad_files_and_songs_removed_in_any_tab(api, visit):
    anna = await visit(api.url)
    await open_my_music(anna)
    song = silence(200)
    files = {"1 first": song, "2 removed": song, "3 removed elsewhere": song, "4 bad": b"not audio", "5 last": song}
    await anna.page.get_by_label("Add files from this device").set_input_files(
        [{"name": f"{name}.wav", "mimeType": "audio/wav", "buffer": data} for name, data in files.items()]
    )
    await anna.press("1 first", "Remove 2 removed")
    await anna.page.wait_for_function(HAS_PLAYED)
    tab = await anna.second_tab()
    await open_my_music(tab)
    await tab.press("Remove 3 removed elsewhere")
    await expect(tab.page.locator(".tune")).to_have_count(3)

    await anna.page.locator("audio").evaluate(SKIP_TO_THE_END)
    await expect(anna.toast).to_contain_text("“4 bad” cannot be played")
    await expect(anna.button("5 last")).to_have_attribute("aria-pressed", "true")


async def test_a_link_that_is_listed_already_is_named(api, visit):
    guest = await api.guest("Anna")
    anna = await visit(api.url, token=guest.token)
    await open_my_music(anna)

    async def add(title, url):
        await anna.fill("Title", title)
        await anna.fill("Address", url)
        await anna.press("Add the link")

    await add("Waltz", "https://music.test/waltz")
    await expect(anna.page.get_by_label("Address")).to_have_value("")
    await add("Waltz", " https://music.test/waltz ")
    await expect(anna.toast).to_have_text("That link is already in your list, as “Waltz”.")

    await guest.do("trackAdd", title="Added elsewhere", url="https://music.test/polka")
    await add("Polka", "https://music.test/polka")
    await expect(anna.toast.last).to_contain_text("as “Added elsewhere”")
    await expect(anna.page.locator(".tune")).to_have_text(["Waltz", "Added elsewhere"])
