"""Draws the rows that compare us with the peers."""

from pathlib import Path
from typing import Final

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from benchmarks.report import rounded
from benchmarks.results import Outcome, Results
from benchmarks.servers import NO_FAST_PATH, US
from benchmarks.trials import CPU

_PANELS: Final = {"busy": CPU, "steady": CPU, "spectators": CPU, "memory": "KB a socket"}
_OURS: Final = "#1b7f5c"
_THEIRS: Final = "#aab2bb"
_INK: Final = "#24292f"


def draw(results: Results, path: Path) -> None:
    figure = Figure(figsize=(9, 5.2), layout=ConstrainedLayoutEngine(hspace=0.08, wspace=0.06))
    for axes, (name, measure) in zip(figure.subplots(2, 2).flat, _PANELS.items(), strict=True):
        if name in results:
            _draw_panel(axes, results[name], measure)
        else:
            axes.set_axis_off()
    figure.supxlabel("Shorter is better. Bars are medians; lines span the lowest and highest trial.", fontsize=9)
    save(figure, path)


def save(figure: Figure, path: Path) -> None:
    """The same figures give the same file."""
    with matplotlib.rc_context({"svg.hashsalt": "durak", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})


def _draw_panel(axes: Axes, outcome: Outcome, measure: str) -> None:
    # Its bar would dwarf the rest.
    subjects = [subject for subject in outcome.trials if subject != NO_FAST_PATH]
    spreads = {subject: spread for subject in subjects if (spread := outcome.spread(subject, measure))}
    for subject, spread in spreads.items():
        whiskers = [[spread.median - spread.low], [spread.high - spread.median]]
        bar = axes.barh(subject, spread.median, xerr=whiskers, color=_OURS if subject == US else _THEIRS, ecolor=_INK)
        axes.bar_label(bar, [rounded(spread.median)], padding=4, fontweight="bold" if subject == US else "normal")
    axes.set_title(f"{outcome.title}\n{measure}", loc="left", fontsize=10, color=_INK)
    axes.invert_yaxis()
    axes.margins(x=0.15)
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
