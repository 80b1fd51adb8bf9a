"""A bot's own list of sensors: named readings, rays, the user's own, and any of those gated by another reading."""

import re
from collections.abc import Mapping

from neurofrag.bots.core.rays import Ray, nearness
from neurofrag.compiled import Struct, Table, kernel
from neurofrag.compiled.callbacks import Callback, call
from neurofrag.compiled.lanes import where
from neurofrag.errors import UserError, suggestion
from neurofrag.game.level import Level
from neurofrag.game.view import View

MAX_WALL_SENSORS = 224
MAX_OWN_SENSORS = 16  # a table of readings ends with room for these
OWN_PREFIX = "own."
_NUMBER = r"\s*(-?\d{1,5}(?:\.\d+)?)\s*"
_WALL = re.compile(rf"wall\({_NUMBER}(?:,{_NUMBER})?(?:,{_NUMBER})?\)")
_NONE = -1


class Input(Struct):
    """Where one of a network's inputs comes from, if it is more than a plain reading."""

    index: int  # among the inputs
    reading: int  # or _NONE
    ray: int  # or _NONE; with neither, the gate alone is read
    gate: int  # the reading that it is multiplied by, or _NONE
    is_negated: bool  # by one minus that


class SensorParams(Struct):
    """The sensors that one bot has, in its own order."""

    plain: Table[int]  # the reading of each input, or any if it is among the `others`
    others: Table[Input]
    rays: Table[Ray]
    last_reading: int  # the furthest that any of them uses, besides the user's own
    own: Callback  # of the view and the readings; `bots.sensors` sets it


def parts_of(name: str) -> list[str]:
    """Return the plain sensors that a sensor is made of: itself, A for `!A`, or both for `A&B` and `A&!B`."""
    value, is_gated, gate = name.partition("&")
    return [value.strip(), gate.strip().removeprefix("!").strip()] if is_gated else [name.removeprefix("!").strip()]


def own_names(names: list[str]) -> list[str]:
    """Return the user's own sensors that these sensors are made of."""
    return list(dict.fromkeys(part for name in names for part in parts_of(name) if part.startswith(OWN_PREFIX)))


def resolve_inputs(names: list[str], known: Mapping[str, int], first_own: int) -> SensorParams:
    """Look up sensors by name, among the `known` readings. Each `wall(yaw, pitch, reach)` gets a ray.

    The user's own sensors get the readings from `first_own` on, whether or not their code is at hand.
    """
    own = own_names(names)
    if len(own) > MAX_OWN_SENSORS:
        raise UserError(f"a bot may have at most {MAX_OWN_SENSORS} sensors of your own")
    known = {**known, **{name: index for index, name in enumerate(own, first_own)}}

    def reading(name: str) -> int:
        if name not in known:
            raise UserError(f"there is no sensor called {name!r}{suggestion(name, list(known))}")
        return known[name]

    sources = list[Input]()
    rays = list[Ray]()
    for index, name in enumerate(names):
        value, *gates = parts_of(name)
        if gates and ("&" in gates[0] or _WALL.fullmatch(gates[0])):
            raise UserError(f"in the sensor {name!r:.100}, `&` must be followed by one named sensor")
        gate = reading(gates[0]) if gates else _NONE
        source = Input(index=index, reading=_NONE, ray=_NONE, gate=gate, is_negated="!" in name)
        if source.is_negated and not gates:
            source.gate = reading(value)
        elif wall := _WALL.fullmatch(value):
            source.ray = len(rays)
            rays.append(Ray(yaw=float(wall[1]), pitch=float(wall[2] or 0), reach=float(wall[3] or 512)))
        else:
            source.reading = reading(value)
        sources.append(source)
    if len(rays) > MAX_WALL_SENSORS:
        raise UserError(f"a bot may have at most {MAX_WALL_SENSORS} wall sensors")
    used = [index for source in sources for index in (source.reading, source.gate) if index < first_own]
    last = max(used, default=_NONE)
    plain = [max(source.reading, 0) for source in sources]
    others = [source for source in sources if source.reading == _NONE or source.gate != _NONE]
    return SensorParams(plain=plain, others=Input.table_of(others), rays=Ray.table_of(rays), last_reading=last)


@kernel
def _gate_of(source: Input, readings: Table[float]) -> float:
    if source.gate == _NONE:
        return 1.0
    gate = readings[source.gate]
    return where(source.is_negated, 1.0 - abs(gate), gate)


@kernel
def _gather_plain(plain: Table[int], readings: Table[float], inputs: Table[float]) -> None:
    for index in range(len(plain)):
        inputs[index] = readings[plain[index]]


@kernel
def gather(sensors: SensorParams, level: Level, view: View, readings: Table[float], inputs: Table[float]) -> None:
    """Write a value for each of the bot's sensors at the start of `inputs`."""
    if sensors.own.key:
        call(sensors.own.code, (view, readings))
    _gather_plain(sensors.plain, readings, inputs)
    others = sensors.others
    for index in range(len(others)):
        source = others[index]
        value = _gate_of(source, readings)
        if source.reading != _NONE:
            value *= readings[source.reading]
        elif value and source.ray != _NONE:
            ray = sensors.rays[source.ray]
            value *= nearness(level, view.movers, view.me, ray.pitch, ray.yaw, ray.reach)
        inputs[source.index] = value


@kernel
def gather_without_rays(sensors: SensorParams, readings: Table[float], inputs: Table[float]) -> None:
    """Do as `gather` does, for a player whose rays all read 0."""
    _gather_plain(sensors.plain, readings, inputs)
    for index in range(len(sensors.others)):
        source = sensors.others[index]
        value = readings[source.reading] if source.reading != _NONE else 1.0 * (source.ray == _NONE)
        inputs[source.index] = value * _gate_of(source, readings)
