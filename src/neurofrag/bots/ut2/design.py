"""A UT^2 bot's settings, as its file holds them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from neurofrag.bots.brain import Brain, Controller
from neurofrag.bots.ut2.battle import ACTIONS
from neurofrag.bots.ut2.senses import SENSORS
from neurofrag.bots.ut2.state import Manner, Module
from neurofrag.errors import UserError, suggestion
from neurofrag.nets import FlatNetwork
from neurofrag.schemas import Name, Schema

__all__ = ["ACTIONS", "MODULES", "SENSORS", "Ut2Settings"]

MODULES = [module.name.lower() for module in Module if module != Module.IDLE]
# For each difficulty: aim_error, aim_wander and aim_speed.
_PRESETS = {1: (18.0, 26.0, 0.25), 2: (10.0, 14.0, 0.32), 3: (6.5, 8.5, 0.4), 4: (4.0, 5.0, 0.5), 5: (1.0, 0.5, 0.9)}


def _known_module(name: str) -> str:
    if name not in MODULES:
        raise ValueError(f"there is no module called {name!r}{suggestion(name, MODULES)}")
    return name


class Ut2Settings(Schema):
    difficulty: int = Field(3, ge=1, le=len(_PRESETS))
    modules: list[Annotated[Name, AfterValidator(_known_module)]] = Field(MODULES, max_length=32)
    unstuck_by_trace: bool = True
    match_minutes: float = Field(5, ge=0.1, le=1000)

    def brain(self, sensors: list[str], actions: list[str], network: FlatNetwork | None) -> Brain:
        for name in (name for name in sensors if name not in SENSORS):
            raise UserError(f"ut2 has no sensor called {name!r}{suggestion(name, SENSORS)}")
        if network and (actions, len(actions), len(sensors)) != (ACTIONS, len(network.outputs), network.inputs):
            raise UserError(f"a ut2 network has an input for each sensor, and the actions {', '.join(ACTIONS)}")
        error, wander, speed = _PRESETS[self.difficulty]
        manner = Manner(aim_error=error, aim_wander=wander, aim_speed=speed, unstuck_by_trace=self.unstuck_by_trace)
        manner.modules = [MODULES.index(name) for name in self.modules]
        manner.match_ms = round(60_000 * self.match_minutes)
        indices = [SENSORS.index(name) for name in sensors]
        return Brain(controller=Controller.UT2, ut2=manner, sensors=indices, network=network or FlatNetwork())
