"""Finished games. A few are hundreds of times longer than the rest, so they are charged by their length."""

from typing import Annotated, Final

import strawberry

from durak_online.api.schema.context import Context
from durak_online.api.schema.events import TableEvent
from durak_online.api.schema.fields import ID, DateTime, Info, attribute, derived, object_type
from durak_online.api.schema.games import Deal, Player
from durak_online.api.schema.nodes import node_query
from durak_online.api.schema.pages import After, First, connection, read_cursor
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.rules import Card, Pair, Rules
from durak_online.api.schema.users import Me, User, Viewer
from durak_online.domain.accounts import users
from durak_online.domain.common.pages import Page
from durak_online.domain.game.bout import Phase
from durak_online.domain.tables import replays
from durak_online.domain.tables.operations import history

STEP_PLAYED_COST: Final = 100
STEP_READ_COST: Final = 5

GameId = Annotated[ID, argument("The game's id.")]


def length_cost(read: replays.Replay | Page[replays.Replay, replays.ReplayKey]) -> int:
    games = read.nodes if isinstance(read, Page) else [read]
    return STEP_READ_COST * sum(game.earlier_steps + len(game.steps) for game in games)


def play_cost(replay: replays.Replay, steps: int) -> int:
    """The cost of playing so many of a replay's steps, after those of the game that it went on from."""
    return STEP_PLAYED_COST * (replay.earlier_steps + max(0, min(steps, len(replay.steps))))


async def replay_to_play(context: Context, game_id: str, steps: int) -> replays.Replay | None:
    """Reads a replay in the caller's turn at the store, and charges for it and for playing so many steps."""
    context.afford(0)
    if replay := await context.node.history.replay(game_id, context.viewer_id):
        context.charge(length_cost(replay) + play_cost(replay, steps))
    return replay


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
    seats_to_move: list[int] = attribute("Those who had a legal move, and so can practise from this frame.")


@object_type(replays.Replay, "A finished game, with nothing hidden.")
class Replay:
    id: ID = attribute("The game's id.")
    rules: Rules = attribute("The table's rules.")
    trump: Card = attribute("The card that named the trump suit.")
    players: list[Player] = attribute("Everyone's place and outcome, in seat order.")
    deal: Deal = attribute("With the seed, unless it `isPractice`.")
    ended_at: DateTime = attribute("When the game ended.")
    is_rated: bool = attribute("Whether it counted towards every player's rating.")
    frame_count: int = derived("How many `frames` there are in all.", lambda replay, _: len(replay.steps))


ReplayConnection = connection("ReplayConnection", Replay, "A page of finished games.", "In the order of their list.")


@resolver(Replay, list[Frame], cost=5000, reads=False, unbounded=True)
async def replay_frames(
    replay: strawberry.Parent[replays.Replay],
    info: Info,
    offset: Annotated[int | None, argument("How many to leave out at the start.")] = None,
    first: Annotated[int | None, argument("At most how many. Null for all the rest.")] = None,
) -> object:
    """The position after the deal and after every later step, with all hands open."""
    numbers = history.frame_numbers(replay, offset, first)
    info.context.charge(play_cost(replay, numbers.stop) if numbers else 0)
    return await history.frames(replay, numbers, info.context.give_way)


@node_query(Replay, extra_cost=length_cost)
async def replay(info: Info, game_id: GameId) -> object:
    """A finished game, kept after its table closes. Null for a game in progress."""
    info.context.require_reader()
    return await info.context.node.history.replay(game_id, info.context.viewer_id)


@resolver(User, ReplayConnection, cost=10_000, extra_cost=length_cost)
async def user_games(user: strawberry.Parent[users.User], info: Info, first: First = 20, after: After = None) -> object:
    """Finished games at public tables, in public tournaments and of rated matches, newest first. `first` is at most
    100. An old game whose table's privacy was not recorded is listed only if it was rated.
    """
    key = read_cursor(after, replays.ReplayKey)
    return await info.context.node.history.games_of(user, first, key, only_public=True)


@resolver(Viewer, ReplayConnection, cost=10_000, extra_cost=length_cost)
async def viewer_games(me: Me, info: Info, first: First = 20, after: After = None) -> object:
    """The viewer's finished games, newest first. `first` is at most 100."""
    return await info.context.node.history.games_of(me, first, read_cursor(after, replays.ReplayKey))
