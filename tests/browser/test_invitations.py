import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible, assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import NOTE_NOTICES, SIDEWAYS, UPRIGHT
from tests.support.playing import dealt_table, play_out
from tests.support.site import KEY, SITE_SETTINGS

pytestmark = CHROMIUM

REPORTS = "{ site { reports { nodes { reason } } } }"


async def test_an_invitation_from_a_players_card_arrives_and_is_accepted(api, visit):
    host, friend, stranger = [await api.guest(name) for name in ("Anna", "Boris", "Clara")]
    await friend.do("tableCreate", name="Waiting here")
    anna, boris = [await visit(api.url, token=person.token, size=UPRIGHT) for person in (host, friend)]

    await anna.press("About Boris", "Invite to a game")
    await anna.choose("24 cards")
    await anna.page.get_by_label("Let others watch").check()
    await assert_accessible(anna.page)
    await anna.press("Send the invitation")
    await expect(anna.page.get_by_text("Seats are kept for Boris.")).to_be_visible()
    clara = await visit(anna.page.url, token=stranger.token)
    await expect(clara.page.get_by_text("Seats are kept for Boris.")).to_be_visible()
    await expect(clara.button("Take a seat")).to_have_count(0)
    await expect(clara.page.locator("#chat-button")).to_have_count(0)

    await expect(boris.page.get_by_role("list", name="Invitations")).to_contain_text("Anna invites you to play")
    await assert_accessible(boris.page)
    await boris.press("Accept", "Leave it")
    for player in (anna, boris):
        await expect(player.hand).to_have_count(6)


async def test_an_invitation_names_its_party_and_calls_until_its_card_has_been_seen(api, visit):
    host, friend, third, fourth = [await api.guest(name) for name in ("Anna", "Boris", "Clara", "Dana")]
    for stranger in await api.guests(3):
        await stranger.do("tableCreate", name="Filler")
    boris = await visit(api.url, token=friend.token, size=SIDEWAYS)
    card, call = boris.page.locator(".invitations > li"), boris.page.get_by_role("alert")
    last_table = boris.page.locator(".table-card").nth(2)
    await last_table.scroll_into_view_if_needed()

    table_id = (await host.do("tableCreate", name="Ours", invitees=[friend.id, third.id, fourth.id]))["id"]
    await expect(call).to_contain_text("Anna invites you to play")
    await expect(call).to_be_in_viewport(ratio=1)
    await expect(card).to_contain_text("At the table: Anna. Still to come: Clara, Dana.")
    await third.do("tableJoin", tableId=table_id)
    await fourth.do("invitationDecline", tableId=table_id)
    await expect(card).to_contain_text("At the table: Anna, Clara. Dana declined the invitation.")

    await card.evaluate("card => card.scrollIntoView()")
    await expect(call).to_have_count(0)


