"""A run's folder, and the checkpoint from which it resumes."""

import contextlib
import itertools
import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, SerializeAsAny

from neurofrag.bots.controllers.nero.team import TRAINED
from neurofrag.bots.library import CHAMPION
from neurofrag.errors import UserError
from neurofrag.files import slug
from neurofrag.schemas import Schema, read_stamped, write_stamped
from neurofrag.train.recipe import Recipe
from neurofrag.train.recipe_loader import recipe_from

FORMAT_VERSION = 1
CHECKPOINT = "checkpoint.json"
REPORT = "report.html"
_MAX_BYTES = 1 << 30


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
    recipe: Annotated[SerializeAsAny[Recipe], BeforeValidator(lambda data: recipe_from(data, "in it"))]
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


def load_checkpoint(folder: Path) -> Checkpoint:
    path = folder / CHECKPOINT
    if not os.path.exists(path):
        raise UserError(f"there is no run to resume in {folder}: it has no {CHECKPOINT}")
    return read_stamped(path, "checkpoint", FORMAT_VERSION, Checkpoint, _MAX_BYTES)


def holds_a_run(folder: Path) -> bool:
    return any(os.path.exists(folder / name) for name in (CHECKPOINT, CHAMPION, TRAINED, REPORT))


def clear_run(folder: Path) -> None:
    """All but the checkpoint, which the new run has already replaced."""
    for path in [folder / CHAMPION, folder / TRAINED, folder / REPORT, *folder.glob("front-[0-9]*.bot.json")]:
        with contextlib.suppress(OSError):  # writing the new run will name the cause
            path.unlink()


def new_folder(name: str, runs: Path = Path("runs")) -> Path:
    """`runs/NAME-1`, or the next number that is free."""
    for number in itertools.count(1):
        folder = runs / f"{slug(name)}-{number}"
        try:
            folder.mkdir(parents=True)
            break
        except OSError as error:
            if not os.path.lexists(folder):
                raise UserError(f"cannot create {folder}: {error.strerror}; choose a folder with --out") from None
    return folder
