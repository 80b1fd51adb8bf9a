"""The roster recipe: a deathmatch recipe, and then a search for other styles of its bot."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from neurofrag.schemas import ANY_CASE, Name, Schema
from neurofrag.train.deathmatch.recipe import DeathmatchRecipe, Phase, matches_any
from neurofrag.train.recipe import resolve_path


class RosterDesign(Schema):
    """A recipe's `[roster]`."""

    after: int = Field(200, ge=0)  # generations of the last phase
    size: int = Field(32, ge=2, le=10_000)  # new styles in a generation; as many old ones play again
    steps: dict[Name, Annotated[float, Field(ge=0, le=100)]]  # patterns: the actions whose biases vary, and how far
    most: int = Field(20, ge=1, le=1000)  # bots in the cast
    rival: str = "scripted"  # which each of them must beat
    trial: Phase  # the episodes and fitness of a generation


class RosterRecipe(DeathmatchRecipe):
    """A recipe that evolves one strong bot, and then varies its preferences."""

    system: Annotated[Literal["roster"], ANY_CASE]
    mode: Annotated[Literal["ffa"], ANY_CASE] = "ffa"
    roster: RosterDesign

    @model_validator(mode="after")
    def _something_varies(self) -> Self:
        patterns = [pattern for pattern, step in self.roster.steps.items() if step]
        if not any(matches_any(action, patterns) for action in self.design_at(len(self.phase) - 1).actions):
            raise ValueError("roster.steps must give a step to at least one of the bot's actions")
        if self.roster.trial.team_size > 1 or self.roster.trial.practice or self.roster.trial.objectives:
            raise ValueError("roster.trial takes no team_size, practice or objectives")
        return self

    @property
    def system_name(self) -> str:
        return self.system

    @property
    def phase_lengths(self) -> list[int]:
        return [*super().phase_lengths, max(self.roster.after, 1)]

    @property
    def opponent_names(self) -> list[str]:
        return [*super().opponent_names, *self.roster.trial.opponents, self.roster.rival]

    def with_absolute_paths(self, folder: Path) -> Self:
        roster = self.roster
        changes = {"trial": roster.trial.with_absolute_paths(folder), "rival": resolve_path(roster.rival, folder)}
        return super().with_absolute_paths(folder).model_copy(update={"roster": roster.model_copy(update=changes)})
