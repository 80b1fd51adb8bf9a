"""The deathmatch recipe: what to evolve, against whom and for what. docs/recipes.md describes the keys."""

import itertools
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, create_model, field_validator, model_validator

from neurofrag.arena.modes import Mode
from neurofrag.bots import Bot
from neurofrag.bots.controllers import CONTROLLERS, MEASURED
from neurofrag.bots.core.controller import BotParts
from neurofrag.bots.core.inputs import own_names, parts_of
from neurofrag.errors import suggestion
from neurofrag.game.games import GAMES
from neurofrag.game.limits import PRESETS, Limits, parse_limits
from neurofrag.nets import Network
from neurofrag.schemas import ANY_CASE, Name, Schema, normalise_name, one_of
from neurofrag.stats.weights import TallyWeights, Weight
from neurofrag.train.deathmatch.population import BotPopulation
from neurofrag.train.deathmatch.team_outcomes import FlagOutcome
from neurofrag.train.recipe import Names, Recipe, resolve_path

LEAGUE = "league"  # as an opponent: one of the run's own earlier leaders
FLAG_COMPONENTS = FlagOutcome.dtype.names or ()
_SOME_WALL = "wall(0)"  # stands for every wall sensor
_SIGNED = ("clamped", "softsign", "tanh", "identity")
_TRAINABLE = {name: spec for name, spec in CONTROLLERS.items() if spec.components}


def matches_any(name: str, patterns: list[str]) -> bool:
    """Return whether a sensor's or action's name fits one of these patterns."""
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def memory_names(count: int) -> list[str]:
    """Return the names by which a refinement's patterns know its recurrent neurons."""
    return [f"memory.{number}" for number in range(1, count + 1)]


def _unmatched(phase: int, what: str, patterns: list[str], known: list[str]) -> list[str]:
    """Return a complaint for each pattern that fits none of the known names."""
    return [
        f"phase[{phase}]: no {what} matches {pattern!r:.60}{suggestion(pattern, known)}"
        for pattern in patterns
        if not any(fnmatchcase(name, pattern) for name in known)
    ]


