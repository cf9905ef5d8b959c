"""Games from a separate implementation of the rules."""

import json
import lzma
from pathlib import Path

import msgspec
import pytest
from strawberry.utils.str_converters import to_snake_case

from durak_online.domain.game.position import deal
from durak_online.domain.game.rules import Rules
from durak_online.domain.game.shuffle import shuffled
from tests.support.notation import after, all_legal, cards

ARCHIVES = [Path(__file__).parents[2] / "data" / name for name in ("games.jsonl.xz", "house-games.jsonl.xz")]
GAMES = [json.loads(line) for archive in ARCHIVES for line in lzma.decompress(archive.read_bytes()).splitlines()]


def rules_of(recorded):
    chosen = {to_snake_case(name): choice for name, choice in recorded["rules"].items()}
    return msgspec.convert({"max_players": chosen.pop("players"), **chosen}, Rules)


def described(game):
    bout = game.bout
    if game.is_over:
        return {"phase": "OVER"}
    return {
        "phase": bout.phase.value,
        "bout": bout.number,
        "attacker": bout.attacker,
        "defender": bout.defender,
        "awaited": game.awaited,
        "counts": [len(hand) for hand in game.hands.values()],
        "legal": all_legal(game),
    }


@pytest.mark.parametrize("recorded", GAMES, ids=range(len(GAMES)))
def test_the_engine_reproduces_every_position_legal_move_and_result(recorded):
    rules = rules_of(recorded)
    deck = shuffled(recorded["seed"], recorded["entropy"], rules.deck_size)
    assert tuple(deck) == cards(recorded["deck"])

    game = deal(rules, range(rules.max_players), deck, last_durak=recorded.get("lastDurak"))
    assert described(game) == recorded["start"]
    for expected in recorded["steps"]:
        game = after(game, expected["do"])
        assert {"do": expected["do"], **described(game)} == expected

    results = [game.results[seat] for seat in game.hands]
    assert [[result.place, result.outcome.value] for result in results] == recorded["results"]
