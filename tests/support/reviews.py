"""Games with a planted blunder, and asking for their reviews."""

import random
from hashlib import sha256
from types import SimpleNamespace

from durak_online.domain.accounts.users import User
from durak_online.domain.bots.judgement import judge
from durak_online.domain.bots.self_play import next_to_act
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import easy_move, normal_move
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Outcome, deal
from durak_online.domain.game.shuffle import Deal, commitment_to, shuffled
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.origin import Action
from durak_online.domain.tables.replays import Replay, Step
from tests.support.client import MOVE
from tests.support.playing import dealt_table
from tests.support.waiting import eventually

DECISION = f"{{ frame played {MOVE} best {MOVE} chancePlayed chanceBest verdict isCertain }}"
EMPTY_REVIEW = {"progress": 1, "decisions": [], "turningPoint": None, "keyMoment": None}
KEY_MOMENT = "keyMoment { frame cause chanceBefore chanceAfter }"
REVIEW = f"""query ($id: ID!) {{
  replayReview(gameId: $id) {{ progress decisions {DECISION} turningPoint {DECISION} {KEY_MOMENT} }}
}}"""


def losing_move(sight):
    """A card that throws away an endgame which is solved and was not lost."""
    if sight.stock_count or sum(sight.card_counts.values()) >= 12:
        return None
    found = judge(sight)
    worths = zip(sight.legal_moves, found.chances, found.are_certain, strict=True)
    losing = (move for move, chance, is_certain in worths if move.card and is_certain and chance < max(found.chances))
    return next(losing, None)


def with_a_blunder(game):
    """Amateurs' play up to a losing move, and best play after it. None if this deal has no place for one."""
    rng, history, steps, frame = random.Random(1), [], [], None
    while not game.is_over:
        sight = sight_of(game, next_to_act(game), history)
        if frame is None and (move := losing_move(sight)):
            frame = len(steps)
        else:
            move = normal_move(sight, rng) if frame is None else strong_move(sight, rng)
        steps.append((sight, move))
        game, events = play(game, sight.seat, move)
        history = history + events
    if frame is None or game.results[seat := steps[frame][0].seat].outcome is not Outcome.DURAK:
        return None
    return SimpleNamespace(steps=steps, frame=frame, seat=seat)


def amateurs_replay(rules, seed):
    """A game of easy and normal bots, who also add out of turn and sometimes run out of time."""
    rng, secret, entropy = random.Random(seed), sha256(seed.encode()).hexdigest(), ("",) * rules.max_players
    game = deal(rules, range(rules.max_players), shuffled(secret, entropy, rules.deck_size))
    bots, steps = [rng.choice([easy_move, normal_move]) for _ in game.hands], [Step(1, 0.0)]
    while not game.is_over:
        seat = rng.choice([seat for seat in game.hands if legal_moves(game, seat)])
        if move := bots[seat](sight_of(game, seat), rng):
            action = Action() if rng.random() < 0.01 else Action(seat, move)
            game, _ = action.applied_to(game)
            steps.append(Step(len(steps) + 1, 0.0, action.seat, action.move))
    users = {seat: User(f"user {seat}", "") for seat in game.hands}
    players = Match("", game, users, secret, "", entropy, 1, 1, 0, 0.0, 0.0).players
    shown = Deal(commitment_to(secret), entropy, secret)
    return Replay(seed, game.rules, game.trump, players, shown, 1.0, False, tuple(steps))


async def table_for_a_blunder(anyone, **room):
    """A table that has just been dealt, with its `players`, and the `steps` that `with_a_blunder` found."""
    for _ in range(30):
        players = await anyone.guests(2)
        table_id = await dealt_table(players, **room)
        match = (await anyone.server.app.node.tables.existing(table_id)).match
        if plot := with_a_blunder(match.game):
            return SimpleNamespace(**vars(plot), players=players, table_id=table_id, game_id=match.id)
    raise AssertionError("No deal had a place for a blunder.")


async def play_steps(plot, steps):
    for sight, move in steps:
        cards = {part: card.code for part in ("card", "target") if (card := getattr(move, part))}
        await plot.players[sight.seat].do("movePlay", tableId=plot.table_id, kind=move.kind.name, **cards)


async def lost_by_a_blunder(anyone):
    plot = await table_for_a_blunder(anyone, deckSize=24)
    await play_steps(plot, plot.steps)
    plot.loser = plot.players[plot.seat]
    return plot


async def review_now(player, game_id):
    return (await player.query(REVIEW, id=game_id))["replayReview"]


async def finished_review(player, game_id):
    async def if_finished():
        review = await review_now(player, game_id)
        assert review["progress"] == 1 or review | {"progress": 1} == EMPTY_REVIEW
        return review["progress"] == 1 and review

    return await eventually(if_finished)
