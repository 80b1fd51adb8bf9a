import re
import runpy
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def output_of(name, capsys):
    runpy.run_path(str(EXAMPLES / name), run_name="__main__")
    return capsys.readouterr().out


def test_neat_solves_cartpole(capsys):
    assert int(re.search(r"solved: (\d+)", output_of("gymnasium_task.py", capsys))[1]) >= 475


def test_the_python_policy_beats_scripted(capsys):
    kills, deaths = re.search(r"duellist: (\d+) kills, (\d+) deaths", output_of("python_policy.py", capsys)).groups()
    assert int(kills) > int(deaths)
