"""A bot that plays Durak. Change `choose` to make it yours: docs/own-bot.md shows how.

python play.py [SERVER]          plays one game against the server's bot
python play.py [SERVER] --wait   accepts invitations until it is stopped
python play.py LINK              enters the tournament at that link
python play.py SERVER ID         does the same by its id

It needs: pip install "gql[websockets]"
"""

import argparse
import asyncio
import sys
from collections.abc import AsyncGenerator
from contextlib import aclosing
from pathlib import Path
from typing import Any
from uuid import uuid4

from gql import Client, GraphQLRequest
from gql.client import AsyncClientSession as Session
from gql.transport.exceptions import TransportError, TransportQueryError
from gql.transport.websockets import WebsocketsTransport

Json = dict[str, Any]

SIGN_IN = "mutation ($name: String!) { botSignIn(name: $name) { token userErrors { message } } }"
CREATE = """mutation ($key: String!) {
  tableCreate(input: { name: "Example", maxPlayers: 2, isPrivate: true, idempotencyKey: $key }) {
    table { id } userErrors { message }
  }
}"""
ADD_BOT = "mutation ($id: ID!, $key: String!) { botAdd(tableId: $id, idempotencyKey: $key) { userErrors { message } } }"
ACCEPT = "mutation ($id: ID!) { tableJoin(tableId: $id, forfeit: false) { userErrors { message } } }"
ENTER = "mutation ($id: ID!) { tournamentJoin(tournamentId: $id) { userErrors { message } } }"
# The table comes from the subscription alone: a reply may arrive after a newer update.
PLAY = "mutation ($input: MovePlayInput!) { movePlay(input: $input) { version userErrors { message } } }"
VIEWER = "query { viewer { user { id } tournamentIds table { id status } invitations { id status } } }"
CHANGES = "subscription { viewerUpdated { tournamentIds table { id status } invitations { id status } } }"
TOURNAMENT = "subscription ($id: ID!) { tournamentUpdated(tournamentId: $id) { viewerStanding { rank points } } }"
TABLE = """subscription ($id: ID!) {
  tableUpdated(tableId: $id) {
    table {
      version
      game {
        phase stockCount trump { code } pairs { attack { code } defence { code } }
        players { seat cardCount isAwaited place outcome user { name } }
        viewer { seat hand { code } legalMoves { kind card { code } target { code } } }
      }
    }
  }
}"""


def choose(game: Json) -> Json:
    """Picks a move. The server lists the legal ones, so a bot needs no rules. This one plays the first."""
    moves: list[Json] = game["viewer"]["legalMoves"]
    return moves[0]


def connect(server: str, token: str | None = None) -> Client:
    url = server.partition("?")[0].rstrip("/").replace("http", "ws", 1) + "/graphql"
    payload = {"Authorization": f"Bearer {token}"} if token else {}
    return Client(transport=WebsocketsTransport(url, init_payload=payload))


async def ask(bot: Session, document: str, **variables: object) -> Json:
    """Runs an operation, and gives its one field. A bot can outrun the server's limits, and then it waits."""
    while True:
        try:
            reply: Json = (await bot.execute(GraphQLRequest(document, variable_values=variables))).popitem()[1]
            return reply
        except TransportQueryError as error:
            if not (seconds := extensions_of(error).get("retryAfter")):
                raise
            await asyncio.sleep(seconds)


def extensions_of(error: TransportQueryError) -> Json:
    extensions: Json = (error.errors or [{}])[0].get("extensions", {})
    return extensions


async def insist(bot: Session, mutation: str, **variables: object) -> Json:
    """Runs a mutation, and ends the program if it is refused."""
    reply = await ask(bot, mutation, **variables)
    if reply["userErrors"]:
        sys.exit(reply["userErrors"][0]["message"])
    return reply


def follow(bot: Session, subscription: str, **variables: object) -> aclosing[AsyncGenerator[Json, None]]:
    return aclosing(bot.subscribe(GraphQLRequest(subscription, variable_values=variables)))


