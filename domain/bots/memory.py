"""What the public events tell a seat about the cards that it cannot see.

Facts are certain: a card that was discarded, or picked up or shown and not played since. Hunches are not: whoever
takes probably cannot beat the card, and whoever plays a card probably has no cheaper one that would do.
"""

import random
from collections import Counter
from typing import Final

from durak_online.domain.bots.bits import BEATERS, BITS, PLAIN, SAME_RANK, each_bit, mask_of, ranks_of
from durak_online.domain.bots.sight import Sight
from durak_online.domain.game.cards import deck_of
from durak_online.domain.game.events import BoutEnded, CardsDrawn, MovePlayed
from durak_online.domain.game.moves import MoveKind
from durak_online.domain.game.position import circle_from
from durak_online.domain.game.rules import MAX_PLAYERS

# The share of guesses that follow the hunches about a player, and what each wrong hunch leaves of it.
TRUST: Final = 0.9
TRUST_KEPT: Final = 0.6


class Holding:
    """What is known of one player's hand."""

    def __init__(self, card_count: int) -> None:
        self.known = 0
        # For each card never shown, oldest first: the cards that it probably is not.
        self.unlikely = [0] * card_count
        self.trust = TRUST
        # How often they were seen to hold back a cheaper card.
        self.surprises = 0

    def __len__(self) -> int:
        return self.known.bit_count() + len(self.unlikely)

    def seems_to_lack(self, cards: int) -> None:
        if cards & self.known:
            self.surprises += 1
        else:
            self.unlikely = [unlikely | cards for unlikely in self.unlikely]

    def played(self, card: int) -> None:
        if card & self.known:
            self.known ^= card
            return
        for age, unlikely in enumerate(self.unlikely):
            if not card & unlikely:
                del self.unlikely[age]
                return
        self.unlikely = [0] * (len(self.unlikely) - 1)
        self.trust *= TRUST_KEPT
        self.surprises += 1


class Memory:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._bits = BITS[sight.trump.suit]
        self._trump_card = self._bits[sight.trump]
        outset = sight.outset
        self._stock_count = outset.stock_count
        self._seen = self._trump_card | mask_of(outset.discard, sight.trump.suit)
        self._table = self._unbeaten = self._attacker = 0
        self._follows_discard = bool(outset.discard)
        # Who led or transferred which card since the last discard, once the stock is empty.
        self._leads: Counter[tuple[int, int]] = Counter()
        self.holdings = {seat: Holding(count) for seat, count in outset.card_counts.items()}
        if outset.trump_seat is not None:
            self._give_trump_card(outset.trump_seat)
        for event in sight.history:
            if isinstance(event, MovePlayed):
                self._note_move(event)
            elif isinstance(event, BoutEnded):
                self._note_bout(event)
            elif isinstance(event, CardsDrawn):
                self._note_draw(event)

        trump = sight.trump.suit
        self._hands = [0] * MAX_PLAYERS
        self._hands[sight.seat] = mask_of(sight.hand, trump)
        self._hidden = []
        for seat, holding in self.holdings.items():
            if seat not in sight.results and len(holding) != sight.card_counts[seat]:
                raise ValueError("The strong bot needs every public event since the deal.")
            if seat != sight.seat and sight.card_counts[seat]:
                self._hands[seat] = holding.known
                self._hidden.append((seat, holding))
        deck = mask_of(deck_of(sight.rules.deck_size), trump)
        # In other hands, in the stock, or discarded unseen by a leaver.
        self.unseen = each_bit(deck & ~self._seen & ~self._hands[sight.seat])

    @property
    def is_circling(self) -> bool:
        """Whether the same cards keep going round the table."""
        return max(self._leads.values(), default=0) > 2

    @property
    def is_certain(self) -> bool:
        """Whether there is only one way to place the unseen cards."""
        gaps = [len(holding.unlikely) for _, holding in self._hidden]
        return self._sight.stock_count <= 1 and max(gaps, default=0) in (0, len(self.unseen))

    def guess(self, rng: random.Random) -> tuple[list[int], list[int]]:
        """Guesses hands by seat and a stock, bottom card first, that fit every fact."""
        chance = rng.random
        cards = sorted(self.unseen, key=lambda _: chance())
        hands = self._hands.copy()
        for seat, holding in self._hidden:
            trusted = chance() < holding.trust
            for unlikely in holding.unlikely:
                place = 0
                if trusted and cards[0] & unlikely:
                    place = next((place for place, card in enumerate(cards) if not card & unlikely), 0)
                hands[seat] |= cards.pop(place)
            # The cards that were skipped have gathered at the front.
            cards.sort(key=lambda _: chance())
        return hands, [self._trump_card, *cards][: self._sight.stock_count]

    def _note_move(self, event: MovePlayed) -> None:
        move, holding = event.move, self.holdings[event.seat]
        card = self._bits[move.card] if move.card else 0
        target = self._bits[move.target] if move.target else 0
        if card:
            holding.played(card)
        if move.kind is MoveKind.SHOW:
            holding.known |= card
            self._seen |= card
            self._attacker = event.seat
            return
        if not event.timed_out:
            self._read_into(holding, move.kind, card, target)
        if card and (not self._table or move.kind is MoveKind.TRANSFER):
            self._attacker = event.seat
            if not self._stock_count:
                self._leads[event.seat, card] += 1
        self._seen |= card
        self._table |= card
        self._unbeaten ^= target or card

    def _read_into(self, holding: Holding, kind: MoveKind, card: int, target: int) -> None:
        if not self._table:
            holding.seems_to_lack((card - 1) & PLAIN & ~(SAME_RANK[card] if card & PLAIN else 0))
        elif kind is MoveKind.DEFEND:
            holding.seems_to_lack((card - 1) & BEATERS[target])
        elif kind is MoveKind.TAKE and self._unbeaten.bit_count() == 1:
            holding.seems_to_lack(BEATERS[self._unbeaten])
        could_transfer = self._sight.rules.has_transfers and self._table == self._unbeaten
        if could_transfer and self._stock_count and kind in (MoveKind.DEFEND, MoveKind.TAKE):
            holding.seems_to_lack(ranks_of(self._table) & PLAIN)

    def _note_bout(self, event: BoutEnded) -> None:
        rules, defender = self._sight.rules, self.holdings[event.defender_seat]
        held_at_first = len(defender) + len(event.pairs) - self._unbeaten.bit_count()
        if len(event.pairs) < rules.attack_limit(held_at_first, self._follows_discard):
            addable = ranks_of(self._table) & PLAIN
            others = circle_from(event.defender_seat, [seat for seat, held in self.holdings.items() if len(held)])
            for seat in rules.adders_in([self._attacker, *(seat for seat in others if seat != self._attacker)]):
                self.holdings[seat].seems_to_lack(addable)
        if event.taken:
            defender.known |= self._table
        else:
            self._leads.clear()
            self._follows_discard = True
        self._table = self._unbeaten = 0

    def _note_draw(self, event: CardsDrawn) -> None:
        self.holdings[event.seat].unlikely += [0] * event.count
        self._stock_count -= event.count
        if not self._stock_count:
            self._give_trump_card(event.seat)

    def _give_trump_card(self, seat: int) -> None:
        self.holdings[seat].unlikely.pop()
        self.holdings[seat].known |= self._trump_card
