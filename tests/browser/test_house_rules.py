import re

import pytest
from playwright.async_api import expect

from durak_online.domain.game.rules import Variant
from tests.browser.inspection import assert_accessible, assert_table_fits, hidden_things
from tests.browser.shared_loop import CHROMIUM
from tests.browser.staging import staged
from tests.browser.visitor import SIDEWAYS, UPRIGHT, play_on
from tests.support.notation import position

pytestmark = CHROMIUM

HOUSE = {"fiveBeforeDiscard": True, "showTrump": True, "draws": False, "autoPass": False, "pace": "SLOW"}


def switch(visitor, name):
    return visitor.dialog.get_by_role("checkbox", name=re.compile(f"^{name}"))


async def replay_and_check(visitor):
    await visitor.follow("Replay")
    await visitor.press("Check this deal")
    await expect(visitor.dialog.get_by_role("status")).to_have_text("The deal checks out")
    await visitor.press("Close")


async def test_create_room_offers_only_what_fits_together_and_remembers_the_last_choice(api, visit):
    anna = await visit(api.url, token=(await api.guest("Anna")).token, size=UPRIGHT)
    await anna.press("Create room")
    await expect(switch(anna, "Teams")).to_be_hidden()
    await anna.dialog.get_by_text("More rules").click()
    await expect(switch(anna, "Show a trump")).to_be_disabled()
    await anna.choose("Transfer", "At the durak", "Fast")
    for name in ("Show a trump", "Teams", "No draws"):
        await switch(anna, name).check()
    await expect(anna.dialog.get_by_role("radio", name="Lowest trump")).to_be_checked()
    await expect(anna.dialog.get_by_role("radio", name="At the durak")).to_be_disabled()
    await assert_accessible(anna.page)
    await anna.choose("3")
    await expect(switch(anna, "Teams")).not_to_be_checked()
    await anna.press("Create")

    named = ["Fast clock", "Show a trump", "No draws"]
    await expect(anna.page.locator(".table-panel .chip")).to_contain_text(named)
    await anna.press("To the lobby")
    await expect(anna.page.locator(".table-card .chip")).to_contain_text(named)
    await anna.page.reload()
    await anna.press("Create room")
    await expect(anna.dialog.locator("summary small")).to_have_text(" · ".join(named))


async def test_the_lobby_filters_by_pace_teams_and_house_rules_and_quick_game_follows(api, visit):
    rooms = {"Plain": {}, "Quick": {"pace": "FAST"}, "Pairs": {"teams": True}, "Homely": {"draws": False}}
    for host, (name, rules) in zip(await api.guests(4), rooms.items(), strict=True):
        await host.do("tableCreate", name=name, maxPlayers=4, **rules)
    anna = await visit(api.url, token=(await api.guest("Anna")).token, size=UPRIGHT)
    names = anna.page.locator(".table-card h3")

    await anna.page.get_by_text("Filters").click()
    await anna.choose("With house rules")
    await expect(names).to_have_text(["Pairs", "Homely"])
    await anna.choose("No teams")
    await expect(names).to_have_text(["Homely"])
    await anna.choose("Usual rules", "Fast")
    await expect(names).to_have_text(["Quick"])
    await assert_accessible(anna.page)

    await anna.press("Quick game")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Quick")


async def deal_with_two_people_on_one_side(api, visit):
    """Gives the host's client, the table and both visitors."""
    host, guest = await api.guest("Anna"), await api.guest("Boris")
    table = await host.do("tableCreate", name="Pairs", maxPlayers=4, deckSize=24, teams=True)
    url = f"{api.url}/#/table/{table['id']}"
    anna, boris = [await visit(url, token=person.token, size=UPRIGHT) for person in (host, guest)]

    await boris.press("Play for Anchors")
    await expect(anna.seat("Boris").get_by_role("img", name="Team Anchors")).to_be_visible()
    await boris.press("Play for Stars")
    await expect(anna.seat("Boris").get_by_role("img", name="Team Stars")).to_be_visible()
    await expect(anna.button("Start game")).to_be_disabled()
    await assert_table_fits(anna.page)
    await anna.press("Add a bot", "Add")
    await expect(boris.hand).to_have_count(6)
    await expect(boris.page.get_by_role("img", name="Team Anchors")).to_have_count(2)
    await assert_table_fits(boris.page)
    return host, table, anna, boris


async def test_two_people_choose_one_side_and_bots_fill_the_other(api, visit):
    _, _, anna, _ = await deal_with_two_people_on_one_side(api, visit)

    await expect(anna.page.get_by_role("img", name="Team Stars")).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize("api", [{"BOT_DELAY_SECONDS": 0.01, "ADD_SECONDS": 200}], indirect=True)
async def test_two_people_choose_one_side_and_play_a_team_game_against_bots(api, visit):
    host, table, anna, boris = await deal_with_two_people_on_one_side(api, visit)
    await play_on(anna, boris)

    own = next(player for player in (await host.table(table["id"]))["game"]["players"] if player["seat"] == 0)
    verdict = {"OUT": "Your team won!", "DURAK": "Your team lost", "DRAW": "A draw"}[own["outcome"]]
    for partner in (anna, boris):
        await expect(partner.results.get_by_role("heading")).to_have_text(verdict)
    await assert_table_fits(anna.page)
    await replay_and_check(anna)
    await expect(anna.page.locator(".open-hands").get_by_role("img", name="Team Stars")).to_have_count(2)


