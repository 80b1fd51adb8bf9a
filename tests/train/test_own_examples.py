import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from neurofrag.bots import load_bot

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_own_task_is_learned(capsys):
    runpy.run_path(str(EXAMPLES / "own_task.py"))
    assert float(re.search(r"new bits: (.*)", capsys.readouterr().out)[1]) < 0.05


def test_the_own_fitness_makes_a_bot_that_beats_random(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = runpy.run_path(str(EXAMPLES / "own_fitness.py"))
    assert result["baselines"]["random"].interval[0] > 0.5
    assert load_bot(result["folder"]).to_dict() == result["champion"].to_dict()


def run_outside(name, *arguments, folder):
    """Return what an example prints, when it is copied to another folder and run there."""
    assert len((EXAMPLES / name).read_text().splitlines()) <= 30
    shutil.copy(EXAMPLES / name, folder)
    return subprocess.check_output([sys.executable, name, *arguments], cwd=folder, text=True)


def test_the_own_sensor_trains_and_spars(openarena, tmp_path):
    output = run_outside("own_sensor.py", "52", folder=tmp_path)
    assert "own.aimed_at" in load_bot(tmp_path / "runs" / "deathmatch-1").sensors
    assert re.search(r"\([1-9]\d*-\d+; 95%", output.partition("\n")[2]), output


def test_cma_evolves_a_bot_that_kills(tmp_path):
    assert int(re.search(r"(\d+) kills", run_outside("own_optimiser.py", "12", folder=tmp_path))[1]) > 10
    assert load_bot(tmp_path / "cma.bot.json").network


def test_pyribs_finds_several_styles(tmp_path):
    assert int(re.search(r"(\d+) styles", run_outside("own_archive.py", "2", folder=tmp_path))[1]) >= 4
