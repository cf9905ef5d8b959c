"""The training's compiled parts against the bot's own, and a short run of it."""

import numpy as np
import pytest

from benchmarks.training import network as training
from benchmarks.training import solver, sparse, tells
from durak_online.domain.bots import network
from durak_online.domain.bots.duels import Positions
from durak_online.domain.bots.features import INPUTS, NUMBERS, SETS, inputs_of
from durak_online.domain.bots.memory import Play
from durak_online.domain.bots.network_search import as_duel_sets
from durak_online.domain.game.rules import Variant
from tests.domain.bots.samples import solved_leads

pytestmark = pytest.mark.slow


def test_it_solves_and_multiplies_as_the_bot_does_and_learns(tmp_path):
    """All in one, so that only one of pytest's workers compiles."""
    for variant in Variant:
        hands, exact = solved_leads(300, 7, variant)
        endgames = Positions(*np.ascontiguousarray(as_duel_sets(hands).T))
        assert list(solver.scores(endgames.attack, endgames.defence, endgames.trump, solver.new_memo(variant))) == exact

    noise = np.random.default_rng(1)
    features = np.vstack([noise.integers(2**36, size=(SETS, 50)), noise.integers(-2, 15, (NUMBERS, 50))])
    first, errors = (noise.normal(size=(rows, sparse.UNITS)).astype(np.float32) for rows in (INPUTS, 50))
    assert sparse.sums(features, first) == pytest.approx(inputs_of(features) @ first, abs=1e-3)
    assert sparse.slopes(features, errors) == pytest.approx(inputs_of(features).T @ errors, abs=1e-3)

    training.main(Variant.TRANSFER, rounds=10, games=1000, output=tmp_path / "network.npz")
    chances = network.read_networks(tmp_path / "network.npz").attackers_chances(endgames)
    assert np.corrcoef(chances, exact)[0, 1] > 0.5


def test_the_fitted_tells_say_that_whoever_takes_seldom_holds_a_plain_defence(tmp_path):
    tells.main(games=30, output=tmp_path / "tells.npz")

    # A plain card was taken with a long stock, and the cards are dearer ones of its suit.
    assert np.load(tmp_path / "tells.npz")["factors"][Play.TAKE_ONE, 0, 0, -1, 1:3].max() < 0.7
