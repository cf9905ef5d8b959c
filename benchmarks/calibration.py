"""Checks the chances that reviews give against how games end, and draws `docs/images/calibration.svg`.

    python -m benchmarks.calibration

The strong bot plays itself in duels of each variant on 36 cards, on deals that no tuning used.
"""

import random
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Final

import typer
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from tqdm import trange

from benchmarks.chart import save
from durak_online.domain.bots.judgement import judge
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.sight import Sight
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.features.reviews.decisions import Decision, decision_at
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Rules, Variant

PLOT: Final = Path(__file__).parents[1] / "docs/images/calibration.svg"
# Decisions in one game share its outcome, so only a few are taken from each.
A_GAME: Final = 8

# The chance given on average, the share that came true, and the number of cases.
Tenth = tuple[float, float, int]


def sample(variant: Variant, seed: str) -> list[tuple[Decision, bool]]:
    """Some of one game's decisions, each with whether its player escaped being the durak."""
    rng, steps = random.Random(seed), list[tuple[Sight, Move]]()

    def noted(sight: Sight, own_rng: random.Random) -> Move | None:
        move = strong_move(sight, own_rng)
        if move and len(sight.legal_moves) > 1:
            steps.append((sight, move))
        return move

    *_, (end, _) = positions(seeded_deal(Rules(variant, max_players=2), seed), [noted] * 2, rng)
    return [
        (decision, end.results[sight.seat].outcome is not Outcome.DURAK)
        for sight, move in rng.sample(steps, min(A_GAME, len(steps)))
        if (decision := decision_at(0, sight, move, judge(sight)))
    ]


def tenths_of(cases: list[tuple[Decision, bool]]) -> list[Tenth]:
    groups: dict[int, list[tuple[float, bool]]] = {}
    for decision, escaped in cases:
        groups.setdefault(min(9, int(10 * decision.chance_played)), []).append((decision.chance_played, escaped))
    return [
        (fmean(chance for chance, _ in group), fmean(escaped for _, escaped in group), len(group))
        for _, group in sorted(groups.items())
    ]


def draw(axes: Axes, variant: Variant, tenths: list[Tenth]) -> None:
    axes.fill_between([0, 100], [-10, 90], [10, 110], color="#e6eaee", label="Within 10 points")
    axes.plot([0, 100], [0, 100], color="#aab2bb")
    given, true = ([100 * tenth[column] for tenth in tenths] for column in (0, 1))
    axes.plot(given, true, "o-", color="#1b7f5c", clip_on=False, label="Each tenth, with its cases")
    for x, y, (*_, count) in zip(given, true, tenths, strict=True):
        axes.annotate(str(count), (x, y), xytext=(4, -11), textcoords="offset points", fontsize=8)
    axes.set(
        title=variant.capitalize(), xlim=(0, 100), ylim=(0, 100), xlabel="Chance given, %", ylabel="Not the durak, %"
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper left")


def main(games: int = 400, seed: int = 1, plot: Path = PLOT) -> None:
    figure = Figure(figsize=(9, 4.4), layout="constrained")
    for variant, axes in zip(Variant, figure.subplots(1, len(Variant)), strict=True):
        cases = [case for game in trange(games, leave=False) for case in sample(variant, f"calibration {seed} {game}")]
        tenths, verdicts = tenths_of(cases), Counter(each.verdict for each, _ in cases)
        typer.echo(f"{variant}: {', '.join(f'{name} {count}' for name, count in verdicts.most_common())}")
        for given, true, count in tenths:
            typer.echo(f"Given {given:.1%}, true {true:.1%}, in {count} decisions")
        draw(axes, variant, tenths)
    save(figure, plot)


if __name__ == "__main__":
    typer.run(main)