class BotDesign(Schema):
    """A recipe's `[bot]`: everything about a bot but its network."""

    controller: Annotated[str, one_of(_TRAINABLE), ANY_CASE] = "deathmatch"
    rules: Annotated[Literal["openarena"], ANY_CASE] = "openarena"
    limits: Annotated[Limits, BeforeValidator(parse_limits)] = PRESETS["human"]
    sensors: list[Name] = Field(min_length=1, max_length=256)
    actions: list[Name] = Field(min_length=1, max_length=128)
    settings: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _add_defaults_and_more(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        spec = _TRAINABLE.get(str(normalise_name(data.get("controller"))))
        data = (spec.recipe_defaults if spec else {}) | data
        for key in ("sensors", "actions"):
            more = data.pop(f"more_{key}", [])
            if isinstance(data.get(key), list):
                data[key] = [*data[key], *(more if isinstance(more, list) else [more])]
        return data

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        _TRAINABLE[self.controller].build(BotParts(GAMES[self.rules], self.sensors, self.actions, None, self.settings))
        return self

    def bot(self, network: Network | None) -> Bot:
        """Return the bot of this design that runs a network."""
        return Bot("champion", **dict(self), network=network)


_MEASURED_FIELDS: dict[str, Any] = dict.fromkeys((*MEASURED, *FLAG_COMPONENTS), (Weight, 0))
_ComponentWeights: Any = create_model("ComponentWeights", __base__=TallyWeights, **_MEASURED_FIELDS)


class Fitness(_ComponentWeights):
    """The weight of each tally, and of each component that is measured, all per minute of play."""

    links: Weight = 0  # of the network; not per minute


class Refinement(Schema):
    """A phase's `refine`, which makes an evolution strategy refine the best network in place of the population."""

    links: dict[Name, list[Name]] = {"*": ["*"]}  # patterns: actions, and the sensors that may feed them
    size: int = Field(64, ge=2, le=100_000, multiple_of=2)
    step: float = Field(0.2, gt=0, le=100)  # the spread of those actions' weights
    other_step: float = Field(0.03, ge=0, le=100)  # and of all others
    steps: dict[Name, Annotated[float, Field(ge=0, le=100)]] = {}  # patterns: actions with a spread of their own
    unbiased: list[Name] = []  # patterns: actions whose bias is 0, as suits one that is the same to left and right
    duels_only: list[Name] = []  # patterns: actions that learn nothing from encounters
    memory: int = Field(0, ge=0, le=64)  # recurrent neurons, which `links` calls memory.1 and so on
    halving: int | None = Field(None, ge=1)  # the generations after which `rate` and `shrinkage` have fallen to half
    rate: float = Field(0.15, gt=0, le=10)
    shrinkage: float = Field(0.1, ge=0, le=10)  # the evidence that a link needs just to keep its weight
    max_weight: float = Field(3, gt=0, le=1e6)


class Phase(Schema):
    """One stretch of a run, with its own opponents, episodes and fitness."""

    generations: int | None = Field(None, ge=0)  # the last phase goes on to the end
    sensors: list[Name] = ["*"]  # patterns for those of the bot's that come into use now, if not before
    actions: list[Name] = ["*"]
    opponents: Names = ["scripted"]
    encounters: int = Field(0, ge=0, le=10_000)
    encounter_seconds: float = Field(3, ge=0.1, le=3600)
    ready_seconds: float = Field(0, ge=0, le=10)  # before each encounter, to take out a weapon
    drills: float = Field(0, ge=0, le=1)  # the share of encounters in which the candidate has only one weapon
    duels: int = Field(0, ge=0, le=10_000)
    duel_seconds: float = Field(30, ge=0.1, le=3600)
    team_size: int = Field(1, ge=1, le=16)  # of each side in a duel, in a team mode
    practice: bool = False  # whether it is played as a free-for-all, on the recipe's `practice_maps`
    racing: int = Field(0, ge=0, le=8)
    lag_ms: int = Field(0, ge=0, le=500)  # half of the episodes add this to the candidate's reaction time
    head_start_seconds: float = Field(0, ge=0, le=3600)  # the most that the opponent has, in half of the duels
    refine: Refinement | None = None
    fitness: Fitness = Fitness(damage_dealt=1, damage_taken=-0.7)
    objectives: list[Fitness] = Field([], max_length=16)  # beside `fitness`, for nsga2

    @field_validator("opponents")
    @classmethod
    def _league_in_any_case(cls, names: list[str]) -> list[str]:
        return [LEAGUE if normalise_name(name) == LEAGUE else name for name in names]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not self.encounters + self.duels:
            raise ValueError("a phase needs at least one encounter or duel")
        return self

    def with_absolute_paths(self, folder: Path) -> Self:
        return self.model_copy(update={"opponents": [resolve_path(name, folder) for name in self.opponents]})


class DeathmatchRecipe(Recipe):
    """A recipe that evolves one bot against frozen opponents, in phases."""

    mode: Annotated[Mode, ANY_CASE] = "ffa"
    practice_maps: list[str] = Field([], max_length=1000)
    bot: BotDesign
    population: BotPopulation = BotPopulation()
    consensus: bool = True  # the average of the best third also competes to be champion
    phase: list[Phase] = Field(min_length=1, max_length=100)

    @model_validator(mode="after")
    def _phases_end(self) -> Self:
        if any(phase.generations is None for phase in self.phase[:-1]):
            raise ValueError("every phase but the last needs `generations`")
        refined = [index for index, phase in enumerate(self.phase) if phase.refine]
        if refined and refined != list(range(refined[0], len(self.phase))):
            raise ValueError("the phases with `refine` must be the last ones")
        if not (self.design_at(0).sensors and self.design_at(0).actions):
            needs = "the first phase must use at least one of the bot's sensors and one of its actions"
            raise ValueError("; ".join([*self.unknown_names()[:5], needs]))
        return self

    @model_validator(mode="after")
    def _population_suits(self) -> Self:
        activation = "identity" if self.population.is_own else self.population.settings.output_activation
        if _TRAINABLE[self.bot.controller].signed_actions and activation not in _SIGNED:
            raise ValueError(
                f"population.settings.output_activation: actions run from -1 to 1, which {activation} does not "
                f"cover; use one of {', '.join(_SIGNED)}"
            )
        if self.population.algorithm != "nsga2" and any(phase.objectives for phase in self.phase):
            raise ValueError('`objectives` needs population.algorithm = "nsga2"')
        return self

    @model_validator(mode="after")
    def _teams_need_a_team_mode(self) -> Self:
        if any(phase.team_size > 1 and (self.mode == "ffa" or phase.practice) for phase in self.phase):
            raise ValueError('a `team_size` above 1 needs mode = "tdm" or "ctf", and no `practice`')
        if self.mode == "ffa" and self.practice_maps:
            raise ValueError('`practice_maps` need mode = "tdm" or "ctf"')
        if any(phase.practice for phase in self.phase) and not self.practice_maps:
            raise ValueError("a phase with `practice` needs the recipe to have `practice_maps`")
        return self

    @property
    def system_name(self) -> str:
        return "ctf" if self.mode == "ctf" and self.bot.controller != "ut2" else self.bot.controller

    @property
    def grounds(self) -> list[tuple[str, Mode]]:
        practice: list[tuple[str, Mode]] = [(name, "ffa") for name in self.practice_maps]
        return [(name, self.mode) for name in self.maps] + practice

    @property
    def phase_lengths(self) -> list[int]:
        return [phase.generations or 0 for phase in self.phase[:-1]]

    @property
    def opponent_names(self) -> list[str]:
        return [name for phase in self.phase for name in phase.opponents]

    def unknown_names(self) -> list[str]:
        specs = _TRAINABLE.values()
        sensors = [
            *self.bot.sensors,
            *own_names(self.bot.sensors),
            _SOME_WALL,
            *(name for spec in specs for name in spec.sensor_names()),
        ]
        actions = [name for spec in specs for game in GAMES.values() for name in spec.action_names(game)]
        complaints = []
        if not _TRAINABLE[self.bot.controller].has_settings:
            complaints += [
                f"bot.settings: the {self.bot.controller} controller has no setting {key!r:.60}"
                for key in self.bot.settings
            ]
        for number, phase in enumerate(self.phase, 1):
            links = phase.refine.links if phase.refine else {}
            steps = [*phase.refine.steps, *phase.refine.unbiased, *phase.refine.duels_only] if phase.refine else []
            memory = memory_names(phase.refine.memory if phase.refine else 0)
            whole = [*phase.sensors, *itertools.chain(*links.values())]
            parts = [part for each in whole for part in parts_of(each)]  # a gate need not be the bot's
            complaints += _unmatched(
                number, "sensor", [each for each in parts if not each.startswith("wall(")], sensors + memory
            )
            complaints += _unmatched(number, "action", [*phase.actions, *links, *steps], actions + memory)
        return complaints

    def with_absolute_paths(self, folder: Path) -> Self:
        phases = [phase.with_absolute_paths(folder) for phase in self.phase]
        practice_maps = [resolve_path(name, folder) for name in self.practice_maps]
        population = self.population.with_absolute_path(folder)
        changes = {"phase": phases, "practice_maps": practice_maps, "population": population}
        return super().with_absolute_paths(folder).model_copy(update=changes)

    def refinement_at(self, phase: int) -> Refinement | None:
        """Return how a phase refines one network, or None if the population breeds in it."""
        return None if self.population.breeds_throughout else self.phase[phase].refine

    def design_at(self, phase: int) -> BotDesign:
        """Return the bot as it is in a phase, with its sensors and actions in the order that they came into use."""
        in_use = {}
        for key in ("sensors", "actions"):
            names = getattr(self.bot, key)
            used = []
            for each in self.phase[: phase + 1]:
                used += [name for name in names if matches_any(name, getattr(each, key))]
            in_use[key] = list(dict.fromkeys(used))
        return self.bot.model_copy(update=in_use)

    def phase_at(self, generation: int) -> int:
        """Return the index of the phase that a generation falls in. Both count from 0."""
        for index, phase in enumerate(self.phase[:-1]):
            generation -= phase.generations or 0
            if generation < 0:
                return index
        return len(self.phase) - 1
