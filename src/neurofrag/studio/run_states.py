"""How far a run has come, going by its folder."""

import functools
from pathlib import Path

from neurofrag.errors import UserError
from neurofrag.outputs import FolderInUseError, check_not_in_use
from neurofrag.train.checkpoint import CHECKPOINT
from neurofrag.train.folders import REPORT, load_checkpoint


def state_of(folder: Path) -> str:
    """Return "training", "stopped", "finished" or "damaged"."""
    try:
        check_not_in_use(folder)
    except FolderInUseError:
        return "training"
    except UserError:
        pass  # a folder that cannot be written can still be read
    try:
        return _saved_state(folder, (folder / CHECKPOINT).stat().st_mtime_ns, (folder / REPORT).exists())
    except (UserError, OSError):
        return "damaged"


@functools.lru_cache(1024)
def _saved_state(folder: Path, changed_at: int, has_report: bool) -> str:
    """Do the work of `state_of`. `changed_at` is only for the cache's key."""
    saved = load_checkpoint(folder)
    if saved.generations is None and saved.recipe.time is not None:
        is_spent = saved.seconds >= saved.recipe.time
    else:
        is_spent = saved.scored >= (
            saved.recipe.planned_generations if saved.generations is None else saved.generations
        )
    return "finished" if saved.verdict or (is_spent and has_report) else "stopped"
