"""Any position on demand, at a table that only its maker sees."""

from typing import Annotated

import strawberry

from durak_online.api.access.rates import Rate
from durak_online.api.schema.fields import ID, Info, attribute, given, object_type
from durak_online.api.schema.payloads import KEY, mutation
from durak_online.api.schema.play import MovePlayInput
from durak_online.api.schema.replays import Hand, Replay, replay_to_play
from durak_online.api.schema.resolvers import add_field, argument
from durak_online.api.schema.seats import RulesInput
from durak_online.api.schema.tables import Table, TableId
from durak_online.api.schema.users import Me
from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.common.refusals import blaming
from durak_online.domain.features.practice.positions import Position
from durak_online.domain.game.moves import read_move
from durak_online.domain.tables import origin, views


@object_type(origin.SourceFrame, "The frame of a finished game that a practice game went on from.")
class SourceFrame:
    game_id: ID = attribute("That game's id.")
    frame: int = attribute("An index into its `Replay.frames`.")


@object_type(views.PracticeView, "What is particular to a practice table.")
class Practice:
    source: SourceFrame | None = attribute("Null unless it began from a `frame`.")
    open_hands: list[Hand] = attribute(
        "The hands of the other seats that the viewer may see: the puppets', or a puzzle's rival's."
    )


add_field(Table, "practice", Practice | None, attribute("Null unless it is a practice table."))
add_field(Replay, "is_practice", bool, attribute("If so, only its player sees it, for a day, and it has no deal."))


@strawberry.input(description="One seat of a position.")
class PositionSeatInput:
    hand: list[str] = given("Card codes, in either letter case. Six or more while there is a stock.")
    bot: BotLevel | None = given("Without it, any seat but the viewer's is a puppet, which `practiceMove` plays for.")


@strawberry.input(description="The start of a bout. Cards that are not named have been discarded.")
class PositionInput:
    rules: RulesInput | None = given("Without them, the defaults.")
    seats: list[PositionSeatInput] = given("From seat 0. 2 to 6 of them.")
    trump: str = given("The card that names the trump suit. If there is a stock, it is its last card.")
    stock: list[str] = given("Top card first.", default_factory=list)
    attacker_seat: int = given("Who opens the bout.", default=0)
    viewer_seat: int = given("Where the viewer sits.", default=0)
    has_clock: bool = given("Without a clock, `deadline` is null and nothing times out.", default=False)

    def read(self) -> Position:
        with blaming("seats", instead_of="maxPlayers"):
            rules = (self.rules or RulesInput()).rules_for(len(self.seats))
        hands, bots = [seat.hand for seat in self.seats], [seat.bot for seat in self.seats]
        return Position(
            rules, hands, bots, self.trump, self.stock, self.attacker_seat, self.viewer_seat, self.has_clock
        )


@strawberry.input(description="A frame of the viewer's own finished game, at which they had a move.")
class FrameInput:
    game_id: ID = given("The game's id.")
    frame: int = given("An index into `Replay.frames`.")


@strawberry.input(description="Where a practice game begins. Give exactly one.", one_of=True)
class PracticeSource:
    position: strawberry.Maybe[PositionInput] = given("Any position.")
    puzzle_id: strawberry.Maybe[ID] = given("A puzzle, against a rival who defends perfectly.")
    frame: strawberry.Maybe[FrameInput] = given(
        "That game goes on, with the strong bot in every other seat. It knows only what had been public."
    )


@strawberry.input(description="A new practice table.")
class PracticeInput:
    source: PracticeSource = given("Where its game begins.", name="from")
    forfeit: bool = given("Whether to leave a game in progress that is not practice, as a loss.", default=False)
    idempotency_key: str | None = given(KEY)


@mutation()
async def practice_start(me: Me, info: Info, input: Annotated[PracticeInput, argument("The game.")]) -> object:
    """Seats the viewer at a new practice table, whose game has begun. Only they and a service key see it, and it is in
    no record.
    """
    rates, key = info.context.services.rates, input.idempotency_key
    with (
        rates.unless_refused(Rate.PRACTICE, me.id, key),
        rates.unless_refused(Rate.PRACTICE_FROM_AN_ADDRESS, info.context.address, key and f"{me.id} {key}"),
    ):
        node, source = info.context.node, input.source
        if source.position:
            return await node.practice.from_position(me, source.position.value.read(), input.forfeit, key)
        if source.puzzle_id:
            return await node.puzzles.start(me, source.puzzle_id.value, input.forfeit, key)
        assert source.frame
        frame = source.frame.value
        async with info.context.reading():
            replay = await replay_to_play(info.context, frame.game_id, frame.frame)
        return await node.practice.from_frame(me, replay, frame.frame, input.forfeit, key)


@mutation()
async def practice_move(
    me: Me,
    info: Info,
    seat: Annotated[int, argument("The puppet's seat.")],
    input: Annotated[MovePlayInput, argument("Its move.")],
) -> object:
    """Plays for a puppet at the viewer's practice table."""
    move, practice = read_move(input.kind, input.card, input.target), info.context.node.practice
    return await practice.move_puppet(me, input.table_id, seat, move, input.seen_version, input.idempotency_key)


@mutation()
async def practice_time_out(me: Me, info: Info, table_id: TableId) -> object:
    """Does at once what the clock would do when it ran out, with or without a clock. Only at the viewer's table that
    began from a `position`.
    """
    return await info.context.node.practice.time_out(me, table_id)
