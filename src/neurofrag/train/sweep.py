"""Training a recipe at every point of a grid of settings, over several seeds."""

import itertools
import json
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.files import read_json, write_atomic
from neurofrag.schemas import Schema, read_stamped, write_stamped
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import holds_a_run, load_checkpoint
from neurofrag.train.lifecycle import Ending, Hooks, complete_run
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe import Recipe
from neurofrag.train.recipe_loader import SavedRecipe
from neurofrag.train.run import AnyRun
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

FORMAT_VERSION = 1
PLAN = "sweep.json"
_MEASURES = "measures.json"
MAX_RUNS = 10_000
_SAVING_SECONDS = 1  # for the runs in progress, when a sweep is stopped


class Sweep(Schema):
    """A sweep's plan: a recipe, the values to try for some of its keys, and the seeds."""

    recipe: SavedRecipe
    axes: list[tuple[str, Annotated[list[Any], Field(min_length=1)]]]
    seeds: int = Field(ge=1, le=MAX_RUNS)
    first_seed: int = Field(ge=0)
    generations: int | None = Field(ge=0)
    own_fitness: bool = False

    def points(self) -> list[tuple[Any, ...]]:
        """Return every combination of the axes' values."""
        if self.seeds * np.prod([len(values) for _, values in self.axes], dtype=float) > MAX_RUNS:
            raise UserError(f"a sweep may have at most {MAX_RUNS:,} runs")
        return list(itertools.product(*(values for _, values in self.axes)))

    def recipe_at(self, point: tuple[Any, ...]) -> Recipe:
        return overridden(self.recipe, self.settings_at(point))

    def settings_at(self, point: tuple[Any, ...]) -> dict[str, Any]:
        return dict(zip((key for key, _ in self.axes), point, strict=True))

    def runs(self, folder: Path) -> dict[Path, tuple[tuple[Any, ...], int]]:
        """Return each run's folder, with its point and seed. A point's runs are together."""
        seeds = range(self.first_seed, self.first_seed + self.seeds)
        grid = itertools.product(enumerate(self.points(), 1), seeds)
        return {folder / f"point-{number}-seed-{seed}": (point, seed) for (number, point), seed in grid}

    def check(self, assets: RunAssets) -> None:
        """Refuse, by its settings, any point that could not begin to train."""
        points = self.points()
        with Workers(1) as workers:
            for prepare, point in itertools.product((False, True), points):  # the quick checks of all come first
                try:
                    run = open_run(Checkpoint(recipe=self.recipe_at(point), seed=0), Path(), assets)
                    if prepare:
                        run.prepare(workers)
                except UserError as error:
                    raise _naming(self.settings_at(point), error) from None

    def save(self, folder: Path) -> None:
        write_stamped(folder / PLAN, "sweep", FORMAT_VERSION, self)


def _naming(settings: dict[str, Any], error: UserError) -> UserError:
    """Return an error that begins with the point at which it arose."""
    point = ", ".join(f"{key}={value}" for key, value in settings.items())
    return UserError(f"at {point:.200}: {error}") if point else error


def load_sweep(folder: Path) -> Sweep:
    """Return the plan of the sweep in a folder."""
    return read_stamped(folder / PLAN, "sweep", FORMAT_VERSION, Sweep)


class _Job(NamedTuple):
    """One run to train. A remote worker has no `folder`, and sends back the files that it wrote."""

    checkpoint: Checkpoint
    folder: Path | None
    hooks: Hooks | None


class _Stopper(Hooks):
    """Hooks that the runs on this machine share, so that all can be stopped and saved."""

    def __init__(self) -> None:
        self._stopping = False
        self._training = set[AnyRun]()
        self._changed = threading.Condition()

    def on_start(self, run: AnyRun) -> None:
        with self._changed:
            self._training.add(run)

    def should_stop(self) -> bool:
        return self._stopping

    def on_end(self, run: AnyRun) -> None:
        with self._changed:
            self._training.discard(run)
            self._changed.notify()

    def stop(self) -> None:
        """Stop the runs, and wait a moment for them to save."""
        with self._changed:
            self._stopping = True
            self._changed.wait_for(lambda: not self._training, _SAVING_SECONDS)


def _train(assets: RunAssets, job: _Job) -> tuple[dict[str, float], dict[str, bytes]]:
    """Train one run on one thread. Return its measures, and the files to send back."""
    with tempfile.TemporaryDirectory() as scratch, Workers(1) as workers:
        run = open_run(job.checkpoint, job.folder or Path(scratch), assets)
        evaluation = complete_run(run, workers, job.hooks, resume=True, ending=Ending.EVALUATION).evaluation
        cost = {"generations": run.scored, "agent_steps": run.agent_steps}
        measures = evaluation.measures | cost if evaluation else {}
        return measures, {path.name: path.read_bytes() for path in Path(scratch).iterdir()}


def run_sweep(
    sweep: Sweep, folder: Path, workers: Workers, assets: RunAssets, on_result: Callable[[int, int], None]
) -> list[dict[str, float]]:
    """Train a sweep, and return the measures of each of its `runs`. Finished runs are kept, and others resume.

    `on_result` is given the number of runs that are done, and their total.
    """
    runs = sweep.runs(folder)
    stopper = _Stopper()
    jobs = {}
    for run_folder, (point, seed) in runs.items():
        if (run_folder / _MEASURES).exists():
            continue
        fresh = Checkpoint(recipe=sweep.recipe_at(point), seed=seed, generations=sweep.generations)
        checkpoint = load_checkpoint(run_folder) if holds_a_run(run_folder) else fresh
        open_run(checkpoint, run_folder, assets)  # loads what it needs into the assets
        jobs[run_folder] = _Job(checkpoint, None, None) if workers.remote else _Job(checkpoint, run_folder, stopper)
    done = len(runs) - len(jobs)
    try:
        results = workers.map(_train, assets, list(jobs.values()))
        for run_folder, (measures, files) in zip(jobs, results, strict=True):
            for name, data in files.items():
                write_atomic(run_folder / Path(name).name, data)
            write_atomic(run_folder / _MEASURES, json.dumps(measures))  # last, since it marks the run as done
            done += 1
            on_result(done, len(runs))
    except UserError as error:
        point, _ = runs[next(run_folder for run_folder in jobs if not (run_folder / _MEASURES).exists())]
        raise _naming(sweep.settings_at(point), error) from None
    finally:
        stopper.stop()
    return [read_json(run_folder / _MEASURES) for run_folder in runs]
