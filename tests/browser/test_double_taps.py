"""A double tap does one thing, on every control. A new screen needs a scene and a line in `SCREENS`."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from durak_online.domain.accounts.directory import UserRef
from durak_online.domain.game.rules import Variant
from tests.browser.crawler import Crawler, Screen
from tests.browser.finger import Finger, point_on
from tests.browser.shared_loop import CHROMIUM
from tests.browser.site import silence
from tests.browser.test_hostless_tables import come_online, match, tournament_table
from tests.browser.test_puzzles import SHORT, failed_try
from tests.browser.test_tournaments import new_tournament
from tests.browser.visitor import BY_FINGER, UPRIGHT
from tests.support.client import visitor as api_client
from tests.support.notation import position
from tests.support.playing import dealt_table, own_move, won_by_forfeit
from tests.support.positions import set_position
from tests.support.practice import play_lines, solve, start_from, start_practice

pytestmark = CHROMIUM

PHONES = [(320, 568), (375, 553), (844, 390)]


async def people(api):
    return [await api.guest(name) for name in ("Anna", "Boris")]


async def newcomer(api):
    return "/", None


async def lobby_in_mid_game(api):
    anna, boris = await people(api)
    await dealt_table([anna, boris], isPrivate=True)
    await (await api.guest("Clara")).do("tableCreate", name="Open", maxPlayers=6)
    return "/", anna


async def invited(api):
    anna, boris = await people(api)
    for host in (boris, await api.guest("Clara")):
        await host.do("tableCreate", name="Join us", invitees=[anna.id])
    return "/", anna


async def waiting_room(api):
    anna, boris = await people(api)
    table_id = await dealt_table([anna, boris], maxPlayers=4, teams=True)
    return f"/table/{table_id}", anna


async def game(api):
    anna, boris = await people(api)
    table_id = await dealt_table([anna, boris], variant="TRANSFER")
    hands = ["7H 9S 10S KD AD 6C", "8C 10C JC QD"]
    defence = position(trump="H", hands=hands, table="7S", defender=0, stock="6S 6H", variant=Variant.TRANSFER)
    await set_position(api, table_id, defence)
    return f"/table/{table_id}", anna


async def spectator(api):
    table_id = await dealt_table(await people(api), maxPlayers=3)
    return f"/table/{table_id}", await api.guest("Clara")


async def compact_game(api):
    route, anna = await game(api)
    return route.replace("/table/", "/embed/"), anna


async def how_to_play(api):
    return "/rules", None


async def earlier_accounts(api):
    return "/settings", *await people(api), await api.guest("Clara")


async def results(api):
    anna, boris = await people(api)
    table_id = await dealt_table([anna, boris])
    await boris.do("tableLeave", tableId=table_id)
    return f"/table/{table_id}", anna


async def practice_results(api):
    anna = await api.guest("Anna")
    table = await play_lines(anna, await start_practice(anna, "7S", "9S", trump="AH"), "0 ATTACK 7S", "1 TAKE")
    return f"/table/{table['id']}", anna


async def puzzle_cover(api):
    return f"/puzzle/{SHORT.id}", await api.guest("Anna")


async def failed_puzzle(api):
    return f"/puzzle/{SHORT.id}", await failed_try(api)


async def solved_puzzle(api):
    anna = await api.guest("Anna")
    await solve(anna, await start_from(anna, puzzleId=SHORT.id), api.server)
    return f"/puzzle/{SHORT.id}", anna


async def history(api):
    anna, boris = await people(api)
    await won_by_forfeit(api, anna, boris)
    return "/history", anna


async def leaderboard(api):
    await won_by_forfeit(api, *await people(api))
    clara = await api.guest("Clara")
    await clara.do("tableCreate", name="Waiting")
    return "/leaderboard", clara


async def settings(api):
    anna, boris = await people(api)
    await anna.do("userBlock", userId=boris.id)
    return "/settings", anna


async def replay(api):
    anna, boris = await people(api)
    table_id = await dealt_table([anna, boris], deckSize=24)
    # The viewer opens every such game, so that its first frame always has the same controls.
    opener, other = (anna, boris) if own_move(await anna.table(table_id)) else (boris, anna)
    for _ in range(4):
        moves = [(player, own_move(await player.table(table_id))) for player in (anna, boris)]
        player, move = next((player, move) for player, move in moves if move)
        await player.do("movePlay", **move)
    table = await other.do("tableLeave", tableId=table_id)
    return f"/replay/{table['game']['id']}", opener


async def review(api):
    anna = await api.guest("Anna")
    table = await start_practice(anna, "7S KD", "9S 6C", trump="AH")
    await play_lines(anna, table, "0 ATTACK 7S", "1 DEFEND 9S 7S", "1 ATTACK 6C", "0 TAKE")
    return f"/review/{table['game']['id']}", anna


async def tournament_form(api):
    return "/tournaments/new", await api.guest("Anna")


async def tournament(api):
    anna, boris = await people(api)
    return f"/tournament/{await new_tournament(anna, boris, in_minutes=60, isPrivate=True)}", anna


async def reported(api):
    """Gives a moderator, and the table of a muted user who has been reported for a message."""
    (anna, boris), clara = await people(api), await api.guest("Clara")
    await api.server.app.node.moderation.promote(UserRef(anna.id))
    table_id = (await boris.do("tableCreate", name="Fools only"))["id"]
    insult = await boris.do("messageSend", tableId=table_id, text="Fool")
    await clara.do("reportCreate", userId=boris.id, reason="Rude", messageId=insult["id"])
    await anna.do("siteUserMute", user={"id": boris.id})
    return anna, table_id


async def open_report(api):
    anna, _ = await reported(api)
    reports = await anna.query("{ site { reports(first: 100) { nodes { id } } } }")
    return f"/moderation/reports/{reports['site']['reports']['nodes'][-1]['id']}", anna


async def moderated_table(api):
    anna, table_id = await reported(api)
    return f"/moderation/tables/{table_id}", anna


async def tournament_game(api):
    anna, boris = await people(api)
    async with AsyncExitStack() as sockets:
        _, table_id = await tournament_table(sockets.enter_async_context, [anna, boris])
    return f"/table/{table_id}", anna


async def invited_to_a_match(api):
    anna, boris = await people(api)
    return f"/table/{await match(api, [anna, boris])}", anna


async def match_results(api):
    anna, boris = await people(api)
    table_id = await match(api, [anna, boris])
    async with AsyncExitStack() as sockets:
        await come_online(sockets.enter_async_context, [anna, boris])
        for player in (anna, boris):
            await player.do("tableJoin", tableId=table_id)
    await boris.do("tableLeave", tableId=table_id)
    return f"/table/{table_id}", anna


async def add_songs(visitor):
    await visitor.button("Music at the table").press("Enter")
    await visitor.page.get_by_role("radio", name="My music").press("Space")
    songs = [{"name": f"Song {number}.wav", "mimeType": "audio/wav", "buffer": silence(200)} for number in (1, 2)]
    await visitor.page.get_by_label("Add files from this device").set_input_files(songs)
    await expect(visitor.page.locator(".tune").nth(1)).to_be_visible()


PLAYERS = ("Anna", "Boris", "Clara")
MUSIC, INVITE = "Music at the table", "Invite to a game"
SCREENS = {
    "newcomer": Screen(newcomer, ["Create room", "Play with bots > Deal the cards"], within="body", not_in=(MUSIC,)),
    "lobby": Screen(lobby_in_mid_game, ["Take a seat"], within=".table-card, .game-call", not_in=PLAYERS),
    "invitations": Screen(invited, ["Accept", "Decline"], within="[aria-label=Invitations]", not_in=PLAYERS),
    "waiting": Screen(waiting_room, ["Add a bot", "Gifts > .gifts button"], not_in=PLAYERS),
    "game": Screen(game, [".hand > *", "Gifts > .gifts button"], within="body", not_in=(*PLAYERS, MUSIC)),
    "spectator": Screen(spectator, ["Take a seat"], not_in=PLAYERS),
    "compact": Screen(
        compact_game, ["Leave the table", "How to play > Close"], within=".toolbar", not_in=("Gifts", "Table style")
    ),
    "how to play": Screen(how_to_play, ["Sign in"], within="body", not_in=(MUSIC,)),
    "results": Screen(results, ["Check this deal"], within=".results", not_in=(*PLAYERS, INVITE)),
    # Without the places, where the puppet has another name each time.
    "practice": Screen(practice_results, ["Finish practice"], within=".results > .actions, .look-back"),
    "puzzle cover": Screen(puzzle_cover, ["Start"]),
    "failed puzzle": Screen(failed_puzzle, ["Try again", "Show me"], within=".puzzle-state"),
    "solved puzzle": Screen(solved_puzzle, ["Next puzzle", "Replay"], within=".puzzle-end"),
    "new tournament": Screen(tournament_form, ["Create"]),
    "tournament": Screen(tournament, ["Join", "Cancel the tournament? > Call it off"], not_in=PLAYERS),
    "tournament game": Screen(tournament_game, ["Friday Cup: standings"], within=".tournament-line"),
    "match": Screen(invited_to_a_match, ["Decline", "Decline the match? > End the match"], within=".waiting"),
    "match results": Screen(match_results, ["To the lobby"], within=".results > .actions"),
    "history": Screen(history, [".past-games a"]),
    "leaderboard": Screen(leaderboard, [".leaderboard button", f"{INVITE} > Send the invitation"]),
    "replay": Screen(replay, ["Next step", "Try again from here"], not_in=(*PLAYERS, "Check this deal")),
    "review": Screen(review, ["Key moment", "Try again from here"], within=".review"),
    "settings": Screen(settings, ["Erase my account", "Sign out"], not_in=PLAYERS),
    "accounts": Screen(earlier_accounts, ["Switch: Guest account"], within=".earlier-accounts"),
    "report": Screen(open_report, ["Resolve", "Lift the mute", "Ban Boris? > Ban"], within=".moderation"),
    "moderated table": Screen(moderated_table, ["Close the table", "Remove selected ()"], within=".mod-card"),
    "music": Screen(newcomer, [f"{MUSIC} > Remove Song"], within="dialog", prepare=add_songs),
}
# These stay in place, and are meant to repeat.
REPEATING = {"Next step", "Previous step", "My next move", "Your recovery key > Copy the key", "Copy the link"}
REPEATING |= {"Key moment", "Previous slip", "Next slip"}
# These stay too, and have nothing more to do: the message is empty, and the station is off the air.
REPEATING |= {"To the deal", "To the end", "Durak Online", "Send", f"{MUSIC} > Dead air"}


@pytest.mark.slow
@pytest.mark.parametrize("size", PHONES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
async def test_no_control_does_a_second_thing_when_tapped_twice(server, keep, site, visit, screen, size):
    api = await keep(api_client(server.url))
    api.server = server
    crawler = await Crawler.starting(screen, api, visit, size)
    crawler.visitor.allow(site.url)

    pressed = await crawler.double_tap_everything()

    allowed = {name: [name] for name in REPEATING}
    assert {name: second for name, second in pressed.items() if second and second != allowed.get(name)} == {}
    assert set(screen.has) <= set(pressed)


async def test_a_dialog_outlasts_the_double_click_that_opened_it_and_starts_in_its_first_field(api, visit):
    anna = await visit(api.url, unhurried=False)
    await anna.button("Create room").dblclick()
    await expect(anna.page.get_by_label("Table name")).to_be_focused()

    # Selecting text may end outside the dialog.
    field = await point_on(anna.page.get_by_label("Table name"), 0.05)
    await anna.page.mouse.move(**field)
    await anna.page.mouse.down()
    await anna.page.mouse.move(5, 5)
    await anna.page.mouse.up()
    await expect(anna.dialog).to_be_visible()

    await anna.page.mouse.click(5, 5)
    await expect(anna.dialog).to_have_count(0)
    await expect(anna.button("Create room")).to_be_focused()


async def test_a_control_that_stays_takes_every_tap_and_keys_are_never_dropped(api, visit):
    route, user = await replay(api)
    anna = await visit(f"{api.url}/#{route}", token=user.token, size=UPRIGHT, **BY_FINGER)
    finger, step = await Finger.on(anna.page), anna.page.get_by_role("slider")
    await anna.button("Next step").scroll_into_view_if_needed()
    point = await point_on(anna.button("Next step"))
    for count in "123":
        await finger.tap(point, after_ms=150)
        await expect(step).to_have_value(count)

    await anna.button("Check this deal").scroll_into_view_if_needed()
    point = await point_on(anna.button("Check this deal"))
    await finger.tap(point)
    await expect(anna.dialog).to_be_visible()
    await finger.tap(point, after_ms=150)
    await anna.button("Close").press("Enter")
    await expect(anna.dialog).to_have_count(0)
