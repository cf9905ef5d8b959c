import asyncio
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import TimeoutError as ClickTimeout
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible, assert_readable
from tests.browser.shared_loop import CHROMIUM
from tests.browser.test_embedding import player_in, set_attributes, state_when
from tests.browser.visitor import SIDEWAYS, UPRIGHT
from tests.support.client import visitor as api_client
from tests.support.server import embedded_server
from tests.support.site import KEY
from tests.support.tournaments import create, join, read

pytestmark = CHROMIUM

PROMOTE = "mutation ($id: ID!) { siteUserPromote(user: { id: $id }) { userErrors { code } } }"
IS_ON_TOP = """row => {
    const { x, y, width, height } = row.getBoundingClientRect();
    return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


async def new_tournament(maker, *entrants, in_minutes=0, **options):
    starts_at = (datetime.now(UTC) + timedelta(minutes=in_minutes)).isoformat()
    tournament_id = await create(maker, name="Friday cup", startsAt=starts_at, **options)
    for entrant in entrants:
        await join(entrant, tournament_id)
    return tournament_id


async def stay_online(keep, user):
    socket = await keep(user.socket())
    await anext(await socket.subscribe("subscription { viewerUpdated { id } }"))


def situation(visitor):
    return visitor.page.locator(".situation")


def listed(visitor):
    return visitor.page.get_by_role("link", name="Friday cup")


async def test_a_newcomer_makes_a_tournament_gets_its_link_and_is_told_why_they_wait(api, visit):
    anna = await visit(api.url, size=UPRIGHT)
    await anna.follow("New tournament")
    await anna.fill("Name", "Friday cup")
    await anna.choose("Later")
    await anna.fill("Date and time", "2020-01-01T10:00")
    await anna.press("Create")
    await anna.give_name("Anna")
    await expect(anna.page.locator(".problem")).to_contain_text("has already passed")
    await assert_accessible(anna.page)
    await anna.choose("Now")
    await anna.press("Create")

    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Friday cup")
    await expect(anna.page.get_by_role("timer")).to_have_text(re.compile(r"Ends in 4[45]:\d\d"))
    await expect(anna.page.get_by_label("The tournament’s link")).to_have_value(anna.page.url)
    await anna.press("Join")
    await expect(situation(anna)).to_contain_text("You are the only player")
    await expect(anna.page.get_by_text("needs a private window")).to_be_visible()
    await assert_readable(anna.page)

    await anna.press("Pause")
    await expect(situation(anna)).to_contain_text("Come back when you like")
    await expect(anna.button("Play on")).to_be_focused()
    await anna.follow("Lobby")
    await expect(listed(anna)).to_contain_text("1 player · You have joined")


async def test_a_late_entrant_with_a_wrong_clock_sees_the_countdown_and_their_own_row_in_a_long_list(api, visit):
    guests = await api.guests(24)
    tournament_id = await new_tournament(guests[0], *guests, in_minutes=90)

    async def run_a_day_fast(visitor):
        await visitor.page.add_init_script("{ const { now } = Date; Date.now = () => now() + 86_400_000 }")

    zoe = await visit(f"{api.url}/#/tournament/{tournament_id}", size=UPRIGHT, prepare=run_a_day_fast)
    rows, own = zoe.page.locator(".standings tbody tr"), zoe.page.locator(".standings [data-own=true]")
    await expect(zoe.page.get_by_role("timer")).to_have_text(re.compile(r"Starts in 1:(30|29):\d\d"))
    await expect(rows).to_have_count(20)
    await zoe.press("Join")
    await zoe.give_name("Zoe")
    await expect(situation(zoe)).to_contain_text("You are in.")
    await expect(own).to_be_in_viewport(ratio=1)
    await expect(zoe.button("Cancel the tournament")).to_have_count(0)

    # On a screen that ends with the leader's row, that row stays on top.
    await zoe.page.evaluate("scrollTo(0, 0)")
    leader = await rows.first.bounding_box()
    bottom_bar = await own.evaluate("row => parseFloat(getComputedStyle(row).bottom)")
    await zoe.page.set_viewport_size(
        {"width": UPRIGHT[0], "height": round(leader["y"] + leader["height"] + bottom_bar)}
    )
    assert await rows.first.evaluate(IS_ON_TOP)
    await zoe.page.set_viewport_size({"width": UPRIGHT[0], "height": UPRIGHT[1]})

    await zoe.press("Show more")
    await expect(rows).to_have_count(25)
    await expect(zoe.button("Show more")).to_have_count(0)
    await zoe.press("Withdraw")
    await expect(own).to_have_count(0)

    await zoe.page.goto(f"{api.url}/#/tournament/nothing")
    await expect(zoe.page.get_by_text("There is no such tournament.")).to_be_visible()


@pytest.mark.parametrize("api", [{"SERVICE_KEYS": KEY}], indirect=True)
async def test_its_maker_may_cancel_a_tournament_when_asked_again_and_a_moderator_may_rename_it(api, visit):
    maker = await api.guest("Anna")
    anna = await visit(f"{api.url}/#/tournament/{await new_tournament(maker, in_minutes=5)}", token=maker.token)
    await anna.press("Cancel the tournament", "Cancel")
    await expect(anna.button("Rename")).to_have_count(0)
    await anna.press("Cancel the tournament", "Call it off")
    await expect(situation(anna)).to_have_text("The tournament was cancelled.")
    await expect(anna.button("Join")).to_have_count(0)

    await api.but(token=KEY).query(PROMOTE, id=maker.id)
    await anna.press("Rename")
    await anna.fill("Name", "<b>Cup</b>")
    await anna.page.keyboard.press("Enter")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("<b>Cup</b>")


@pytest.mark.slow
async def test_an_entrant_is_taken_to_their_table_on_each_device_and_learns_when_they_may_return(api, keep, visit):
    user, rival = await api.guest("Anna"), await api.guest("Boris")
    tournament_id = await new_tournament(user, user)
    anna = await visit(f"{api.url}/#/rules", token=user.token, size=SIDEWAYS)
    clara = await visit(f"{api.url}/#/tournament/{tournament_id}")
    await stay_online(keep, rival)
    await join(rival, tournament_id)
    await expect(anna.hand).to_have_count(6)
    table_url = anna.page.url

    await clara.page.get_by_role("link", name="Watch").click()
    await expect(clara.page).to_have_url(table_url)
    await clara.page.close()

    # She may look elsewhere, and a reload takes her back.
    await anna.page.go_back()
    await expect(anna.page.locator(".game-call")).to_be_visible()
    await anna.page.reload()
    await expect(anna.page).to_have_url(table_url)
    phone = await visit(api.url, token=user.token, size=UPRIGHT)
    await expect(phone.page).to_have_url(table_url)

    await anna.press("Leave the table", "Leave and lose")
    for device in (anna, phone):
        await expect(situation(device)).to_contain_text("You left a game")
        await expect(device.page.locator(".participation .countdown")).to_contain_text("You may come back in")
        await expect(device.button("Play on")).to_be_disabled()
        await assert_accessible(device.page)


@pytest.mark.slow
async def test_a_site_opens_a_tournament_in_a_compact_frame(migrated_url, keep, site, host):
    server = await keep(embedded_server(DATABASE_URL=migrated_url, ALLOWED_ORIGINS=site.url))
    api = await keep(api_client(server.url))
    user, rival = await api.guest("Anna"), await api.guest("Boris")
    await stay_online(keep, rival)
    tournament_id = await new_tournament(rival, rival, isPrivate=True)
    body = f"""<script src="https://durak.example/embed.js"></script>
        <durak-table tournament-id="{tournament_id}" compact token-url="/durak-token"></durak-table>"""
    page = (await host(server.url, body, [user.token])).page
    anna = await player_in(page)

    await anna.press("Join")
    table_id = (await state_when(page, "state.status == 'PLAYING'"))["tableId"]
    await expect(anna.page.locator(".table-screen")).to_have_attribute("data-compact", "true")
    await rival.do("tableLeave", tableId=table_id)
    await anna.page.get_by_text("Back to the standings").click()
    await expect(situation(anna)).to_contain_text("Everyone else is paused")
    await expect(anna.page.locator(".own-result")).to_have_text("Your place: 1 · 50 points")
    await expect(anna.page.get_by_role("navigation")).to_have_count(0)

    await set_attributes(page.locator("durak-table"), compact=None)
    await expect(anna.page.get_by_role("navigation")).to_be_visible()
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Friday cup")


async def play_to_the_podium(player):
    """Answers every turn, at whichever table the player is taken to."""
    podium = player.page.locator(".podium")
    turn = player.page.locator(".game[data-busy=false] .status[data-turn=true]")
    while True:
        await podium.or_(turn).wait_for(timeout=150_000)
        if await podium.count():
            return
        # Someone else may get in first, and then what was aimed at is gone.
        with suppress(ClickTimeout):
            for control in (player.page.locator(".game[data-busy=false] .target"), player.playable):
                if await control.count():
                    await control.first.press("Enter", timeout=1000)
                    break
            else:
                await player.round_button.press("Enter", timeout=1000)


@pytest.mark.slow
async def test_five_people_play_a_tournament_to_its_podium(api, visit):
    users = [await api.guest(name) for name in ("Anna", "Boris", "Clara", "Dmitri", "Eva")]
    players = [await visit(f"{api.url}/#/rules", token=user.token, size=UPRIGHT) for user in users]
    tournament_id = await new_tournament(users[0], minutes=1, rules={"deckSize": 24})

    async def take_part(player):
        await player.follow("Lobby")
        await listed(player).click()
        await player.press("Join")
        await play_to_the_podium(player)

    await asyncio.gather(*map(take_part, players))

    standings = (await read(api, tournament_id))["standings"]["nodes"]
    assert len(standings) == 5
    assert all(row["games"] for row in standings)
    for player in players:
        await expect(player.page.locator(".standings .clipped")).to_have_text(
            [row["user"]["name"] for row in standings]
        )
        await expect(player.page.locator(".standings .rating")).to_have_text([str(row["points"]) for row in standings])
        winners = player.page.locator(".podium [data-rank='1']")
        await expect(winners).to_contain_text(standings[0]["user"]["name"])
        await expect(winners).to_contain_text(f"{standings[0]['points']} points")
    await assert_readable(players[0].page)
