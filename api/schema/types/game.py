"""A game, as one viewer sees it."""

import strawberry

from durak_online.api.schema.fields import DateTime, about
from durak_online.api.schema.types.users import User
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.cards import Rank, Suit
from durak_online.domain.game.legality import RoundButton
from durak_online.domain.game.moves import MoveKind
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Adders, Variant


@strawberry.type(description="A playing card.")
class Card:
    code: str = about("Rank and suit, as in `10S` or `QH`.")
    rank: Rank = about("The rank.")
    suit: Suit = about("The suit.")


@strawberry.type(description="An attack card on the table, with its answer.")
class Pair:
    attack: Card = about("The card to beat.")
    defence: Card | None = about("Null while the attack is unbeaten.")


@strawberry.type(description="A move that was played, or could be.")
class Move:
    kind: MoveKind = about("What the move does.")
    card: Card | None = about("The card played. Null for `TAKE` and `PASS`.")
    target: Card | None = about("The attack card that a defence beats.")


@strawberry.type(description="The rules that a room chose.")
class Rules:
    variant: Variant = about("Classic or transfer.")
    deck_size: int = about("24, 36 or 52.")
    max_players: int = about("The number of seats.")
    adders: Adders = about("Who may add cards.")
    auto_pass: bool = about("Whether a bout ends by itself when nobody holds a card that they could add.")


@strawberry.type(description="A deck that a room may use.")
class DeckOption:
    size: int = about("The number of cards.")
    lowest_rank: Rank = about("The rank that the deck starts from.")
    max_players: int = about("The most players that it can be dealt to.")


@strawberry.type(description="What it takes to check a shuffle.")
class Deal:
    commitment: str = about("SHA-256 of the seed, in hex. The table showed it before the deal.")
    entropy: list[str] = about("The players' contributions, in seat order.")
    seed: str | None = about("In hex. Null until the game is over.")


@strawberry.type(description="What everyone may see of someone who was dealt in.")
class Player:
    seat: int = about("The seat's number.")
    user: User = about("Who was dealt in there.")
    card_count: int = about("The size of their hand.")
    is_awaited: bool = about("Whether the clock runs for them. It never shows that they hold a card to add.")
    has_passed: bool = about("Whether their pass stands in this bout.")
    place: int | None = about("From 1. Null while still in the game, like `outcome`.")
    outcome: Outcome | None = about("How the game ended for them.")


@strawberry.type(description="What only one player may see.")
class PlayerView:
    seat: int = about("The seat that the viewer was dealt in at.")
    hand: list[Card] = about("Non-trumps by rank, then trumps.", length=20)
    legal_moves: list[Move] = about(
        "Every move that `movePlay` would accept now. A client needs no rules of its own.", length=20
    )
    button: RoundButton | None = about("What the round button offers, if anything.")


@strawberry.type(description="One game, from the deal to the places.")
class Game:
    id: strawberry.ID = about("The game's id, which is also its replay's.")
    version: int = about("The version of the table that this view was taken from.")
    bout: int = about("From 1.")
    phase: Phase = about("What the bout is waiting for.")
    trump: Card = about("The card that names the trump suit. It stays here after it is drawn.")
    stock_count: int = about("The cards left to draw, counting the trump card.")
    discard_count: int = about("The cards out of play, counting the hands of those who left.")
    players: list[Player] = about("Everyone who was dealt in, in seat order.")
    attacker_seat: int | None = about("Null once the game is over, like `defenderSeat` and `deadline`.")
    defender_seat: int | None = about("Who must beat the cards.")
    deadline: DateTime | None = about("When the awaited players' time runs out.")
    clock_seconds: float | None = about("The length of the running clock, for drawing the ring.")
    attack_limit: int = about("The most attack cards that this bout may have.")
    pairs: list[Pair] = about("The cards on the table, in the order of attack.")
    deal: Deal = about("How the deck was shuffled.")
    viewer: PlayerView | None = about("Null for anyone who was not dealt in.")
