"""Prints a run's figures."""

from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.results import Outcome, Results, Spread
from benchmarks.targets import GOALS


def rounded(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def print_outcome(console: Console, name: str, outcome: Outcome) -> None:
    table = Table("median (lowest to highest)", *outcome.trials, title=f"{name}: {outcome.title}", box=box.MARKDOWN)
    measures = dict.fromkeys(measure for trials in outcome.trials.values() for each in trials for measure in each)
    for measure in measures:
        table.add_row(measure, *(_cell(outcome.spread(subject, measure)) for subject in outcome.trials))
    console.print(table)
    for warning in outcome.warnings:
        console.print(f"Warning: {warning}.", style="yellow")


def print_verdicts(console: Console, results: Results) -> None:
    table = Table("scenario", "of", "measure", "measured", "target", "verdict", title="Targets", box=box.MARKDOWN)
    for goal in GOALS:
        if (value := goal.value(results)) is not None:
            unit = f"× {goal.other}" if goal.other else ""
            bound = f"at {'least' if goal.at_least else 'most'} {rounded(goal.bound)}{unit}"
            verdict = "met" if goal.is_met_by(value) else "MISSED"
            table.add_row(goal.scenario, goal.subject, goal.measure, rounded(value) + unit, bound, verdict)
    if table.rows:
        console.print(table)


def _cell(spread: Spread | None) -> str:
    if spread is None:
        return ""
    if spread.low == spread.high:
        return rounded(spread.median)
    return f"{rounded(spread.median)} ({rounded(spread.low)} to {rounded(spread.high)})"
