"""A NERO field: players at their posts, movable walls and a flag."""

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


class Member(NamedTuple):
    name: str
    agent: Agent
    spawn_spec: SpawnSpec


class Field:
    def __init__(self, arena: Arena, game: Game, seed: int) -> None:
        self.arena, self.game, self.seed, self.level = arena, game, seed, build_level(arena, game)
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
        """A player's origin there. The field is taken to be as high as the map's first spawn point."""
        return Vec3(*place, self.arena.spawns[0].origin.z + 1)

    def check_inside(self, place: Place, what: str) -> None:
        low = self.arena.geometry.mins
        high = self.arena.geometry.maxs
        if not (low.x + 48 <= place[0] <= high.x - 48 and low.y + 48 <= place[1] <= high.y - 48):
            raise UserError(f"{what} at {place[0]:g}, {place[1]:g} is outside {self.arena.name}")

    def enlist(self, first: int, members: Sequence[Member]) -> None:
        """These take the places from `first` on, and nobody follows them."""
        if first + len(members) > MAX_PLAYERS:
            raise UserError(f"a field holds at most {MAX_PLAYERS} agents and enemies")
        self.members[first:] = members
        self.world.scene.player_count = len(self.members)
        for index, member in enumerate(members, first):
            self.replace(index, member)

    def replace(self, index: int, member: Member) -> None:
        self.members[index] = member
        self.state.agents[index] = member.agent
        self.state.spawn_specs[index] = member.spawn_spec
        self.state.spawn_specs[index].due = True

    def build(self, walls: Sequence[Wall]) -> None:
        movers = self.world.scene.movers
        first = len(self.level.mover_specs)
        if first + len(walls) > MAX_MOVERS:
            raise UserError(f"this field holds at most {MAX_MOVERS - first} walls")
        for index, wall in enumerate(walls, first):
            along = Vec3(math.cos(math.radians(wall.yaw)), math.sin(math.radians(wall.yaw)), 0)
            half, (x, y, z) = Vec3(wall.length, wall.thickness, WALL_HEIGHT) * 0.5, self.standing_at(wall.at)
            middle = Vec3(x, y, z - 25 + half.z)
            cos = abs(along.x)
            sin = abs(along.y)
            reach = Vec3(cos * half.x + sin * half.y + 8, sin * half.x + cos * half.y + 8, half.z)
            movers.movers[index] = Mover(
                root=WALL, offset=middle, mins=middle - reach, maxs=middle + reach, along=along, half=half
            )
        movers.count = first + len(walls)
        self.walls = list(walls)

    def plant_flag(self, place: Place | None) -> None:
        self.world.scene.has_flag, self.world.scene.flag = place is not None, self.standing_at(place or (0, 0))

    def ticks_in(self, minutes: float) -> int:
        return round(minutes * 60_000 / self.game.rules.tick_ms)

    def advance(self, ticks: int = 1) -> None:
        advance_field(self.level, self.state, ticks)
