"""`durak arena`: one bot against a table of another, with confidence intervals."""

import random
import time
from collections.abc import Sequence
from enum import StrEnum, auto
from math import sqrt
from statistics import NormalDist, fmean, variance
from typing import Annotated, Final

import typer
from msgspec.structs import asdict
from tqdm import trange

from durak_online.domain.bots.self_play import Bot, positions, seeded_deal
from durak_online.domain.bots.sight import Sight
from durak_online.domain.bots.simple import easy_move, greedy_move, normal_move
from durak_online.domain.common.refusals import Refusal
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Adders, Opener, Rules, Variant


class Contender(StrEnum):
    GREEDY = auto()
    EASY = auto()
    NORMAL = auto()
    SKILLED = auto()
    STRONG = auto()
    CLOSER = auto()
    FORMER = auto()


def bot_of(contender: Contender) -> Bot:
    # Late, so that no other command loads NumPy.
    from durak_online.domain.bots import strong

    bots: dict[Contender, Bot] = {
        Contender.GREEDY: lambda sight, _: greedy_move(sight),
        Contender.EASY: easy_move,
        Contender.NORMAL: normal_move,
        Contender.SKILLED: strong.skilled_move,
        Contender.STRONG: strong.strong_move,
        Contender.CLOSER: strong.closer_move,
        Contender.FORMER: strong.former_move,
    }
    return bots[contender]


POINTS: Final = {Outcome.OUT: 1.0, Outcome.DRAW: 0.5, Outcome.DURAK: 0.0}
Z_95: Final = NormalDist().inv_cdf(0.975)


class TimedBot:
    def __init__(self, contender: Contender) -> None:
        self._contender, self._bot = contender, bot_of(contender)
        self._seconds: list[float] = []

    def __call__(self, sight: Sight, rng: random.Random) -> Move | None:
        started = time.process_time()
        move = self._bot(sight, rng)
        self._seconds.append(time.process_time() - started)
        return move

    def __str__(self) -> str:
        mean, most = 1000 * fmean(self._seconds), 1000 * max(self._seconds)
        return f"CPU per move of {self._contender}: mean {mean:.2f} ms, max {most:.2f} ms"


def interval(by_deal: Sequence[Sequence[float]]) -> tuple[float, float, float]:
    """The mean of values from 0 to 1, and the ends of its 95% Wilson interval.

    Games on one deal are not independent, so the spread between deals says how many games they are worth.
    """
    means = [fmean(values) for values in by_deal]
    mean = fmean(means)
    worth = float(len(means))
    if len(set(means)) > 1:
        worth *= min(len(by_deal[0]), mean * (1 - mean) / variance(means))
    pull = Z_95**2 / worth
    centre = (mean + pull / 2) / (1 + pull)
    radius = Z_95 * sqrt((mean * (1 - mean) + pull / 4) / worth) / (1 + pull)
    return mean, max(0.0, centre - radius), min(1.0, centre + radius)


def arena(
    bot: Annotated[Contender, typer.Argument(case_sensitive=False, help="The bot to measure.")],
    rival: Annotated[Contender, typer.Argument(case_sensitive=False, help="The bot in every other seat.")],
    games: Annotated[int, typer.Option(min=1, help="A multiple of the number of players, or of 2 with teams.")] = 120,
    players: Annotated[int, typer.Option(help="From 2 to 6, or to 4 with 24 cards.")] = 2,
    variant: Annotated[Variant, typer.Option(case_sensitive=False)] = Variant.CLASSIC,
    deck: Annotated[int, typer.Option(help="24, 36 or 52 cards.")] = 36,
    adders: Annotated[Adders, typer.Option(case_sensitive=False)] = Adders.EVERYONE,
    five_before_discard: Annotated[bool, typer.Option(help="Five cards at most until the first discard.")] = False,
    show_trump: Annotated[bool, typer.Option(help="In transfer, a trump may be shown instead of played.")] = False,
    draws: Annotated[bool, typer.Option(help="Without them, the last to go out loses.")] = True,
    opener: Annotated[Opener, typer.Option(case_sensitive=False, help="Seat 0 counts as the last durak.")] = (
        Opener.LOWEST_TRUMP
    ),
    teams: Annotated[bool, typer.Option(help="BOT takes every seat of one team. Needs 4 or 6 players.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
) -> None:
    """Play bots against each other, each deal once from each seat or team, and print the score."""
    try:
        rules = Rules(
            variant,
            deck,
            players,
            adders,
            five_before_discard=five_before_discard,
            show_trump=show_trump,
            draws=draws,
            opener=opener,
            teams=teams,
        )
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal)) from None
    ours, theirs = TimedBot(bot), TimedBot(rival)
    play_match(f"{bot} against {rival}", ours, theirs, rules, games, seed)
    typer.echo(f"{ours}\n{theirs}")


def play_match(title: str, ours: Bot, theirs: Bot, rules: Rules, games: int, seed: int) -> None:
    """Plays each deal once from each seat or team, and prints our score."""
    sides = rules.max_players // len(rules.side_of(0))
    if games % sides:
        reason = f"Each deal is played once from each side, so {games} must be a multiple of {sides}."
        raise typer.BadParameter(reason, param_hint="--games")

    outcomes: list[Outcome] = []
    stalemates = 0
    for number in trange(games, unit="game", leave=False):
        deal, seat = divmod(number, sides)
        bots = [ours if other in rules.side_of(seat) else theirs for other in range(rules.max_players)]
        start = seeded_deal(rules, f"arena {seed} deal {deal}")
        *_, (end, _) = positions(start, bots, random.Random(f"arena {seed} game {number}"))
        outcomes.append(end.results[seat].outcome)
        stalemates += end.rules.is_stalemate(end.bout.number, end.takes_in_a_row)

    by_deal = [outcomes[first : first + sides] for first in range(0, games, sides)]
    typer.echo(f"{title}: {_described(rules)}, seed {seed}")
    typer.echo(
        f"{games} games on {len(by_deal)} deals: {outcomes.count(Outcome.OUT)} out, "
        f"{outcomes.count(Outcome.DRAW)} drawn, {outcomes.count(Outcome.DURAK)} lost, {stalemates} stalemates"
    )
    _report("Score", [[POINTS[outcome] for outcome in deal] for deal in by_deal])
    if sides > 2:
        _report("Durak rate", [[outcome is Outcome.DURAK for outcome in deal] for deal in by_deal])


def _described(rules: Rules) -> str:
    usual = asdict(Rules(rules.variant, rules.deck_size, rules.max_players))
    chosen = [f"{name}={choice}".lower() for name, choice in asdict(rules).items() if choice != usual[name]]
    return ", ".join([f"{rules.max_players} players", rules.variant.lower(), f"{rules.deck_size} cards", *chosen])


def _report(name: str, by_deal: Sequence[Sequence[float]]) -> None:
    mean, low, high = interval(by_deal)
    typer.echo(f"{name}: {mean:.1%} (95% interval {low:.1%} to {high:.1%})")
