"""`make bench`: runs us and the peers in turn, and prints medians, spread and ratios."""

import gc
import resource
import signal
import traceback
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Final

import typer
import uvloop
from msgspec import json
from rich.console import Console

from benchmarks.chart import draw
from benchmarks.release import missing_release
from benchmarks.report import print_outcome, print_verdicts
from benchmarks.results import Results
from benchmarks.runner import Runner
from benchmarks.scenarios import SCENARIOS
from benchmarks.servers import RELEASE, SERVERS
from benchmarks.trials import Size

_QUICK: Final = Size(
    seconds=2,
    warm_up_seconds=1.5,
    recorded_games=2,
    sockets=1000,
    table_steps=(1000, 2500),
    open_tables=1000,
    stored_games=10_000,
    lobby_changes=10,
    history_games=5,
    turns=6,
    entrants=400,
)
_WIDTH: Final = 200

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    scenarios: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(SCENARIOS)}. All by default.")] = None,
    servers: Annotated[str | None, typer.Option(help=f"Comma-separated, of {', '.join(SERVERS)}.")] = None,
    cases: Annotated[str | None, typer.Option(help='Comma-separated columns, such as "queries x10,idle x1".')] = None,
    repeats: Annotated[int | None, typer.Option(min=1, help="Trials of each server in each scenario.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="One short trial each, and smaller sizes.")] = False,
    seconds: Annotated[float | None, typer.Option(min=0.1, help="How long a trial is measured for.")] = None,
    folder: Annotated[
        Path, typer.Option(exists=True, file_okay=False, help="For the databases. It must be on a real disk.")
    ] = Path("/var/tmp"),
    save: Annotated[Path | None, typer.Option(dir_okay=False, help="Write every trial's figures as JSON.")] = None,
    chart: Annotated[Path | None, typer.Option(dir_okay=False, help="Draw the comparison, as SVG or PNG.")] = None,
) -> None:
    """Measure the server beside its peers, on loopback."""
    names = _chosen(scenarios or list(SCENARIOS), list(SCENARIOS))
    chosen_servers = _chosen(servers.split(","), list(SERVERS)) if servers else None
    all_cases = [case for name in names for case in SCENARIOS[name].subjects if case not in SERVERS]
    chosen_cases = _chosen(cases.split(","), all_cases) if cases else None
    size = _QUICK if quick else Size()
    size = replace(size, seconds=seconds or size.seconds)
    console, progress = Console(width=_WIDTH, highlight=False, markup=False), Console(stderr=True, style="dim")
    results: Results = {}
    failed: list[str] = []

    async def run_all(runner: Runner) -> None:
        for name in names:
            scenario = SCENARIOS[name]
            subjects = scenario.among(chosen_servers, chosen_cases)
            if RELEASE in subjects and (lack := missing_release()):
                console.print(f"Left out of {name}: the release. {lack}", style="yellow")
                subjects = [subject for subject in subjects if subject != RELEASE]
            if obstacle := scenario.obstacle():
                console.print(f"Left out: {name}. {obstacle}", style="yellow")
                continue
            try:
                results[name] = await runner.run(scenario, subjects, repeats or (1 if quick else scenario.repeats))
            except Exception:
                # A whole run is long, so the other scenarios go on.
                traceback.print_exc()
                failed.append(name)
                continue
            print_outcome(console, name, results[name])
            if save:
                save.write_bytes(json.encode(results))

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # Unwinding stops the servers.
    signal.signal(signal.SIGTERM, lambda _number, _frame: signal.raise_signal(signal.SIGINT))
    # A collection in the driver would show up as a server's latency. The runner collects between trials.
    gc.disable()
    with TemporaryDirectory(prefix="durak-bench-", dir=folder) as run_folder:
        uvloop.run(run_all(Runner(size, Path(run_folder).resolve(), progress.print)))
    print_verdicts(console, results)
    if chart:
        draw(results, chart)
    if failed:
        raise SystemExit(f"Failed: {', '.join(failed)}.")


def _chosen(given: list[str], known: list[str]) -> list[str]:
    names = [name.strip().lower() for name in given]
    for name in names:
        if name not in known:
            raise typer.BadParameter(f"{name!r} is not one of {', '.join(known)}.")
    return list(dict.fromkeys(names))


if __name__ == "__main__":
    app()
