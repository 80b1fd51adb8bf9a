"""What `train` and `sweep` both make of their options."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from neurofrag.errors import UserError

if TYPE_CHECKING:
    from neurofrag.train.assets import RunAssets
    from neurofrag.train.recipe import Recipe


def check_budget(time: str | None, generations: int | None) -> None:
    """Refuse two budgets at once."""
    if time is not None and generations is not None:
        raise UserError("give --time or --generations, not both")


def folder_to_resume(out: Path | None) -> Path:
    """Return the folder given with --resume, which must have one."""
    if not out:
        raise UserError("--resume needs --out DIR, the folder to continue in")
    return out


def chosen_recipe(name: str | None, maps: list[str] | None, settings: dict[str, Any]) -> "Recipe":
    """Load the recipe that a command names, with its --map and --set applied."""
    from neurofrag.train.overrides import overridden
    from neurofrag.train.recipe_loader import DEFAULT_RECIPE, load_recipe

    return overridden(load_recipe(name or DEFAULT_RECIPE), settings | ({"maps": maps} if maps else {}))


def assets_with(fitness: str | None, allows_code: bool) -> "RunAssets":
    """Return empty assets, with the function that --fitness names."""
    from neurofrag.train.assets import RunAssets
    from neurofrag.train.own_fitness import FitnessFile

    return RunAssets(FitnessFile(fitness) if fitness else None, allows_code)
