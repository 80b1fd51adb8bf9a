"""Training a recipe at every point of a grid of settings, over several seeds."""

import itertools
import json
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import BeforeValidator, Field, SerializeAsAny

from neurofrag.errors import UserError
from neurofrag.files import read_json, write_atomic
from neurofrag.schemas import Schema, read_stamped, write_stamped
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint, holds_a_run, load_checkpoint
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe import Recipe
from neurofrag.train.recipe_loader import recipe_from
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

FORMAT_VERSION = 1
PLAN = "sweep.json"
_MEASURES = "measures.json"
MAX_RUNS = 10_000


class Sweep(Schema):
    recipe: Annotated[SerializeAsAny[Recipe], BeforeValidator(lambda data: recipe_from(data, "in it"))]
    axes: list[tuple[str, Annotated[list[Any], Field(min_length=1)]]]
    seeds: int = Field(ge=1, le=MAX_RUNS)
    first_seed: int = Field(ge=0)
    generations: int | None = Field(ge=0)
    own_fitness: bool = False

    def points(self) -> list[tuple[Any, ...]]:
        if self.seeds * np.prod([len(values) for _, values in self.axes], dtype=float) > MAX_RUNS:
            raise UserError(f"a sweep may have at most {MAX_RUNS:,} runs")
        return list(itertools.product(*(values for _, values in self.axes)))

    def recipe_at(self, point: tuple[Any, ...]) -> Recipe:
        return overridden(self.recipe, self.settings_at(point))

    def settings_at(self, point: tuple[Any, ...]) -> dict[str, Any]:
        return dict(zip((key for key, _ in self.axes), point, strict=True))

    def runs(self, folder: Path) -> dict[Path, tuple[tuple[Any, ...], int]]:
        """Each run's folder, with its point and seed. A point's runs are together."""
        seeds = range(self.first_seed, self.first_seed + self.seeds)
        grid = itertools.product(enumerate(self.points(), 1), seeds)
        return {folder / f"point-{number}-seed-{seed}": (point, seed) for (number, point), seed in grid}

    def save(self, folder: Path) -> None:
        write_stamped(folder / PLAN, "sweep", FORMAT_VERSION, self)


def load_sweep(folder: Path) -> Sweep:
    return read_stamped(folder / PLAN, "sweep", FORMAT_VERSION, Sweep)


class _Errand(NamedTuple):
    """One run. A remote worker has no `home`, and sends back the files that it wrote."""

    checkpoint: Checkpoint
    home: Path | None
    stop: threading.Event | None


def _train(assets: RunAssets, errand: _Errand) -> tuple[dict[str, float], dict[str, bytes]]:
    with tempfile.TemporaryDirectory() as spare, Workers(1) as workers:
        run = open_run(errand.checkpoint, errand.home or Path(spare), assets)
        tools = run.prepare(workers)
        champion = run.train(tools, lambda: not (errand.stop and errand.stop.is_set()))
        cost = {"generations": run.scored, "agent_steps": run.agent_steps}
        measures = run.evaluate(tools, champion).measures | cost if run.progress == 1 else {}
        return measures, {path.name: path.read_bytes() for path in Path(spare).iterdir()}


def run_sweep(
    sweep: Sweep, folder: Path, workers: Workers, assets: RunAssets, on_result: Callable[[int, int], None]
) -> list[dict[str, float]]:
    """The measures of each of its `runs`. Finished runs are kept, and unfinished ones resume."""
    runs = sweep.runs(folder)
    stop = threading.Event()
    errands = {}
    for home, (point, seed) in runs.items():
        if not (home / _MEASURES).exists():
            fresh = Checkpoint(recipe=sweep.recipe_at(point), seed=seed, generations=sweep.generations)
            checkpoint = load_checkpoint(home) if holds_a_run(home) else fresh
            open_run(checkpoint, home, assets)  # loads what it needs
            errands[home] = _Errand(checkpoint, None, None) if workers.remote else _Errand(checkpoint, home, stop)
    try:
        results = zip(errands, workers.map(_train, assets, list(errands.values())), strict=True)
        for done, (home, (measures, files)) in enumerate(results, len(runs) - len(errands) + 1):
            for name, data in [*files.items(), (_MEASURES, json.dumps(measures).encode())]:
                write_atomic(home / Path(name).name, data)
            on_result(done, len(runs))
    finally:
        stop.set()
    return [read_json(home / _MEASURES) for home in runs]
