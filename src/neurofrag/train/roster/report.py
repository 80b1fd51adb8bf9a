"""The sections of a roster run's report."""

from typing import Any

import matplotlib as mpl
import numpy as np
from markupsafe import Markup
from matplotlib.figure import Figure

from neurofrag.bots import Bot
from neurofrag.display.figures import RED, svg
from neurofrag.display.pages import Section
from neurofrag.train.deathmatch.report import learning_sections
from neurofrag.train.roster.run import RosterRun
from neurofrag.train.roster.search import CELLS, Elite, archive_of
from neurofrag.train.roster.styles import AGGRESSIONS, RANGES, WEAPONS
from neurofrag.train.run import Evaluation


def sections(run: RosterRun, champion: Bot, evaluation: Evaluation) -> list[Section]:
    """Return the cast, a map of the archive, and how the champion did and learned."""
    cast = evaluation.details["roster"]
    result = [_cast_section(cast, run.recipe.roster.rival)]
    if run.elites:
        caption = (
            "The fitness of the best bot found in each style; a blank cell has none. Aggression is its speed toward "
            "an opponent in sight, where 1 is a full run. Numbers mark the cast, as it played on fresh seeds."
        )
        result.append(Section("The archive", caption, picture=_archive_map(run.elites, cast)))
    return [*result, *learning_sections(run, champion, evaluation)]


def _cast_section(cast: list[dict[str, Any]], rival: str) -> Section:
    table: list[list[object]] = [["bot", "style", "range", "aggression", "holds it", "kill share"]]
    for number, row in enumerate(cast, 1):
        share = "{:.0%} ({:.0%} to {:.0%})".format(row["kill_share"] or 0, *row["interval"])
        measures = row["range"], f"{row['aggression']:+.2f}", f"{row['weapon']} {row['weapon_share']:.0%}"
        table.append([f"{number}. {row['name']}", row["description"], *measures, share])
    caption = f"Each is in the folder roster. Its figures are against {rival}, on seeds that did not choose it."
    return Section("The cast", caption if cast else f"No style beats {rival} yet. Train for longer.", table=table)


def _archive_map(elites: list[Elite], cast: list[dict[str, Any]]) -> Markup:
    archive = archive_of(elites, len(elites[0].solution))
    grid = np.full((CELLS, CELLS, len(WEAPONS)), np.nan)
    grid[tuple(archive.int_to_grid_index(archive.data("index")).T)] = archive.data("objective")
    figure = Figure((11, 5.6), layout="constrained")
    panels = figure.subplots(2, 4, sharex=True, sharey=True).ravel()
    scale = mpl.colors.Normalize(np.nanpercentile(grid, 10), np.nanmax(grid))
    for index, (weapon, axes) in enumerate(zip(WEAPONS, panels, strict=False)):
        extent = (*RANGES, *AGGRESSIONS)
        image = axes.imshow(grid[..., index].T, "YlGnBu", scale, aspect="auto", origin="lower", extent=extent)
        axes.set_title(weapon, fontsize=11)
        for number, row in enumerate(cast, 1):
            if row["weapon"] == weapon:
                place = np.clip(row["range"], *RANGES), np.clip(row["aggression"], *AGGRESSIONS)
                disc = {"boxstyle": "circle,pad=0.15", "facecolor": "white", "edgecolor": RED}
                axes.text(*place, str(number), ha="center", va="center", fontsize=8, bbox=disc)
    panels[-1].set_axis_off()
    figure.colorbar(image, ax=panels[-1], label="fitness", fraction=0.6)
    figure.supxlabel("fighting range", fontsize=11)
    figure.supylabel("aggression", fontsize=11)
    return svg(figure)
