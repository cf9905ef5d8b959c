"""Positions from seeded games under every rule set."""

import random

from msgspec.structs import replace

from durak_online.domain.bots.bits import each_bit, mask_of
from durak_online.domain.bots.endgame import Solver
from durak_online.domain.bots.self_play import seeded_deal
from durak_online.domain.bots.world import World
from durak_online.domain.game import play
from durak_online.domain.game.cards import Suit, deck_of
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import TAKE, MoveKind
from durak_online.domain.game.rules import Adders, Rules, Variant

DECK = each_bit(mask_of(deck_of(36), Suit.SPADES))


def movers(game):
    return [seat for seat in game.hands if legal_moves(game, seat)]


def unruly_game(rules, seed, leaving=0.005):
    """Each position with its history, among players who add out of turn, time out and leave."""
    rng = random.Random(f"{rules} {seed}")
    game, history = seeded_deal(rules, f"{rules} {seed}"), []
    while not game.is_over:
        yield game, history
        seat = rng.choice(movers(game))
        if rng.random() < leaving:
            game, events = play.leave(game, rng.choice(game.in_game))
        elif rng.random() < 0.03:
            game, events = play.time_out(game)
        else:
            moves = [move for move in legal_moves(game, seat) if move != TAKE]
            game, events = play.play(game, seat, rng.choice(moves or [TAKE]))
        history = history + events


def endgames(variant, count, most_cards):
    """Two players left, no stock and few cards: one position from each of `count` games of two or three."""
    rng = random.Random(variant)
    for seed in range(count):
        rules = Rules(variant, 24, 2 + seed % 2, rng.choice(list(Adders)))
        found = [
            (game, history)
            for game, history in unruly_game(rules, seed, leaving=0)
            if not game.stock and len(game.in_game) == 2 and 24 - len(game.discard) <= most_cards
        ]
        if found:
            yield rng.choice(found[:4])


def solved_leads(count, cards, variant=Variant.CLASSIC):
    """Positions with no stock, in which four of the cards are the attacker's, and the attacker's exact scores."""
    rng, rules = random.Random(1), Rules(variant, max_players=2)
    solver, start = Solver(rules, lambda: False), World.of(seeded_deal(rules, "any"))
    solver.steps_left = 10**9
    start = replace(start, stock_count=0, attacker=0, defender=1, adders=[0], space=cards - 4, follows_discard=True)

    def value_of(card, attack, defence):
        world = start.with_cards([attack, defence], [])
        world.play(0, (MoveKind.ATTACK, card, 0))
        return solver.value(world, 0)

    hands = [(sum(dealt[:4]), sum(dealt[4:]), 0, 0) for dealt in (rng.sample(DECK, cards) for _ in range(count))]
    return hands, [(max(value_of(card, *hand[:2]) for card in each_bit(hand[0])) + 1) / 2 for hand in hands]
