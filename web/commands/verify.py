"""`durak verify`."""

import re
from typing import Annotated, Any, Final
from urllib.parse import urljoin

import httpx
import typer

from durak_online.domain.game.deal_check import ShownDeal, ShownStep, check_deal
from durak_online.web.commands.failures import fail

QUERY: Final = """
query ($id: ID!) {
  replay(gameId: $id) {
    rules { deckSize }
    trump { code }
    players { user { botLevel } }
    deal { commitment entropy seed }
    frames {
      hands { seat cards { code } }
      events {
        ... on CardsDrawn { seat count }
        ... on BoutEnded { defenderSeat taken pairs { attack { code } defence { code } } }
      }
    }
  }
}
"""
_REPLAY_LINK: Final = re.compile(r"(?P<page>https?://[^#]*)#.*?(?P<game>[0-9a-f]{24})", re.IGNORECASE)


def verify(
    game: Annotated[str, typer.Argument(help="A finished game's id, or the link to its replay.")],
    server: Annotated[str, typer.Option(help="Where the game was played, unless the link says.")] = (
        "http://127.0.0.1:8000"
    ),
    commitment: Annotated[str | None, typer.Option(help="The commitment that you saw before the deal.")] = None,
    entropy: Annotated[str | None, typer.Option(help="What you contributed after seeing it.")] = None,
    token: Annotated[str | None, typer.Option(help="Yours, if the server shows replays only to members.")] = None,
) -> None:
    """Recompute a finished game's deck from its seed, and compare it with what was dealt."""
    url = server.strip().rstrip("/").removesuffix("/graphql") + "/graphql"
    if link := _REPLAY_LINK.match(game.strip()):
        url, game = urljoin(link["page"], "graphql"), link["game"]
    commitment, entropy = (commitment or "").strip().lower() or None, (entropy or "").strip() or None
    try:
        findings = check_deal(_shown(_fetch_replay(url, game, (token or "").strip())), commitment, entropy)
    except (LookupError, AttributeError, TypeError, ValueError):
        fail("the server's answer is malformed, so the deal cannot be confirmed")
    for finding in findings:
        typer.echo(f"{'ok    ' if finding.holds else 'FAILED'}  {finding.claim}")
    if not all(finding.holds for finding in findings):
        fail("the deal does not check out")
    if commitment and entropy:
        typer.echo(
            "The deal checks out. If you contributed after seeing the commitment, and nobody who knew the seed "
            "contributed after you, the server did not choose it."
        )
    else:
        typer.echo("The deal checks out. To show that the server did not choose it, add --commitment and --entropy.")


def _fetch_replay(url: str, game_id: str, token: str) -> Any:
    if not (token.isascii() and token.isprintable()):
        fail("--token: a token is one line of ASCII characters")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        response = httpx.post(url, json={"query": QUERY, "variables": {"id": game_id}}, headers=headers)
        answer = response.raise_for_status().json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        fail(f"no answer from {url}: {str(error).splitlines()[0]}")
    if errors := answer.get("errors"):
        needs_token = errors[0].get("extensions", {}).get("code") == "UNAUTHENTICATED"
        fail(f"the server says {errors[0].get('message')!r}" + (". Give a member's --token." if needs_token else ""))
    return answer["data"]["replay"] or fail(f"there is no finished game {game_id!r}")


def _shown(replay: Any) -> ShownDeal:
    deal = replay["deal"]
    if deal["commitment"] == "" and deal["seed"] is None:
        fail("the server says that this is a practice game, which has no deal to check")
    return ShownDeal(
        replay["rules"]["deckSize"],
        deal["commitment"],
        deal["entropy"],
        deal["seed"],
        replay["trump"]["code"],
        [_step(frame) for frame in replay["frames"]],
        [player["user"]["botLevel"] is not None for player in replay["players"]],
    )


def _step(frame: Any) -> ShownStep:
    return ShownStep(
        {hand["seat"]: [card["code"] for card in hand["cards"]] for hand in frame["hands"]},
        [(event["seat"], event["count"]) for event in frame["events"] if "count" in event],
        {
            event["defenderSeat"]: [card["code"] for pair in event["pairs"] for card in pair.values() if card]
            for event in frame["events"]
            if event.get("taken")
        },
    )
