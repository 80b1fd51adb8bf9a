import numpy as np
import pytest
from support import result_of

from neurofrag.bots import load_bot
from neurofrag.evolve import ALGORITHMS
from neurofrag.recordings.replay import load_replay
from neurofrag.train.avoidance.coverage import ends_circling
from neurofrag.train.avoidance.symmetry import symmetrised
from neurofrag.train.avoidance.trials import Costs, charge
from neurofrag.train.recipe_loader import load_recipe


@pytest.mark.parametrize(
    ("last_turn", "turn", "near_wall", "change"),
    [
        (0, 0, False, 0),
        (0, 0.5, False, -1.25),
        (0.5, 1, False, -3),
        (1, -1, False, -4),
        (0, 0, True, -10),
        (-0.5, 2, True, -19),
    ],
)
def test_the_published_fitness(last_turn, turn, near_wall, change):
    costs, weights = Costs(), load_recipe("avoidance").fitness
    charge(costs, last_turn, turn, near_wall)
    assert (
        weights.oscillation * costs.reversals + weights.effort * costs.effort + weights.wall * costs.near_wall
        == -change
    )


@pytest.mark.parametrize(
    ("radius", "floor", "circling"),
    [(0, 200, True), (60, 200, True), (200, 200, True), (500, 200, False), (200, 20, False)],
)
def test_a_small_loop_counts_as_circling_unless_the_map_is_small(radius, floor, circling):
    way_there = np.linspace([3000, 0, 0], [radius, 0, 0], 600)
    angles = np.arange(600) / 5
    loop = radius * np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
    assert ends_circling(np.concatenate([way_there, loop]), floor) == circling


def test_the_report_flags_a_bot_that_gets_nowhere(tmp_path):
    (tmp_path / "stiff.toml").write_text('base = "avoidance"\nbot.top_turn = 0.01')
    result = result_of("train", tmp_path / "stiff.toml", "--generations", 0, "--seed", 1, "--out", tmp_path / "run")
    assert result["unseen_starts"]["circling"] > 0.9
    assert "It mostly circles" in (tmp_path / "run" / "report.html").read_text()


@pytest.mark.parametrize("algorithm", ["ga", "neat", "cma"])
@pytest.mark.parametrize("recurrent", [False, True])
def test_a_symmetric_network_is_half_the_difference_from_its_mirror_image(algorithm, recurrent):
    rows = np.random.default_rng(1).uniform(-1, 1, (50, 6))
    mirrored = np.column_stack([rows[:, -2::-1], -rows[:, -1]])
    for candidate in ALGORITHMS[algorithm](6, 1, 8, 1, recurrent=recurrent).ask():
        network = candidate.network
        turns = network.activate_many(rows)
        network.reset()
        expected = (turns - network.activate_many(mirrored)) / 2
        assert expected.any() and symmetrised(network).activate_many(rows) == pytest.approx(expected, abs=1e-5)


def test_avoidance_is_learned_without_merely_circling(tmp_path):
    options = ["--map", "maze", "--seed", 1]
    untrained, trained = (
        result_of("train", "avoidance", *options, "--generations", count, "--out", tmp_path / str(count))[
            "unseen_starts"
        ]
        for count in (0, 300)
    )
    assert trained["near_wall"] < 0.02 < untrained["near_wall"] and trained["area_covered"] > 0.3
    assert load_bot(tmp_path / "300").sensors[-1] == "self.last_turn"
    assert all(
        len(load_replay(tmp_path / "300" / f"{nav_level}.replay").players) for nav_level in ("early", "middle", "late")
    )
