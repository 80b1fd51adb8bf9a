"""A run's `report.html`. The `report` module of the run's system supplies its sections."""

import importlib

from neurofrag.bots.entrant import Entrant
from neurofrag.display.pages import render_page
from neurofrag.files import write_atomic
from neurofrag.train.folders import REPORT
from neurofrag.train.run import AnyRun, Evaluation
from neurofrag.train.systems import system_of


def write_report(run: AnyRun, champion: Entrant, evaluation: Evaluation) -> None:
    """Write the report of a finished run into its folder."""
    sections = importlib.import_module(system_of(run.recipe).report).sections(run, champion, evaluation)
    maps = ", ".join(arena.name for arena in run.arenas)
    summary = (
        f"{run.scored:,} generations on {maps}, from seed {run.seed}: "
        f"{run.agent_steps:,} agent-steps in {run.seconds:,.0f} s."
    )
    write_atomic(run.folder / REPORT, render_page(f"neurofrag: {run.recipe.name}", summary, sections))
