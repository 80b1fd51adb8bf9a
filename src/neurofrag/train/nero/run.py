"""A NERO curriculum, run headless."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from neurofrag.arena import Arena
from neurofrag.bots.controllers.nero.agent import ACTIONS
from neurofrag.bots.controllers.nero.sensors import SENSORS
from neurofrag.bots.controllers.nero.team import TEAM_FILE, TRAINED, Team
from neurofrag.evolve import RtNeat
from neurofrag.matches.nero.battle import Battle
from neurofrag.matches.nero.loop import Slider
from neurofrag.outputs import FileKind
from neurofrag.schemas import Schema, validated
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.nero.curriculum import Curriculum
from neurofrag.train.nero.exercise import Exercise
from neurofrag.train.nero.recipe import NeroRecipe
from neurofrag.train.nero.trainer import ExerciseRunner, ExerciseStats, NeroTrainer
from neurofrag.train.run import EVALUATING, TRAINING, Evaluation, Run
from neurofrag.workers.threads import Workers

_TEST_LIVES = 10
_TEST_BATTLES = 10
_Component = Annotated[float, Field(ge=-1e9, le=1e9)]


class _Extras(Schema):
    """The columns of the trainees' records that carry over from round to round."""

    lifetimes: list[Annotated[int, Field(ge=0, le=1 << 30)]] = []
    remembered: list[Annotated[list[_Component], Field(min_length=len(Slider), max_length=len(Slider))]] = []


def exercise_stats_of(
    team: Team, exercise: Exercise, arena: Arena, seed: int, teams: Callable[[str], Team]
) -> ExerciseStats:
    """Return how a team does in an exercise, without learning.

    The agents set off one after another, as in training, so that few shield each other.
    """
    runner = ExerciseRunner(arena, team.brains, exercise, seed, teams)
    lives = []
    runner.records["present"]["ticks"] = np.arange(runner.size) * runner.state.lifetime_ticks // runner.size
    runner.advance(runner.state.lifetime_ticks)
    for _ in range(_TEST_LIVES):
        runner.advance(runner.state.lifetime_ticks)
        lives.append(runner.stats())
    return ExerciseStats(*np.mean(lives, axis=0).tolist())


class NeroRun(Run[NeroRecipe, None, Team]):
    """A curriculum, one round to a generation. The field is set up afresh for each, so a run resumes exactly."""

    live = True
    product = TRAINED
    shown_components = ("reached", "hits_dealt", "hits_taken")

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        super().__init__(checkpoint, folder, assets)
        recipe = self.recipe
        saved = checkpoint.population
        self.population = RtNeat.from_state(saved, self._checkpoint_path) if saved else recipe.recruits(self.seed)
        self._check_shapes([self.population], len(SENSORS), len(ACTIONS))
        self._check_size(self.population, recipe.population.size)
        self._extras = validated(_Extras, self._own_extras, self._checkpoint_path)
        for exercise in recipe.exercise:
            for enemy in exercise.enemies:
                if enemy.kind == "team":
                    self.assets.team(enemy.team)

    @classmethod
    def files(cls, recipe: NeroRecipe) -> dict[str, FileKind]:
        return {TRAINED: TEAM_FILE}

    def prepare(self, workers: Workers) -> None:
        trainer = self._trainer(0)
        for scheduled in self.recipe.exercise:
            trainer.set_exercise(scheduled.exercise())  # so that a bad one is refused now
        self.recipe.recruits(0).replace(np.arange(trainer.size))  # compiles breeding

    def _trainer(self, round_number: int) -> NeroTrainer:
        """Return a new field for a round, with the trainees' records so far."""
        exercise = Curriculum(self.recipe.exercise, round_number).exercise
        seed = int(self._rng(TRAINING).integers(1 << 62))
        trainer = NeroTrainer(self.arenas[0], self.population, exercise, seed, self.assets.team)
        if len(self._extras.lifetimes) == len(self._extras.remembered) == trainer.size:
            trainer.records["lifetimes"] = self._extras.lifetimes
            trainer.records["remembered"] = self._extras.remembered
        return trainer

    def _checkpoint_fields(self) -> dict[str, Any]:
        return {"population": self.population.state(), "extras": self._extras.model_dump()}

    def status(self) -> str:
        last = self.history[-1]
        facts = "{reached:.0%} reach, {hits_dealt:.1f} hits dealt and {hits_taken:.1f} taken a life"
        return f"exercise {last.phase + 1}/{len(self.recipe.exercise)}, {facts.format(**last.components)}"

    def _step(self, context: None) -> int:
        curriculum = Curriculum(self.recipe.exercise, self.place)
        trainer = self._trainer(self.place)
        ticks = curriculum.train_round(trainer)
        self._extras = _Extras(**{key: trainer.records[key].tolist() for key in _Extras.model_fields})
        self.scored += 1
        fitness = np.nan_to_num(trainer.fitness())
        facts = {k: round(v, 3) for k, v in trainer.stats()._asdict().items()}
        best = self.population.candidate(int(fitness.argmax()))
        species = self.population.species_sizes()
        self._record_generation(best.network, fitness, facts, phase=curriculum.index, species=list(species.items()))
        return ticks * len(trainer.members)

    def champion(self, context: None, final: bool) -> Team:
        return self._trainer(max(self.place - 1, 0)).team("trained")

    def evaluate(self, context: None, team: Team) -> Evaluation:
        seeds = self._rng(EVALUATING).integers(1 << 62, size=_TEST_BATTLES).tolist()
        stats = exercise_stats_of(team, self.recipe.exercise[-1], self.arenas[0], seeds[0], self.assets.team)._asdict()
        recruits = Team("recruits", [candidate.network for candidate in self.recipe.recruits(self.seed).candidates])
        wins = sum(Battle(self.arenas[0], [team, recruits], seed).finish(1)["winner"] == 0 for seed in seeds)
        text = (
            "In the last exercise, on fresh seeds, {reached:.0%} of lives reach the goal, with {hits_on_the_way:.2f} "
            "hits taken on the way, {hits_taken:.1f} in all, and {hits_dealt:.1f} dealt. "
        ).format(**stats)
        text += f"The team wins {wins} of {len(seeds)} battles against untrained recruits."
        return Evaluation(
            stats | {"battles_won": wins / len(seeds)}, {"last_exercise": stats, "battles_won": wins}, text
        )
