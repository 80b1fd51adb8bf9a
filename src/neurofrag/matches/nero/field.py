"""A NERO field: players with their spawn points, movable walls and a flag."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from neurofrag.arena import Arena
from neurofrag.arena.movers import MAX_MOVERS
from neurofrag.bots.controllers.nero.agent import Agent
from neurofrag.compiled import Vec3
from neurofrag.errors import UserError
from neurofrag.game.level import build_level
from neurofrag.game.nero import OPENNERO
from neurofrag.game.rules import Game
from neurofrag.game.scene import MAX_PLAYERS, WALL, Mover
from neurofrag.matches.nero.loop import NeroState, SpawnSpec, advance_field, start_field
from neurofrag.matches.walls import WALL_HEIGHT, Place, Wall

DEFAULT_FIELD = "field"
_MARGIN = 48  # that a spawn point must keep from the map's bounds
_ABOVE_FLOOR = 25  # the height of the origin that `standing_at` gives
_WALL_PADDING = 8  # of the box around a wall


class Member(NamedTuple):
    """One player on a field."""

    name: str
    agent: Agent
    spawn_spec: SpawnSpec


class Field:
    """A map under NERO's rules, whose players, walls and flag can be changed while it runs."""

    def __init__(self, arena: Arena, game: Game, seed: int) -> None:
        self.arena = arena
        self.game = game
        self.seed = seed
        self.level = build_level(arena, game)
        self.state = NeroState(
            agents=Agent.table(MAX_PLAYERS), spawn_specs=SpawnSpec.table(MAX_PLAYERS), opennero=game is OPENNERO
        )
        self.world = self.state.world
        self.walls = list[Wall]()
        self.members: list[Member] = []  # they also keep the networks alive
        start_field(self.level, self.state, seed)

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.members]

    def standing_at(self, place: Place) -> Vec3:
        """Return a player's origin at a place. The field is taken to be as high as the map's first spawn point."""
        return Vec3(*place, self.arena.spawns[0].origin.z + 1)

    def check_inside(self, place: Place, what: str) -> None:
        """Refuse a place that is outside the map, or too near its edge. `what` names it in the error."""
        low = self.arena.geometry.mins
        high = self.arena.geometry.maxs
        x, y = place
        if not (low.x + _MARGIN <= x <= high.x - _MARGIN and low.y + _MARGIN <= y <= high.y - _MARGIN):
            raise UserError(f"{what} at {x:g}, {y:g} is outside {self.arena.name}")

    def set_members(self, first: int, members: Sequence[Member]) -> None:
        """Replace the members from index `first` to the end with these."""
        if first + len(members) > MAX_PLAYERS:
            raise UserError(f"a field holds at most {MAX_PLAYERS} agents and enemies")
        self.members[first:] = members
        self.world.scene.player_count = len(self.members)
        for index, member in enumerate(members, first):
            self.replace_member(index, member)

    def replace_member(self, index: int, member: Member) -> None:
        """Put a member in one slot. It spawns on the next tick."""
        self.members[index] = member
        self.state.agents[index] = member.agent
        self.state.spawn_specs[index] = member.spawn_spec
        self.state.spawn_specs[index].due = True

    def set_walls(self, walls: Sequence[Wall]) -> None:
        """Replace all movable walls with these."""
        movers = self.world.scene.movers
        first = len(self.level.mover_specs)
        if first + len(walls) > MAX_MOVERS:
            raise UserError(f"this field holds at most {MAX_MOVERS - first} walls")
        for index, wall in enumerate(walls, first):
            movers.movers[index] = self._mover_of(wall)
        movers.count = first + len(walls)
        self.walls = list(walls)

    def _mover_of(self, wall: Wall) -> Mover:
        along = Vec3(math.cos(math.radians(wall.yaw)), math.sin(math.radians(wall.yaw)), 0)
        half = Vec3(wall.length, wall.thickness, WALL_HEIGHT) * 0.5
        x, y, z = self.standing_at(wall.at)
        middle = Vec3(x, y, z - _ABOVE_FLOOR + half.z)
        cos = abs(along.x)
        sin = abs(along.y)
        reach = Vec3(cos * half.x + sin * half.y + _WALL_PADDING, sin * half.x + cos * half.y + _WALL_PADDING, half.z)
        return Mover(root=WALL, offset=middle, mins=middle - reach, maxs=middle + reach, along=along, half=half)

    def set_flag(self, place: Place | None) -> None:
        """Put the flag at a place, or with None remove it."""
        self.world.scene.has_flag = place is not None
        self.world.scene.flag = self.standing_at(place or (0, 0))

    def ticks_in(self, minutes: float) -> int:
        return round(minutes * 60_000 / self.game.rules.tick_ms)

    def advance(self, ticks: int = 1) -> None:
        advance_field(self.level, self.state, ticks)
