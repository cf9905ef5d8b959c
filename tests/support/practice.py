"""Starting a practice table, and playing there in the notation of the rule tests."""

from tests.support.client import TABLE

_PAYLOAD = f"{{ version table {TABLE} userErrors {{ code message field }} }}"
START = f"mutation ($input: PracticeInput!) {{ practiceStart(input: $input) {_PAYLOAD} }}"
MOVE = f"mutation ($seat: Int!, $input: MovePlayInput!) {{ practiceMove(seat: $seat, input: $input) {_PAYLOAD} }}"


def position(*hands, trump, stock="", bots=None, **more):
    """A `PositionInput`, as in `position("6S 7S", "8S", trump="AH", bots={1: "EASY"}, hasClock=True)`."""
    seats = [{"hand": hand.split(), "bot": bots and bots.get(seat)} for seat, hand in enumerate(hands)]
    return {"seats": seats, "trump": trump, "stock": stock.split(), **more}


async def try_practice(client, given, **more):
    return (await client.query(START, input={"from": {"position": given}, **more}))["practiceStart"]


async def start_practice(client, *hands, **options):
    """Starts from `position(*hands, **options)`, and gives the table."""
    payload = await try_practice(client, position(*hands, **options))
    assert payload["userErrors"] == []
    return payload["table"]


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
