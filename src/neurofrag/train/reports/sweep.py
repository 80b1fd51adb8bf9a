"""A sweep's results: tables for a spreadsheet, pictures, and each point set against the first."""

import itertools
import textwrap
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy import stats

from neurofrag.compiled import Array
from neurofrag.display.figures import hide_frame, png
from neurofrag.errors import UserError, suggestion
from neurofrag.files import csv_text, write_atomic
from neurofrag.train.checkpoint import Generation
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.sweep import Sweep

RESULTS = "results.csv"
HEAT_MAP = "heatmap.png"
CURVES = "curves.png"
_MAX_CURVES = 10
_MAX_LABELLED_CELLS = 400
_MAX_INCHES = 40


def write_results(sweep: Sweep, folder: Path, measures: list[dict[str, float]]) -> None:
    """Write a CSV file with a row for each run: its settings, its seed and its measures."""
    keys = list(dict.fromkeys(key for measured in measures for key in measured))
    rows: list[list[object]] = [[*dict(sweep.axes), "seed", *keys]]
    for (point, seed), measured in zip(sweep.runs(folder).values(), measures, strict=True):
        rows.append([*point, seed, *map(measured.get, keys)])
    write_atomic(folder / RESULTS, csv_text(rows))


def summarise(sweep: Sweep, folder: Path, measures: list[dict[str, float]], measure: str) -> list[dict[str, Any]]:
    """Draw the pictures. Return each point's settings, its mean with a 95% interval, and its `p` against the first."""
    if any(measure not in measured for measured in measures):
        known = list(measures[0])
        raise UserError(
            f"the runs have no measure {measure!r}{suggestion(measure, known)}. They are saved: choose with "
            f"--resume --measure among {', '.join(known)}"
        )
    values = np.array([measured[measure] for measured in measures], float).reshape(-1, sweep.seeds)
    write_atomic(folder / HEAT_MAP, png(_heat_map(sweep, measure, values.mean(axis=1))))
    if len(values) <= _MAX_CURVES:
        write_atomic(folder / CURVES, png(_curves(sweep, folder)))
    points = []
    for point, row, p in zip(sweep.points(), values, [None, *against_the_first(values)], strict=True):
        interval = _interval(row).tolist() if len(row) > 1 else None
        points.append(sweep.settings_at(point) | {"mean": row.mean(), "interval": interval, "p": p})
    return points


def _interval(values: Array) -> Array:
    """Return the low and high ends of Student's 95% interval of the mean over the first axis."""
    margin = stats.t.ppf(0.975, len(values) - 1) * values.std(axis=0, ddof=1) / np.sqrt(len(values))
    return np.array([values.mean(axis=0) - margin, values.mean(axis=0) + margin])


def against_the_first(values: Array) -> list[float]:
    """Return each later row's two-sided Mann-Whitney p-value against the first, with Holm's correction."""
    raw = np.nan_to_num([stats.mannwhitneyu(values[0], row).pvalue for row in values[1:]], nan=1)
    order = np.argsort(raw)
    corrected = np.ones(len(raw))
    corrected[order] = np.maximum.accumulate(raw[order] * np.arange(len(raw), 0, -1))
    return [min(float(p), 1.0) for p in corrected]


def _label(values: tuple[Any, ...]) -> str:
    return ", ".join(map(str, values))


def _curves(sweep: Sweep, folder: Path) -> Figure:
    """Return a chart of each point's best fitness in training, up to the end of its shortest run."""
    figure = Figure((9, 5), layout="constrained")
    run_folders = iter(sweep.runs(folder))
    axes = figure.subplots()
    for point in sweep.points():
        histories = [load_checkpoint(each).history for each in itertools.islice(run_folders, sweep.seeds)]
        end = min(history[-1].number if history else 0 for history in histories)
        generations = [row.number for row in histories[0] if row.number <= end]
        if not generations:
            continue
        best = np.array([_best_fitness_at(generations, history) for history in histories])
        label = _label(point).replace("$", r"\$") or "all"
        [line] = axes.plot(generations, best.mean(axis=0), lw=1.2, label=label)
        if sweep.seeds > 1:
            axes.fill_between(generations, *_interval(best), color=line.get_color(), alpha=0.2, lw=0)
    axes.set(xlabel="generation", title=f"Best fitness in training: mean of {sweep.seeds} seeds, and its 95% interval")
    hide_frame(axes)
    if axes.lines:
        axes.legend(title=", ".join(dict(sweep.axes)), frameon=False)
    return figure


def _best_fitness_at(generations: list[int], history: list[Generation]) -> Array:
    return np.interp(generations, [row.number for row in history], [row.best for row in history])


def _heat_map(sweep: Sweep, measure: str, means: Array) -> Figure:
    """Return a grid of the points' means. The last setting runs across, and the others down."""
    *down, (across, columns) = sweep.axes or [("", [""])]
    labels = [_label(row) for row in itertools.product(*(values for _, values in down))]
    grid = means.reshape(len(labels), len(columns))
    headings = [textwrap.fill(str(value), 14, max_lines=8) for value in columns]
    width = 3.5 + 1.1 * len(columns)
    height = 1.6 + 0.6 * len(labels) + 0.17 * max(heading.count("\n") for heading in headings)
    figure = Figure((min(width, _MAX_INCHES), min(height, _MAX_INCHES)), layout="constrained")
    axes = figure.subplots()
    image = axes.imshow(grid, cmap="viridis", aspect="auto")
    if grid.size <= _MAX_LABELLED_CELLS:
        light_above = (grid.min() + 1.5 * grid.max()) / 2.5
        for (row, column), value in np.ndenumerate(grid):
            colour = "black" if value > light_above else "white"
            axes.text(column, row, f"{value:.3g}", ha="center", va="center", color=colour)
    axes.set_xticks(range(len(columns)), headings, parse_math=False)
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.set(xlabel=across, ylabel=", ".join(key for key, _ in down), title=f"{measure}, mean of {sweep.seeds} seeds")
    figure.colorbar(image)
    return figure
