"""A little of everything that is stored, put there through the API of any release, and the answers that show it."""

from durak_online.domain.features.puzzles.catalogue import PUZZLES
from tests.support import tournaments
from tests.support.client import DEAL, PAIRS, PLAYERS, USER
from tests.support.playing import dealt_table, own_move, play_out
from tests.support.practice import play_lines, solve, start_from, start_practice
from tests.support.site import KEY, in_hours, seated_match, site_user, subs

# So that nobody is timed out, and no bot moves, while the answers are taken.
STILL = {"MOVE_SECONDS": 3600, "ADD_SECONDS": 3600}

# Versions and deadlines are left out, since a restart may wind the clock up again.
_TABLE = f"""{{
  id name status isPrivate rules {{ variant deckSize maxPlayers adders autoPass }} host {USER} nextDealCommitment
  seats {{ number user {USER} latestGift {{ id }} }} viewerSeat lastMessageNumber viewerLastReadNumber
  messages {{ nodes {{ id number author {USER} text sentAt }} }}
  game {{
    id bout phase trump {{ code }} stockCount discardCount players {PLAYERS} attackerSeat defenderSeat pairs {PAIRS}
    deal {DEAL} viewer {{ seat hand {{ code }} }}
  }}
}}"""
_VIEWER = """{ viewer {
  id user { name rating stats { played lost } } table { id } style { deck { id } back { id } color { id } }
  tracks { id title url } games { nodes { id endedAt } }
} }"""
_REPLAY = f"""{{
  rules {{ variant deckSize }} trump {{ code }} players {PLAYERS} deal {DEAL} endedAt
  frames {{ events {{ __typename version at }} phase hands {{ seat cards {{ code }} }} pairs {PAIRS} stockCount }}
}}"""
_LISTS = "{ tables { totalCount nodes { id name status freeSeats } } leaderboard { nodes { name rating } } }"
_INVITATION = "{ id status seats { user { id } } invitation { createdBy { id } invitees { id } expiresAt } }"
_PEOPLE = "{ viewer { isGuest user { id name } blocked { id } invitations { id } } }"
_SITE = """{ site {
  user(ref: { externalId: "sam" }) { externalId user { id name } }
  reports { nodes { id reporter { id } reported { user { id } } reason tableId messageId messageText } }
  events { nodes { id cursor kind at users { user { id } externalId } tableId gameId reportId externalRef } }
} }"""
_STANDINGS = "{ nodes { user { id name isOutsideBot } rank points games } }"
_TOURNAMENT = f"{{ name status startsAt endsAt allowsBots createdBy {{ id }} standings {_STANDINGS} }}"
_MODERATOR = "{ viewer { isModerator } site { actions { nodes { action reason moderator { id } } } } }"
_LEAGUE = f"""{{ site {{
  league(name: "weekly") {_STANDINGS} findGames(filter: {{ league: "weekly" }}) {{ nodes {{ id externalRef }} }}
  events {{ nodes {{ id kind tournamentId }} }}
}} }}"""


async def make_a_move(players, table_id):
    for player in players:
        if move := own_move(await player.table(table_id)):
            return await player.do("movePlay", **move)
    raise AssertionError("nobody is awaited")


async def store_a_sample(anyone):
    """A finished game, one in progress, and a table that waits. Gives what `answers.json` holds."""
    players = ann, boris = await anyone.guest("Ann"), await anyone.guest("Борис 🃏")
    first = await dealt_table(players, deckSize=24, variant="TRANSFER")
    game_id = (await play_out(players, first))[0][-1]["table"]["game"]["id"]
    for player in players:
        await player.do("tableLeave", tableId=first)
    live = await dealt_table(players, name="Пятница", deckSize=24)
    for _ in range(3):
        await make_a_move(players, live)
    await boris.do("messageSend", tableId=live, text="Привет", idempotencyKey="greeting")
    gift = (await anyone.query("{ giftSections { gifts { id } } }"))["giftSections"][0]["gifts"][0]
    await ann.do("giftSend", tableId=live, giftId=gift["id"], toUserId=boris.id)
    await ann.do("styleUpdate", colorId="maroon")
    await ann.do("trackAdd", title="Song", url="https://example.com/song.mp3")
    cat = await anyone.guest("Cat")
    waiting = (await cat.do("tableCreate", name="With a bot", maxPlayers=4))["id"]
    await cat.do("botAdd", tableId=waiting, level="EASY")

    asked = [
        *((caller, f'{{ table(id: "{live}") {_TABLE} }}') for caller in (ann, boris, anyone)),
        (cat, f'{{ table(id: "{waiting}") {_TABLE} }}'),
        *((player, _VIEWER) for player in players),
        (anyone, f'{{ replay(gameId: "{game_id}") {_REPLAY} }}'),
        (anyone, _LISTS),
    ]
    return {
        "game": {"tokens": [ann.token, boris.token], "tableId": live},
        "requests": await _with_answers(asked),
    }


