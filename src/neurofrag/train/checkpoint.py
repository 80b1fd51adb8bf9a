"""The checkpoint from which a run resumes. `folders.load_checkpoint` reads one."""

import contextlib
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, SerializeAsAny

from neurofrag.errors import UserError
from neurofrag.files import read_json
from neurofrag.outputs import stamped_kind
from neurofrag.schemas import Schema, write_stamped
from neurofrag.train.recipe import Recipe

FORMAT_VERSION = 1
CHECKPOINT = "checkpoint.json"
CHECKPOINT_FILE = stamped_kind("a checkpoint", "checkpoint")
Count = Annotated[int, Field(ge=0, lt=1 << 62)]


class Generation(Schema):
    """One row of the history. Components are the best candidate's, per minute."""

    number: Count
    phase: Count
    seconds: float
    best: float
    mean: float
    components: dict[str, float]
    species: list[tuple[int, Count]]  # id, size
    links: Count
    hidden: Count


class CommonExtras(Schema, extra="allow"):
    """What a run of any system may keep in its checkpoint's `extras`."""

    skipped_generations: Count = 0  # of phases that were cut short to fit the time


class Checkpoint(Schema):
    """All that a run needs in order to go on exactly where it stopped."""

    recipe: SerializeAsAny[Recipe]
    seed: int = Field(ge=0)
    generations: int | None = Field(None, ge=0)  # to stop at; without it, `recipe.time` is the budget
    seconds: float = Field(0, ge=0, le=1e12)  # of training so far
    agent_steps: Count = 0
    scored: Count = 0  # generations so far
    own_fitness: bool = False  # a Python function stands in for the weights, and cannot be saved
    verdict: str = ""  # how its champion did, if the run has finished
    digests: list[str] = []  # of the maps
    history: list[Generation] = []
    finalists: list[dict[str, Any]] = []  # the networks that ranked highest in the last generation
    population: dict[str, Any] | None = None
    extras: dict[str, Any] = {}  # whatever else the recipe's system needs

    def save(self, folder: Path) -> None:
        write_stamped(folder / CHECKPOINT, "checkpoint", FORMAT_VERSION, self)


def was_made_by(path: Path, run: Checkpoint) -> bool:
    """Return whether a file is a bot or a team whose `origin` names this run's recipe and seed."""
    with contextlib.suppress(UserError):
        origin = read_json(path).get("origin")
        return isinstance(origin, dict) and (origin.get("recipe"), origin.get("seed")) == (run.recipe.name, run.seed)
    return False
