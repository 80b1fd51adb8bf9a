"""How a run spends its budget, and what it says and keeps of its progress."""

import shlex

import numpy as np
import pytest
from support import neurofrag, result_of

from neurofrag.train.checkpoint import Checkpoint, Generation
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.history import MAX_ROWS, thinned
from neurofrag.train.lifecycle import Ending, complete_run
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

SMALL = {"maps": ["duel"], "population.size": 6, "phase.3.refine.size": 4}
ROW = Generation(number=0, phase=0, seconds=0, best=0, mean=0, components={}, species=[], links=0, hidden=0)


def trained(checkpoint, folder, **options):
    run = open_run(checkpoint, folder)
    with Workers(1) as workers:
        complete_run(run, workers, ending=Ending.BASELINES, **options)
    return run


@pytest.mark.parametrize("step", [1, 20])
def test_a_long_history_is_thinned_evenly(step):
    history = []
    numbers = range(step, 4200 * step + 1, step)
    for number in numbers:
        history = thinned([*history, ROW.model_copy(update={"number": number})])
    kept = [row.number for row in history]
    gaps = np.diff(kept[:-1])
    assert (kept[0], kept[-1]) == (numbers[0], numbers[-1]) and MAX_ROWS / 2 <= len(kept) <= MAX_ROWS + 1
    assert gaps.max() - gaps.min() <= (step if step > 1 else 0)


@pytest.mark.parametrize(("name", "settings"), [("deathmatch", SMALL), ("nero-battle", {})])
def test_the_shortest_time_goes_through_every_phase_and_resumes_in_the_last(name, settings, tmp_path):
    recipe = overridden(load_recipe(name), settings | {"time": 1e-6})
    run = trained(Checkpoint(recipe=recipe, seed=1), tmp_path)
    last = len(recipe.phase_lengths)
    assert last > 0 and [row.phase for row in run.history] == list(range(last + 1))
    saved = load_checkpoint(tmp_path).model_copy(update={"generations": run.scored + 1})
    assert trained(saved, tmp_path, resume=True).history[-1].phase == last


def test_a_budget_of_generations_skips_nothing_and_progress_names_what_is_rewarded(tmp_path):
    recipe = overridden(load_recipe(), SMALL | {"time": 1e-6})
    run = trained(Checkpoint(recipe=recipe, seed=1, generations=3), tmp_path)
    assert [row.phase for row in run.history] == [0, 0, 0]
    assert "inattention" in run.status() and "kills" not in run.status()


@pytest.mark.parametrize("recipe", ["avoidance", "neuralbot"])
def test_the_next_step_can_be_run_and_is_no_hopeless_duel(recipe, tmp_path):
    messages = neurofrag("train", recipe, "--generations", 1, cwd=tmp_path).stderr
    [hint] = [line for line in messages.splitlines() if "neurofrag match" in line]
    names = [player["name"] for player in result_of(*shlex.split(hint)[1:], cwd=tmp_path)["players"]]
    assert names[1:] == {"avoidance": [], "neuralbot": ["random"]}[recipe]
