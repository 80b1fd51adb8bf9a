"""Changing a recipe by dotted keys, as `--set` does."""

import copy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from neurofrag.errors import UserError
from neurofrag.files import parse_toml
from neurofrag.schemas import normalise_name
from neurofrag.train.deathmatch.classic import are_for_classic, with_classic_bot
from neurofrag.train.neuralbot.recipe import INI_SWITCHES
from neurofrag.train.recipe import Recipe
from neurofrag.train.recipe_loader import CLASSIC_RECIPE, load_recipe, new_recipe, with_changes


def parse_settings(texts: list[str]) -> dict[str, list[Any]]:
    """Return each key's values, from texts like `key=1,2,3`. Values are TOML, but plain words need no quotes."""
    settings = {}
    for text in texts:
        key, _, values = text.partition("=")
        key = normalise_name(key).replace("-", "_")
        if key in settings:
            raise UserError(f"the setting {key!r} is given twice")
        settings[key] = _values(values)
        if not settings[key]:
            raise UserError(f"{text!r} has no values; write it like population.size=32")
    return settings


def _values(text: str) -> list[Any]:
    """Return the values in a comma-separated list."""
    try:
        return list(parse_toml(f"values = [{text}]".encode(errors="replace"), "--set")["values"])
    except UserError:
        if "[" in text or "{" in text:
            raise
        words = [word.strip() for word in text.split(",")]
        if len(words) == 1:
            return words
        return [value for word in words for value in _values(word)]


def overridden(recipe: Recipe, settings: Mapping[str, Any]) -> Recipe:
    """Return a recipe with some keys changed. Paths are from the current folder.

    A number in a key counts from 1, so `phase.3.duels` is in the third phase.
    """
    data = recipe.model_dump(mode="json")
    if are_for_classic(dict(settings)) and _has_the_default_bot(data):
        data = with_classic_bot(data, load_recipe(CLASSIC_RECIPE).model_dump(mode="json"))
    for key in sorted(settings, key=_order):
        data = _with(data, key, copy.deepcopy(settings[key]))
    return new_recipe(data, "the changed recipe", Path())


def _order(key: str) -> tuple[int, bool, bool]:
    """Return a sort key that puts wholes before parts, an algorithm before its settings, and a given switch last."""
    return key.count("."), key != "population.algorithm", key in INI_SWITCHES


def _has_the_default_bot(data: dict[str, Any]) -> bool:
    """Return whether a recipe's data has the default recipe's sensors, actions and phases."""
    default = load_recipe().model_dump(mode="json")
    return "phase" in data and data == with_classic_bot(data, default)


def _with(data: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    """Return a recipe's data with one key set. As in a recipe's file, a table is merged unless it lies in a list."""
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
    for part in reversed(path):
        value = {part: value}
    return with_changes(data, value, key)


def _index(part: str) -> int | str:
    """Return a part of a key as an index into a list, if it is a number from 1, or else as it is."""
    return int(part) - 1 if part.isdecimal() and len(part) < 9 and int(part) else part
