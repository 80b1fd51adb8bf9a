"""What the recipes of every system share."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, ValidationInfo, field_validator, model_validator

from neurofrag.arena.modes import Mode
from neurofrag.bots.core.controller import MAX_VALUES
from neurofrag.durations import parse_duration
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS, Population
from neurofrag.evolve.cma_es import MIN_SIZE
from neurofrag.evolve.layers import Layers
from neurofrag.evolve.settings import LayerSettings, Settings
from neurofrag.files import find_file
from neurofrag.schemas import Name, Schema, normalise_keys, validated

MAX_NAME_LENGTH = 100
Names = Annotated[list[str], Field(min_length=1, max_length=1000)]


class PopulationDesign(Schema):
    """A recipe's `[population]`: the algorithm, its size and its settings."""

    algorithm: Name = "neat"
    size: int = Field(96, ge=1, le=100_000)
    settings: SerializeAsAny[Settings] = Field({}, validate_default=True)

    @field_validator("algorithm")
    @classmethod
    def _exists(cls, name: str) -> str:
        if name not in ALGORITHMS:
            raise ValueError(f"it must be one of {', '.join(ALGORITHMS)}, not {name!r}")
        return name

    @field_validator("settings", mode="before")
    @classmethod
    def _suit_the_algorithm(cls, settings: Any, info: ValidationInfo) -> Any:
        if "algorithm" not in info.data:
            return Settings()
        if isinstance(settings, dict):
            settings = {"output_activation": "tanh"} | normalise_keys(settings)
        name = info.data["algorithm"]
        return validated(ALGORITHMS[name].settings_type, settings, f"for {name}")

    @model_validator(mode="after")
    def _can_train(self) -> Self:
        if self.settings.minimise:
            raise ValueError("fitness is maximised; negate its weights rather than setting `minimise`")
        if self.algorithm == "cma" and self.size < MIN_SIZE:
            raise ValueError(f"cma needs a size of at least {MIN_SIZE}")
        return self

    def check_fits(self, inputs: int, outputs: int) -> None:
        """Refuse layers that are too large for a bot or for this population, before any is made."""
        if isinstance(self.settings, LayerSettings):
            layers = Layers(inputs, outputs, self.settings)
            if sum(layers.sizes) > MAX_VALUES:
                raise UserError(
                    f"population.settings.hidden: a network of {sum(layers.sizes):,} inputs and neurons "
                    f"is above the limit of {MAX_VALUES:,}"
                )
            layers.fitting(self.size)

    def start(self, inputs: int, outputs: int, seed: int) -> Population:
        """Return a new population of networks with so many inputs and outputs."""
        return ALGORITHMS[self.algorithm](inputs, outputs, self.size, seed, self.settings)


class Recipe(Schema):
    """The keys that the recipes of every system have."""

    name: str = Field(max_length=MAX_NAME_LENGTH)
    time: Annotated[Annotated[float, Field(ge=0, le=1e9)] | None, BeforeValidator(parse_duration)] = None
    maps: Names

    @property
    def system_name(self) -> str:
        """The name of the row in `systems.SYSTEMS` that trains this recipe."""
        return str(dict(self)["system"])

    @property
    def grounds(self) -> list[tuple[str, Mode]]:
        """Each map that a run needs, with the mode in which it is played. Those of `maps` come first."""
        return [(name, "ffa") for name in self.maps]

    @property
    def planned_generations(self) -> int:
        """The number of generations to run when the recipe has no `time`."""
        return 100

    @property
    def phase_lengths(self) -> list[int]:
        """The generations in each phase or exercise but the last, which goes on to the end."""
        return []

    def unknown_names(self) -> list[str]:
        """Return a complaint for each setting or pattern that means nothing. Stored runs are not held to this."""
        return []

    def with_absolute_paths(self, folder: Path) -> Self:
        """Return a copy in which the names of files that are found from `folder` are absolute paths."""
        return self.model_copy(update={"maps": [resolve_path(name, folder) for name in self.maps]})


def resolve_path(name: str, folder: Path) -> str:
    """Return a map's, bot's or team's name, made absolute if it is a path from `folder`. A `:part` may follow it."""
    stem, colon, part = name.rpartition(":")
    for place, tail in [(name, ""), (stem, colon + part)]:
        if re.search(r"[./\\]", place):
            path = find_file(folder / os.path.expanduser(place.replace("\\", "/")))
            if os.path.exists(path):
                return f"{path.absolute()}{tail}"
    return name
