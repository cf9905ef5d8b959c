"""Games with a planted blunder, and asking for their reviews."""

import random
from types import SimpleNamespace

from durak_online.domain.bots.judgement import judge
from durak_online.domain.bots.self_play import next_to_act
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import normal_move
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Outcome
from tests.support.client import MOVE
from tests.support.playing import dealt_table
from tests.support.waiting import eventually

DECISION = f"{{ frame played {MOVE} best {MOVE} chancePlayed chanceBest verdict isCertain }}"
REVIEW = f"query ($id: ID!) {{ replayReview(gameId: $id) {{ progress decisions {DECISION} turningPoint {DECISION} }} }}"


def losing_move(sight):
    """A card that throws away an endgame which is solved and was not lost."""
    for move in sight.legal_moves if not sight.stock_count and sum(sight.card_counts.values()) < 12 else ():
        found = judge(sight, move)
        if move.card and found.is_certain and found.chance_played < found.chance_best:
            return move
    return None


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
        assert review["progress"] == 1 or (review["decisions"], review["turningPoint"]) == ([], None)
        return review["progress"] == 1 and review

    return await eventually(if_finished)
