"""The Team, and its file."""

import heapq
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from neurofrag.bots.controllers.nero.agent import ACTIONS, MAX_VALUES, OPENNERO_ACTIONS, Agent, AgentKind
from neurofrag.bots.controllers.nero.sensors import OPENNERO_SENSORS, SENSORS
from neurofrag.errors import UserError
from neurofrag.files import read_json, write_atomic
from neurofrag.nets import Network
from neurofrag.outputs import stamped_kind
from neurofrag.schemas import ANY_CASE, Name, Schema, stamped, unstamped, validated

FORMAT_VERSION = 1
SUFFIX = ".team.json"
TRAINED = f"trained{SUFFIX}"  # in a run's folder
TEAM_FILE = stamped_kind("a team file", "team")
MAX_BRAINS = 10_000
TEAM_SIZE = 50  # in the field; fewer brains are repeated in rotation
_SENSORS_AND_ACTIONS = {"nero": (SENSORS, ACTIONS), "opennero": (OPENNERO_SENSORS, OPENNERO_ACTIONS)}
_NEVER = 1 << 30


@dataclass(frozen=True)
class Team:
    """The networks of a NERO team, which NERO calls brains, best first. `name` and `file` are not stored."""

    name: str
    brains: Sequence[Network]
    controller: str = "nero"
    origin: dict[str, Any] = field(default_factory=dict)
    file: Path | None = field(default=None, compare=False)  # where it came from

    def __post_init__(self) -> None:
        sensors, actions = _SENSORS_AND_ACTIONS[self.controller]
        for number, brain in enumerate(self.brains, 1):
            if (brain.inputs, brain.outputs) != (len(sensors), len(actions)) or brain.size > MAX_VALUES:
                raise UserError(
                    f"{self.name}: brain {number} must have {len(sensors)} inputs, {len(actions)} outputs "
                    f"and at most {MAX_VALUES} values in all"
                )

    @property
    def suffix(self) -> str:
        return SUFFIX

    @property
    def is_savable(self) -> bool:
        return True

    @property
    def sensors(self) -> list[str]:
        return _SENSORS_AND_ACTIONS[self.controller][0]

    @property
    def actions(self) -> list[str]:
        return _SENSORS_AND_ACTIONS[self.controller][1]

    @property
    def network(self) -> Network:
        """The best brain, which stands for the team in a drawing."""
        return self.brains[0]

    def agents(self, count: int) -> list[Agent]:
        """Return so many agents, repeating the brains in rotation."""
        own = [agent_with(brain, self.controller) for brain in self.brains[:count]]
        return [own[index % len(own)] for index in range(count)]

    def to_dict(self) -> dict[str, Any]:
        sensors, actions = _SENSORS_AND_ACTIONS[self.controller]
        contents = {"controller": self.controller, "origin": self.origin, "sensors": sensors, "actions": actions}
        return stamped("team", FORMAT_VERSION, contents | {"brains": [brain.to_dict() for brain in self.brains]})

    def save(self, path: Path) -> None:
        write_atomic(path, json.dumps(self.to_dict(), separators=(",", ":")) + "\n")


def agent_with(brain: Network, controller: str) -> Agent:
    """Return an agent that runs this brain as a "nero" or an "opennero" one."""
    agent = Agent(kind=AgentKind[controller.upper()], network=brain.flat)
    if controller == "opennero":
        agent.depths = _depths(brain)
    return agent


def _depths(network: Network) -> list[int]:
    """Return the step at which a signal first reaches each value. A link into a mere copy takes no step."""
    depths = [0 if index < network.inputs else _NEVER for index in range(network.size)]
    costs = {index: activation != "identity" for index, activation, _ in network.neurons()}
    targets = defaultdict[int, set[int]](set)
    for source, target, _ in network.links():
        targets[source].add(target)
    pending = [(0, index) for index in range(network.inputs)]
    while pending:
        depth, source = heapq.heappop(pending)
        for target in targets[source]:
            if depth + costs[target] < depths[target]:
                depths[target] = depth + costs[target]
                heapq.heappush(pending, (depths[target], target))
    return depths


def assembled(name: str, parts: Sequence[tuple[Team, int]]) -> Team:
    """Return a team made of so many of the best of each of these."""
    if len({team.controller for team, _ in parts}) != 1 or not sum(count for _, count in parts):
        raise UserError("a team needs at least one brain, and cannot mix NERO's brains with OpenNERO's")
    brains = [team.brains[index % len(team.brains)] for team, count in parts for index in range(count)]
    return Team(name, brains, parts[0][0].controller, {"parts": {team.name: count for team, count in parts}})


class _TeamFile(Schema):
    controller: Annotated[Literal["nero", "opennero"], ANY_CASE]
    origin: dict[str, Any] = {}
    sensors: list[Name]
    actions: list[Name]
    brains: list[dict[str, Any]] = Field(min_length=1, max_length=MAX_BRAINS)


def team_from_dict(data: dict[str, Any], name: str, source: object) -> Team:
    file = validated(_TeamFile, unstamped("team", FORMAT_VERSION, data, source), source)
    if (file.sensors, file.actions) != _SENSORS_AND_ACTIONS[file.controller]:
        raise UserError(f"{source}: its sensors and actions are not those of the {file.controller} controller")
    brains = [Network.from_dict(brain, f"{source}: brains[{n}]") for n, brain in enumerate(file.brains, 1)]
    return Team(name, brains, file.controller, file.origin)


def read_team(path: Path) -> Team:
    team = team_from_dict(read_json(path), re.sub(r"(?i)(\.team)?\.json$", "", path.name), path)
    return replace(team, file=path.absolute())
