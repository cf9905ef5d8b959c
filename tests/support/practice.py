"""Starting a practice table, and playing there in the notation of the rule tests."""

from durak_online.domain.bots.perfect import perfect_move
from tests.support.client import TABLE
from tests.support.waiting import eventually

_PAYLOAD = f"{{ version table {TABLE} userErrors {{ code message field }} }}"
START = f"mutation ($input: PracticeInput!) {{ practiceStart(input: $input) {_PAYLOAD} }}"
MOVE = f"mutation ($seat: Int!, $input: MovePlayInput!) {{ practiceMove(seat: $seat, input: $input) {_PAYLOAD} }}"


def position(*hands, trump, stock="", bots=None, **more):
    """A `PositionInput`, as in `position("6S 7S", "8S", trump="AH", bots={1: "EASY"}, hasClock=True)`."""
    seats = [{"hand": hand.split(), "bot": bots and bots.get(seat)} for seat, hand in enumerate(hands)]
    return {"seats": seats, "trump": trump, "stock": stock.split(), **more}


async def try_start(client, source, **more):
    return (await client.query(START, input={"from": source, **more}))["practiceStart"]


async def try_practice(client, given, **more):
    return await try_start(client, {"position": given}, **more)


async def start_from(client, **source):
    """Starts from a `position`, a `puzzleId` or a `frame`, and gives the table."""
    payload = await try_start(client, source)
    assert payload["userErrors"] == []
    return payload["table"]


async def start_practice(client, *hands, **options):
    """Starts from `position(*hands, **options)`, and gives the table."""
    return await start_from(client, position=position(*hands, **options))


async def try_move(client, table, line, **more):
    """Sends a line such as "1 DEFEND 8S 6S", as the viewer or for a puppet, and gives the payload."""
    seat, *parts = line.split()
    move = {"tableId": table["id"], **dict(zip(("kind", "card", "target"), parts, strict=False)), **more}
    if int(seat) == table["viewerSeat"]:
        return await client.mutate("movePlay", **move)
    return (await client.query(MOVE, seat=int(seat), input=move))["practiceMove"]


async def play_lines(client, table, *lines):
    """Plays each line, or "TIMEOUT", and gives the table after the last."""
    for line in lines:
        sent = (
            client.mutate("practiceTimeOut", tableId=table["id"])
            if line == "TIMEOUT"
            else try_move(client, table, line)
        )
        payload = await sent
        assert payload["userErrors"] == [], line
        table = payload["table"]
    return table


async def own_turn(client, table):
    """Gives the table once the viewer has a move there, or its game is over."""

    async def if_due():
        now = await client.table(table["id"])
        return (now["status"] != "PLAYING" or now["game"]["viewer"]["legalMoves"]) and now

    return await eventually(if_due)


async def solve(client, table, server):
    """Plays a puzzle out perfectly with no hint, by looking into a server in this process. Gives the table."""
    tables = server.app.node.tables
    while (table := await own_turn(client, table))["status"] == "PLAYING":
        await play_lines(client, table, f"0 {perfect_move((await tables.existing(table['id'])).match.game)}")
    return table
