"""Which moves are legal. `legal_moves` is the one rule; the rest only explains a refusal."""

from enum import StrEnum, auto

from durak_online.domain.common import refusals
from durak_online.domain.common.refusals import Reason, Refusal
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.cards import Card
from durak_online.domain.game.moves import PASS, TAKE, Move, MoveKind
from durak_online.domain.game.position import Game


class RoundButton(StrEnum):
    TAKE = auto()
    DONE = auto()
    PASS = auto()
    TAKE_THEM = auto()


def legal_moves(game: Game, seat: int) -> list[Move]:
    """Cheapest card first, and the round button's move last."""
    bout = game.bout
    hand = game.hands[seat]
    if not hand or bout.phase is Phase.OVER:
        return []
    if bout.phase is Phase.OPENING:
        return [Move(MoveKind.ATTACK, card) for card in hand] if seat == bout.attacker else []
    if seat == bout.defender:
        return _defender_moves(game, hand) if bout.phase is Phase.DEFENDING else []
    if seat not in bout.adders or seat in bout.passed:
        return []
    moves = [Move(MoveKind.ATTACK, card) for card in addable_cards(game, seat)]
    if bout.phase is not Phase.DEFENDING:
        moves.append(PASS)
    return moves


def addable_cards(game: Game, seat: int) -> list[Card]:
    if game.bout.is_full:
        return []
    ranks = {card.rank for card in game.bout.cards}
    return [card for card in game.hands[seat] if card.rank in ranks]


def round_button(game: Game, seat: int, moves: list[Move]) -> RoundButton | None:
    """The label of the move without a card among a seat's legal `moves`."""
    if not moves or moves[-1].card is not None:
        return None
    if moves[-1] == TAKE:
        return RoundButton.TAKE
    if seat != game.bout.attacker:
        return RoundButton.PASS
    return RoundButton.TAKE_THEM if game.bout.phase is Phase.TAKING else RoundButton.DONE


def checked(game: Game, seat: int, move: Move) -> Move:
    """The legal move that `move` means, with a defence's only possible target filled in."""
    legal = legal_moves(game, seat)
    if move in legal:
        return move
    if move.kind is MoveKind.DEFEND and move.target is None:
        defences = [option for option in legal if option.kind is move.kind and option.card is move.card]
        if len(defences) == 1:
            return defences[0]
        if defences:
            raise refusals.TARGET_NEEDED(card=move.card)
    raise _explain(game, seat, move)


def _defender_moves(game: Game, hand: tuple[Card, ...]) -> list[Move]:
    unbeaten = game.bout.unbeaten
    trump = game.trump.suit
    moves = [Move(MoveKind.DEFEND, card, target) for card in hand for target in unbeaten if card.beats(target, trump)]
    if game.rules.has_transfers and _transfer_obstacle(game) is None:
        moves += [Move(MoveKind.TRANSFER, card) for card in hand if card.rank is unbeaten[0].rank]
    moves.append(TAKE)
    return moves


def _transfer_obstacle(game: Game) -> Reason | None:
    pairs = game.bout.pairs
    receiver = game.opponent_of(game.bout.defender)
    receiver_cards = None if receiver is None else len(game.hands[receiver])
    return game.rules.transfer_obstacle(any(pair.defence for pair in pairs), len(pairs), receiver_cards)


def _explain(game: Game, seat: int, move: Move) -> Refusal:
    bout = game.bout
    if game.is_over:
        reason = refusals.NO_GAME
    elif seat in game.results:
        reason = refusals.OUT_OF_GAME
    elif move.card is not None and move.card not in game.hands[seat]:
        reason = refusals.NOT_HELD
    elif move.kind in (MoveKind.ATTACK, MoveKind.PASS):
        reason = _why_not_add(game, seat, move)
    else:
        reason = _why_not_defend(game, seat, move)
    target = move.target or ", ".join(card.code for card in bout.unbeaten)
    return reason(card=move.card, target=target, limit=bout.limit, count=len(bout.pairs) + 1)


def _why_not_add(game: Game, seat: int, move: Move) -> Reason:
    bout = game.bout
    if seat in bout.passed:
        return refusals.ALREADY_PASSED
    if move.kind is MoveKind.PASS:
        return refusals.CANNOT_PASS
    if seat == bout.defender:
        return refusals.DEFENDER_CANNOT_ADD
    if bout.phase is Phase.OPENING:
        return refusals.NOT_YOUR_LEAD
    if seat not in bout.adders:
        return refusals.NOT_A_NEIGHBOUR
    return refusals.ATTACK_FULL if bout.is_full else refusals.RANK_NOT_ON_TABLE


def _why_not_defend(game: Game, seat: int, move: Move) -> Reason:
    bout = game.bout
    if seat != bout.defender:
        return refusals.NOT_DEFENDER
    if bout.phase is Phase.TAKING:
        return refusals.ALREADY_TAKING
    if bout.phase is not Phase.DEFENDING:
        return refusals.NOTHING_TO_BEAT
    if move.kind is MoveKind.TRANSFER:
        return _transfer_obstacle(game) or refusals.RANK_NOT_ON_TABLE
    if move.target is not None and move.target not in bout.unbeaten:
        return refusals.NOT_A_TARGET
    return refusals.DOES_NOT_BEAT
