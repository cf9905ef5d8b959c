"""Replays, advice, records and ratings."""

import pytest

from durak_online.domain.features.ratings.skills import PlayerRecord, Skill, skills_after
from durak_online.domain.game.position import Outcome
from durak_online.domain.tables.events import Player
from tests.support.client import DEAL, EVENTS, MOVE, PAIRS, PLAYERS, GraphQLErrors
from tests.support.playing import dealt_table, play_out, won_by_forfeit
from tests.support.random_games import person
from tests.support.waiting import eventually

POSITION = ("phase", "attackerSeat", "defenderSeat", "stockCount", "discardCount")
REPLAY = f"""query ($id: ID!) {{ replay(gameId: $id) {{
  id isRated players {PLAYERS} deal {DEAL} trump {{ code }}
  frames {{ events {EVENTS} {" ".join(POSITION)} pairs {PAIRS} hands {{ seat cards {{ code }} }} }}
}} }}"""
ADVICE = f"query ($id: ID!, $frame: Int!) {{ replayAdvice(gameId: $id, frame: $frame) {MOVE} }}"
RECORD = "{ viewer { user { rating stats { played lost } } } }"


async def record_of(player):
    user = (await player.query(RECORD))["viewer"]["user"]
    return user["rating"], user["stats"]["played"], user["stats"]["lost"]


async def test_a_replay_matches_what_each_player_saw_live_and_outlives_its_table(anyone):
    players = await anyone.guests(3)
    table_id = await dealt_table(players, variant="TRANSFER", deckSize=24)
    game_id = (await anyone.table(table_id))["game"]["id"]
    await players[0].do("messageSend", tableId=table_id, text="Chat is no step of the game.")
    assert await players[0].query(REPLAY, id=game_id) == {"replay": None}

    seen = await play_out(players, table_id)
    for player in players:
        await player.do("tableLeave", tableId=table_id)

    replay = (await anyone.query(REPLAY, id=game_id))["replay"]
    frames = {frame["events"][0]["version"]: frame for frame in replay["frames"]}
    assert replay["frames"][0]["events"][0]["__typename"] == "GameStarted"
    for seat, updates in enumerate(seen):
        for update in updates[1:]:
            game, frame = update["table"]["game"], frames[update["table"]["version"]]
            assert [frame[part] for part in (*POSITION, "pairs")] == [game[part] for part in (*POSITION, "pairs")]
            assert (frame["events"], frame["hands"][seat]["cards"]) == (update["events"], game["viewer"]["hand"])
        assert [replay[part] for part in ("players", "deal", "trump")] == [
            game[part] for part in ("players", "deal", "trump")
        ]


@pytest.mark.usefixtures("eager_workers")
async def test_advice_is_a_legal_move_and_only_for_ones_own_finished_game(anyone):
    ann, bob, outsider = await anyone.guests(3)
    table_id = await dealt_table([ann, bob])
    views = [(await player.table(table_id))["game"] for player in (ann, bob)]
    game_id, attacker = views[0]["id"], views[0]["attackerSeat"]

    async def failure(client, frame=0):
        with pytest.raises(GraphQLErrors) as raised:
            await client.query(ADVICE, id=game_id, frame=frame)
        return raised.value.code

    assert await failure(ann) == "NOT_FOUND"
    await bob.do("tableLeave", tableId=table_id)

    advice = [(await player.query(ADVICE, id=game_id, frame=0))["replayAdvice"] for player in (ann, bob)]
    assert advice[attacker] in views[attacker]["viewer"]["legalMoves"]
    assert advice[1 - attacker] is None
    assert [await failure(outsider), await failure(anyone), await failure(ann, 2)] == [
        "FORBIDDEN",
        "UNAUTHENTICATED",
        "BAD_REQUEST",
    ]


async def test_leaving_is_a_rated_loss_and_the_leaderboard_pages_best_first(anyone):
    ann, bob, newcomer = await anyone.guests(3)
    await won_by_forfeit(anyone, ann, bob)
    leaders = """query ($after: String) {
      leaderboard(first: 1, after: $after) { nodes { id rating } pageInfo { hasNextPage endCursor } }
    }"""

    top = (await anyone.query(leaders))["leaderboard"]
    rest = (await anyone.query(leaders, after=top["pageInfo"]["endCursor"]))["leaderboard"]

    assert [await record_of(each) for each in (ann, bob, newcomer)] == [(1137.5, 1, 0), (926.7, 1, 1), (None, 0, 0)]
    assert (top["nodes"], top["pageInfo"]["hasNextPage"]) == ([{"id": ann.id, "rating": 1137.5}], True)
    assert (rest["nodes"], rest["pageInfo"]["hasNextPage"]) == ([{"id": bob.id, "rating": 926.7}], False)


async def test_all_who_leave_lose_alike_even_if_others_left_before_them(anyone):
    stayer, *leavers = await anyone.guests(4)

    await won_by_forfeit(anyone, stayer, *leavers)

    [(rating, _, lost)] = {await record_of(leaver) for leaver in leavers}
    assert lost == 1 and rating <= 1000 < (await record_of(stayer))[0]


def test_leaving_a_game_along_with_a_far_stronger_player_raises_no_rating():
    skills = [Skill(mu=10, rated_games=1), Skill(mu=45, sigma=1), Skill(mu=45, sigma=1)]
    outcomes = [(3, Outcome.LEFT), (1, Outcome.OUT), (2, Outcome.LEFT)]
    players = [Player(seat, person(seat), 0, False, False, *outcome) for seat, outcome in enumerate(outcomes)]

    after = skills_after(
        players, {each.user.id: PlayerRecord(skill) for each, skill in zip(players, skills, strict=True)}, 0.0
    )

    assert after[players[0].user.id].rating == skills[0].rating


async def test_private_games_and_games_with_bots_count_but_are_not_rated(anyone):
    ann, bob = await anyone.guests(2)
    private = await won_by_forfeit(anyone, bob, ann, isPrivate=True)
    table_id = (await ann.do("tableCreate", name="Bots", maxPlayers=2))["id"]
    await ann.do("botAdd", tableId=table_id)
    with_bot = (await ann.do("tableLeave", tableId=table_id))["game"]["id"]
    games = """query ($after: String) {
      viewer { games(first: 1, after: $after) { nodes { id isRated } pageInfo { endCursor } } }
    }"""

    newest = (await ann.query(games))["viewer"]["games"]
    older = (await ann.query(games, after=newest["pageInfo"]["endCursor"]))["viewer"]["games"]

    assert newest["nodes"] + older["nodes"] == [{"id": with_bot, "isRated": False}, {"id": private, "isRated": False}]
    assert await record_of(ann) == (None, 2, 2)


async def test_an_abandoned_game_changes_no_rating(serve):
    anyone = await serve(MOVE_SECONDS=0.02, ADD_SECONDS=0.02, GRACE_SECONDS=0)
    players = await anyone.guests(5)
    await dealt_table(players)

    async def has_ended():
        return (await record_of(players[0]))[1]

    await eventually(has_ended)

    assert await record_of(players[0]) == (None, 1, 0)
