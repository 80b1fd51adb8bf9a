"""Finding and reading recipes."""

import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, SerializeAsAny

from neurofrag.errors import UserError, suggestion
from neurofrag.files import find_file, read_toml
from neurofrag.schemas import normalise_keys, normalise_name, validated
from neurofrag.train.deathmatch.algorithms import BOT_SETTINGS
from neurofrag.train.deathmatch.classic import are_for_classic, with_classic_bot
from neurofrag.train.nero import exercise
from neurofrag.train.nero.recipe import NeroRecipe
from neurofrag.train.neuralbot.recipe import switched_on_for
from neurofrag.train.recipe import MAX_NAME_LENGTH, Recipe
from neurofrag.train.systems import SYSTEMS, system_called

DEFAULT_RECIPE = "deathmatch"
CLASSIC_RECIPE = "classic"
_EXERCISE_ROUNDS = 20
_BUILT_IN = Path(__file__).with_name("recipes")


def recipe_from(data: Any, source: object = "recipe") -> Recipe:
    """Return the recipe that a table gives in full, of the class that its `system` names."""
    if isinstance(data, Recipe):
        return data
    name = normalise_name(data.get("system")) if isinstance(data, dict) else None
    if name is not None and str(name) not in SYSTEMS:
        raise UserError(f"{source}: system must be one of {', '.join(SYSTEMS)}, not {name!r:.60}")
    return validated(system_called(str(name)).recipe, data, source)


def new_recipe(data: dict[str, Any], source: object, folder: Path) -> Recipe:
    """Return the recipe that a user has written or changed. Its paths are from `folder`."""
    recipe = recipe_from(data, source)
    if complaints := recipe.unknown_names():
        raise UserError(f"{source}: {'; '.join(complaints[:5])}")
    return recipe.with_absolute_paths(folder)


# The type of a stored file's field that holds a recipe of any system.
SavedRecipe = Annotated[SerializeAsAny[Recipe], BeforeValidator(lambda data: recipe_from(data, "in it"))]


def built_in_recipes() -> dict[str, Path]:
    """Return the file of each built-in recipe, by name."""
    return {path.stem: path for path in sorted(_BUILT_IN.glob("*.toml"))}


def load_recipe(name: str = DEFAULT_RECIPE) -> Recipe:
    """Load a built-in recipe, a TOML file of changes to one (its `base`), or a NERO exercise that the studio saved."""
    built_in = built_in_recipes()
    if name.lower() not in built_in and not os.path.exists(name) and not Path(name).suffix:
        raise UserError(f"there is no recipe called {name!r}{suggestion(name, list(built_in))}")
    path = built_in.get(name.lower(), find_file(Path(name)))
    if name.lower().endswith(exercise.SUFFIX):
        data = _recipe_of_exercise(path)
    else:
        data = {"name": path.stem[:MAX_NAME_LENGTH]} | _with_normal_keys(read_toml(path), path)
    if name.lower() not in built_in or "base" in data:
        data = _with_base(data, path)
    return new_recipe(data, path, path.parent)


def _recipe_of_exercise(path: Path) -> dict[str, Any]:
    scheduled = exercise.read_exercise(path).model_dump() | {"rounds": _EXERCISE_ROUNDS}
    name = path.name[: -len(exercise.SUFFIX)]
    return {"name": name[:MAX_NAME_LENGTH], "base": "nero-seek", "exercise": [scheduled]}


def _with_base(data: dict[str, Any], path: Path) -> dict[str, Any]:
    """Return a recipe's table, completed from the built-in recipe that it is based on."""
    built_in = built_in_recipes()
    name = normalise_name(data.pop("base", DEFAULT_RECIPE))
    if not isinstance(name, str) or name not in built_in:
        raise UserError(f"{path}: base must be one of {', '.join(built_in)}, not {name!r}")
    base = read_toml(built_in[name])
    if "base" in base:
        base = _with_base(base, path)
    if name == DEFAULT_RECIPE and are_for_classic(data):
        base = with_classic_bot(base, read_toml(built_in[CLASSIC_RECIPE]))
    return with_changes(base, data, path)


def with_changes(base: dict[str, Any], changes: dict[str, Any], source: object) -> dict[str, Any]:
    """Return `base` with some keys changed. Tables are merged, and all else is replaced."""
    changes = _with_normal_keys(changes, source)
    return dict(_merged(_inheritable(base, changes), changes))


def _with_normal_keys(table: dict[str, Any], source: object) -> dict[str, Any]:
    try:
        return {k: _with_normal_keys(v, source) if isinstance(v, dict) else v for k, v in normalise_keys(table).items()}
    except ValueError as error:
        raise UserError(f"{source}: {error}") from None


def _inheritable(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Return `base`, without what would undo the changes: another algorithm's settings, or a switch that is off."""
    if "ini" in base and isinstance(changes.get("ini"), dict):
        return base | {"ini": switched_on_for(changes["ini"], base["ini"])}
    old = base.get("population", {})
    new = changes.get("population")
    algorithm = old.get("algorithm", "neat")
    if isinstance(new, dict) and normalise_name(new.get("algorithm", algorithm)) != normalise_name(algorithm):
        settings = BOT_SETTINGS.get(str(normalise_name(new["algorithm"])), {}) if "phase" in base else {}
        return base | {"population": old | {"settings": settings}}
    return base


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


def nero_recipe(name: str = "nero-seek") -> NeroRecipe:
    """Load a recipe that is known to be NERO's."""
    recipe = load_recipe(name)
    assert isinstance(recipe, NeroRecipe)
    return recipe
