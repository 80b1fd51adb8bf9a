"""Changing a recipe by dotted keys, as `--set` does."""

import copy
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from neurofrag.errors import UserError
from neurofrag.files import parse_toml
from neurofrag.schemas import normalise_name
from neurofrag.train.recipe import Recipe
from neurofrag.train.recipe_loader import changed, recipe_from


def parse_settings(texts: list[str]) -> dict[str, list[Any]]:
    """From `key=1,2,3` for each key. Values are TOML, so lists take brackets; plain words need no quotes."""
    settings = {}
    for text in texts:
        key, _, values = text.partition("=")
        if (key := normalise_name(key).replace("-", "_")) in settings:
            raise UserError(f"the setting {key!r} is given twice")
        settings[key] = _values(values)
        if not settings[key]:
            raise UserError(f"{text!r} has no values; write it like population.size=32")
    return settings


def _values(text: str) -> list[Any]:
    try:
        return list(parse_toml(f"values = [{text}]".encode(errors="replace"), "--set")["values"])
    except UserError:
        if "[" in text or "{" in text:
            raise
        words = [word.strip() for word in text.split(",")]
        return [value for word in words for value in _values(word)] if len(words) > 1 else words


def overridden(recipe: Recipe, settings: Mapping[str, Any]) -> Recipe:
    """A number in a key counts from 1: `phase.3.duels` is in the third phase. Paths are from the current folder."""
    data = recipe.model_dump(mode="json")
    for key in sorted(settings, key=lambda key: (key.count("."), key != "population.algorithm")):  # wholes before parts
        data = _with(data, key, copy.deepcopy(settings[key]))
    return recipe_from(data, "the changed recipe").with_absolute_paths(Path())


def _with(data: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    """As in a recipe's file, a table is merged, unless it lies in a list."""
    path = list(map(_index, key.split(".")))
    try:
        table: Any = data
        for part in path[:-1]:
            table = table[part]
        if any(isinstance(part, int) for part in path):
            table[path[-1]] = value
            return data
    except (LookupError, TypeError):
        raise UserError(f"the recipe has no setting {key!r}") from None
    return changed(data, reduce(lambda inner, part: {part: inner}, reversed(path), value), key)


def _index(part: str) -> int | str:
    return int(part) - 1 if part.isdecimal() and len(part) < 9 and int(part) else part
