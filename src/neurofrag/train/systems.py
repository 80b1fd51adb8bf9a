"""Which kind of run each kind of recipe needs."""

from pathlib import Path
from typing import Any

from neurofrag.train.avoidance.recipe import AvoidanceRecipe
from neurofrag.train.avoidance.run import AvoidanceRun
from neurofrag.train.base_run import BaseRun
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.nero.recipe import NeroRecipe
from neurofrag.train.nero.run import NeroRun
from neurofrag.train.neuralbot.recipe import NeuralbotRecipe
from neurofrag.train.neuralbot.run import NeuralbotRun
from neurofrag.train.recipe import Recipe
from neurofrag.train.run import Run
from neurofrag.train.supplies import Supplies
from neurofrag.train.ut2 import Ut2Run


def open_run(checkpoint: Checkpoint, folder: Path, supplies: Supplies | None = None) -> BaseRun[Any, Any, Any]:
    if isinstance(checkpoint.recipe, NeuralbotRecipe):
        return NeuralbotRun(checkpoint, checkpoint.recipe, folder, supplies)
    if isinstance(checkpoint.recipe, AvoidanceRecipe):
        return AvoidanceRun(checkpoint, checkpoint.recipe, folder, supplies)
    if isinstance(checkpoint.recipe, NeroRecipe):
        return NeroRun(checkpoint, checkpoint.recipe, folder, supplies)
    is_ut2 = isinstance(checkpoint.recipe, Recipe) and checkpoint.recipe.bot.controller == "ut2"
    return (Ut2Run if is_ut2 else Run)(checkpoint, folder, supplies=supplies)
