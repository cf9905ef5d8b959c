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
    """Lists a seat's legal moves, cheapest card first, and the round button's move last."""
    bout = game.bout
    hand = game.hands[seat]
    if not hand or bout.phase is Phase.OVER:
        return []
    if bout.phase is Phase.OPENING:
        return [Move(MoveKind.ATTACK, card) for card in hand] if seat == bout.attacker else []
    if seat == bout.defender:
        return _defender_moves(game, hand) if bout.phase is Phase.DEFENDING else []
    if seat not in bout.adders or seat in bout.passed or _must_wait(game):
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


def _must_wait(game: Game) -> bool:
    return game.has_strict_turns and game.bout.phase is Phase.DEFENDING


def _defender_moves(game: Game, hand: tuple[Card, ...]) -> list[Move]:
    unbeaten = game.bout.unbeaten
    trump = game.trump.suit
    moves = [Move(MoveKind.DEFEND, card, target) for card in hand for target in unbeaten if card.beats(target, trump)]
    if game.rules.has_transfers and (same_rank := [card for card in hand if card.rank is unbeaten[0].rank]):
        if _transfer_obstacle(game, MoveKind.TRANSFER) is None:
            moves += [Move(MoveKind.TRANSFER, card) for card in same_rank]
        if game.rules.show_trump and _transfer_obstacle(game, MoveKind.SHOW) is None:
            moves += [Move(MoveKind.SHOW, card) for card in same_rank if _why_not_show(game, card) is None]
    moves.append(TAKE)
    return moves


def _attack_after(game: Game, kind: MoveKind) -> int:
    return len(game.bout.pairs) + (kind is not MoveKind.SHOW)


def _transfer_obstacle(game: Game, kind: MoveKind) -> Reason | None:
    any_beaten = any(pair.defence for pair in game.bout.pairs)
    receiver = game.opponent_of(game.bout.defender)
    receiver_cards = None if receiver is None else len(game.hands[receiver])
    return game.rules.transfer_obstacle(any_beaten, _attack_after(game, kind), receiver_cards)


def _why_not_show(game: Game, card: Card) -> Reason | None:
    if not game.rules.show_trump:
        return refusals.NO_SHOWING
    if card.suit is not game.trump.suit:
        return refusals.NOT_A_TRUMP
    return refusals.ALREADY_SHOWN if card in game.shown_cards else None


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
    return reason(card=move.card, target=target, limit=bout.limit, count=_attack_after(game, move.kind))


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
        return refusals.PARTNER_DEFENDS if seat in game.rules.side_of(bout.defender) else refusals.NOT_A_NEIGHBOUR
    if _must_wait(game):
        return refusals.WAIT_FOR_DEFENDER
    return refusals.ATTACK_FULL if bout.is_full else refusals.RANK_NOT_ON_TABLE


def _why_not_defend(game: Game, seat: int, move: Move) -> Reason:
    bout = game.bout
    if seat != bout.defender:
        return refusals.NOT_DEFENDER
    if bout.phase is Phase.TAKING:
        return refusals.ALREADY_TAKING
    if bout.phase is not Phase.DEFENDING:
        return refusals.NOTHING_TO_BEAT
    if move.kind is MoveKind.SHOW and move.card and (reason := _why_not_show(game, move.card)):
        return reason
    if move.kind in (MoveKind.TRANSFER, MoveKind.SHOW):
        return _transfer_obstacle(game, move.kind) or refusals.RANK_NOT_ON_TABLE
    if move.target is not None and move.target not in bout.unbeaten:
        return refusals.NOT_A_TARGET
    return refusals.DOES_NOT_BEAT
