"""The table of systems: all that differs between the kinds of run. A new system needs a folder and a row here."""

from pathlib import Path
from typing import NamedTuple

from neurofrag.train.assets import RunAssets
from neurofrag.train.avoidance.recipe import AvoidanceRecipe
from neurofrag.train.avoidance.run import AvoidanceRun
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.recipe import DeathmatchRecipe
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.nero.recipe import NeroRecipe
from neurofrag.train.nero.run import NeroRun
from neurofrag.train.neuralbot.recipe import NeuralbotRecipe
from neurofrag.train.neuralbot.run import NeuralbotRun
from neurofrag.train.recipe import Recipe
from neurofrag.train.roster.recipe import RosterRecipe
from neurofrag.train.roster.run import RosterRun
from neurofrag.train.run import AnyRun
from neurofrag.train.ut2.run import Ut2Run


class System(NamedTuple):
    """One way of training."""

    recipe: type[Recipe]
    run: type[AnyRun]
    report: str  # the module whose `sections` draws its report; named, not imported, as Matplotlib is slow to import
    next_step: str = "match {product} expert --map citadel"  # a command that `train` suggests

    @property
    def product(self) -> str:
        """The file in which a run saves its bot or team."""
        return self.run.product


SYSTEMS = {
    "deathmatch": System(DeathmatchRecipe, DeathmatchRun, "neurofrag.train.deathmatch.report"),
    "ctf": System(
        DeathmatchRecipe,
        DeathmatchRun,
        "neurofrag.train.ctf.report",
        "match {product} {product} {product} expert expert expert --mode ctf",
    ),
    "roster": System(RosterRecipe, RosterRun, "neurofrag.train.roster.report"),
    "ut2": System(DeathmatchRecipe, Ut2Run, "neurofrag.train.ut2.report"),
    "neuralbot": System(
        NeuralbotRecipe, NeuralbotRun, "neurofrag.train.neuralbot.report", "match {product} random --map {map}"
    ),
    "avoidance": System(
        AvoidanceRecipe,
        AvoidanceRun,
        "neurofrag.train.avoidance.report",
        "match {product} --map maze --record studio/avoider.replay",
    ),
    "nero": System(NeroRecipe, NeroRun, "neurofrag.train.nero.report", next_step="match {product} OTHER.team.json"),
}


def system_called(name: str) -> System:
    """Return the system of this name. Deathmatch is the default, and trains any controller that has no row."""
    return SYSTEMS.get(name, SYSTEMS["deathmatch"])


def system_of(recipe: Recipe) -> System:
    """Return the system that trains a recipe."""
    return system_called(recipe.system_name)


def open_run(checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> AnyRun:
    """Load and check all that a checkpoint names, and return its run. Nothing is compiled or written."""
    return system_of(checkpoint.recipe).run(checkpoint, folder, assets)