async def test_a_team_player_who_is_out_is_given_no_place_before_the_end(practice):
    scene = await practice("7C", "8C", "9D 9S", "JD JS", rules={"teams": True})
    anna = await scene.visit()

    await anna.tap(anna.card("7C"))

    await expect(anna.seat("Anna").locator(".seat-remark")).to_have_text("Out of cards")
    await scene.play("1 DEFEND 8C 7C")
    await expect(anna.page.locator(".practice-hands strong")).to_have_text([scene.name(2), scene.name(3)])


async def test_the_fullest_panels_fit_a_phone_in_russian(api, visit):
    host, *others = await api.guests(6)
    rules = {**HOUSE, "variant": "TRANSFER", "teams": True, "maxPlayers": 6}
    table_id = (await host.do("tableCreate", name="Home", isPrivate=True, **rules))["id"]
    for guest in others:
        await guest.do("tableJoin", tableId=table_id)
    await others[0].do("tableLeave", tableId=table_id, forfeit=True)
    anna = await visit(f"{api.url}/#/table/{table_id}", token=host.token, locale="ru-RU")

    async def assert_fits(heading, may_cover_seats):
        await expect(anna.page.get_by_role("heading", level=2)).to_have_text(heading)
        for width, height in (UPRIGHT, SIDEWAYS):
            await anna.page.set_viewport_size({"width": width, "height": height})
            hidden = await hidden_things(anna.page)
            assert may_cover_seats or hidden == []
            panel = anna.page.locator(".table-panel")
            await expect(panel).to_be_in_viewport(ratio=1)
            assert await panel.evaluate("it => it.scrollHeight === it.clientHeight")

    await assert_fits("Ваша команда победила!", may_cover_seats=True)
    await anna.press("Закрыть")
    await assert_fits("Ждём игроков", may_cover_seats=False)


async def test_a_trump_is_shown_or_played_only_by_its_own_button_and_everyone_learns_it(tmp_path, visit):
    hands = ["7H 9S KC", "6C 8D QS", "6D 9C JS"]
    game = position(trump="H", hands=hands, table="7S", defender=0, variant=Variant.TRANSFER, show_trump=True)
    async with staged(tmp_path, game) as stage:
        anna = await visit(stage.table_url, token=stage.tokens[0], size=UPRIGHT)
        spectator = await visit(stage.table_url, size=SIDEWAYS)
        await expect(spectator.on_table).to_have_count(1)

        await anna.tap(anna.card("7H"))
        await expect(anna.page.get_by_text("Choose where the card goes")).to_be_visible()
        await expect(anna.page.locator(".pass-on")).to_have_text([re.compile("^Pass on"), re.compile("^Show")])
        await anna.press(re.compile(r"^Show\s*\w+[♣♦♥♠]"))

        await expect(spectator.seat("Anna").get_by_role("img", name="Has shown 7 of hearts")).to_be_visible()
        await expect(spectator.page.get_by_role("log")).to_contain_text("Anna: “Show” 7 of hearts")
        await expect(spectator.page.locator(".status")).to_have_text("Boris defends")
        assert "7H" in await anna.cards()
        for visitor in (anna, spectator):
            await assert_table_fits(visitor.page)
            await visitor.page.close()


async def deal_where_a_trump_can_be_shown(api):
    """Deals until the attacker holds the rank of one of the defender's trumps, and plays that card."""
    for _ in range(40):
        players = await api.guests(2)
        table = await players[0].do("tableCreate", name="Home", variant="TRANSFER", deckSize=24, maxPlayers=2, **HOUSE)
        await players[1].do("tableJoin", tableId=table["id"])
        games = [(await player.table(table["id"]))["game"] for player in players]
        attacker, defender, suit = games[0]["attackerSeat"], games[0]["defenderSeat"], games[0]["trump"]["code"][-1]
        held = [{card["code"] for card in game["viewer"]["hand"]} for game in games]
        for card in held[attacker]:
            if card[:-1] + suit in held[defender]:
                await players[attacker].do("movePlay", tableId=table["id"], kind="ATTACK", card=card)
                return table["id"], players[defender], players[attacker]
    raise AssertionError("No deal let a trump be shown.")


@pytest.mark.parametrize("api", [{"ADD_SECONDS": 200}], indirect=True)
@pytest.mark.slow
async def test_a_game_with_a_shown_trump_is_played_to_the_end_replayed_and_checked(api, visit):
    table_id, *people = await deal_where_a_trump_can_be_shown(api)
    url = f"{api.url}/#/table/{table_id}"
    shower, other = [await visit(url, token=person.token, size=UPRIGHT) for person in people]

    await shower.page.locator(".rules-line > button").click()
    await expect(shower.dialog.locator("li")).to_have_count(7)
    await shower.press("Close")
    await assert_table_fits(shower.page)
    await shower.press(re.compile(r"^Show\s*\w+[♣♦♥♠]"))
    await expect(other.page.get_by_role("img", name="Has shown")).to_be_visible()
    await play_on(shower, other)

    await replay_and_check(shower)
    await shower.press("Next step", "Next step")
    await expect(shower.page.locator(".story")).to_contain_text("“Show”")
