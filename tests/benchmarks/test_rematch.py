import pytest

from benchmarks import rematch
from benchmarks.release import missing_release
from durak_online.domain.game.rules import Variant


@pytest.mark.skipif(bool(missing_release()), reason=str(missing_release()))
def test_todays_bot_plays_the_releases_from_both_seats(capsys):
    rematch.main(Variant.TRANSFER, games=2)

    title, games, score, cpu = capsys.readouterr().out.splitlines()
    assert title == "strong against strong of 0ec8bf7: 2 players, transfer, 36 cards, seed 1"
    assert games.startswith("2 games on 1 deals")
    assert "95% interval" in score and cpu.startswith("CPU per move of strong")
