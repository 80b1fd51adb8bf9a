"""The `[population]` of a recipe that evolves bots in phases, which may be the user's own."""

import re
from pathlib import Path
from typing import Any, Self

from pydantic import ConfigDict, ValidationInfo, field_validator, model_serializer

from neurofrag.evolve.settings import Settings
from neurofrag.schemas import normalise_name
from neurofrag.train.deathmatch.algorithms import REFINING, Algorithm
from neurofrag.train.own_population import OWN
from neurofrag.train.recipe import PopulationDesign, resolve_path


class _OwnSettings(Settings):
    """Keywords for a user's class. Only those that the recipe gives are kept."""

    model_config = ConfigDict(extra="allow")

    @model_serializer
    def given(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in sorted(self.model_fields_set)}


def _is_own(algorithm: str) -> bool:
    return algorithm == OWN or ":" in algorithm


class BotPopulation(PopulationDesign):
    """A population, and whether its algorithm also takes the phases that the evolution strategy would refine."""

    algorithm: str = "neat"
    throughout: bool | None = None  # by default, only a user's own does

    @field_validator("algorithm")
    @classmethod
    def _exists(cls, name: str) -> str:
        if re.fullmatch(r"(?is).+\.py:\w+", name.strip()):
            return name.strip()
        if name.lower().endswith(".py"):
            raise ValueError(f"say which class of that file, as in {name}:NAME")
        return OWN if name == OWN else PopulationDesign._exists(normalise_name(name))

    @field_validator("settings", mode="before")
    @classmethod
    def _suit_the_algorithm(cls, settings: Any, info: ValidationInfo) -> Any:
        if _is_own(info.data.get("algorithm", "")):
            return _OwnSettings.model_validate(settings)
        return PopulationDesign._suit_the_algorithm(settings, info)

    @property
    def is_own(self) -> bool:
        return _is_own(self.algorithm)

    @property
    def breeds_throughout(self) -> bool:
        """Whether the population goes on breeding whole networks in the phases that have `refine`."""
        is_throughout = self.is_own if self.throughout is None else self.throughout
        return is_throughout and self.algorithm not in REFINING

    @property
    def refining_algorithm(self) -> Algorithm:
        """The algorithm that refines in place of the evolution strategy, if one does."""
        return REFINING.get(self.algorithm) if self.throughout else None

    def with_absolute_path(self, folder: Path) -> Self:
        return self.model_copy(update={"algorithm": resolve_path(self.algorithm, folder)}) if self.is_own else self
