"""The NERO training, saved every few seconds. What an earlier studio or training left is kept apart, and offered."""

import contextlib
from pathlib import Path
from typing import Any

from neurofrag.schemas import Schema, read_stamped, write_stamped
from neurofrag.train.nero.exercise import Exercise

FORMAT_VERSION = 1


class SavedTraining(Schema):
    map: str
    exercise: Exercise
    lesson: int | None
    population: dict[str, Any]


class Autosave:
    def __init__(self, folder: Path) -> None:
        self._current = folder / "autosave.json"
        self._earlier = folder / "autosave.earlier.json"
        with contextlib.suppress(OSError):
            self._current.replace(self._earlier)

    @property
    def on_offer(self) -> bool:
        return self._earlier.exists()

    def save(self, snapshot: SavedTraining, path: Path | None = None) -> None:
        write_stamped(path or self._current, "school", FORMAT_VERSION, snapshot)

    def set_aside(self, snapshot: SavedTraining) -> None:
        self.save(snapshot, self._earlier)

    def offered(self) -> SavedTraining:
        return read_stamped(self._earlier, "school", FORMAT_VERSION, SavedTraining)
