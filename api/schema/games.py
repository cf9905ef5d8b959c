"""A game, as one viewer sees it."""

from durak_online.api.schema.fields import ID, DateTime, attribute, expose_enum, object_type
from durak_online.api.schema.rules import Card, Move, Pair
from durak_online.api.schema.users import User
from durak_online.domain.game import shuffle
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.legality import RoundButton
from durak_online.domain.game.position import Outcome
from durak_online.domain.tables import events, views

expose_enum(
    Phase,
    "What a bout is waiting for.",
    OPENING="The attacker's first card.",
    DEFENDING="The defender's answer to an unbeaten card.",
    ADDING="More cards or passes, with every card beaten.",
    TAKING="More cards or passes, with the defender taking.",
    OVER="Nothing: the game has ended.",
)
expose_enum(
    RoundButton,
    "The label of the round button.",
    TAKE='"I\'ll take": plays `TAKE`.',
    DONE='"Done": the attacker\'s `PASS` when all is beaten.',
    PASS='"Pass": another adder\'s `PASS`.',
    TAKE_THEM='"Take them": the attacker\'s `PASS` when the defender takes.',
)
expose_enum(
    Outcome,
    "How a game ended for a player.",
    OUT="They ran out of cards, or all the others left.",
    DURAK="They were the last with cards. A loss.",
    LEFT="They left the game. A loss.",
    DRAW="They went out with all the rest, or the game was a stalemate.",
    ABANDONED="Nobody was playing any more.",
)


@object_type(shuffle.Deal, "What it takes to check a shuffle.")
class Deal:
    commitment: str = attribute("SHA-256 of the seed, in hex. The table showed it before the deal.")
    entropy: list[str] = attribute("The players' contributions, in seat order.")
    seed: str | None = attribute("In hex. Null until the game is over.")


@object_type(events.Player, "What everyone may see of someone who was dealt in.")
class Player:
    seat: int = attribute("The seat's number.")
    user: User = attribute("Who was dealt in there.")
    team: int | None = attribute("0 for even seats and 1 for odd ones. Null without teams.")
    shown_cards: list[Card] = attribute("The trumps that they have shown and still hold.")
    card_count: int = attribute("The size of their hand.")
    is_awaited: bool = attribute("Whether the clock runs for them. It never shows that they hold a card to add.")
    has_passed: bool = attribute("Whether their pass stands in this bout.")
    place: int | None = attribute("From 1. Null while still in the game, like `outcome`.")
    outcome: Outcome | None = attribute("How the game ended for them.")
    rating_change: float | None = attribute(
        "What this game did to the player's rating. Null until it is over, if it was not rated, "
        "or if that was not recorded."
    )
    is_rated: bool = attribute(
        "Whether the game counts for this player's rating: as of the deal, and finally once it is over."
    )


@object_type(views.PlayerView, "What only one player may see.")
class PlayerView:
    seat: int = attribute("The seat that the viewer was dealt in at.")
    hand: list[Card] = attribute("Non-trumps by rank, then trumps.", length=20)
    legal_moves: list[Move] = attribute(
        "Every move that `movePlay` would accept now. A client needs no rules of its own.", length=20
    )
    button: RoundButton | None = attribute("What the round button offers, if anything.")


@object_type(views.GameView, "One game, from the deal to the places.")
class Game:
    id: ID = attribute("The game's id, which is also its replay's.")
    version: int = attribute("The version of the table that this view was taken from.")
    bout: int = attribute("From 1.")
    phase: Phase = attribute("What the bout is waiting for.")
    trump: Card = attribute("The card that names the trump suit. It stays here after it is drawn.")
    stock_count: int = attribute("The cards left to draw, counting the trump card.")
    discard_count: int = attribute("The cards out of play, counting the hands of those who left.")
    players: list[Player] = attribute("Everyone who was dealt in, in seat order.", is_shared=True)
    attacker_seat: int | None = attribute("Null once the game is over, like `defenderSeat` and `deadline`.")
    defender_seat: int | None = attribute("Who must beat the cards.")
    deadline: DateTime | None = attribute("When the awaited players' time runs out.")
    clock_seconds: float | None = attribute("The length of the running clock, for drawing the ring.")
    attack_limit: int = attribute("The most attack cards that this bout may have.")
    pairs: list[Pair] = attribute("The cards on the table, in the order of attack.", is_shared=True)
    deal: Deal = attribute("How the deck was shuffled.", is_shared=True)
    is_rated: bool = attribute(
        "Whether it will be rated, as far as was known at the deal. A long outage makes it false."
    )
    viewer: PlayerView | None = attribute("Null for anyone who was not dealt in.")
