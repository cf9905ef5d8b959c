"""A short run of the training for three to six players."""

import numpy as np
import pytest

from benchmarks.training import crowd_network as training
from durak_online.domain.bots.crowd_network import CrowdNetworks, trained_for_crowds
from durak_online.domain.bots.crowd_search import as_crowds
from durak_online.domain.bots.crowds import Crowds
from durak_online.domain.bots.network import read_networks
from durak_online.domain.bots.world import World
from durak_online.domain.game.rules import Rules
from tests.domain.bots.samples import unruly_game

pytestmark = pytest.mark.slow


def test_it_begins_to_judge_positions_as_the_shipped_networks_do(tmp_path):
    games = [game for seed in range(20) for game, _ in unruly_game(Rules(), seed, leaving=0)]
    late = [game for game in games if not game.stock and not game.bout.pairs and len(game.in_game) == 3]
    positions = Crowds.of(np.hstack([np.vstack(as_crowds([World.of(game)], 0)[0]) for game in late]))

    training.main(rounds=16, games=400, output=tmp_path / "weights.npz")

    learned, shipped = CrowdNetworks(read_networks(tmp_path / "weights.npz")), trained_for_crowds()
    risks = [networks.risks(positions)[positions.hands != 0] for networks in (learned, shipped)]
    assert np.corrcoef(*risks)[0, 1] > 0.5
