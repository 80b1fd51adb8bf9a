import re
import runpy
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
