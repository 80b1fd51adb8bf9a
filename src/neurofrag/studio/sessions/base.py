"""What the engine needs of a session. Methods named `on_...` are requests that a page may make."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np

from neurofrag.arena import Arena
from neurofrag.arena.assembly import PAD, TELEPORTER
from neurofrag.compiled import Table, Vec3, as_array
from neurofrag.compiled.vectors import heading
from neurofrag.game.level import Level
from neurofrag.game.rules import Game
from neurofrag.nets import Network
from neurofrag.sim.world import Cause, World
from neurofrag.studio.frames import FrameBuilder, clearance
from neurofrag.studio.viewer import Viewer

FLAT_OUT = 1e6
MAX_POINTS = 400  # in a chart
_MAX_LINKS = 250  # drawn; the strongest
_CHASE_BACK = 130
_CHASE_UP = 60


class Session(ABC):
    kind: str
    title: str
    speed = 1.0
    changed = False  # what `describe` gives has changed of its own accord
    real_time = False  # it cannot be paused or sped up
    is_guarded = False  # it cannot be replaced
    is_still = False  # there is nothing to advance

    def __init__(self, arena: Arena, game: Game, level: Level) -> None:
        self.arena, self.game, self.level, self.frame_builder = arena, game, level, FrameBuilder(level)
        self.id = secrets.token_hex(8)
        self.tick_ms = game.rules.tick_ms

    @property
    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def advance(self, ticks: int) -> None: ...

    @abstractmethod
    def frame(self) -> dict[str, Any]: ...

    def describe(self) -> dict[str, Any]:
        level = self.level
        arena = self.arena
        return {
            "id": self.id,
            "kind": self.kind,
            "title": self.title,
            "names": self.names,
            "realTime": self.real_time,
            "map": {
                "name": arena.name,
                "digest": arena.digest,
                "bounds": [[*arena.geometry.mins], [*arena.geometry.maxs]],
            },
            "spawns": [[*spawn.origin] for spawn in arena.spawns],
            "items": [[*item.origin, item.kind.gives, item.kind.which, item.kind.amount] for item in level.items],
            "pads": [
                [*(t.mins + t.maxs) * 0.5, t.mins.z, t.kind == PAD]
                for t in level.triggers
                if t.kind in (PAD, TELEPORTER)
            ],
            "weapons": {n: name for name, n in self.game.weapons.items()} | {c: c.name.lower() for c in Cause},
            "eye": level.rules.physics.eye,
        }

    def personal(self, viewer: Viewer, frame: dict[str, Any]) -> dict[str, Any]:
        """What goes with a frame to this page alone: how far back its chase camera has room to stand."""
        room = {}
        for player in {viewer.selected, frame["followed"]} & set(range(len(frame["players"]))):
            x, y, z, *_, yaw, _ = frame["players"][player]
            eye = Vec3(x, y, z + 22)
            behind = heading(float(yaw)) * -_CHASE_BACK + Vec3(0, 0, _CHASE_UP)
            room[player] = round(clearance(self.level, eye, eye + behind), 2)
        return {"room": room}

    def inspect(self, player: int) -> dict[str, Any]:
        return {"facts": {}}

    def charts(self) -> dict[str, Any]:
        return {}

    def seek(self, place: float) -> bool:
        """Says whether it has a timeline of its own."""
        return False

    def attend(self, present: set[str]) -> None:  # noqa: B027
        """Told who is there, whenever a page opens or closes."""

    def every_second(self) -> None:  # noqa: B027
        """Of wall time, paused or not."""

    def leave(self) -> None:  # noqa: B027
        """Another session is replacing it."""


class LiveSession(Session):
    """One that has a World."""

    @property
    @abstractmethod
    def world(self) -> World: ...

    def note_events(self) -> None:
        self.frame_builder.note(as_array(self.world.events)[: self.world.event_count])

    def frame(self) -> dict[str, Any]:
        scene = self.world.scene
        level = self.level
        return self.frame_builder.frame(
            scene.time,
            as_array(scene.players)[: scene.player_count],
            as_array(scene.missiles)[: scene.missile_count],
            as_array(scene.item_there)[: len(level.items)],
            as_array(scene.movers.movers)[: len(level.mover_specs)],
        )


def brain_picture(
    network: Network, sensors: Sequence[str], actions: Sequence[str], values: Table[float]
) -> dict[str, Any]:
    links = sorted(network.links(), key=lambda link: abs(link[2]))[-_MAX_LINKS:]
    return {
        "sensors": sensors,
        "actions": actions,
        "outputs": network.output_indices,
        "values": np.nan_to_num(as_array(values)[: network.size]).astype(float).round(2).tolist(),
        "links": [(source, target, round(weight, 2)) for source, target, weight in links],
    }


def chart(title: str, x: Sequence[float], series: dict[str, Sequence[float]], stacked: bool = False) -> dict[str, Any]:
    step = max(1, -(-len(x) // MAX_POINTS))
    return {"title": title, "x": x[::step], "series": {k: v[::step] for k, v in series.items()}, "stacked": stacked}


def species_chart(x: Sequence[float], censuses: Sequence[dict[int, int]]) -> dict[str, Any]:
    """Species share ten bands, by their number, as they share the agents' ten colours."""
    bands = {
        str(band): [sum(n for id, n in census.items() if id % 10 == band) for census in censuses] for band in range(10)
    }
    return chart("Species", x, dict(bands), stacked=True)
