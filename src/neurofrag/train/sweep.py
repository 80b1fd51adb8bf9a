"""Training a recipe at every point of a grid of settings, over several seeds."""

import itertools
import json
import tempfile
import threading
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import BeforeValidator, Field, SerializeAsAny

from neurofrag.errors import UserError
from neurofrag.files import Schema, csv_text, folded, read_json, stamped, unstamped, validated, write_atomic
from neurofrag.play.workers import Workers
from neurofrag.train.checkpoint import Checkpoint, holds_a_run, load_checkpoint
from neurofrag.train.cookbook import recipe_from
from neurofrag.train.design import BaseRecipe
from neurofrag.train.supplies import Supplies
from neurofrag.train.systems import open_run

FORMAT_VERSION = 1
PLAN = "sweep.json"
_MEASURES = "measures.json"
MAX_RUNS = 10_000


def parse_axis(text: str) -> tuple[str, list[Any]]:
    """`key=1,2,3`. Values are TOML, so lists take brackets; plain words need no quotes."""
    key, _, values = text.partition("=")
    try:
        parsed = tomllib.loads(f"values = [{values}]")["values"]
    except (tomllib.TOMLDecodeError, RecursionError):
        parsed = [word.strip() for word in values.split(",")]
    if not parsed:
        raise UserError(f"{text!r} has no values; write it like population.size=32,64")
    return folded(key).replace("-", "_"), parsed


class Sweep(Schema):
    recipe: Annotated[SerializeAsAny[BaseRecipe], BeforeValidator(lambda data: recipe_from(data, "in it"))]
    axes: list[tuple[str, list[Any]]]
    seeds: int = Field(ge=1)
    first_seed: int = Field(ge=0)
    generations: int | None = Field(ge=0)

    def points(self) -> list[tuple[Any, ...]]:
        if self.seeds * np.prod([len(values) for _, values in self.axes], dtype=float) > MAX_RUNS:
            raise UserError(f"a sweep may have at most {MAX_RUNS:,} runs")
        return list(itertools.product(*(values for _, values in self.axes)))

    def recipe_at(self, point: tuple[Any, ...]) -> BaseRecipe:
        data = self.recipe.model_dump(mode="json")
        settings = dict(zip((key for key, _ in self.axes), point, strict=True))
        if settings.get("population.algorithm", own := data.get("population", {}).get("algorithm")) != own:
            data["population"]["settings"] = {}  # one algorithm's settings mean nothing to another
        for key, value in settings.items():
            *sections, last = [int(part) - 1 if part.isdecimal() else part for part in key.split(".")]
            try:
                table: Any = data
                for part in sections:
                    table = table[part]
                table[last] = value
            except (LookupError, TypeError):
                raise UserError(f"the recipe has no setting {key!r}") from None
        return recipe_from(data, "--set")

    def save(self, folder: Path) -> None:
        write_atomic(folder / PLAN, json.dumps(stamped("sweep", FORMAT_VERSION, self.model_dump(mode="json"))))


def load_sweep(folder: Path) -> Sweep:
    return validated(Sweep, unstamped("sweep", FORMAT_VERSION, read_json(folder / PLAN), folder / PLAN), folder / PLAN)


class _Errand(NamedTuple):
    """One run. A remote worker has no `home`, and sends back the files that it wrote."""

    checkpoint: Checkpoint
    home: Path | None
    stop: threading.Event | None


def _train(supplies: Supplies, errand: _Errand) -> tuple[dict[str, float], dict[str, bytes]]:
    with tempfile.TemporaryDirectory() as spare, Workers(1) as workers:
        run = open_run(errand.checkpoint, errand.home or Path(spare), supplies)
        tools = run.prepare(workers)
        champion = run.train(tools, lambda: not (errand.stop and errand.stop.is_set()))
        measures = run.judge(tools, champion).measures if run.progress == 1 else {}
        return measures, {path.name: path.read_bytes() for path in Path(spare).iterdir()}


def run_sweep(
    sweep: Sweep, folder: Path, workers: Workers, on_result: Callable[[int, int], None]
) -> list[dict[str, Any]]:
    """A row for each run: its settings, seed and measures. Finished runs are kept, and unfinished ones resume."""
    seeds, keys = range(sweep.first_seed, sweep.first_seed + sweep.seeds), [key for key, _ in sweep.axes]
    runs = {
        folder / f"point-{number}-seed-{seed}": (point, seed)
        for (number, point), seed in itertools.product(enumerate(sweep.points(), 1), seeds)
    }
    supplies, stop, errands = Supplies(), threading.Event(), {}
    for home, (point, seed) in runs.items():
        if not (home / _MEASURES).exists():
            fresh = Checkpoint(recipe=sweep.recipe_at(point), seed=seed, generations=sweep.generations)
            checkpoint = load_checkpoint(home) if holds_a_run(home) else fresh
            open_run(checkpoint, home, supplies)  # loads what it needs
            errands[home] = _Errand(checkpoint, None, None) if workers.remote else _Errand(checkpoint, home, stop)
    try:
        results = zip(errands, workers.map(_train, supplies, list(errands.values())), strict=True)
        for done, (home, (measures, files)) in enumerate(results, len(runs) - len(errands) + 1):
            for name, data in [*files.items(), (_MEASURES, json.dumps(measures).encode())]:
                write_atomic(home / Path(name).name, data)
            on_result(done, len(runs))
    finally:
        stop.set()
    rows = [
        dict(zip(keys, point, strict=True)) | {"seed": seed} | read_json(home / _MEASURES)
        for home, (point, seed) in runs.items()
    ]
    write_atomic(folder / "results.csv", csv_text([list(rows[0]), *(list(row.values()) for row in rows)]))
    return rows


def summarise(sweep: Sweep, rows: list[dict[str, Any]]) -> tuple[str, Any, Any]:
    """The headline measure's name, and at each point its mean and the half-width of that mean's 95% interval."""
    from scipy import stats

    measure = list(rows[0])[len(sweep.axes) + 1]
    values = np.array([row[measure] for row in rows]).reshape(-1, sweep.seeds)
    reach = (
        stats.t.ppf(0.975, sweep.seeds - 1) * stats.sem(values, axis=1) if sweep.seeds > 1 else values[:, 0] * np.nan
    )
    return measure, values.mean(axis=1), reach


def draw_heat_map(sweep: Sweep, measure: str, means: Any, path: Path) -> None:
    """The last setting runs across, and the others down."""
    import io

    from matplotlib.figure import Figure

    *down, (across, columns) = sweep.axes or [("", [""])]
    labels = [", ".join(map(str, point)) for point in itertools.product(*(values for _, values in down))]
    grid = means.reshape(len(labels), len(columns))
    figure = Figure((min(3.5 + 1.1 * len(columns), 40), min(1.6 + 0.6 * len(labels), 40)), layout="constrained")
    axes = figure.subplots()
    image = axes.imshow(grid, cmap="viridis", aspect="auto")
    for (row, column), value in np.ndenumerate(grid if grid.size <= 400 else np.empty((0, 0))):
        light = value > (grid.min() + 1.5 * grid.max()) / 2.5
        axes.text(column, row, f"{value:.3g}", ha="center", va="center", color="black" if light else "white")
    axes.set_xticks(range(len(columns)), map(str, columns), parse_math=False)
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.set(xlabel=across, ylabel=", ".join(key for key, _ in down), title=f"{measure}, mean of {sweep.seeds} seeds")
    figure.colorbar(image)
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110)
    write_atomic(path, buffer.getvalue())
