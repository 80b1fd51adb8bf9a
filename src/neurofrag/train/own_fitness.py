"""A fitness function of the user's own."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.stats.weights import MAX_WEIGHT
from neurofrag.user_code import Script, users_code

FitnessFunction = Callable[[dict[str, float]], float | Sequence[float]]  # of one candidate's components

_one_at_a_time = threading.Lock()  # a sweep's runs share the function, which may not be safe on threads


class FitnessFile:
    """The function in `file.py:name`, or the one called `fitness` in `file.py`."""

    def __init__(self, place: str) -> None:
        if not (script := Script.read(place)):
            raise UserError(f"a fitness is given as FILE.py or FILE.py:NAME, not {place!r}")
        self._script = script
        self._function  # noqa: B018 (so that a mistake is reported before anything is written)

    @cached_property
    def _function(self) -> Any:
        name = self._script.name or "fitness"
        function = self._script.pick(self._script.run(), name)
        if not callable(function):
            raise UserError(f"{self._script.path}: {name} is not a function")
        return function

    def __call__(self, components: dict[str, float]) -> Any:
        with _one_at_a_time:
            function = self._function
            with users_code(self._script.path):
                return function(components)

    def __getstate__(self) -> dict[str, Script]:
        return {"_script": self._script}


def checked_scores(results: list[Any]) -> Array:
    """Return a user's function's results with a row for each network. Refuse any but finite numbers."""
    try:
        scores = np.array(results, float).reshape(len(results), -1)
    except (TypeError, ValueError):
        raise UserError("the fitness function must give a number, or equally many for every candidate") from None
    for result, row in zip(results, scores, strict=True):
        if not (len(row) and (np.abs(row) <= MAX_WEIGHT).all()):
            raise UserError(
                f"the fitness function must give finite numbers, within ±{MAX_WEIGHT:g}, not {result!r:.60}"
            )
    return scores
