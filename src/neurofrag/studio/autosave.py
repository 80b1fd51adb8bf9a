"""The NERO school, saved every few seconds. What an earlier studio or school left is kept apart, and offered."""

import contextlib
import json
from pathlib import Path
from typing import Any

from neurofrag.files import Schema, read_json, stamped, unstamped, validated, write_atomic
from neurofrag.train.nero.exercise import Exercise

FORMAT_VERSION = 1


class Snapshot(Schema):
    map: str
    exercise: Exercise
    lesson: int | None
    population: dict[str, Any]


class Autosave:
    def __init__(self, folder: Path) -> None:
        self._current, self._earlier = folder / "autosave.json", folder / "autosave.earlier.json"
        with contextlib.suppress(OSError):
            self._current.replace(self._earlier)

    @property
    def on_offer(self) -> bool:
        return self._earlier.exists()

    def save(self, snapshot: Snapshot, path: Path | None = None) -> None:
        write_atomic(path or self._current, json.dumps(stamped("school", FORMAT_VERSION, snapshot.model_dump())))

    def set_aside(self, snapshot: Snapshot) -> None:
        self.save(snapshot, self._earlier)

    def offered(self) -> Snapshot:
        data = unstamped("school", FORMAT_VERSION, read_json(self._earlier), self._earlier)
        return validated(Snapshot, data, self._earlier)
