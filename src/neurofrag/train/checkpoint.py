"""A run's folder, and the checkpoint from which it resumes."""

import contextlib
import itertools
import json
import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, SerializeAsAny

from neurofrag.errors import UserError
from neurofrag.files import Schema, read_json, stamped, unstamped, validated, write_atomic
from neurofrag.train.cookbook import recipe_from
from neurofrag.train.design import BaseRecipe

FORMAT_VERSION = 1
CHECKPOINT = "checkpoint.json"
CHAMPION = "champion.bot.json"
TEAM = "trained.team.json"
REPORT = "report.html"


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
    recipe: Annotated[SerializeAsAny[BaseRecipe], BeforeValidator(lambda data: recipe_from(data, "in it"))]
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
        contents = stamped("checkpoint", FORMAT_VERSION, self.model_dump(mode="json"))
        write_atomic(folder / CHECKPOINT, json.dumps(contents, separators=(",", ":")))


def load_checkpoint(folder: Path) -> Checkpoint:
    path = folder / CHECKPOINT
    if not os.path.exists(path):
        raise UserError(f"there is no run to resume in {folder}: it has no {CHECKPOINT}")
    return validated(Checkpoint, unstamped("checkpoint", FORMAT_VERSION, read_json(path), path), path)


def holds_a_run(folder: Path) -> bool:
    return any(os.path.exists(folder / name) for name in (CHECKPOINT, CHAMPION, TEAM, REPORT))


def clear_run(folder: Path) -> None:
    for name in (CHAMPION, TEAM, REPORT):
        with contextlib.suppress(OSError):  # writing the new run will name the cause
            (folder / name).unlink()


def new_folder(recipe: BaseRecipe, runs: Path = Path("runs")) -> Path:
    """`runs/NAME-1`, or the next number that is free."""
    stem = "".join(letter if letter.isalnum() else "-" for letter in recipe.name)
    for number in itertools.count(1):
        folder = runs / f"{stem}-{number}"
        try:
            folder.mkdir(parents=True)
            break
        except OSError as error:
            if not os.path.lexists(folder):
                raise UserError(f"cannot create {folder}: {error.strerror}; choose a folder with --out") from None
    return folder