async def store_a_private_table(anyone):
    """Two people and their chat. Gives the requests that show it, of which the first is the host's."""
    host, friend = await anyone.guest("Host"), await anyone.guest("Friend")
    table_id = (await host.do("tableCreate", name="Just us", isPrivate=True))["id"]
    await friend.do("tableJoin", tableId=table_id)
    for player in (host, friend):
        await player.do("messageSend", tableId=table_id, text="Between us")
    return await _with_answers([(each, f'{{ table(id: "{table_id}") {_TABLE} }}') for each in (host, friend)])


async def store_a_site(anyone):
    """A site's user, invitations, a block and a report, from format 2 on. Gives the requests that show them."""
    site, sam = anyone.but(token=KEY), await site_user(anyone, "sam")
    maker, guest, decliner, troll = [await anyone.guest(name) for name in ("Maker", "Guest", "Decliner", "Troll")]
    party = (await maker.do("tableCreate", name="Party", invitees=[guest.id, decliner.id, sam.id]))["id"]
    await guest.do("tableJoin", tableId=party)
    await decliner.do("invitationDecline", tableId=party)
    insult = await guest.do("messageSend", tableId=party, text="Fool")
    await maker.do("reportCreate", userId=guest.id, reason="Rude", messageId=insult["id"])
    await maker.do("userBlock", userId=troll.id)
    match = (await site.do("siteTableCreate", input={"name": "Match"}, users=subs("sam", "tom"), externalRef="7"))["id"]
    return await _with_answers(
        [
            (maker, f'{{ table(id: "{party}") {_TABLE} }}'),
            *((each, f'{{ table(id: "{party}") {_INVITATION} }}') for each in (maker, sam)),
            (sam, f'{{ table(id: "{match}") {_INVITATION} }}'),
            *((each, _PEOPLE) for each in (maker, decliner)),
            (sam, "{ viewer { isGuest user { id name } } }"),
            (site, _SITE),
        ]
    )


async def store_practice(anyone, server):
    """Practice games, puzzles and a lost seat, from format 4 on. Gives the requests that show them."""
    solver, puzzle_id = await anyone.guest("Solver"), next(iter(PUZZLES))
    solved = await solve(solver, await start_from(solver, puzzleId=puzzle_id), server)
    await start_from(solver, frame={"gameId": solved["game"]["id"], "frame": 0})
    learner, host, removed = [await anyone.guest(name) for name in ("Learner", "Host", "Removed")]
    finished = await play_lines(learner, await start_practice(learner, "6S", "7D", trump="AH"), "TIMEOUT", "1 TAKE")
    live = await play_lines(learner, await start_practice(learner, "6S 7S", "8S 9D", trump="AH"), "0 ATTACK 6S")
    table_id = (await host.do("tableCreate", name="Mine", isPrivate=True))["id"]
    await removed.do("tableJoin", tableId=table_id)
    await host.do("playerRemove", tableId=table_id, userId=removed.id)
    return await _with_answers(
        [
            (learner, f'{{ replay(gameId: "{finished["game"]["id"]}") {_REPLAY} }}'),
            (learner, f'{{ table(id: "{live["id"]}") {_TABLE} }}'),
            (learner, "{ viewer { table { practice { openHands { seat cards { code } } } } } }"),
            (solver, "{ viewer { puzzles { solved } table { practice { puzzleState } } } }"),
            (solver, f'{{ table(id: "{solved["id"]}") {{ practice {{ puzzle {{ id }} puzzleState }} }} }}'),
            (removed, "{ viewer { lostSeat { tableId reason at } } }"),
        ]
    )


async def store_a_community(anyone):
    """Tournaments, a league, a moderator and an outside bot, from format 5 on. Gives the requests that show them."""
    site, moderator, troll = anyone.but(token=KEY), await anyone.guest("Moderator"), await anyone.guest("Troll")
    await site.do("siteUserPromote", user={"id": moderator.id})
    await moderator.do("siteUserMute", user={"id": troll.id}, reason="Rude")
    uma, bot = await anyone.guest("Uma"), await site_user(anyone, "robot", bot=True)
    match = await seated_match(site, [uma, bot], rules={"deckSize": 24}, league="weekly", externalRef="final")
    await play_out([uma, bot], match)
    cup = await tournaments.create(site, tableSize=2, allowsBots=True, league="weekly")
    for player in (uma, bot):
        await tournaments.join(player, cup)
    table_id = await tournaments.dealt_table_of(uma)
    # So that no server changes it while the answers are compared.
    await tournaments.try_to(moderator, "Cancel", cup)
    await bot.do("tableLeave", tableId=table_id)
    to_come = await tournaments.create(uma, name="Кубок", startsAt=in_hours(700))
    await tournaments.join(uma, to_come)
    return await _with_answers(
        [
            *((uma, f'{{ tournament(id: "{each}") {_TOURNAMENT} }}') for each in (cup, to_come)),
            (uma, f'{{ table(id: "{match}") {{ hasHost status invitation {{ expiresAt }} }} }}'),
            (uma, f'{{ table(id: "{table_id}") {{ hasHost tournamentId }} viewer {{ tournamentIds }} }}'),
            (moderator, _MODERATOR),
            (site, _LEAGUE),
        ]
    )


async def _with_answers(asked):
    return [
        {"token": caller.token, "query": query, "answer": {"data": await caller.query(query)}}
        for caller, query in asked
    ]
