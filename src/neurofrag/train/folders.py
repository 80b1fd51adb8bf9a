"""A run's folder: making one, reading its checkpoint, and knowing which files in it are the run's."""

import itertools
import os
from pathlib import Path

from neurofrag.errors import UserError
from neurofrag.files import slug
from neurofrag.outputs import FileKind, check_folder, check_output, kind_beginning
from neurofrag.schemas import read_stamped
from neurofrag.train.checkpoint import CHECKPOINT, CHECKPOINT_FILE, FORMAT_VERSION, Checkpoint, was_made_by
from neurofrag.train.recipe import Recipe
from neurofrag.train.recipe_loader import SavedRecipe
from neurofrag.train.run import AnyRun
from neurofrag.train.systems import SYSTEMS, system_of

RUNS = Path("runs")  # where new folders go by default
REPORT = "report.html"
_REPORT_FILE = kind_beginning("a run's report", rb"(?i)<!doctype html>.*<title>neurofrag: ")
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


def files_of(recipe: Recipe) -> dict[str, FileKind]:
    """Return every file that a run of this recipe may write."""
    return {CHECKPOINT: CHECKPOINT_FILE, REPORT: _REPORT_FILE} | system_of(recipe).run.files(recipe)


def check_run_folder(run: AnyRun, *, resume: bool, overwrite: bool) -> None:
    """Refuse a folder in which a run would replace its input, a file of another kind, or unasked, any file."""
    check_folder(run.folder)
    files = {name: kind for name, kind in files_of(run.recipe).items() if os.path.lexists(run.folder / name)}
    for name, kind in files.items():
        check_output(run.folder / name, kind, [] if resume else run.assets.files)
    if resume or overwrite:
        return
    if holds_a_run(run.folder):
        raise UserError(f"{run.folder} already holds a run. Add --resume to continue it or --overwrite to replace it")
    if files:
        raise UserError(f"{run.folder} already holds {min(files)}. Add --overwrite to replace it")


def files_of_the_run_in(folder: Path) -> list[Path]:
    """Return the files that the run in a folder wrote. Without a readable checkpoint, only its report is known."""
    try:
        checkpoint = load_checkpoint(folder)
    except UserError:
        return [path for path in [folder / REPORT] if path.is_file() and _REPORT_FILE.recognises(path)]
    kinds = {folder / name: kind for name, kind in files_of(checkpoint.recipe).items() if name != CHECKPOINT}
    return [
        path
        for path, kind in kinds.items()
        if path.is_file() and (was_made_by(path, checkpoint) if path.suffix == ".json" else kind.recognises(path))
    ]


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
