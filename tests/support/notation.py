"""Positions and moves written as players would write them."""

import pytest
from msgspec.structs import replace

from durak_online.domain.common.refusals import Refusal
from durak_online.domain.game import play
from durak_online.domain.game.bout import Pair, Phase
from durak_online.domain.game.cards import CARDS, Suit, cheapest_first, deck_of
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import MoveKind, read_move
from durak_online.domain.game.position import Game, circle_from, open_bout
from durak_online.domain.game.rules import REVISIONS, Rules


def cards(text):
    return tuple(CARDS[code] for code in text.split())


def position(*, trump, hands, table="", defender=1, stock="", **rules):
    """`table` lists the pairs, as in "7S/9S 7D". The attacker sits before the defender."""
    rules = Rules(**{"max_players": len(hands), "revision": max(REVISIONS), **rules})
    suit = Suit(trump)
    held = {seat: cheapest_first(cards(hand), suit) for seat, hand in enumerate(hands)}
    pairs = tuple(Pair(*cards(pair.replace("/", " "))) for pair in table.split())
    bout = open_bout(1, circle_from((defender - 1) % len(hands), held), held, rules)
    if pairs:
        beaten = sum(pair.defence is not None for pair in pairs)
        phase = Phase.ADDING if beaten == len(pairs) else Phase.DEFENDING
        bout = replace(bout, pairs=pairs, phase=phase, limit=rules.attack_limit(len(held[defender]) + beaten, False))
    in_play = {*cards(" ".join(hands)), *cards(stock), *bout.cards}
    discard = tuple(card for card in deck_of(rules.deck_size) if card not in in_play)
    trump_card = cards(stock)[-1] if stock else CARDS["A" + trump]
    return Game(rules, trump_card, held, cards(stock), bout, discard)


def step(game, action):
    """Plays "1 DEFEND JS 10S", "2 LEAVE" or "TIMEOUT", and gives the game and the events."""
    if action == "TIMEOUT":
        return play.time_out(game)
    seat, kind, *codes = action.split()
    if kind == "LEAVE":
        return play.leave(game, int(seat))
    return play.play(game, int(seat), read_move(MoveKind(kind), *codes))


def after(game, *actions):
    for action in actions:
        game, _ = step(game, action)
    return game


def refusal(game, action):
    with pytest.raises(Refusal) as refused:
        step(game, action)
    return str(refused.value)


def all_legal(game):
    return sorted(f"{seat} {move}" for seat in game.hands for move in legal_moves(game, seat))
