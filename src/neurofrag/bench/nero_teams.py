"""Training and testing the teams that NERO's published claims are about."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from neurofrag.arena import load_arena
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.matches.nero.battle import Battle
from neurofrag.matches.nero.field import DEFAULT_FIELD
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.nero.exercise import Exercise
from neurofrag.train.nero.recipe import NeroRecipe, ScheduledExercise
from neurofrag.train.nero.run import NeroRun, exercise_stats_of
from neurofrag.train.nero.trainer import ExerciseStats

_BATTLES = 10


def trained(recipe: NeroRecipe, seed: int, lessons: Sequence[ScheduledExercise] = ()) -> Team:
    """Return a team that is trained by a recipe, with `lessons` in place of its exercises if they are given."""
    recipe = recipe.model_copy(update={"exercise": list(lessons or recipe.exercise)})
    with tempfile.TemporaryDirectory() as folder:
        return NeroRun(Checkpoint(recipe=recipe, seed=seed), Path(folder)).train(None)


def tested(team: Team, exercise: Exercise, seed: int) -> ExerciseStats:
    """Return how a team does in an exercise, away from the seed that trained it."""
    return exercise_stats_of(team, exercise, load_arena(DEFAULT_FIELD), seed + 1_000_000, RunAssets().team)


def wins(teams: Sequence[Team], seed: int) -> int:
    """Return how many of ten battles the first team wins."""
    arena = load_arena(DEFAULT_FIELD)
    return sum(Battle(arena, teams, _BATTLES * seed + game).finish()["winner"] == 0 for game in range(_BATTLES))
