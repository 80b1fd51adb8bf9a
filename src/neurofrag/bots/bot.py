"""The Bot, and its file."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from neurofrag.bots.actions import resolve_actions
from neurofrag.bots.avoidance import avoidance_brain
from neurofrag.bots.brain import MAX_VALUES, Brain, Controller, Ray
from neurofrag.bots.neuralbot.design import NeuralbotSettings
from neurofrag.bots.policy import Policy, as_policy
from neurofrag.bots.sensors import resolve_sensors
from neurofrag.bots.ut2.design import Ut2Settings
from neurofrag.errors import UserError
from neurofrag.files import write_atomic
from neurofrag.game.games import GAMES, RulesName
from neurofrag.game.limits import PRESETS, Limits
from neurofrag.game.rules import Game
from neurofrag.nets import FlatNetwork, Network
from neurofrag.schemas import ANY_CASE, Name, Schema, stamped, unstamped, validated

FORMAT_VERSION = 1
SUFFIX = ".bot.json"

BASELINES = ("random", "scripted", "expert")


@dataclass(frozen=True)
class Bot:
    """A controller, and for an evolved one its sensors, network and actions. `name` is not stored."""

    name: str
    controller: str
    rules: str = "openarena"
    limits: Limits = PRESETS["human"]
    sensors: list[str] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
    network: Network | None = None
    origin: dict[str, Any] = field(default_factory=dict)  # how it was made
    settings: dict[str, Any] = field(default_factory=dict)  # of its controller
    policy: Callable[[], Policy] | None = None  # makes Python code that brings its own sensors, actions and limits

    @classmethod
    def from_policy(cls, policy: Policy | Callable[..., Any], name: str = "policy") -> "Bot":
        """From a Policy, a function, or a subclass of Policy, of which each player gets its own instance."""
        return cls(name, "deathmatch", policy=lambda: as_policy(policy, name))

    @property
    def game(self) -> Game:
        if self.controller == "neuralbot":
            return self._neuralbot.game(GAMES[self.rules])
        return GAMES[self.rules]

    @cached_property
    def _neuralbot(self) -> NeuralbotSettings:
        return validated(NeuralbotSettings, self.settings, "settings")

    @cached_property
    def brain(self) -> Brain:
        if self.policy:
            raise UserError(f"{self.name} is a Python policy, which plays only in matches, environments and servers")
        if self.controller == "ut2":
            settings = validated(Ut2Settings, self.settings, "settings")
            return settings.brain(self.sensors, self.actions, fitted(self.network) if self.network else None)
        if self.controller not in (*BASELINES, "person") and not self.network:
            raise UserError(f"the {self.controller} controller needs a network")
        if self.network and self.controller == "neuralbot":
            return Brain(controller=Controller.NEURALBOT, neuralbot=self._neuralbot.wiring_of(self.network))
        if self.network and self.controller == "avoidance":
            return avoidance_brain(self.sensors, self.settings, fitted(self.network))
        sensors, rays = resolve_sensors(self.sensors)
        actions = resolve_actions(self.actions, self.game)
        brain = Brain(controller=Controller[self.controller.upper()], sensors=sensors, actions=actions)
        brain.rays = Ray.table_of(rays)
        if self.network:
            if (self.network.inputs, self.network.outputs) != (len(sensors), len(actions)):
                raise UserError(
                    f"the network has {self.network.inputs} inputs and {self.network.outputs} outputs, "
                    f"but there are {len(sensors)} sensors and {len(actions)} actions"
                )
            brain.network = fitted(self.network)
        return brain

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}  # without what is cached

    def to_dict(self) -> dict[str, Any]:
        if self.policy:
            raise UserError(f"{self.name} is a Python policy, which a bot file cannot hold")
        contents = {
            "controller": self.controller,
            "rules": self.rules,
            "limits": self.limits.model_dump(),
            "origin": self.origin,
            **({"settings": self.settings} if self.settings else {}),
            "sensors": self.sensors,
            "actions": self.actions,
            "network": self.network and self.network.to_dict(),
        }
        return stamped("bot", FORMAT_VERSION, contents)

    def save(self, path: str | Path) -> None:
        text = json.dumps(self.to_dict(), indent=1)
        compact = re.sub(r"\[\n[-+.\deE,\s]+\]", lambda numbers: json.dumps(json.loads(numbers[0])), text)
        write_atomic(Path(path), compact + "\n")


def fitted(network: Network) -> FlatNetwork:
    """The network for a Brain, if a Memory has room for it."""
    if network.size > MAX_VALUES:
        raise UserError(f"the network has more than the limit of {MAX_VALUES} inputs and neurons")
    return network.flat


class _BotFile(Schema):
    controller: Annotated[
        Literal["random", "scripted", "expert", "deathmatch", "neuralbot", "avoidance", "ut2"], ANY_CASE
    ]
    rules: RulesName
    limits: Limits = PRESETS["human"]
    origin: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    sensors: list[Name] = []
    actions: list[Name] = []
    network: dict[str, Any] | None = None


def bot_from_dict(data: dict[str, Any], name: str, source: object) -> Bot:
    file = validated(_BotFile, unstamped("bot", FORMAT_VERSION, data, source), source)
    network = Network.from_dict(file.network, f"{source}: network") if file.network is not None else None
    bot = replace(Bot(name, **dict(file)), network=network)
    try:
        bot.brain  # noqa: B018 (building it checks it)
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    return bot
