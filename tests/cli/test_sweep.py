import csv
import shutil

import numpy as np
import pytest
from support import refusal, result_of

from neurofrag.train.folders import load_checkpoint
from neurofrag.train.reports.sweep import against_the_first


def test_a_grid_is_swept_and_resumed(tmp_path):
    grid = "--set", "bot.rays=1,5", "--set", "population.settings.hidden=[],[4]"
    result = result_of("sweep", "avoidance", *grid, "--seeds", 2, "--generations", 3, "--seed", 1, "--out", tmp_path)
    table = (tmp_path / "results.csv").read_text("utf-8-sig")
    rows = list(csv.DictReader(table.splitlines()))
    assert [(row["bot.rays"], row["seed"]) for row in rows] == [(r, s) for r in "1155" for s in "12"]
    assert result["points"][0]["mean"] == pytest.approx((float(rows[0]["fitness"]) + float(rows[1]["fitness"])) / 2)
    assert (tmp_path / "heatmap.png").read_bytes().startswith(b"\x89PNG")

    shutil.rmtree(tmp_path / "point-2-seed-1")
    (tmp_path / "point-3-seed-2" / "measures.json").unlink()
    finished = (tmp_path / "point-1-seed-1" / "checkpoint.json").stat().st_mtime_ns
    assert "already holds a sweep" in refusal("sweep", "avoidance", "--out", tmp_path)
    assert result_of("sweep", "--resume", "--out", tmp_path) == result
    assert (tmp_path / "point-1-seed-1" / "checkpoint.json").stat().st_mtime_ns == finished


@pytest.mark.parametrize(
    ("axis", "message"),
    [
        ("bot.rais=1", "did you mean 'rays'"),
        ("bot.rays=3,0", "bot.rays"),
        ("bot.rays", "no values"),
        ("a.b=1", "no setting"),
    ],
)
def test_a_bad_setting_is_refused_before_anything_runs(axis, message, tmp_path):
    assert message in refusal("sweep", "avoidance", "--set", axis, "--out", tmp_path)
    assert not list(tmp_path.iterdir())


def test_algorithms_are_compared_under_a_fitness_of_ones_own(tmp_path):
    (tmp_path / "mine.py").write_text("def fitness(play):\n    return play['shots']\n")
    (tmp_path / "tiny.toml").write_text('maps = "duel"\npopulation.size = 4\n[[phase]]\nencounters = 1\n')
    plan = "tiny.toml", "--set", "population.algorithm=neat,ga", "--seeds", 2, "--generations", 2, "--seed", 1
    result = result_of("sweep", *plan, "--fitness", "mine.py", "--out", "out", cwd=tmp_path)
    assert [point["population.algorithm"] for point in result["points"]] == ["neat", "ga"]
    assert result["points"][0]["p"] is None and 0 < result["points"][1]["p"] <= 1
    assert (tmp_path / "out" / "curves.png").read_bytes().startswith(b"\x89PNG")
    row = load_checkpoint(tmp_path / "out" / "point-2-seed-1").history[-1]
    assert row.best == pytest.approx(row.components["shots"], abs=0.01) and row.best > 0

    again = "sweep", "--resume", "--out", "out"
    assert "begun with --fitness" in refusal(*again, cwd=tmp_path)
    points = result_of(*again, "--fitness", "mine.py", "--measure", "generations", cwd=tmp_path)["points"]
    assert [(point["mean"], point["p"]) for point in points] == [(2, None), (2, 1)]


def test_p_values_are_exact_and_corrected_for_their_number():
    apart, mixed = [11, 12, 13, 14], [0, 2.5, 3.5, 5]
    assert against_the_first(np.array([[1, 2, 3, 4], apart])) == pytest.approx([2 / 70])
    assert against_the_first(np.array([[1, 2, 3, 4], mixed, apart])) == pytest.approx([62 / 70, 4 / 70])
