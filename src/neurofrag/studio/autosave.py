"""Saving NERO training every few seconds, and keeping the teams that were in training before."""

import contextlib
import functools
import time
from pathlib import Path
from typing import Any

from neurofrag.errors import UserError
from neurofrag.files import remove_partials
from neurofrag.schemas import Schema, read_stamped, write_stamped
from neurofrag.train.nero.exercise import Exercise

FORMAT_VERSION = 1
MAX_EARLIER = 30
_FORMAT = "school"  # the tag that released files have


class SavedTraining(Schema):
    """All that is needed to go on training a team."""

    map: str  # a name, or a path
    exercise: Exercise
    lesson: int | None  # the guided lesson's step
    population: dict[str, Any]

    @property
    def is_blank(self) -> bool:
        """Whether nobody has been born and nothing has been placed, so that there is nothing to lose."""
        return not self.population.get("generation") and self.exercise == Exercise()


def read_autosave(path: Path) -> SavedTraining:
    return read_stamped(path, _FORMAT, FORMAT_VERSION, SavedTraining)


@functools.lru_cache(2 * MAX_EARLIER)
def _describe(path: Path, changed_at: float) -> str:
    try:
        saved = read_autosave(path)
        what = f"{saved.population.get('generation')} births on {Path(saved.map).stem}"
    except UserError:
        what = "damaged"
    return f"{time.strftime('%d %b %H:%M', time.localtime(changed_at))}, {what}"


class Autosave:
    """The present training, in `autosave.json`, and the earlier ones, numbered, in `autosaves`.

    Opening it moves what the last studio left among the earlier ones. Only those beyond MAX_EARLIER are removed.
    """

    def __init__(self, folder: Path) -> None:
        self._current = folder / "autosave.json"
        self._folder = folder / "autosaves"
        self._left_over = [folder / "autosave.earlier.json", self._current]  # the first is from release 1
        remove_partials(folder)
        remove_partials(self._folder)
        with contextlib.suppress(UserError):
            self._keep_left_overs()

    def _keep_left_overs(self) -> None:
        """Move the last studio's saves to safety. Until that works, nothing is saved over them."""
        while self._left_over:
            path = self._left_over[0]
            try:
                if path.exists() and not _holds_nothing(path):
                    self._folder.mkdir(exist_ok=True)
                    path.replace(self._next_path())
            except OSError as error:
                raise UserError(f"cannot move {path}: {error.strerror}") from None
            self._left_over.pop(0)

    def _earlier(self) -> list[Path]:
        """Return the earlier trainings' files, newest first."""
        numbered = [path for path in self._folder.glob("*.json") if path.stem.isascii() and path.stem.isdecimal()]
        return sorted(numbered, key=lambda path: -int(path.stem))

    def _next_path(self) -> Path:
        number = max((int(path.stem) for path in self._earlier()), default=0) + 1
        return self._folder / f"{number}.json"

    def on_offer(self) -> dict[str, str]:
        """Return a description of each earlier training, by name, newest first."""
        with contextlib.suppress(OSError):
            return {path.name: _describe(path, path.stat().st_mtime) for path in self._earlier()}
        return {}

    def save(self, training: SavedTraining) -> None:
        """Save the present training."""
        self._keep_left_overs()
        write_stamped(self._current, _FORMAT, FORMAT_VERSION, training)

    def set_aside(self, training: SavedTraining) -> None:
        """Keep a training that is about to be replaced, unless it is blank."""
        if training.is_blank:
            return
        write_stamped(self._next_path(), _FORMAT, FORMAT_VERSION, training)
        for path in self._earlier()[MAX_EARLIER:]:
            with contextlib.suppress(OSError):
                path.unlink()

    def offered(self, name: str | None = None) -> SavedTraining:
        """Return an earlier training: the one of this name, or else the newest. Its file stays."""
        for path in self._earlier():
            if name in (None, path.name):
                return read_autosave(path)
        raise UserError("there is no such autosave")


def _holds_nothing(path: Path) -> bool:
    with contextlib.suppress(UserError):
        return read_autosave(path).is_blank
    return False
