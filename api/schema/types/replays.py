"""Finished games and the leaderboard."""

import strawberry

from durak_online.api.schema.fields import DateTime, attribute, derived, object_type
from durak_online.api.schema.types.events import TableEvent
from durak_online.api.schema.types.game import Card, Deal, Pair, Player, Rules
from durak_online.api.schema.types.pages import PageInfo, page_info
from durak_online.api.schema.types.users import User
from durak_online.domain.common.pages import Page
from durak_online.domain.game.bout import Phase
from durak_online.domain.records import replays
from durak_online.domain.records.replays import frames_of


@object_type(replays.Hand, "One player's cards, face up.")
class Hand:
    seat: int = attribute("The seat's number.")
    cards: list[Card] = attribute("Non-trumps by rank, then trumps.")


@object_type(replays.Frame, "One position of a finished game.")
class Frame:
    events: list[TableEvent] = attribute("What led here from the frame before.", length=1)
    phase: Phase = attribute("What the bout was waiting for.")
    attacker_seat: int | None = attribute("Null in the last frame, like `defenderSeat`.")
    defender_seat: int | None = attribute("Who had to beat the cards.")
    hands: list[Hand] = attribute("In seat order.")
    pairs: list[Pair] = attribute("The cards on the table, in the order of attack.")
    stock_count: int = attribute("The cards left to draw.")
    discard_count: int = attribute("The cards out of play.")


@object_type(replays.Replay, "A finished game, with nothing hidden.")
class Replay:
    id: strawberry.ID = attribute("The game's id.")
    rules: Rules = attribute("The table's rules.")
    trump: Card = attribute("The card that named the trump suit.")
    players: list[Player] = attribute("Everyone's place and outcome, in seat order.")
    deal: Deal = attribute("With the seed.")
    ended_at: DateTime = attribute("When the game ended.")
    is_rated: bool = attribute("Whether it counted towards every player's rating.")
    frames: list[Frame] = derived(
        "The position after the deal and after every later step, with all hands open.",
        lambda replay, _: frames_of(replay),
        length=100,
        cost=5000,
    )


@object_type(Page, "A page of finished games.")
class ReplayConnection:
    nodes: list[Replay] = attribute("Newest first.")
    page_info: PageInfo = page_info()


@object_type(Page, "A page of the leaderboard.")
class UserConnection:
    nodes: list[User] = derived("Best first.", lambda page, _: [leader.user for leader in page.nodes])
    page_info: PageInfo = page_info()
