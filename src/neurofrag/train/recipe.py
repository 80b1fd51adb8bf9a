"""Recipes: what to evolve, where, against whom and for what. docs/training.md describes the keys."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, ValidationInfo, field_validator, model_validator

from neurofrag.bots import Bot
from neurofrag.bots.actions import action_names, resolve_actions
from neurofrag.bots.bot import Name
from neurofrag.bots.sensors import SENSOR_NAMES, resolve_sensors
from neurofrag.errors import UserError, suggestion
from neurofrag.evolve import ALGORITHMS, Population
from neurofrag.evolve.cma_es import MIN_SIZE
from neurofrag.evolve.settings import Settings
from neurofrag.files import Schema, folded, folded_keys, read_toml, validated
from neurofrag.game.games import GAMES
from neurofrag.game.limits import PRESETS, Limits, parse_limits
from neurofrag.nets import Network

DEFAULT_RECIPE = "deathmatch"
_BUILT_IN = Path(__file__).with_name("recipes")
_SIGNED = ("clamped", "softsign", "tanh", "identity")
_SECONDS = {"": 1, "s": 1, "sec": 1, "second": 1, "m": 60, "min": 60, "minute": 60, "h": 3600, "hour": 3600}
_DURATION = r"\s*(\d+\.?\d*|\.\d+)\s*(second|sec|s|minute|min|m|hour|h|$)(?:(?<=[a-z]{3})s)?\s*"


def parse_duration(text: Any) -> Any:
    """Seconds, from "90s", "10m", "1h30m" or a plain number."""
    if not isinstance(text, str):
        return text
    if len(text) > 40 or not re.fullmatch(f"(?:{_DURATION})+", text.lower()):
        raise UserError(f"{text!r} is not a length of time; write it like 90s, 10m or 1h30m")
    return sum(float(amount) * _SECONDS[unit] for amount, unit in re.findall(_DURATION, text.lower()))


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Names = Annotated[list[str], BeforeValidator(_listed), Field(min_length=1, max_length=1000)]


class BotDesign(Schema):
    controller: Annotated[Literal["deathmatch"], BeforeValidator(folded)] = "deathmatch"
    rules: Annotated[Literal["openarena"], BeforeValidator(folded)] = "openarena"
    limits: Annotated[Limits, BeforeValidator(parse_limits)] = PRESETS["human"]
    sensors: list[Name] = Field(min_length=1, max_length=256)
    actions: list[Name] = Field(min_length=1, max_length=128)

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        resolve_sensors(self.sensors)
        resolve_actions(self.actions, GAMES[self.rules])
        return self

    def bot(self, network: Network, origin: dict[str, Any] | None = None) -> Bot:
        return Bot("champion", **dict(self), network=network, origin=origin or {})


class PopulationDesign(Schema):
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
    def _of_the_algorithm(cls, settings: Any, info: ValidationInfo) -> Any:
        if "algorithm" not in info.data:
            return Settings()
        if isinstance(settings, dict):
            settings = {"output_activation": "tanh"} | folded_keys(settings)
        name = info.data["algorithm"]
        return validated(ALGORITHMS[name].settings_type, settings, f"for {name}")

    @model_validator(mode="after")
    def _can_train(self) -> Self:
        if self.settings.minimise:
            raise ValueError("fitness is maximised; negate its weights rather than setting `minimise`")
        if self.algorithm == "cma" and self.size < MIN_SIZE:
            raise ValueError(f"cma needs a size of at least {MIN_SIZE}")
        return self

    def start(self, design: BotDesign, seed: int) -> Population:
        return ALGORITHMS[self.algorithm](len(design.sensors), len(design.actions), self.size, seed, self.settings)


class Fitness(Schema):
    """Weights. Each component is counted per minute of play."""

    kills: float = 0
    deaths: float = 0
    suicides: float = 0
    damage_dealt: float = 0
    damage_taken: float = 0
    shots: float = 0
    hits: float = 0
    pickups: float = 0
    aim: float = 0  # seconds with an opponent in sight, counted in full when aiming straight at it
    inattention: float = 0  # seconds of looking away from the route or a noise, or not level, likewise
    links: float = 0  # of the network; not per minute


class Phase(Schema):
    generations: int | None = Field(None, ge=0)  # the last phase goes on to the end
    sensors: list[Name] = ["*"]  # patterns for those of the bot's that come into use now, if not before
    actions: list[Name] = ["*"]
    opponents: Names = ["scripted"]
    encounters: int = Field(0, ge=0, le=10_000)
    encounter_seconds: float = Field(3, ge=0.1, le=3600)
    duels: int = Field(0, ge=0, le=10_000)
    duel_seconds: float = Field(30, ge=0.1, le=3600)
    racing: int = Field(0, ge=0, le=8)
    fitness: Fitness = Fitness(damage_dealt=1, damage_taken=-0.7)
    objectives: list[Fitness] = Field([], max_length=16)  # beside `fitness`, for nsga2

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        actions = [name for game in GAMES.values() for name in action_names(game)]
        for what, patterns, known in [("sensor", self.sensors, list(SENSOR_NAMES)), ("action", self.actions, actions)]:
            for pattern in patterns:
                if not pattern.startswith("wall") and not any(fnmatchcase(name, pattern) for name in known):
                    raise ValueError(f"no {what} matches {pattern!r}{suggestion(pattern, known)}")
        if not self.encounters + self.duels:
            raise ValueError("a phase needs at least one encounter or duel")
        return self


class Recipe(Schema):
    name: str = Field(max_length=100)
    time: Annotated[float, BeforeValidator(parse_duration), Field(ge=0)]
    maps: Names
    bot: BotDesign
    population: PopulationDesign = PopulationDesign()
    phase: list[Phase] = Field(min_length=1, max_length=100)

    @model_validator(mode="after")
    def _phases_end(self) -> Self:
        if any(phase.generations is None for phase in self.phase[:-1]):
            raise ValueError("every phase but the last needs `generations`")
        if not (self.design_at(0).sensors and self.design_at(0).actions):
            raise ValueError("the first phase must use at least one of the bot's sensors and one of its actions")
        return self

    @model_validator(mode="after")
    def _population_suits(self) -> Self:
        activation = self.population.settings.output_activation
        if self.bot.controller == "deathmatch" and activation not in _SIGNED:
            raise ValueError(
                f"population.settings.output_activation: actions run from -1 to 1, which {activation} does not "
                f"cover; use one of {', '.join(_SIGNED)}"
            )
        if self.population.algorithm != "nsga2" and any(phase.objectives for phase in self.phase):
            raise ValueError('`objectives` needs population.algorithm = "nsga2"')
        return self

    def design_at(self, phase: int) -> BotDesign:
        """The bot as it is in a phase, with its sensors and actions in the order in which they came into use."""
        wiring = {}
        for key in ("sensors", "actions"):
            names, patterns = getattr(self.bot, key), [getattr(each, key) for each in self.phase[: phase + 1]]
            used = [name for group in patterns for name in names if any(fnmatchcase(name, each) for each in group)]
            wiring[key] = list(dict.fromkeys(used))
        return self.bot.model_copy(update=wiring)

    def phase_at(self, generation: int) -> int:
        for index, phase in enumerate(self.phase[:-1]):
            generation -= phase.generations or 0
            if generation < 0:
                return index
        return len(self.phase) - 1


def built_in_recipes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_BUILT_IN.glob("*.toml"))}


def load_recipe(name: str = DEFAULT_RECIPE) -> Recipe:
    """A built-in recipe, or a TOML file of changes to one (its `base`, by default `deathmatch`)."""
    built_in = built_in_recipes()
    if name.lower() not in built_in and not os.path.exists(name) and not Path(name).suffix:
        raise UserError(f"there is no recipe called {name!r}{suggestion(name, list(built_in))}")
    path = built_in.get(name.lower(), Path(name))
    data = {"name": path.stem} | _folded(read_toml(path), path)
    if name.lower() not in built_in:
        base = folded(data.pop("base", DEFAULT_RECIPE))
        if not isinstance(base, str) or base not in built_in:
            raise UserError(f"{path}: base must be one of {', '.join(built_in)}, not {base!r}")
        data = _merged(_inherited(read_toml(built_in[base]), data), data)
    recipe = validated(Recipe, data, path)
    phases = [phase.model_copy(update={"opponents": anchored(phase.opponents, path.parent)}) for phase in recipe.phase]
    return recipe.model_copy(update={"maps": anchored(recipe.maps, path.parent), "phase": phases})


def anchored(names: list[str], folder: Path) -> list[str]:
    """Names of maps or bots, with those that are files in `folder` made absolute."""

    def is_file(name: str) -> bool:
        return any(os.path.isfile(folder / part) for part in (name, name.rpartition(":")[0]))

    return [str((folder / name).absolute()) if "." in name and is_file(name) else name for name in names]


def _folded(table: dict[str, Any], path: Path) -> dict[str, Any]:
    try:
        return {k: _folded(v, path) if isinstance(v, dict) else v for k, v in folded_keys(table).items()}
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def _inherited(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """One algorithm's settings mean nothing to another."""
    old, new = base.get("population", {}), changes.get("population")
    algorithm = old.get("algorithm", "neat")
    if isinstance(new, dict) and folded(new.get("algorithm", algorithm)) != algorithm:
        return base | {"population": old | {"settings": {}}}
    return base


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
