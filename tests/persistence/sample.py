"""A little of everything that is stored, put there through the API of any release, and the answers that show it."""

from tests.support.client import DEAL, PAIRS, PLAYERS, USER
from tests.support.playing import dealt_table, own_move, play_out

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
        "requests": [
            {"token": caller.token, "query": query, "answer": {"data": await caller.query(query)}}
            for caller, query in asked
        ],
    }
