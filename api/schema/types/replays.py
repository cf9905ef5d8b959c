"""Finished games and the leaderboard."""

import strawberry

from durak_online.api.schema.fields import DateTime, about, derived
from durak_online.api.schema.types.events import TableEvent
from durak_online.api.schema.types.game import Card, Deal, Pair, Player, Rules
from durak_online.api.schema.types.pages import PageInfo, page_info
from durak_online.api.schema.types.users import User
from durak_online.domain.game.bout import Phase
from durak_online.domain.records.replays import frames_of


@strawberry.type(description="One player's cards, face up.")
class Hand:
    seat: int = about("The seat's number.")
    cards: list[Card] = about("Non-trumps by rank, then trumps.")


@strawberry.type(description="One position of a finished game.")
class Frame:
    events: list[TableEvent] = about("What led here from the frame before.", length=1)
    phase: Phase = about("What the bout was waiting for.")
    attacker_seat: int | None = about("Null in the last frame, like `defenderSeat`.")
    defender_seat: int | None = about("Who had to beat the cards.")
    hands: list[Hand] = about("In seat order.")
    pairs: list[Pair] = about("The cards on the table, in the order of attack.")
    stock_count: int = about("The cards left to draw.")
    discard_count: int = about("The cards out of play.")


@strawberry.type(description="A finished game, with nothing hidden.")
class Replay:
    id: strawberry.ID = about("The game's id.")
    rules: Rules = about("The room's rules.")
    trump: Card = about("The card that named the trump suit.")
    players: list[Player] = about("Everyone's place and outcome, in seat order.")
    deal: Deal = about("With the seed.")
    ended_at: DateTime = about("When the game ended.")
    is_rated: bool = about("Whether it was public, had no bots and was not abandoned.")
    frames: list[Frame] = derived(
        "The position after the deal and after every later step, with all hands open.",
        lambda replay, _: frames_of(replay),
        length=100,
        cost=5000,
    )


@strawberry.type(description="A page of finished games.")
class ReplayConnection:
    nodes: list[Replay] = about("Newest first.")
    page_info: PageInfo = page_info()


@strawberry.type(description="A page of the leaderboard.")
class UserConnection:
    nodes: list[User] = derived("Best first.", lambda page, _: [leader.user for leader in page.nodes])
    page_info: PageInfo = page_info()
