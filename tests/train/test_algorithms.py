import math

import pytest

from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS, RtNeatSettings
from neurofrag.train import train_bot
from neurofrag.train.deathmatch.algorithms import BOT_SETTINGS
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.recipe_loader import load_recipe

PHASES = """
maps = ["duel", "citadel"]
[[phase]]
generations = 2
actions = ["aim.*"]
encounters = 1
[[phase]]
encounters = 1
racing = 1
"""


def recipe_in(folder, text):
    (folder / "recipe.toml").write_text(text)
    return str(folder / "recipe.toml")


@pytest.fixture(autouse=True)
def no_baselines(monkeypatch):
    """Three hours of duels against the baselines, which other tests cover."""
    monkeypatch.setattr(DeathmatchRun, "play_baselines", lambda *arguments: {})


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_algorithm_trains_a_bot_and_resumes_exactly(algorithm, tmp_path):
    objectives = "objectives = [{ damage_taken = -1 }, { links = -1 }]" * (algorithm == "nsga2")
    recipe = recipe_in(tmp_path, f"population = {{ algorithm = '{algorithm}', size = 8 }}{PHASES}{objectives}")
    plain = train_bot(recipe, generations=5, seed=1, out=tmp_path / "plain").champion
    train_bot(recipe, generations=2, seed=1, out=tmp_path / "stopped")
    for total in (3, 5):
        resumed = train_bot(generations=total, out=tmp_path / "stopped", resume=True).champion
    assert resumed.to_dict() == plain.to_dict() and plain.network.outputs == len(plain.actions) == 25
    saved = load_checkpoint(tmp_path / "stopped").population
    assert saved["format"] == f"neurofrag.{algorithm}" and saved.get("objectives", 3) == 3


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_algorithm_can_take_every_phase_and_resumes_exactly(algorithm, tmp_path):
    settings = {"population.algorithm": algorithm, "population.throughout": True, "population.size": 8}
    settings |= {"maps": ["duel"], "phase.1.generations": 1, "phase.2.refine.size": 8, "phase.2.encounters": 1}
    plain = train_bot(settings=settings, generations=4, seed=1, out=tmp_path / "plain").champion
    train_bot(settings=settings, generations=2, seed=1, out=tmp_path / "stopped")
    assert train_bot(generations=4, out=tmp_path / "stopped", resume=True).champion.to_dict() == plain.to_dict()
    saved = load_checkpoint(tmp_path / "plain")
    refiner = saved.extras["refiner"]
    if algorithm == "es":
        assert refiner["generation"] == 3 and "population" not in refiner
    else:
        population = refiner["population"] if algorithm in ("cma", "ga") else saved.population
        assert population["format"] == f"neurofrag.{algorithm}" and population["generation"] >= 2


def test_another_algorithm_gets_its_own_settings_for_bots(tmp_path):
    other = load_recipe(recipe_in(tmp_path, "[population]\nalgorithm = 'rtNEAT'\nsettings.forgetting = 3"))
    assert other.population.settings == RtNeatSettings(**BOT_SETTINGS["rtneat"], forgetting=3)
    assert load_recipe(recipe_in(tmp_path, "population.algorithm = 'NEAT'")).population == load_recipe().population


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("population.algorithm = 'ppo'", "population.algorithm: it must be one of neat, rtneat"),
        ("population = { algorithm = 'cma', settings.stepp = 1 }", "population.settings: for cma: .*mean 'step'"),
        ("population = { algorithm = 'cma', size = 2 }", "at least 4"),
        ("population.settings.output_activation = 'sigmoid'", "-1 to 1"),
        ("population.settings.minimise = true", "maximised"),
        ("[[phase]]\nduels = 1\nobjectives = [{ kills = 1 }]", "nsga2"),
    ],
)
def test_a_population_that_cannot_train_is_refused(text, message, tmp_path):
    with pytest.raises(UserError, match=message):
        load_recipe(recipe_in(tmp_path, text))


def test_a_function_steers_the_run_and_is_needed_to_resume_it(tmp_path):
    recipe = recipe_in(tmp_path, "population.size = 8" + PHASES)
    for name, fitness in [("busy", lambda play: play["shots"]), ("quiet", lambda play: -play["shots"])]:
        train_bot(recipe, fitness=fitness, generations=4, seed=1, out=tmp_path / name)
    busy, quiet = (load_checkpoint(tmp_path / name).history[-1] for name in ("busy", "quiet"))
    assert round(busy.best, 2) == busy.components["shots"] > quiet.components["shots"]
    with pytest.raises(UserError, match="fitness function of its own"):
        train_bot(out=tmp_path / "busy", resume=True)
    with pytest.raises(UserError, match="already holds a run"):
        train_bot(out=tmp_path / "busy")


@pytest.mark.parametrize(("result", "message"), [(math.nan, "finite"), ("x", "a number"), ((1, 2), "nsga2")])
def test_a_wrong_result_from_the_function_is_named(result, message, tmp_path):
    with pytest.raises(UserError, match=message):
        train_bot(fitness=lambda play: result, generations=1, out=tmp_path)
