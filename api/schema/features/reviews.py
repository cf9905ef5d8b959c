"""What the strong bot thinks of a player's moves: hints, advice at one frame, and the review of a whole game."""

from functools import partial
from typing import Annotated

from durak_online.api.access.rates import Rate
from durak_online.api.schema.fields import Info, attribute, expose_enum, object_type
from durak_online.api.schema.replays import GameId, replay_to_play
from durak_online.api.schema.resolvers import argument, query
from durak_online.api.schema.rules import Move
from durak_online.api.schema.tables import TableId
from durak_online.domain.features.reviews import decisions, key_moment, review

# A turn at the bots lapses after this long, since playing through a long game is slow.
_TURN_SECONDS = 2

expose_enum(
    decisions.Verdict,
    "How much of the chance of not being the durak a move gave up.",
    BEST="None.",
    GOOD="Under 0.05.",
    INACCURACY="Under 0.15.",
    MISTAKE="0.15 or more.",
)


@object_type(decisions.Decision, "One of the player's moves, judged from what they could know then.")
class Decision:
    frame: int = attribute("The frame at which the player chose.")
    played: Move = attribute("The player's move.")
    best: Move = attribute("The advice at that frame. With the verdict `BEST`, the player's move is as good.")
    chance_played: float = attribute("The chance of not being the durak, from 0 to 1, after the player's move.")
    chance_best: float = attribute("The same after the best move.")
    verdict: decisions.Verdict = attribute("By the difference between the two.")
    is_certain: bool = attribute("Whether the endgame was solved, so that the chances are exact against best play.")


expose_enum(
    key_moment.KeyMomentCause,
    "What turned a game against the player.",
    MOVE="A move of theirs: the dearest mistake, or else an inaccuracy that cost more than any turn of the cards.",
    CARDS="The largest fall between two of their decisions, or after the last: what was drawn, or what a rival held.",
    DEAL="They were behind from the first, and nothing after it cost as much.",
)


@object_type(key_moment.KeyMoment, "Where a game turned against the player.")
class KeyMoment:
    frame: int = attribute("The frame of a decision: the move, the last before the cards turned, or the first of all.")
    cause: key_moment.KeyMomentCause = attribute("What turned it.")
    chance_before: float = attribute("The chance of not being the durak before it. For the deal, an even chance.")
    chance_after: float = attribute("The same after it.")


@object_type(review.Review, "The viewer's decisions in one finished game.")
class Review:
    progress: float = attribute("From 0 to 1. Until it is 1 there are no decisions.")
    decisions: list[Decision] = attribute("Only those where the player had a choice and made it themselves.", length=50)
    turning_point: Decision | None = attribute("The mistake that cost most, or the last of equal ones. Null if none.")
    key_moment: KeyMoment | None = attribute(
        "Where the game turned against them. Never null in a finished review of a durak who had a decision to make. "
        "For someone who did not lose, it is the turning point or null."
    )


@query(Move | None, cost=5000, reads=False)
async def replay_advice(
    info: Info, game_id: GameId, frame: Annotated[int, argument("An index into `Replay.frames`.")]
) -> object:
    """What the strong bot would play for the viewer at a frame (from 0) of their own finished game. Null if they had no
    move, or were not awaited and it would have waited.
    """
    context, user = info.context, info.context.user(Rate.ADVICE)
    # The turn ends before the bot starts to think.
    async with context.reading():
        replay = await replay_to_play(context, game_id, frame)
    with await context.services.advice.lease(context.requester, _TURN_SECONDS):
        return await context.node.advice.at_frame(user, replay, frame, context.give_way)


@query(Review | None, cost=3000, reads=False)
async def replay_review(info: Info, game_id: GameId) -> object:
    """The viewer's decisions in their own finished game, each judged from what they could know then. Answers at once:
    ask again until `progress` is 1. It then never changes. Null if there is no such finished game.
    """
    context, user = info.context, info.context.user()
    async with context.reading():
        if (replay := await replay_to_play(context, game_id, 0)) is None:
            return None
        turn = partial(context.services.reviews.turn, context.requester)
        return await context.node.reviews.of(user, context.address, replay, lambda: context.user(Rate.REVIEWS), turn)


@query(Move | None, cost=5000, reads=False)
async def hint(info: Info, table_id: TableId) -> object:
    """What the strong bot would play now. `FORBIDDEN` unless the viewer is the only person in the game. Null if they
    have no move, or are not awaited and it would wait. In a puzzle it is a perfect move, and the try no longer counts.
    """
    context, user = info.context, info.context.user(Rate.HINTS)
    async with context.reading():
        if await context.node.puzzles.is_solving(user, table_id):
            return await context.node.puzzles.hint(table_id)
        sight = await context.node.advice.sight(user, table_id)
        if reviewed := await context.node.advice.reviewed_hint(user, table_id):
            return reviewed
    with await context.services.advice.lease(context.requester, _TURN_SECONDS):
        return await context.node.advice.move_from(sight)
