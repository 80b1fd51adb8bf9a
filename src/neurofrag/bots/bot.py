"""The Bot, and its file."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any

from neurofrag.bots.controllers import CONTROLLERS, new_controller
from neurofrag.bots.core.controller import MAX_VALUES, BotParts, Controller, ControllerSpec
from neurofrag.bots.policy import Policy, as_policy, with_code
from neurofrag.compiled import Struct
from neurofrag.errors import UserError, suggestion
from neurofrag.files import write_atomic
from neurofrag.game.games import GAMES, RulesName
from neurofrag.game.limits import PRESETS, Limits
from neurofrag.game.rules import Game
from neurofrag.nets import Network
from neurofrag.outputs import stamped_kind
from neurofrag.schemas import ANY_CASE, Name, Schema, one_of, stamped, unstamped, validated

FORMAT_VERSION = 1
SUFFIX = ".bot.json"
BOT_FILE = stamped_kind("a bot file", "bot")


@dataclass(frozen=True)
class Bot:
    """A controller, and for an evolved one its sensors, network and actions. `name` and `file` are not stored."""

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
    file: Path | None = field(default=None, compare=False)  # where it came from, unless it is built in

    @classmethod
    def from_policy(cls, policy: Policy | Callable[..., Any], name: str = "policy") -> "Bot":
        """Make a bot from a Policy, a function, or a subclass of Policy, of which each player gets an instance."""
        return cls(name, "external", policy=partial(as_policy, policy, name))

    @property
    def spec(self) -> ControllerSpec[Any, Any]:
        if self.controller not in CONTROLLERS:
            hint = suggestion(self.controller, list(CONTROLLERS))
            raise UserError(f"there is no controller called {self.controller!r}{hint}")
        return CONTROLLERS[self.controller]

    @property
    def suffix(self) -> str:
        return SUFFIX

    @property
    def is_savable(self) -> bool:
        return self.policy is None

    @property
    def game(self) -> Game:
        """The rules that it plays under."""
        return self.spec.adapt_game(GAMES[self.rules], self.settings)

    @cached_property
    def params(self) -> Struct:
        """Its controller's parameters, which all its players share. Building them checks the bot."""
        if self.policy:
            raise UserError(f"{self.name} is a Python policy, which plays only in matches, environments and servers")
        if self.spec.needs_network and not self.network:
            raise UserError(f"the {self.controller} controller needs a network")
        for what, names in (("sensors", self.sensors), ("actions", self.actions)):
            if len(names) > MAX_VALUES:
                raise UserError(f"it lists {len(names)} {what}, more than the limit of {MAX_VALUES}")
        parts = BotParts(GAMES[self.rules], self.sensors, self.actions, self.network, self.settings)
        return self.spec.build(parts)  # type: ignore[no-any-return]

    def new_controller(self) -> Controller:
        """Return a controller for one player, with a state of its own."""
        return new_controller(self.controller, self.compiled_params())

    def compiled_params(self) -> Struct:
        """Return its parameters, with any sensors of the user's compiled into them."""
        return with_code(self.params, self.sensors) if self.spec.takes_own_sensors else self.params

    def _repr_html_(self) -> str | None:
        from neurofrag.nets.diagram import network_in_notebook

        return network_in_notebook(self.network, self.sensors, self.actions) if self.network else None

    def __repr__(self) -> str:
        return f"<Bot {self.name!r}: {self.controller}, {len(self.sensors)} sensors, {len(self.actions)} actions>"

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
        """Write the bot file, replacing any old one whole."""
        text = json.dumps(self.to_dict(), indent=1)
        compact = re.sub(r"\[\n[-+.\deE,\s]+\]", lambda numbers: json.dumps(json.loads(numbers[0])), text)
        write_atomic(Path(path), compact + "\n")


class _BotFile(Schema):
    controller: Annotated[str, one_of(name for name, spec in CONTROLLERS.items() if spec.in_files), ANY_CASE]
    rules: RulesName
    limits: Limits = PRESETS["human"]
    origin: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    sensors: list[Name] = []
    actions: list[Name] = []
    network: dict[str, Any] | None = None


def bot_from_dict(data: dict[str, Any], name: str, source: object) -> Bot:
    """Return the bot that a file's JSON describes, after checking that it can play. Errors name `source`."""
    file = validated(_BotFile, unstamped("bot", FORMAT_VERSION, data, source), source)
    network = Network.from_dict(file.network, f"{source}: network") if file.network is not None else None
    bot = replace(Bot(name, **dict(file)), network=network)
    try:
        bot.params  # noqa: B018 (building them checks the bot)
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    return bot
