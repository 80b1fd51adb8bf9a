"""The checkpoint from which a run resumes. `folders.load_checkpoint` reads one."""

from pathlib import Path
from typing import Any

from pydantic import Field, SerializeAsAny

from neurofrag.schemas import Schema, write_stamped
from neurofrag.train.recipe import Recipe

FORMAT_VERSION = 1
CHECKPOINT = "checkpoint.json"


class Generation(Schema):
    """One row of the history. Components are the best candidate's, per minute."""

    number: int
    phase: int
    seconds: float
    best: float
    mean: float
    components: dict[str, float]
    species: list[tuple[int, int]]  # id, size
    links: int
    hidden: int


class Checkpoint(Schema):
    """All that a run needs in order to go on exactly where it stopped."""

    recipe: SerializeAsAny[Recipe]
    seed: int = Field(ge=0)
    generations: int | None = Field(None, ge=0)  # to stop at; without it, `recipe.time` is the budget
    seconds: float = Field(0, ge=0)  # of training so far
    agent_steps: int = Field(0, ge=0)
    scored: int = Field(0, ge=0)  # generations so far
    own_fitness: bool = False  # a Python function stands in for the weights, and cannot be saved
    digests: list[str] = []  # of the maps
    history: list[Generation] = []
    finalists: list[dict[str, Any]] = []  # the networks that ranked highest in the last generation
    population: dict[str, Any] | None = None
    extras: dict[str, Any] = {}  # whatever else the recipe's system needs

    def save(self, folder: Path) -> None:
        write_stamped(folder / CHECKPOINT, "checkpoint", FORMAT_VERSION, self)
