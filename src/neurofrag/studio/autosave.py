"""Saving NERO training every few seconds, and offering what an earlier studio or an earlier team left."""

import contextlib
from pathlib import Path
from typing import Any

from neurofrag.schemas import Schema, read_stamped, write_stamped
from neurofrag.train.nero.exercise import Exercise

FORMAT_VERSION = 1
_FORMAT = "school"  # the tag that released files have


class SavedTraining(Schema):
    """All that is needed to go on training a team."""

    map: str
    exercise: Exercise
    lesson: int | None  # the guided lesson's step
    population: dict[str, Any]


class Autosave:
    """Two files: the present training, and the earlier one that is on offer. Opening moves the first to the second."""

    def __init__(self, folder: Path) -> None:
        self._current = folder / "autosave.json"
        self._earlier = folder / "autosave.earlier.json"
        with contextlib.suppress(OSError):
            self._current.replace(self._earlier)

    @property
    def on_offer(self) -> bool:
        """Whether there is an earlier training to restore."""
        return self._earlier.exists()

    def save(self, training: SavedTraining) -> None:
        """Save the present training."""
        write_stamped(self._current, _FORMAT, FORMAT_VERSION, training)

    def set_aside(self, training: SavedTraining) -> None:
        """Put on offer a training that is about to be replaced."""
        write_stamped(self._earlier, _FORMAT, FORMAT_VERSION, training)

    def offered(self) -> SavedTraining:
        """Return the training that is on offer."""
        return read_stamped(self._earlier, _FORMAT, FORMAT_VERSION, SavedTraining)
