import subprocess
import sys

import pytest
from support import RECORDINGS, SAMPLES, neurofrag, refusal, result_of


def test_help_imports_nothing_heavy():
    program = "import sys, neurofrag.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numba", "numpy", "pydantic", "matplotlib", "rich"} & set(loaded)
    assert "train" in neurofrag("--help").stdout


def test_match_lists_players_in_order_and_its_replay_agrees(tmp_path):
    replay = tmp_path / "my match.replay"
    players = result_of("match", "random", "EXPERT", "--minutes", 2, "--seed", 1, "--record", replay)["players"]
    assert [player["name"] for player in players] == ["random", "expert"]
    assert players[1]["kills"] > 3 > players[0]["kills"]
    assert [row["kills"] for row in result_of("show", replay)["players"]] == [row["kills"] for row in players]


def test_limits_change_the_aim():
    def hit_rate(limits):
        player = result_of("match", "expert", "expert", "--seed", 1, "--limits", limits)["players"][0]
        return player["hits"] / player["shots"]

    assert hit_rate("none") > hit_rate("human") + 0.1


def test_show():
    everything = result_of("show")
    assert {"duel", "maze", "citadel", "varied-1"} <= set(everything["maps"]) and "champion" in everything["bots"]
    assert {"spawns": 8, "items": 22, "brushes": 42}.items() <= result_of("show", "citadel").items()
    assert result_of("show", SAMPLES / "v1.bot.json")["links"] > 3
    assert result_of("show", "deathmatch")["maps"][0] == "duel"


def test_verify_reports_mismatches_as_a_result(game_data):
    verdict = result_of("verify", RECORDINGS / "move_oa_rpg3dm2_50ms.jsonl.gz")
    assert verdict["matched"] + len(verdict["mismatches"]) == verdict["steps"] == 2078


def test_bench_measures_both_engines(openarena):
    result = result_of("bench", "simulator", "--rounds", 1)["simulator"]
    ours, theirs = result["simulator_steps_per_cpu_second"], result["server_steps_per_cpu_second"]
    assert result["ratio"] == pytest.approx(ours / theirs, rel=0.01)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["match", "exprt"], "did you mean 'expert'"),
        (["match", "gone.bot.json"], "cannot read gone.bot.json"),
        (["match", "expert", "--minutes", "nan"], "--minutes"),
        (["match", "expert", "--limits", "some"], "no limits called 'some'"),
        (["show", "/no/such.bsp"], "cannot read /no/such.bsp"),
        (["verify", __file__], "not a movement recording"),
        (["train", "--time", "1m", "--generations", 1], "not both"),
        (["train", "--resume", "--out", "nowhere"], "no run to resume"),
        (["train", "deathmach"], "did you mean 'deathmatch'"),
    ],
)
def test_bad_input_gets_a_message(arguments, message, tmp_path):
    assert message in refusal(*arguments, cwd=tmp_path)
    assert not list(tmp_path.iterdir())
