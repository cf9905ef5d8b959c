"""One guess at where every card is, which plays itself on far faster than the real engine can.

It repeats the course of a bout in bit masks, and asks `Rules` for all that varies.
`tests/domain/bots/test_world.py` holds it to the engine.
"""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.bots.bits import BEATERS, BITS, PLAIN, SAME_RANK, TRUMPS, each_bit, mask_of, ranks_of
from durak_online.domain.bots.sight import Sight, sight_of
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.cards import HAND_SIZE
from durak_online.domain.game.moves import Move, MoveKind
from durak_online.domain.game.position import Game, circle_from
from durak_online.domain.game.rules import MAX_PLAYERS, Rules

# A playout this long is going round in circles.
MOST_BOUTS: Final = 40

# A move with the bits of its card and target, or zeros.
BitMove = tuple[MoveKind, int, int]


def bit_move(move: Move, sight: Sight) -> BitMove:
    bits = BITS[sight.trump.suit]
    return move.kind, bits[move.card] if move.card else 0, bits[move.target] if move.target else 0


class World(Struct, gc=False):
    rules: Rules
    # For each seat, those that were in the game at the start: itself first, then round the table.
    circles: list[list[int]]
    hands: list[int]
    # Bottom card first. Only the first `stock_count` are still there, so copies can share the list.
    stock: list[int]
    stock_count: int
    attacker: int
    defender: int
    # In the order in which they act.
    adders: list[int]
    # How many more cards the attack may have.
    space: int
    table: int
    unbeaten: int
    # Every card whose rank is on the table.
    ranks: int
    taking: bool
    passed: tuple[int, ...]
    follows_discard: bool
    # The trumps that may still be shown.
    showable: int

    @classmethod
    def seen_from(cls, sight: Sight) -> "World":
        """The public part of a position. `with_cards` fills in the rest."""
        bout, trump = sight.bout, sight.trump.suit
        in_game = [seat for seat in sight.card_counts if seat not in sight.results]
        circles = [circle_from(first, in_game) for first in range(MAX_PLAYERS)]
        table = mask_of(bout.cards, trump)
        return cls(
            rules=sight.rules,
            circles=circles,
            hands=[],
            stock=[],
            stock_count=sight.stock_count,
            attacker=bout.attacker,
            defender=bout.defender,
            adders=[seat for seat in circles[bout.attacker] if seat in bout.adders],
            space=bout.limit - len(bout.pairs),
            table=table,
            unbeaten=mask_of(bout.unbeaten, trump),
            ranks=ranks_of(table),
            taking=bout.phase is Phase.TAKING,
            passed=bout.passed,
            follows_discard=bout.follows_discard,
            showable=TRUMPS & ~mask_of(sight.shown, trump) if sight.rules.show_trump else 0,
        )

    @classmethod
    def of(cls, game: Game) -> "World":
        """Makes a world with every card in its true place, for fitting and testing. A bot has no `Game`."""
        trump = game.trump.suit
        hands = [mask_of(game.hands.get(seat, ()), trump) for seat in range(MAX_PLAYERS)]
        stock = [BITS[trump][card] for card in reversed(game.stock)]
        return cls.seen_from(sight_of(game, game.bout.attacker)).with_cards(hands, stock)

    def with_cards(self, hands: Sequence[int], stock: list[int]) -> "World":
        return replace(self, hands=list(hands), stock=stock)

    def in_game(self, first: int) -> list[int]:
        """Lists the seats that are still in the game, round the table from `first`."""
        if self.stock_count:
            return self.circles[first]
        hands = self.hands
        return [seat for seat in self.circles[first] if hands[seat]]

    def play(self, seat: int, move: BitMove) -> None:
        kind, card, target = move
        if not card:
            if kind is MoveKind.TAKE:
                self.taking = True
            else:
                self.passed += (seat,)
            return
        if kind is MoveKind.TRANSFER or kind is MoveKind.SHOW:
            self._face(self.in_game(seat))
            self.space -= self.table.bit_count()
            if kind is MoveKind.SHOW:
                self.showable ^= card
                return
        self.hands[seat] ^= card
        self.table |= card
        self.ranks |= SAME_RANK[card]
        if target:
            self.unbeaten ^= target
        else:
            self.unbeaten |= card
            self.space -= 1
            if not self.taking:
                self.passed = ()

    def play_out(self, careful: int | None = None) -> int:
        """Plays on from the start of a bout to the end, and gives the number of bouts."""
        for bouts in range(MOST_BOUTS):
            if self.is_over:
                return bouts
            self.finish_bout(careful)
        return MOST_BOUTS

    @property
    def space_to_fill(self) -> int:
        """How many cards may still be added. It is none once all who could add one have passed."""
        return self.space if any(self.hands[adder] for adder in self.adders if adder not in self.passed) else 0

    @property
    def is_over(self) -> bool:
        return self.attacker == self.defender

    def finish_bout(self, careful: int | None = None) -> None:
        """Plays the bout out, with everyone playing as the greedy baseline does.

        The `careful` seat makes one exception: it gives no trump to a taker, unless as its last cards.
        """
        hands = self.hands
        spare = PLAIN if self.stock_count else -1
        if not self.table:
            hand = hands[self.attacker]
            self.table = self.unbeaten = card = hand & -hand
            self.ranks = SAME_RANK[card]
            self.space -= 1
            hands[self.attacker] = hand ^ card
        if hands[self.defender] & self.ranks and not self.taking and self.rules.has_transfers:
            self._transfer_while_possible(spare)

        table, unbeaten, ranks, space = self.table, self.unbeaten, self.ranks, self.space
        taking, passed = self.taking, self.passed
        defence = hands[self.defender]
        if unbeaten & (unbeaten - 1) and not taking:
            if used := _cheapest_defence(defence, unbeaten):
                defence, table, ranks, unbeaten = defence ^ used, table | used, ranks | ranks_of(used), 0
            else:
                taking = True
        while True:
            if unbeaten and not taking:
                if options := defence & BEATERS[unbeaten]:
                    card = options & -options
                    defence ^= card
                    table |= card
                    ranks |= SAME_RANK[card]
                else:
                    taking = True
            if not space:
                break
            for seat in self.adders:
                options = hands[seat] & ranks & spare
                if taking and options > PLAIN and seat == careful and options != hands[seat]:
                    options &= PLAIN
                if options and seat not in passed:
                    break
            else:
                break
            unbeaten = options & -options
            hands[seat] ^= unbeaten
            table |= unbeaten
            space -= 1
            if not taking:
                passed = ()
        hands[self.defender] = defence | table if taking else defence
        self._next_bout(taking)

    def _transfer_while_possible(self, spare: int) -> None:
        while options := self.hands[self.defender] & self.ranks & (spare | self.showable):
            receiver = self.rules.defender_in(self.in_game(self.defender))
            receiver_cards = None if receiver is None else self.hands[receiver].bit_count()
            any_beaten, count = self.table != self.unbeaten, self.table.bit_count()
            if options & spare and not self.rules.transfer_obstacle(any_beaten, count + 1, receiver_cards):
                self.play(self.defender, (MoveKind.TRANSFER, options & -options, 0))
            elif options & self.showable and not self.rules.transfer_obstacle(any_beaten, count, receiver_cards):
                self.play(self.defender, (MoveKind.SHOW, options & self.showable, 0))
            else:
                return

    def _next_bout(self, taken: bool) -> None:
        hands, defender = self.hands, self.defender
        if left := self.stock_count:
            stock = self.stock
            for seat in self.circles[self.attacker]:
                if seat != defender and (wanted := HAND_SIZE - hands[seat].bit_count()) > 0:
                    rest = left - wanted if left > wanted else 0
                    hands[seat] += sum(stock[rest:left])
                    left = rest
            if (wanted := HAND_SIZE - hands[defender].bit_count()) > 0:
                rest = left - wanted if left > wanted else 0
                hands[defender] += sum(stock[rest:left])
                left = rest
            self.stock_count = left
        self.table = self.unbeaten = self.ranks = 0
        self.taking = False
        self.passed = ()
        if not taken:
            self.follows_discard = True
        circle = self.in_game(defender)
        attacker = self.rules.attacker_after(defender, taken, circle)
        self._face(circle if attacker is None or attacker == defender else self.in_game(attacker))

    def _face(self, circle: list[int]) -> None:
        """Sets who attacks whom, from the circle's first seat. With nobody to attack, the game is over."""
        rules = self.rules
        defender = rules.defender_in(circle)
        if defender is None:
            self.attacker = self.defender
            return
        self.attacker = circle[0]
        self.defender = defender
        self.adders = rules.adders_in(circle)
        self.space = rules.attack_limit(self.hands[defender].bit_count(), self.follows_discard)


def _cheapest_defence(hand: int, attack: int) -> int:
    """The cards of `hand` that beat all of `attack`, or none."""
    used = 0
    for target in each_bit(attack):
        options = hand & ~used & BEATERS[target]
        if not options:
            return 0
        used |= options & -options
    return used
