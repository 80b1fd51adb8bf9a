import csv
import shutil

import pytest
from support import refusal, result_of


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
