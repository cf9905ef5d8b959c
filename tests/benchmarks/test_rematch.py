import random

import pytest

from benchmarks import rematch
from benchmarks.release import missing_release
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.strong import former_move, strong_move
from durak_online.domain.game.rules import Rules, Variant

pytestmark = pytest.mark.skipif(bool(missing_release()), reason=str(missing_release()))


def test_todays_bot_plays_the_releases_from_both_seats(capsys):
    rematch.main(Variant.TRANSFER, games=2)

    title, games, score, cpu = capsys.readouterr().out.splitlines()
    assert title == "strong against strong of 0ec8bf7: 2 players, transfer, 36 cards, seed 1"
    assert games.startswith("2 games on 1 deals")
    assert "95% interval" in score and cpu.startswith("CPU per move of strong")


@pytest.mark.slow
def test_the_release_understands_its_sights_and_so_plays_transfer_as_former_does():
    """It had no networks for that variant."""
    pairs = []
    with rematch.strong_bot_of(rematch.RIVAL) as release:

        def compared(sight, _):
            seed = random.Random(len(pairs)).getrandbits(64)
            pairs.append((release(sight, random.Random(len(pairs))), former_move(sight, random.Random(seed))))
            return pairs[-1][0]

        list(
            positions(
                seeded_deal(Rules(Variant.TRANSFER, max_players=2), "same"), [compared, strong_move], random.Random(1)
            )
        )

    assert len(pairs) > 20
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
