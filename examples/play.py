"""Plays one game against a bot: python play.py [http://127.0.0.1:8000]

It needs: pip install "gql[websockets]"
"""

import asyncio
import sys
from typing import Any

from gql import Client, GraphQLRequest
from gql.transport.websockets import WebsocketsTransport

SIGN_IN = 'mutation { guestSignIn(name: "Python") { token userErrors { message } } }'
CREATE = """mutation {
  tableCreate(input: { name: "Example", maxPlayers: 2, isPrivate: true }) { table { id } userErrors { message } }
}"""
ADD_BOT = "mutation ($tableId: ID!) { botAdd(tableId: $tableId) { userErrors { message } } }"
# The table comes from the subscription alone: a reply may arrive after a newer update.
PLAY = "mutation ($input: MovePlayInput!) { movePlay(input: $input) { version userErrors { message } } }"
FOLLOW = """subscription ($tableId: ID!) {
  tableUpdated(tableId: $tableId) {
    table {
      version
      game {
        phase
        players { seat isAwaited place outcome user { name } }
        viewer { seat legalMoves { kind card { code } target { code } } }
      }
    }
  }
}"""


def connect(server: str, token: str | None = None) -> Client:
    url = server.rstrip("/").replace("http", "ws", 1) + "/graphql"
    payload = {"Authorization": f"Bearer {token}"} if token else {}
    return Client(transport=WebsocketsTransport(url, init_payload=payload))


def next_move(game: dict[str, Any]) -> dict[str, str] | None:
    """The server lists the legal moves, so a client needs no rules. This one plays the first."""
    view = game["viewer"]
    if not any(player["isAwaited"] and player["seat"] == view["seat"] for player in game["players"]):
        return None
    move = view["legalMoves"][0]
    return {"kind": move["kind"], **{part: move[part]["code"] for part in ("card", "target") if move[part]}}


async def play(server: str) -> None:
    async with connect(server) as visitor:
        token = (await visitor.execute(GraphQLRequest(SIGN_IN)))["guestSignIn"]["token"]

    async with connect(server, token) as player:
        table = {"tableId": (await player.execute(GraphQLRequest(CREATE)))["tableCreate"]["table"]["id"]}
        # The bot fills the table, and that starts the deal.
        await player.execute(GraphQLRequest(ADD_BOT, variable_values=table))

        played_version = 0
        async for update in player.subscribe(GraphQLRequest(FOLLOW, variable_values=table)):
            version, game = (update["tableUpdated"]["table"][field] for field in ("version", "game"))
            if game["phase"] == "OVER":
                for each in sorted(game["players"], key=lambda each: each["place"]):
                    print(f"{each['place']}. {each['user']['name']}: {each['outcome']}")
                return
            # An update from before our last move would have us move twice.
            if version < played_version or not (move := next_move(game)):
                continue
            request = GraphQLRequest(PLAY, variable_values={"input": {**table, **move, "seenVersion": version}})
            reply = (await player.execute(request))["movePlay"]
            if reply["userErrors"]:
                # The bot got in first, so a newer update is on its way.
                print("Refused:", reply["userErrors"][0]["message"])
            else:
                print(*move.values())
                played_version = reply["version"]


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"))
