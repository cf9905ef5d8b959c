"""A site's match and a tournament's table, where nobody is the host."""

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import SIDEWAYS, UPRIGHT
from tests.support import tournaments
from tests.support.notation import position
from tests.support.positions import set_position
from tests.support.site import KEY, SITE_SETTINGS

pytestmark = CHROMIUM

WITH_A_SITE = pytest.mark.parametrize("api", [SITE_SETTINGS], indirect=True, ids=["site"])
MATCH = "mutation ($input: MatchInput!) { siteMatchCreate(input: $input) { table { id } } }"


async def people(api, count):
    return [await api.guest(name) for name in ("Anna", "Boris", "Clara", "Dana")[:count]]


async def match(api, players, **options):
    given = {"name": "Final", "users": [{"id": player.id} for player in players], **options}
    return (await api.but(token=KEY).query(MATCH, input=given))["siteMatchCreate"]["table"]["id"]


async def come_online(keep, players):
    for socket in [await keep(player.socket()) for player in players]:
        await anext(await socket.subscribe("subscription { viewerUpdated { id } }"))


async def tournament_table(keep, players):
    """Gives the ids of a tournament, and of the table at which it has dealt to them all."""
    tournament_id = await tournaments.create(players[0], name="Friday Cup", tableSize=len(players))
    for player in players:
        await tournaments.join(player, tournament_id)
    await come_online(keep, players)
    return tournament_id, await tournaments.dealt_table_of(players[0])


def offers(visitor):
    return visitor.page.locator(".table-panel > .actions > *")


@pytest.mark.slow
@WITH_A_SITE
async def test_a_match_offers_only_what_works_before_and_after_its_one_game(api, keep, visit):
    players = await people(api, 4)
    table_id = await match(api, players, isWatchable=True, rules={"teams": True})
    url = f"{api.url}/#/table/{table_id}"
    anna, watcher = await visit(url, token=players[0].token, size=UPRIGHT), await visit(url, size=SIDEWAYS)

    await anna.press("Accept")
    for visitor in (anna, watcher):
        await expect(visitor.page.get_by_text("The deal starts when everyone is seated and online.")).to_be_visible()
        await expect(offers(visitor)).to_have_text(["Link for spectators"])
        await assert_table_fits(visitor.page)

    await come_online(keep, players[1:])
    for player in players[1:]:
        await player.do("tableJoin", tableId=table_id)
    await expect(anna.hand).to_have_count(6)
    await players[1].do("tableLeave", tableId=table_id)
    await expect(watcher.results).to_be_visible()
    await watcher.page.reload()
    for visitor in (anna, watcher):
        await expect(visitor.results).to_contain_text("The match is over.")
        await expect(offers(visitor)).to_have_text(["To the lobby"])
        await expect(visitor.page.locator("body")).not_to_contain_text("invitation")
        await expect(visitor.seat("Free")).to_have_count(0)
        await assert_table_fits(visitor.page)

    await anna.follow("To the lobby")
    await expect(anna.button("Quick game")).to_be_visible()
    await expect(anna.page.locator(".own-table, .lost-seat, .invitations > li")).to_have_count(0)


@pytest.mark.slow
@WITH_A_SITE
async def test_declining_a_match_asks_first_and_those_who_wait_are_told_who_ended_it(api, visit):
    players = await people(api, 3)
    table_id = await match(api, players)
    await players[0].do("tableJoin", tableId=table_id)
    anna = await visit(f"{api.url}/#/table/{table_id}", token=players[0].token)
    boris = await visit(api.url, token=players[1].token)
    await expect(boris.page.get_by_role("list", name="Invitations")).to_contain_text("You are invited to a match")

    await boris.press("Decline")
    await expect(boris.dialog).to_contain_text("That ends it for everyone")
    await boris.press("Cancel")
    assert (await players[0].table(table_id))["status"] == "WAITING"
    await boris.press("Decline", "End the match")

    await expect(anna.page.get_by_role("alert")).to_contain_text("Boris declined the invitation.")


@pytest.mark.slow
@WITH_A_SITE
async def test_those_who_wait_for_a_match_are_told_that_it_expired(api, visit):
    players = await people(api, 2)
    table_id = await match(api, players, expiresInSeconds=2)
    await players[0].do("tableJoin", tableId=table_id)

    anna = await visit(f"{api.url}/#/table/{table_id}", token=players[0].token)

    await expect(anna.page.get_by_role("alert")).to_have_text("The match expired before it could be played.")


@pytest.mark.slow
async def test_a_tournaments_table_names_it_warns_a_leaver_and_leads_back_to_the_standings(api, keep, visit):
    players = await people(api, 3)
    tournament_id, table_id = await tournament_table(keep, players)
    own = (await players[0].table(table_id))["viewerSeat"]
    hands = ["7S" if seat == own else f"{8 + seat}D {8 + seat}C" for seat in range(3)]
    await set_position(api, table_id, position(trump="H", hands=hands, defender=(own + 1) % 3))
    anna = await visit(f"{api.url}/#/table/{table_id}", token=players[0].token, size=UPRIGHT)
    line = anna.page.locator(".tournament-line")
    await expect(line).to_have_text("Friday Cup")
    await expect(line.get_by_role("link")).to_have_attribute("href", f"#/tournament/{tournament_id}")

    await anna.press("Leave the table")
    await expect(anna.dialog).to_contain_text("scores 0 points, and pauses you in the tournament for at least a minute")
    await anna.press("Cancel")

    await anna.tap(anna.card("7S"))
    await expect(anna.on_table).to_have_count(1)
    [defender] = [each for each in players if (await each.table(table_id))["viewerSeat"] == (own + 1) % 3]
    await defender.do("movePlay", tableId=table_id, kind="TAKE")
    await expect(line).to_contain_text("Your next game comes when this one ends.")
    await assert_table_fits(anna.page)

    await defender.do("tableLeave", tableId=table_id)
    await expect(offers(anna)).to_have_text(["Back to the standings"])
    await assert_table_fits(anna.page)
    async with players[0].watching(table_id) as updates:
        await anext(updates)
        await anna.follow("Back to the standings")
        left = await updates.until(lambda update: update["table"]["viewerSeat"] is None)
    assert [event["reason"] for event in left["events"] if event.get("seat") == own] == ["LEFT"]
    assert anna.page.url.endswith(f"#/tournament/{tournament_id}")