async def play_game(bot: Session, table_id: str) -> None:
    played_version = 0
    async with follow(bot, TABLE, id=table_id) as updates:
        async for update in updates:
            version, game = (update["tableUpdated"]["table"][field] for field in ("version", "game"))
            if game["phase"] == "OVER":
                for each in sorted(game["players"], key=lambda each: each["place"]):
                    print(f"{each['place']}. {each['user']['name']}: {each['outcome']}")
                return
            awaited = [each["seat"] for each in game["players"] if each["isAwaited"]]
            # An update from before our last move would have us move twice.
            if version < played_version or not game["viewer"] or game["viewer"]["seat"] not in awaited:
                continue
            chosen = choose(game)
            move = {
                "kind": chosen["kind"],
                **{part: chosen[part]["code"] for part in ("card", "target") if chosen[part]},
            }
            reply = await ask(bot, PLAY, input={"tableId": table_id, **move, "seenVersion": version})
            if reply["userErrors"]:
                # Someone got in first, so a newer update is on its way.
                print("Refused:", reply["userErrors"][0]["message"])
            else:
                print(*move.values())
                played_version = reply["version"]


async def attend(bot: Session, tournament_id: str | None) -> None:
    """Plays each game that is dealt to the bot, until its tournament deals no more. With none, accepts invitations."""
    # This subscription also keeps the bot online, and nobody is dealt in otherwise.
    async with follow(bot, CHANGES) as changes:
        async for _ in changes:
            # Changes pile up during a game, so ask how things stand now.
            viewer = await ask(bot, VIEWER)
            status = viewer["table"] and viewer["table"]["status"]
            invitations = [each["id"] for each in viewer["invitations"] if each["status"] == "WAITING"]
            if status == "PLAYING":
                await play_game(bot, viewer["table"]["id"])
            elif tournament_id and tournament_id not in viewer["tournamentIds"]:
                return
            elif not tournament_id and invitations and status != "WAITING":
                await ask(bot, ACCEPT, id=invitations[0])


async def play_tournament(bot: Session, tournament_id: str) -> None:
    # It also ends a pause, which a lost connection may have caused.
    await insist(bot, ENTER, id=tournament_id)
    print("Entered the tournament.")
    await attend(bot, tournament_id)
    async with follow(bot, TOURNAMENT, id=tournament_id) as updates:
        last = [update["tournamentUpdated"] async for update in updates][-1]
    print("Rank {rank}, with {points} points.".format_map(last["viewerStanding"]))


async def play_servers_bot(bot: Session, key: str) -> None:
    # After a lost connection, the keys give the same table and the same rival.
    table_id = (await insist(bot, CREATE, key=f"table {key}"))["table"]["id"]
    # The rival fills the table, and that starts the deal.
    await insist(bot, ADD_BOT, id=table_id, key=f"rival {key}")
    await play_game(bot, table_id)


async def sign_in(server: str, name: str) -> str:
    async with connect(server) as visitor:
        token: str = (await insist(visitor, SIGN_IN, name=name))["token"]
        return token


async def stay_connected(server: str, token: str, tournament_id: str | None, waits: bool) -> None:
    key = uuid4().hex
    while True:
        try:
            async with connect(server, token) as bot:
                if tournament_id:
                    return await play_tournament(bot, tournament_id)
                if not waits:
                    return await play_servers_bot(bot, key)
                print("Waiting for invitations to", (await ask(bot, VIEWER))["user"]["id"])
                await attend(bot, None)
        except (TransportError, OSError) as error:
            if isinstance(error, TransportQueryError) and extensions_of(error).get("code") != "UNAVAILABLE":
                raise
            if "4403" in str(error.__cause__):
                sys.exit("The server refuses this bot's token.")
        print("Connection lost. Reconnecting.")
        await asyncio.sleep(2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("address", nargs="?", default="http://127.0.0.1:8000", help="a server, or a tournament's link")
    parser.add_argument("tournament", nargs="?", help="a tournament's id")
    parser.add_argument("--wait", action="store_true", help="accept invitations")
    parser.add_argument("--name", default="Python", help="the name of a new account")
    parser.add_argument("--token-file", type=Path, help="keeps the account from one run to the next")
    options = parser.parse_args()
    server, _, route = options.address.partition("#")
    tournament_id = options.tournament or route.partition("/tournament/")[2]
    if route and not tournament_id:
        parser.error("that is not a tournament's link")

    file = options.token_file
    token = file.read_text().strip() if file and file.exists() else asyncio.run(sign_in(server, options.name))
    if file:
        file.touch(mode=0o600)
        file.write_text(token)
    asyncio.run(stay_connected(server, token, tournament_id, options.wait))


if __name__ == "__main__":
    main()
