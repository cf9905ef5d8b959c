"""What the public events tell a seat about the cards that it cannot see.

Facts are certain: a card that was discarded, or picked up or shown and not played since. Hunches are not: whoever
takes probably cannot beat the card, and whoever plays a card probably has no cheaper one that would do.
"""

import random
from collections import Counter
from enum import IntEnum
from typing import Final, NamedTuple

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


class Play(IntEnum):
    """The kinds of act that tell different things about a hand."""

    # A show, or a move that the clock made.
    MUTE = 0
    LEAD = 1
    ADD = 2
    PILE_ON = 3
    STOP_ADDING = 4
    STOP_PILING_ON = 5
    BEAT = 6
    TRANSFER = 7
    TAKE_ONE = 8
    TAKE_SEVERAL = 9


class Act(NamedTuple):
    """What a player did, and what else they might have done."""

    play: Play
    # The card that was played, or the dearest that was not beaten.
    card: int
    # The cards that would have served, in whichever hand.
    others: int
    transfers: int
    stock_count: int
    # From just before it: how many of their cards were hidden, and the cards that everyone had seen.
    hidden: int
    seen: int
    # Whether the card was one of the hidden.
    reveals: bool


class Holding:
    """What is known of one player's hand."""

    def __init__(self, card_count: int) -> None:
        self.known = 0
        # For each card never shown, oldest first: the cards that it probably is not.
        self.unlikely = [0] * card_count
        self.trust = TRUST
        # How often they were seen to hold back a cheaper card.
        self.surprises = 0
        self.acts: list[Act] = []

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
        self._is_taking = False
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
        self._note_act(event, card, target)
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

    def _note_act(self, event: MovePlayed, card: int, target: int) -> None:
        kind, holding, ranks = event.move.kind, self.holdings[event.seat], ranks_of(self._table)
        reveals, transfers = bool(card & ~holding.known), 0
        if kind is MoveKind.PASS:
            # The bout's end says more, as most passes are automatic.
            return
        if kind is MoveKind.ATTACK:
            play, others = (Play.PILE_ON if self._is_taking else Play.ADD, ranks) if self._table else (Play.LEAD, -1)
        else:
            dearest = 1 << self._unbeaten.bit_length() >> 1
            play, others = Play.BEAT if target else Play.TRANSFER, BEATERS[target or dearest]
            transfers = ranks if self._sight.rules.has_transfers and self._table == self._unbeaten else 0
            if kind is MoveKind.TAKE:
                play, card = Play.TAKE_ONE if dearest == self._unbeaten else Play.TAKE_SEVERAL, dearest
                self._is_taking = True
        if event.timed_out or kind is MoveKind.SHOW:
            play = Play.MUTE
        hidden = len(holding.unlikely)
        holding.acts.append(Act(play, card, others, transfers, self._stock_count, hidden, self._seen, reveals))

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
            ranks, play = ranks_of(self._table), Play.STOP_PILING_ON if event.taken else Play.STOP_ADDING
            others = circle_from(event.defender_seat, [seat for seat, held in self.holdings.items() if len(held)])
            for seat in rules.adders_in([self._attacker, *(seat for seat in others if seat != self._attacker)]):
                adder = self.holdings[seat]
                adder.seems_to_lack(ranks & PLAIN)
                adder.acts.append(Act(play, 0, ranks, 0, self._stock_count, len(adder.unlikely), self._seen, False))
        if event.taken:
            defender.known |= self._table
        else:
            self._leads.clear()
            self._follows_discard = True
        self._table = self._unbeaten = 0
        self._is_taking = False

    def _note_draw(self, event: CardsDrawn) -> None:
        self.holdings[event.seat].unlikely += [0] * event.count
        self._stock_count -= event.count
        if not self._stock_count:
            self._give_trump_card(event.seat)

    def _give_trump_card(self, seat: int) -> None:
        self.holdings[seat].unlikely.pop()
        self.holdings[seat].known |= self._trump_card
