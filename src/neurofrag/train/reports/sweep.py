"""A sweep's results: tables for a spreadsheet, pictures, and each point set against the first."""

import itertools
import textwrap
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy import stats

from neurofrag.compiled import Array
from neurofrag.errors import UserError, suggestion
from neurofrag.files import csv_text, write_atomic
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.reports.figures import png
from neurofrag.train.sweep import Sweep

RESULTS = "results.csv"
HEAT_MAP = "heatmap.png"
CURVES = "curves.png"
_MAX_CURVES = 10


def write_results(sweep: Sweep, folder: Path, measures: list[dict[str, float]]) -> None:
    keys = list(dict.fromkeys(key for own in measures for key in own))
    runs = sweep.runs(folder).values()
    rows = [[*point, seed, *map(own.get, keys)] for (point, seed), own in zip(runs, measures, strict=True)]
    write_atomic(folder / RESULTS, csv_text([[*dict(sweep.axes), "seed", *keys], *rows]))


def summarise(sweep: Sweep, folder: Path, measures: list[dict[str, float]], measure: str) -> list[dict[str, Any]]:
    """Draw the pictures. Gives each point's settings, its mean with a 95% interval, and its `p` against the first."""
    if any(measure not in own for own in measures):
        known = list(measures[0])
        raise UserError(
            f"the runs have no measure {measure!r}{suggestion(measure, known)}. They are saved: choose with "
            f"--resume --measure among {', '.join(known)}"
        )
    values = np.array([own[measure] for own in measures], float).reshape(-1, sweep.seeds)
    write_atomic(folder / HEAT_MAP, png(_heat_map(sweep, measure, values.mean(axis=1))))
    if len(values) <= _MAX_CURVES:
        write_atomic(folder / CURVES, png(_curves(sweep, folder)))
    return [
        sweep.settings_at(point)
        | {"mean": row.mean(), "interval": _interval(row).tolist() if len(row) > 1 else None, "p": p}
        for point, row, p in zip(sweep.points(), values, [None, *against_the_first(values)], strict=True)
    ]


def _interval(values: Array) -> Array:
    """Student's 95% interval of the mean over the first axis: its low and high ends."""
    reach = stats.t.ppf(0.975, len(values) - 1) * values.std(axis=0, ddof=1) / np.sqrt(len(values))
    return np.array([values.mean(axis=0) - reach, values.mean(axis=0) + reach])


def against_the_first(values: Array) -> list[float]:
    """For each later row, the two-sided Mann-Whitney p-value, with Holm's correction for their number."""
    raw = np.nan_to_num([stats.mannwhitneyu(values[0], row).pvalue for row in values[1:]], nan=1)
    order = np.argsort(raw)
    corrected = np.ones(len(raw))
    corrected[order] = np.maximum.accumulate(raw[order] * np.arange(len(raw), 0, -1))
    return [min(float(p), 1.0) for p in corrected]


def _curves(sweep: Sweep, folder: Path) -> Figure:
    figure = Figure((9, 5), layout="constrained")
    homes = iter(sweep.runs(folder))
    axes = figure.subplots()
    for point in sweep.points():
        histories = [load_checkpoint(home).history for home in itertools.islice(homes, sweep.seeds)]
        end = min(history[-1].number if history else 0 for history in histories)  # the shortest run's
        x = [row.number for row in histories[0] if row.number <= end]
        if x:
            best = np.array([np.interp(x, [row.number for row in own], [row.best for row in own]) for own in histories])
            (line,) = axes.plot(
                x, best.mean(axis=0), lw=1.2, label=", ".join(map(str, point)).replace("$", r"\$") or "all"
            )
            if sweep.seeds > 1:
                axes.fill_between(x, *_interval(best), color=line.get_color(), alpha=0.2, lw=0)
    axes.set(xlabel="generation", title=f"Best fitness in training: mean of {sweep.seeds} seeds, and its 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    if axes.lines:
        axes.legend(title=", ".join(dict(sweep.axes)), frameon=False)
    return figure


def _heat_map(sweep: Sweep, measure: str, means: Array) -> Figure:
    """The last setting runs across, and the others down."""
    *down, (across, columns) = sweep.axes or [("", [""])]
    labels = [", ".join(map(str, point)) for point in itertools.product(*(values for _, values in down))]
    grid = means.reshape(len(labels), len(columns))
    headings = [textwrap.fill(str(value), 14, max_lines=8) for value in columns]
    height = 1.6 + 0.6 * len(labels) + 0.17 * max(heading.count("\n") for heading in headings)
    figure = Figure((min(3.5 + 1.1 * len(columns), 40), min(height, 40)), layout="constrained")
    axes = figure.subplots()
    image = axes.imshow(grid, cmap="viridis", aspect="auto")
    for (row, column), value in np.ndenumerate(grid if grid.size <= 400 else np.empty((0, 0))):
        light = value > (grid.min() + 1.5 * grid.max()) / 2.5
        axes.text(column, row, f"{value:.3g}", ha="center", va="center", color="black" if light else "white")
    axes.set_xticks(range(len(columns)), headings, parse_math=False)
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.set(xlabel=across, ylabel=", ".join(key for key, _ in down), title=f"{measure}, mean of {sweep.seeds} seeds")
    figure.colorbar(image)
    return figure
