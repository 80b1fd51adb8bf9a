"""Which kind of run each kind of recipe needs."""

from pathlib import Path
from typing import Any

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
from neurofrag.train.run import Run
from neurofrag.train.ut2.run import Ut2Run

_RUNS: dict[type, type[Run[Any, Any, Any]]] = {
    DeathmatchRecipe: DeathmatchRun,
    NeuralbotRecipe: NeuralbotRun,
    AvoidanceRecipe: AvoidanceRun,
    NeroRecipe: NeroRun,
}


def open_run(checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> Run[Any, Any, Any]:
    recipe = checkpoint.recipe
    is_ut2 = isinstance(recipe, DeathmatchRecipe) and recipe.bot.controller == "ut2"
    return (Ut2Run if is_ut2 else _RUNS[type(recipe)])(checkpoint, folder, assets)
