"""A run's folder: making one, telling whether one is in use, and reading its checkpoint."""

import contextlib
import itertools
import os
from pathlib import Path

from neurofrag.errors import UserError
from neurofrag.files import slug
from neurofrag.schemas import read_stamped
from neurofrag.train.checkpoint import CHECKPOINT, FORMAT_VERSION, Checkpoint
from neurofrag.train.recipe_loader import SavedRecipe
from neurofrag.train.systems import SYSTEMS

RUNS = Path("runs")  # where new folders go by default
REPORT = "report.html"
_MAX_CHECKPOINT_BYTES = 1 << 30


class _SavedCheckpoint(Checkpoint):
    recipe: SavedRecipe


def load_checkpoint(folder: Path) -> Checkpoint:
    """Return the checkpoint of the run in a folder."""
    path = folder / CHECKPOINT
    if not os.path.exists(path):
        raise UserError(f"there is no run to resume in {folder}: it has no {CHECKPOINT}")
    saved = read_stamped(path, "checkpoint", FORMAT_VERSION, _SavedCheckpoint, _MAX_CHECKPOINT_BYTES)
    return Checkpoint.model_construct(**dict(saved))


def holds_a_run(folder: Path) -> bool:
    """Return whether a folder has the checkpoint, the report or the product of a run of any system."""
    names = [CHECKPOINT, REPORT, *(system.product for system in SYSTEMS.values())]
    return any(os.path.exists(folder / name) for name in names)


def clear_run(folder: Path) -> None:
    """Remove an earlier run's results. Its checkpoint has already been replaced by the new run's."""
    paths = {folder / REPORT}
    for system in SYSTEMS.values():
        paths.add(folder / system.product)
        for pattern in system.other_products:
            paths.update(folder.glob(pattern))
    for path in paths:
        with contextlib.suppress(OSError):  # writing the new run will name the cause
            path.unlink()


def new_folder(name: str, parent: Path = RUNS) -> Path:
    """Create and return the folder `NAME-1`, or that of the next number that is free."""
    for number in itertools.count(1):
        folder = parent / f"{slug(name)}-{number}"
        try:
            folder.mkdir(parents=True)
            break
        except OSError as error:
            if not os.path.lexists(folder):
                raise UserError(f"cannot create {folder}: {error.strerror}; choose a folder with --out") from None
    return folder
