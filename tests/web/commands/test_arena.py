import pytest
import typer
from typer.testing import CliRunner

from durak_online.web.commands.arena import arena, interval


def run(arguments):
    app = typer.Typer(rich_markup_mode=None)
    app.command()(arena)
    return CliRunner().invoke(app, arguments.split())


def test_a_bot_against_its_own_twin_scores_exactly_half_because_seats_are_swapped():
    result = run("greedy greedy --games 20")

    assert result.exit_code == 0
    assert "20 games on 10 deals" in result.stdout
    assert "Score: 50.0% (95% interval 23.7% to 76.3%)" in result.stdout
    assert "Durak rate" not in result.stdout


def test_a_table_of_four_reports_the_durak_rate_and_the_cpu():
    result = run("STRONG Greedy --games 4 --players 4 --variant transfer --deck 24 --adders neighbours")

    assert "strong against greedy: 4 players, transfer, 24 cards" in result.stdout
    assert "Durak rate: " in result.stdout
    assert "CPU per move of strong: mean " in result.stdout


def test_teams_play_each_deal_once_from_each_side():
    result = run("greedy greedy --games 10 --players 6 --teams --variant transfer --show-trump --no-draws")

    assert "6 players, transfer, 36 cards, show_trump=true, draws=false, teams=true" in result.stdout
    assert "10 games on 5 deals: 5 out, 0 drawn, 5 lost" in result.stdout


def test_the_seed_decides_the_games():
    first, again, other = (run(f"easy normal --seed {seed}").stdout.splitlines()[1:3] for seed in (5, 5, 6))

    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("strong clever", "'clever' is not one of"),
        ("easy easy --games 7", "7 must be a multiple of 2"),
        ("easy easy --games 0", "Invalid value for '--games'"),
        ("easy easy --players 5 --deck 24", "24"),
        ("easy easy --players 0", "players"),
        ("easy easy --deck 40", "40"),
        ("easy easy --teams", "Teams need 4 or 6 players, not 2."),
        ("easy easy --show-trump", "only in Transfer"),
        ("easy easy --teams --players 4 --opener after_durak", "lowest trump"),
    ],
)
def test_bad_arguments_are_refused_with_the_reason(arguments, reason):
    result = run(arguments)

    assert result.exit_code == 2
    assert reason in result.stderr


def test_games_that_always_agree_on_a_deal_count_as_one():
    doubled = interval([[1, 1]] * 80 + [[0, 0]] * 20)

    # Wilson's interval for 80 of 100.
    assert doubled == pytest.approx((0.8, 0.711, 0.867), abs=0.001)


def test_a_clean_sweep_still_has_an_interval():
    assert interval([[1, 1]] * 10) == pytest.approx((1, 0.722, 1), abs=0.001)
