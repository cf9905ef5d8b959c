"""Small neural networks for three to six players on 36 cards, and what they are told. `benchmarks/training` fits them.

With a stock and without, one judges a seat's position, one chooses attacks, and one answers them.
"""

from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from durak_online.domain.bots.crowds import FIRST, LAST, SEATS, Crowds, after, choices, shortfalls
from durak_online.domain.bots.duels import Ints, Positions, beaters, below, ranks_of, size
from durak_online.domain.bots.features import Floats, paired, suits_of
from durak_online.domain.bots.network import Networks, best_of_each, chance, read_networks, trained
from durak_online.domain.game.rules import MAX_PLAYERS, Variant

WEIGHTS_FILE: Final = Path(__file__).with_name("crowd_network.npz")
NUMBERS: Final = 12
STAGES: Final = 2
# The seats' risks are scaled to add up to 1, so they must not all be 0.
_LEAST_RISK: Final = 1e-6


class CrowdNetworks:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks

    def risks(self, positions: Crowds) -> Floats:
        """Estimates each seat's chance of ending as the durak, with a draw as half. The duel's networks judge two."""
        plays, players = positions.playing >> SEATS & 1, size(positions.playing)
        goes_on = positions.hands.any(axis=0) | (positions.trump != 0)
        risks = np.where(goes_on, plays, plays / 2).astype(np.float32)
        seats, rows = np.nonzero(plays * (goes_on & (players > 2)))
        risks[seats, rows] = _LEAST_RISK + chance(self._networks.outputs(*of_seats(positions.pick(rows), seats)))
        risks /= np.where(goes_on, risks.sum(axis=0), 1)
        for has_transfers, variant in enumerate((Variant.CLASSIC, Variant.TRANSFER)):
            if len(rows := np.flatnonzero(goes_on & (players == 2) & (positions.has_transfers == has_transfers))):
                duels = positions.pick(rows)
                hands = duels.hand_of(duels.attacker), duels.hand_of(duels.defender)
                won = trained(variant).attackers_chances(Positions(*hands, duels.stock, duels.trump))
                risks[duels.attacker, rows], risks[duels.defender, rows] = 1 - won, won
        return risks

    def scored_choices(self, bouts: Crowds, mover: Ints, moves: Ints) -> tuple[Ints, Ints, Floats]:
        """Gives what `choices` does, and each move's merit, which compares only with others of the same bout."""
        rows, each = choices(bouts, moves)
        bouts, mover = bouts.pick(rows), mover[rows]
        return rows, each, self._networks.outputs(*of_moves(bouts, mover, after(bouts, mover, each)))

    def best_moves(self, bouts: Crowds, mover: Ints, moves: Ints) -> Ints:
        rows, each, merits = self.scored_choices(bouts, mover, moves)
        return each[best_of_each(rows, merits)]


def of_seats(positions: Crowds, seat: Ints) -> tuple[Ints, Ints]:
    """Gives the network that judges a seat in each position, and a column of its features. All hands are known."""
    hands, playing, stock, trump = positions.hands, positions.playing, positions.stock, positions.trump
    # The hands of the seat, of whom it attacks, and of who attacks it.
    own, target, threat = map(positions.hand_of, (seat, FIRST[playing, seat + 1], LAST[playing, seat]))
    rivals, players = hands.sum(axis=0) ^ own, size(playing)
    rest = rivals ^ target ^ threat
    left = np.where(trump, size(stock) + 1 - shortfalls(hands, playing).sum(axis=0), 0)
    from_attacker = (playing << MAX_PLAYERS | playing) >> positions.attacker
    turn = size(from_attacker & (1 << (seat - positions.attacker) % MAX_PLAYERS) - 1)
    sets = [own, target, threat, rest, stock, trump, paired(own), paired(threat), own & ranks_of(rivals)]
    sets += [own & ~below(target), own & ~below(rivals), own & ~suits_of(target)]
    sets += [threat & ~below(own), threat & ~suits_of(own)]
    numbers = [left, players, turn, players - turn, positions.has_transfers, size(rest) // np.maximum(1, players - 3)]
    for hand in (own, target, threat):
        numbers += [size(hand), size(ranks_of(hand)) >> 2]
    return np.sign(trump), np.array(sets + numbers)


def of_moves(bouts: Crowds, mover: Ints, then: Crowds) -> tuple[Ints, Ints]:
    """Gives the network that judges each move, and a column of the features that its player knows."""
    card, defends = then.table ^ bouts.table, mover == then.defender
    own, rival = then.hand_of(mover), then.hand_of(np.where(defends, then.attacker, then.defender))
    others, ranks = then.hands.sum(axis=0) ^ own, ranks_of(then.table)
    known, known_beside = rival & bouts.known, (others ^ rival) & bouts.known
    unseen = others & ~bouts.known | bouts.stock
    answers: Ints = np.where(defends, ranks, beaters(card))
    sets = [own, known, known_beside, unseen, then.table, card, bouts.trump, known & answers, unseen & answers]
    sets += [known_beside & ranks, own & ranks, paired(own), own & suits_of(card), own & ~below(others | bouts.stock)]
    follower = FIRST[bouts.playing, then.defender + 1]
    kind = 4 * then.taking + 2 * (card == 0) + (then.defender != bouts.defender)
    numbers = [size(bouts.stock | bouts.trump), size(bouts.playing), bouts.has_transfers, kind, then.space]
    numbers += [size(own), size(ranks_of(own)) >> 2, size(rival), size(rival ^ known), size(others ^ rival) >> 1]
    numbers += [(mover == then.attacker) + 2 * (mover == follower)]
    numbers += [defends * (size(then.unbeaten) + size(then.unbeaten & ~below(own)))]
    return np.sign(bouts.trump) + STAGES * (1 + (bouts.unbeaten != 0)), np.array(sets + numbers)


@cache
def trained_for_crowds() -> CrowdNetworks:
    # That also holds NumPy to one thread.
    trained(Variant.CLASSIC)
    return CrowdNetworks(read_networks(WEIGHTS_FILE))
