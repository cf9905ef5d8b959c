"""A host site's backend. It knows the game only by its GraphQL API and its webhook."""

import os
import time
from pathlib import Path
from typing import Any

import httpx
import jwt
from standardwebhooks import Webhook, WebhookVerificationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route

GAME = os.environ["DURAK_URL"]
NAMES = {"anna": "Anna", "boris": "Boris"}

INVITE = """mutation ($users: [UserRef!]!, $key: String) {
  siteMatchCreate(
    input: {name: "From the chat", rules: {deckSize: 24}, users: $users, league: "chat", idempotencyKey: $key}
  ) { userErrors { message } }
}"""
LEAGUE = 'query { site { league(name: "chat") { nodes { rank user { name } points games } } } }'
RESULT = "query ($id: ID!) { replay(gameId: $id) { players { outcome user { name } } } }"
PROFILE = "query ($sub: String!) { site { user(ref: {externalId: $sub}) { user { stats { played lost } } } } }"
REPORTS = "query { site { reports(first: 100) { nodes { id messageId } } } }"
REMOVE = 'mutation ($id: ID!) { siteMessagesRemove(messageIds: [$id], reason: "Reported") { userErrors { code } } }'
RESOLVE = "mutation ($id: ID!) { siteReportResolve(reportId: $id) { userErrors { code } } }"

# By the id of the event behind each line, so that an event that comes twice is shown once.
chat: dict[str, dict[str, str | None]] = {}


async def ask_game(document: str, **variables: object) -> Any:
    headers = {"Authorization": f"Bearer {os.environ['DURAK_SERVICE_KEYS']}"}
    async with httpx.AsyncClient(headers=headers, trust_env=False) as http:
        answer = (await http.post(f"{GAME}/graphql", json={"query": document, "variables": variables})).json()
    if "errors" in answer:
        raise HTTPException(502, answer["errors"][0]["message"])
    return answer["data"]


def user_of(request: Request) -> str:
    """A real site would look at its session here."""
    user: str = request.path_params["user"]
    if user not in NAMES:
        raise HTTPException(404, f"The users are {' and '.join(NAMES)}.")
    return user


def page(_: Request) -> Response:
    return HTMLResponse(Path(__file__).with_name("page.html").read_text("utf-8").replace("GAME", GAME))


def token(request: Request) -> Response:
    user, now = user_of(request), int(time.time())
    claims = {"sub": user, "name": NAMES[user], "iat": now, "exp": now + 600}
    return PlainTextResponse(jwt.encode(claims, os.environ["DURAK_JWT_SECRET"], "HS256"))


async def invite(request: Request) -> Response:
    users, key = [{"externalId": user} for user in NAMES], f"{user_of(request)} after line {len(chat)}"
    errors = (await ask_game(INVITE, users=users, key=key))["siteMatchCreate"]["userErrors"]
    return PlainTextResponse(errors[0]["message"] if errors else "")


async def lines(request: Request) -> Response:
    return JSONResponse([line for line in chat.values() if line["only_for"] in (None, user_of(request))])


async def profile(request: Request) -> Response:
    user = user_of(request)
    known = (await ask_game(PROFILE, sub=user))["site"]["user"]
    stats = known["user"]["stats"] if known else {"played": 0, "lost": 0}
    return PlainTextResponse(f"{NAMES[user]}. Games: {stats['played']}. The durak in: {stats['lost']}.")


async def league(_: Request) -> Response:
    rows = (await ask_game(LEAGUE))["site"]["league"]["nodes"]
    table = [f"{row['rank']}. {row['user']['name']}. Points: {row['points']}. Games: {row['games']}." for row in rows]
    return PlainTextResponse("\n".join(table) or "Nobody has played yet.")


async def webhook(request: Request) -> Response:
    try:
        event = Webhook(os.environ["DURAK_WEBHOOK_SECRET"]).verify(await request.body(), dict(request.headers))
    except WebhookVerificationError:
        return Response(status_code=401)
    data = event["data"]

    def post(text: str, only_for: str | None = None) -> None:
        chat[request.headers["webhook-id"]] = {"text": text, "table": data["tableId"], "only_for": only_for}

    match event["type"]:
        case "invited":
            post("A game of Durak is waiting.")
        case "turn.waiting":
            # A real site would send a push.
            post("It is your turn.", data["users"][0]["externalId"])
        case "game.ended":
            players = (await ask_game(RESULT, id=data["gameId"]))["replay"]["players"]
            losers = [player["user"]["name"] for player in players if player["outcome"] == "DURAK"]
            post(f"The game is over. The durak: {', '.join(losers) or 'nobody'}.")
        case "reported":
            await uphold_reports()
    return Response(status_code=204)


async def uphold_reports() -> None:
    """A real site would ask a moderator first."""
    for report in (await ask_game(REPORTS))["site"]["reports"]["nodes"]:
        if report["messageId"]:
            await ask_game(REMOVE, id=report["messageId"])
        await ask_game(RESOLVE, id=report["id"])


own_pages = [
    Route("/", page),
    Route("/token", token),
    Route("/chat", lines),
    Route("/profile", profile),
    Route("/league", league),
    Route("/invite", invite, methods=["POST"]),
]
site = Starlette(routes=[Route("/webhook", webhook, methods=["POST"]), Mount("/{user}", routes=own_pages)])
