import runpy
import shutil
from pathlib import Path

import pytest
from support import refusal, result_of

from neurofrag.errors import UserError
from neurofrag.evolve import Candidate, Neat
from neurofrag.nets import Network
from neurofrag.train import train_bot
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.folders import load_checkpoint

EXAMPLE = Path(__file__).parents[2] / "examples" / "own_population.py"
RECIPE = """
base = "classic"
maps = ["duel"]
population = { algorithm = "Mine.py:CrossEntropy", size = 8, settings = { spread = 0.1 } }
phase = [{ generations = 2, actions = ["aim.*"], encounters = 1 }, { encounters = 1, refine = {} }]
"""
SMALL = {"maps": ["duel"], "population.size": 4, "phase.1.generations": 1}


@pytest.fixture(autouse=True)
def no_baselines(monkeypatch):
    monkeypatch.setattr(DeathmatchRun, "play_baselines", lambda *arguments: {})


def test_a_recipe_names_a_class_and_a_stored_run_does_not_run_it_unasked(tmp_path):
    shutil.copy(EXAMPLE, tmp_path / "Mine.py")
    (tmp_path / "mine.toml").write_text(RECIPE)
    whole = train_bot(tmp_path / "mine.toml", generations=4, seed=1, out=tmp_path / "whole").champion
    assert load_checkpoint(tmp_path / "whole").population["state"][-2:] == [0.1, 4]
    train_bot(tmp_path / "mine.toml", generations=1, seed=1, out=tmp_path / "parts")
    resume = ["train", "--resume", "--out", tmp_path / "parts", "--generations", 3]
    assert "add --allow-code" in refusal(*resume)
    result_of(*resume, "--allow-code")
    kind = runpy.run_path(str(EXAMPLE))["CrossEntropy"]
    resumed = train_bot(out=tmp_path / "parts", resume=True, generations=4, population=kind).champion
    assert resumed.to_dict() == whole.to_dict()


def test_a_subclass_of_a_built_in_algorithm_takes_its_settings(tmp_path):
    class Counted(Neat):
        asked = 0

        def ask(self):
            Counted.asked += 1
            assert self.settings.output_activation == "clamped"
            return super().ask()

    settings = SMALL | {"population.settings.output_activation": "clamped"}
    train_bot(population=Counted, settings=settings, generations=3, seed=1, out=tmp_path)
    assert Counted.asked == 3


class Bare:
    def __init__(self, inputs, outputs, size, seed):
        self.networks = [Network.from_weights([[0.1] * inputs] * outputs)] * size

    def ask(self):
        return [Candidate(number, network) for number, network in enumerate(self.networks)]

    def tell(self, id, score):
        pass


class Unchanging(Bare):
    def grow(self, inputs, outputs):
        pass


class Broken(Unchanging):
    def tell(self, id, score):
        return 1 / 0


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        (dict, "a class with the methods ask and tell"),
        (Bare, "Bare needs the method grow"),
        (Unchanging, r"test_own_population\.py, line \d+: each candidate needs a Network of 62 inputs"),
        (Broken, r"test_own_population\.py, line \d+: ZeroDivisionError"),
    ],
)
def test_a_faulty_class_is_named(kind, message, tmp_path):
    with pytest.raises(UserError, match=message):
        train_bot(population=kind, settings=SMALL, generations=2, out=tmp_path)
