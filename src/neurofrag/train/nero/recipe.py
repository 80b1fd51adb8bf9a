"""The keys of a NERO recipe: a curriculum of exercises."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from neurofrag.bots.controllers.nero.agent import ACTIONS
from neurofrag.bots.controllers.nero.sensors import SENSORS
from neurofrag.evolve import RtNeat
from neurofrag.schemas import ANY_CASE
from neurofrag.train.nero.exercise import Exercise
from neurofrag.train.recipe import PopulationDesign, Recipe, resolve_path

ROUND_SECONDS = 100  # of game time. A run counts each as a generation


class ScheduledExercise(Exercise):
    """An exercise in a curriculum."""

    rounds: int = Field(1, ge=1, le=100_000)  # the last goes on to the end
    milestone: bool = False  # set one first

    def with_absolute_paths(self, folder: Path) -> Self:
        enemies = [enemy.model_copy(update={"team": resolve_path(enemy.team, folder)}) for enemy in self.enemies]
        return self.model_copy(update={"enemies": enemies})

    def exercise(self) -> Exercise:
        """Return the exercise alone, without its place in the curriculum."""
        return Exercise(**{key: getattr(self, key) for key in Exercise.model_fields})


class NeroRecipe(Recipe):
    """A recipe that takes a team through a curriculum of exercises."""

    system: Annotated[Literal["nero"], ANY_CASE]
    population: PopulationDesign
    exercise: list[ScheduledExercise] = Field(min_length=1, max_length=1000)

    @model_validator(mode="after")
    def _suits_the_field(self) -> Self:
        if self.population.algorithm != "rtneat" or not 2 <= self.population.size <= 100 or len(self.maps) > 1:
            raise ValueError('NERO needs population.algorithm = "rtneat", 2 to 100 agents, and one map')
        return self

    @property
    def planned_generations(self) -> int:
        return sum(scheduled.rounds for scheduled in self.exercise)

    @property
    def phase_lengths(self) -> list[int]:
        return [scheduled.rounds for scheduled in self.exercise[:-1]]

    def with_absolute_paths(self, folder: Path) -> Self:
        exercises = [scheduled.with_absolute_paths(folder) for scheduled in self.exercise]
        return super().with_absolute_paths(folder).model_copy(update={"exercise": exercises})

    def recruits(self, seed: int) -> RtNeat:
        """Return an untrained population."""
        population = self.population.start(len(SENSORS), len(ACTIONS), seed)
        assert isinstance(population, RtNeat)
        return population