async def test_the_invitation_bar_covers_nothing_at_a_table_on_a_short_phone(api, visit):
    host, friend = [await api.guest(name) for name in ("Константин Константинопольский", "Boris")]
    table_id = (await friend.do("tableCreate", name="Waiting here"))["id"]
    await host.do("tableCreate", name="Ours", invitees=[friend.id])
    boris = await visit(f"{api.url}/#/table/{table_id}", token=friend.token, size=(667, 331), locale="ru-RU")

    await expect(boris.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    await expect(boris.page.locator(".table-panel")).to_be_visible()
    await assert_table_fits(boris.page)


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
    await expect(anna.page.get_by_role("alert")).to_have_text("Boris declined the invitation.")

    again = await host.do("tableCreate", name="Again", invitees=[friend.id])
    await expect(boris.page.get_by_role("alert")).to_contain_text("Again")
    await boris.press("Accept")
    await expect(boris.hand).to_have_count(6)
    assert boris.page.url.endswith(f"/#/embed/{again['id']}")
    await assert_table_fits(boris.page)


async def test_two_who_invite_each_other_end_up_at_one_table_with_no_warning(api, visit):
    people = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = await dealt_table(people)
    anna, boris = [await visit(f"{api.url}/#/table/{table_id}", token=person.token) for person in people]
    await people[1].do("tableLeave", tableId=table_id)
    for player in (anna, boris):
        await player.press("Invite to a rematch")

    await anna.press("Send the invitation", "Leave it")
    await expect(anna.page.get_by_text("Seats are kept for Boris.")).to_be_visible()
    await anna.page.evaluate(NOTE_NOTICES)
    await boris.press("Send the invitation")
    await expect(boris.page.get_by_text("Seats are kept for Anna.")).to_be_visible()
    await expect(anna.page).to_have_url(boris.page.url)
    assert await anna.page.evaluate("notices") == []
    await expect(anna.page.get_by_role("alert")).to_have_count(0)
    await anna.press("Accept")

    for player in (anna, boris):
        await expect(player.hand).to_have_count(6)
        await player.press("To the lobby")
        await expect(player.button("Quick game")).to_be_visible()
        await expect(player.page.locator(".invitations > li")).to_have_count(0)


async def test_a_maker_who_waits_in_the_lobby_reads_that_it_was_declined(api, visit):
    host, friend = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = (await host.do("tableCreate", name="Ours", invitees=[friend.id]))["id"]
    anna = await visit(api.url, token=host.token)
    await expect(anna.page.get_by_text("You have a seat at")).to_be_visible()

    await friend.do("invitationDecline", tableId=table_id)

    await expect(anna.page.locator(".lost-seat")).to_contain_text("Ours · Boris declined the invitation.")


async def test_the_maker_cancels_an_invitation_from_its_table_or_from_the_lobby(api, visit):
    host, friend, third = [await api.guest(name) for name in ("Anna", "Boris", "Clara")]
    table_id = (await host.do("tableCreate", name="Ours", invitees=[friend.id, third.id]))["id"]
    await friend.do("tableJoin", tableId=table_id)
    url = f"{api.url}/#/table/{table_id}"
    anna, boris = [await visit(url, token=person.token, size=UPRIGHT) for person in (host, friend)]
    for player in (anna, boris):
        await expect(player.page.get_by_text("Seats are kept for Clara.")).to_be_visible()
        await assert_table_fits(player.page)
    await expect(anna.button("Remove Boris")).to_have_count(0)
    await expect(boris.button("Cancel the invitation")).to_have_count(0)

    await anna.press("Cancel the invitation", "Close the table")
    await expect(boris.page.get_by_role("alert")).to_have_text("The invitation was cancelled.")

    await host.do("tableCreate", name="Again", invitees=[friend.id])
    await anna.follow("To the lobby")
    await boris.follow("To the lobby")
    await expect(boris.page.locator(".invitations > li")).to_have_count(1)
    await anna.create_room("Elsewhere")
    await anna.press("To the lobby", "Cancel the invitation")
    for player in (anna, boris):
        await expect(player.page.locator(".invitations > li")).to_have_count(0)


@pytest.mark.parametrize("api", [{"OFFLINE_SECONDS": 1}], indirect=True)
async def test_a_full_invitation_says_whom_it_waits_for_and_deals_when_they_are_back(api, visit):
    host, friend = [await api.guest(name) for name in ("Anna", "Boris")]
    table_id = (await host.do("tableCreate", name="Ours", invitees=[friend.id]))["id"]
    boris = await visit(f"{api.url}/#/table/{table_id}", token=friend.token, size=UPRIGHT)
    await expect(boris.seat("Anna").get_by_role("img", name="Offline")).to_be_visible()

    await boris.press("Accept")
    await expect(boris.page.get_by_role("heading", name="Everyone is seated")).to_be_visible()
    await expect(boris.page.get_by_text("The deal waits until everyone is online. Offline: Anna.")).to_be_visible()
    await assert_table_fits(boris.page)

    async with host.watching(table_id):
        await expect(boris.hand).to_have_count(6)


async def test_a_team_games_rematch_keeps_the_partners(api, visit):
    people = [await api.guest(name) for name in ("Anna", "Boris", "Clara", "Dana")]
    table_id = await dealt_table(people, teams=True, deckSize=24)
    await play_out(people, table_id)
    await people[3].do("tableLeave", tableId=table_id)
    boris = await visit(f"{api.url}/#/table/{table_id}", token=people[1].token)

    await boris.press("Invite to a rematch", "Send the invitation")
    await expect(boris.page.get_by_text("Seats are kept for Clara, Dana, Anna.")).to_be_visible()
    for person in (people[0], people[3], people[2]):
        table = await person.do("tableJoin", tableId=boris.page.url.rsplit("/", 1)[1])

    assert [seat["user"]["name"] for seat in table["seats"]] == ["Boris", "Clara", "Dana", "Anna"]
    await expect(boris.seat("Dana").get_by_role("img", name="Team Stars")).to_be_visible()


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
