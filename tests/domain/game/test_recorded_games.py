"""Games from a separate implementation of the rules."""

import json
import lzma
from pathlib import Path

import pytest

from durak_online.domain.game.position import deal
from durak_online.domain.game.rules import Adders, Rules, Variant
from durak_online.domain.game.shuffle import shuffled
from tests.support.notation import after, all_legal, cards

ARCHIVE = Path(__file__).parents[2] / "data" / "games.jsonl.xz"
GAMES = [json.loads(line) for line in lzma.decompress(ARCHIVE.read_bytes()).splitlines()]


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
    room = recorded["rules"]
    rules = Rules(Variant(room["variant"]), room["deckSize"], room["players"], Adders(room["adders"]), room["autoPass"])
    deck = shuffled(recorded["seed"], recorded["entropy"], rules.deck_size)
    assert tuple(deck) == cards(recorded["deck"])

    game = deal(rules, range(rules.max_players), deck)
    assert described(game) == recorded["start"]
    for expected in recorded["steps"]:
        game = after(game, expected["do"])
        assert {"do": expected["do"], **described(game)} == expected

    results = [game.results[seat] for seat in game.hands]
    assert [[result.place, result.outcome.value] for result in results] == recorded["results"]
