import numpy as np
import pytest
from support import SAMPLES, refusal, result_of, wired

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.nets.surgery import with_inputs_held, with_outputs, with_outputs_held, without_recurrence
from neurofrag.stats.shares import Share, difference_interval
from neurofrag.train.deathmatch.ablation import ablate
from neurofrag.train.deathmatch.recipe import Phase
from neurofrag.train.deathmatch.scoring import Scorer
from neurofrag.workers.threads import Workers


def test_surgery_changes_only_what_it_names():
    neurons = [
        {"activation": "identity", "bias": 1.0, "links": [[0, 2.0], [1, 3.0], [3, 1.0]]},
        {"activation": "identity", "bias": 0.0, "links": [[2, 1.0]]},
    ]
    network = Network.from_dict({"inputs": 2, "outputs": [2, 3, 1], "neurons": neurons})
    rows = [[1, 1], [1, 1]]
    assert network.activate_many(rows).tolist() == [[6, 6, 1], [12, 12, 1]]
    assert without_recurrence(network).activate_many(rows).tolist() == [[6, 6, 1], [6, 6, 1]]
    assert with_inputs_held(network, {1: 2}).activate_many(rows).tolist() == [[9, 9, 2], [18, 18, 2]]
    assert with_outputs_held(network, {0: -1}).activate_many(rows).tolist() == [[-1, 6, 1], [-1, 12, 1]]
    assert with_outputs(network, [2, 0]).activate_many(rows).tolist() == [[1, 6], [1, 12]]


def test_the_interval_of_a_difference_holds_the_truth_95_times_in_100():
    rng = np.random.default_rng(1)

    def holds():
        fights = rng.integers(5, 30, 24)
        ease = rng.uniform(0.5, 0.9, 24)  # of each pair's map
        first, second = (rng.binomial(fights, ease - loss) for loss in (0, 0.1))
        low, high = difference_interval(
            *(Share.of_matches(zip(won, fights - won, strict=True)) for won in (first, second))
        )
        return low < 0.1 < high

    assert 0.93 < np.mean([holds() for _ in range(1500)]) < 0.97
    assert difference_interval(Share.of_matches([(3, 1)]), Share.of_matches([(1, 3)])) == (-1, 1)


def test_what_a_bot_uses_is_worth_something_and_what_it_ignores_nothing():
    sensors = ["enemy.yaw", "enemy.pitch", "enemy.visible", "route.yaw", "alert.yaw", "missile.side", "self.jink"]
    links = [(name, "aim.turn", 1) for name in sensors if name.endswith("yaw")]
    links += [("enemy.pitch", "aim.look", 1), ("enemy.visible", "aim.fire", 1), ("self.jink", "move.strafe", 1)]
    actions = {"aim.turn": 0, "aim.look": 0, "aim.fire": 0, "aim.lead": 0.5, "move.strafe": 0, "use.lightning": 1}
    with Workers(2) as pool:
        scorer = Scorer(LevelSet([load_arena("duel")], OPENARENA), {"scripted": load_bot("scripted")}, pool)
        result = ablate(
            scorer,
            wired("deathmatch", sensors, actions, links),
            Phase(duels=128, duel_seconds=120),
            np.random.default_rng(1),
        )
    rows = {(each.group, each.how): each for each in result.variants}
    assert rows["choice of weapon", "cut"].interval[0] > 0.05 and rows["noise and rhythm", "held"].worth != 0
    for same in [("missiles", "held"), ("choice of weapon", "held"), ("point of aim", "held")]:
        assert rows[same].share == result.whole and rows[same].interval == (0, 0)
    assert not {"choice of place", "memory"} & {group for group, _ in rows}


def test_the_command_reports_every_group_and_refuses_what_has_no_network():
    options = "--map", "duel", "--matches", 2, "--minutes", 0.5, "--seed", 1
    against = result_of("ablate", "champion", *options)["opponents"]
    assert [each["name"] for each in against] == ["stock:5", "expert"]
    result = against[1]
    assert result_of("ablate", "champion", "--opponent", "expert", *options)["opponents"] == [result]
    groups = {row["group"] for row in result["groups"]}
    assert {"choice of place", "choice of weapon", "movement in a fight", "memory"} < groups
    assert all(row["worth_interval"][0] <= row["worth"] <= row["worth_interval"][1] for row in result["groups"])
    assert "expert has no network" in refusal("ablate", "expert")
    assert "is a neuralbot bot" in refusal("ablate", SAMPLES / "v1.neuralbot.bot.json")


@pytest.mark.parametrize("name", ["raw", "ut2", SAMPLES / "v1.champion.bot.json"])
def test_every_kind_of_trainable_bot_can_be_ablated(name):
    with Workers(1) as pool:
        scorer = Scorer(LevelSet([load_arena("duel")], OPENARENA), {"scripted": load_bot("scripted")}, pool)
        result = ablate(scorer, load_bot(name), Phase(duels=2, duel_seconds=60), np.random.default_rng(1))
    assert any(each.share != result.whole for each in result.variants)
