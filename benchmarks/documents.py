"""What the driver sends: the web client's documents, of the release for comparisons and of today for sizing."""

from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Final

from graphql import parse, print_ast, separate_operations

ROOT: Final = Path(__file__).parents[1]

_OPERATIONS: Final = separate_operations(parse(Path(__file__).with_suffix(".graphql").read_text()))


def _from_client(name: str) -> str:
    """One operation with the fragments that it uses."""
    return print_ast(_OPERATIONS[name])


TABLE_UPDATED: Final = _from_client("TableUpdated")
MOVE_PLAY: Final = _from_client("MovePlay")
GAME_START: Final = _from_client("GameStart")
TABLE_CREATE: Final = _from_client("TableCreate")
TABLE_JOIN: Final = _from_client("TableJoin")
TABLE_LEAVE: Final = _from_client("TableLeave")
QUICK_GAME: Final = _from_client("QuickGame")
BOT_ADD: Final = _from_client("BotAdd")
HISTORY: Final = _from_client("History")
REPLAY: Final = _from_client("Replay")
LOBBY_UPDATED: Final = _from_client("LobbyUpdated")
LOBBY_LENGTH: Final = 24

SIGN_IN: Final = "mutation SignIn($name: String!) { guestSignIn(name: $name) { token userErrors { code } } }"
# The client subscribes to these two, and a node answers that from memory. As queries, they read the store.
VIEWER: Final = _from_client("ViewerUpdated").replace("subscription", "query").replace("viewerUpdated {", "viewer {")
LOBBY_PAGE: Final = LOBBY_UPDATED.replace("subscription", "query").replace("lobbyUpdated(", "tables(")
VIEWER_UPDATED: Final = "subscription { viewerUpdated { isAwaited blocked { id } table { id name status } } }"

_FILTER_CHOICES: Final[dict[str, list[object]]] = {
    "variant": ["CLASSIC", "TRANSFER"],
    "deckSize": [24, 36, 52],
    "joinable": [True, False],
    "pace": ["FAST", "NORMAL", "SLOW"],
    "teams": [True, False],
    "hasHouseRules": [True, False],
    "maxPlayers": [2, 3, 4, 5, 6],
}


def lobby_filters() -> list[dict[str, object]]:
    """All 7,776 that there are, shuffled the same way every time."""
    combinations = product(*([None, *choices] for choices in _FILTER_CHOICES.values()))
    filters = [dict(zip(_FILTER_CHOICES, each, strict=True)) for each in combinations]
    Random(0).shuffle(filters)
    return filters


@cache
def of_todays_client(name: str) -> str:
    """One of the web client's operations as it is now, with the fragments that it uses."""
    text = "\n".join(path.read_text() for path in sorted((ROOT / "web/client/src/graphql").glob("*.graphql")))
    return print_ast(separate_operations(parse(text))[name])
