"""Arenas written by hand in TOML. docs/maps.md describes the format."""

import itertools
import math
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from neurofrag.arena import geometry as g
from neurofrag.arena.assembly import Blueprint
from neurofrag.arena.entities import Entity
from neurofrag.arena.solids import Solids, box, joined
from neurofrag.errors import UserError, suggestion
from neurofrag.files import parse_toml, read_toml
from neurofrag.schemas import ANY_CASE, Name, Schema, normalise_name, validated

MAX_SOLIDS = 20_000
_SHELL = 32  # thickness of a room's walls
_ORIGIN_HEIGHT = 24  # a player's origin is this far above its feet
_ITEM_HEIGHT = 16  # an item is let go this far above its place
_SPAWN_HEIGHT = 9  # a player appears this far above its spawn point
_BODY_HALF = (15, 15, 28)  # the half-size of a player's box
_LIFT_LIP = 8  # how much of a lift shows at rest
_LEAST_LIFT = 32  # on each axis
_MATERIALS = {"solid": g.SOLID, "clip": g.PLAYER_CLIP, "water": g.WATER, "lava": g.LAVA, "slime": g.SLIME}
_ITEMS = [
    *(f"weapon_{name}" for name in ("shotgun", "machinegun", "grenadelauncher", "rocketlauncher", "lightning")),
    *(f"weapon_{name}" for name in ("railgun", "plasmagun", "bfg", "nailgun", "chaingun")),
    *(f"ammo_{name}" for name in ("shells", "bullets", "grenades", "rockets", "lightning", "slugs", "cells")),
    *(f"ammo_{name}" for name in ("bfg", "nails", "belt")),
    *(f"item_armor_{name}" for name in ("shard", "combat", "body")),
    *(f"item_health{name}" for name in ("_small", "", "_large", "_mega")),
    *(f"item_{name}" for name in ("quad", "enviro", "haste", "invis", "regen", "flight")),
]


def _known_item(name: str) -> str:
    if name not in _ITEMS:
        raise ValueError(f"there is no item called {name!r}{suggestion(name, _ITEMS)}")
    return name


Coordinate = Annotated[float, Field(ge=-32_768, le=32_768)]
Size = Annotated[float, Field(gt=0, le=32_768)]
Point = tuple[Coordinate, Coordinate, Coordinate]
TeamName = Annotated[Literal["red", "blue"], ANY_CASE]


class _Extent(Schema):
    """An axis-aligned box, given by two opposite corners."""

    min: Point
    max: Point

    @model_validator(mode="after")
    def _has_volume(self) -> Self:
        if any(low >= high for low, high in zip(self.min, self.max, strict=True)):
            raise ValueError("max must be greater than min on every axis")
        return self


class _Room(_Extent):
    """An empty space, with walls, a ceiling and usually a floor around it."""

    floor: bool = True

    def solids(self) -> list[Solids]:
        sides = []
        for axis, upper in itertools.product(range(3), (False, True)):
            low = np.array(self.min) - _SHELL
            high = np.array(self.max) + _SHELL
            if upper:
                low[axis] = self.max[axis]
            else:
                high[axis] = self.min[axis]
            if self.floor or upper or axis != 2:
                sides.append(box(low, high, g.SOLID))
        return sides


class _Box(_Extent):
    """A box of some material. A void has no brush, but a trigger that kills."""

    material: Annotated[Literal["solid", "clip", "water", "lava", "slime", "void"], ANY_CASE] = "solid"

    def solids(self) -> list[Solids]:
        return [box(self.min, self.max, _MATERIALS[self.material])] if self.material != "void" else []


class _Ramp(_Extent):
    """A slope or, with `steps`, a flight of stairs."""

    rises: Annotated[Literal["+x", "-x", "+y", "-y"], ANY_CASE]
    steps: int = Field(0, ge=0, le=128)

    def solids(self) -> list[Solids]:
        axis = "xy".index(self.rises[1])
        sign = 1 if self.rises[0] == "+" else -1
        low = np.array(self.min)
        high = np.array(self.max)
        size = high - low
        if not self.steps:
            normal = np.zeros(3)
            normal[axis] = -sign * size[2]
            normal[2] = size[axis]
            return [box(low, high, g.SOLID, [(normal, (low + high) / 2)])]
        treads = []
        for step in range(self.steps):
            near = low.copy()
            far = high.copy()
            riser = near if sign > 0 else far
            riser[axis] += sign * size[axis] * step / self.steps
            near[2], far[2] = low[2] + size[2] * np.array([step, step + 1]) / self.steps
            treads.append(box(near, far, g.SOLID))
        return treads


class _Wall(Schema):
    """An upright wall between two points, at any angle."""

    start: Point
    end: Point
    thickness: Size = 32
    height: Size = 192

    @model_validator(mode="after")
    def _has_length(self) -> Self:
        if math.dist(self.start[:2], self.end[:2]) < 1:
            raise ValueError("start and end must be at least 1 unit apart")
        return self

    def solids(self) -> list[Solids]:
        start = np.array(self.start)
        end = np.array(self.end)
        along = (end - start) * [1, 1, 0]
        side = np.cross(along, [0, 0, 1]) * self.thickness / 2 / np.linalg.norm(along)
        corners = np.array([start - side, start + side, end - side, end + side])
        cuts = [(-along, start), (along, end), (side, start + side), (-side, start - side)]
        top = corners.max(axis=0) + np.array([0, 0, self.height])
        return [box(corners.min(axis=0), top, g.SOLID, cuts if along[:2].all() else [])]


class _Maze(Schema):
    """Walls on a grid, drawn as text with a `#` for each filled cell."""

    plan: str = Field(max_length=MAX_SOLIDS)
    at: Point = (0, 0, 0)
    cell: float = Field(128, gt=0, le=1024)
    height: Size = 192

    @model_validator(mode="after")
    def _is_drawn_with_known_marks(self) -> Self:
        if strange := set(self.plan) - set("#. \t\n"):
            raise ValueError(f"the plan has {min(strange)!r}, but may use only '#' (wall) and '.' (open)")
        return self

    def solids(self) -> list[Solids]:
        rows = ["".join(row.replace(" ", ".").split()) for row in _dedented(self.plan)]
        blocks = []
        for y, row in enumerate(reversed(rows)):
            for mark, run in itertools.groupby(range(len(row)), key=row.__getitem__):
                if mark == "#":
                    columns = list(run)
                    low = np.array(self.at) + np.array([columns[0], y, 0]) * self.cell
                    blocks.append(box(low, low + np.array([len(columns) * self.cell, self.cell, self.height]), g.SOLID))
        return blocks


def _dedented(plan: str) -> list[str]:
    """Return the lines of a maze that are not blank, without the indent that they share."""
    rows = [row.rstrip() for row in plan.splitlines() if row.strip()]
    indent = min((len(row) - len(row.lstrip()) for row in rows), default=0)
    return [row[indent:] for row in rows]


class _Spawn(Schema):
    at: Point
    yaw: float = Field(0, ge=-3600, le=3600)
    team: TeamName | None = None


class _Flag(Schema):
    at: Point
    team: TeamName


class _Item(Schema):
    at: Point
    kind: Annotated[Name, AfterValidator(_known_item)]


class _Pad(Schema):
    at: Point
    apex: Point

    @model_validator(mode="after")
    def _throws_upward(self) -> Self:
        if self.apex[2] <= self.at[2] + 8:
            raise ValueError("the apex must be above the pad")
        return self


class _Teleporter(Schema):
    at: Point
    to: Point
    yaw: float = Field(0, ge=-3600, le=3600)


class _Lift(_Extent):
    """A block that fills its box when it is up, and rests sunk into the floor."""

    speed: float = Field(200, ge=1, le=10_000)

    @model_validator(mode="after")
    def _can_be_ridden(self) -> Self:
        if min(np.subtract(self.max, self.min)) < _LEAST_LIFT:
            raise ValueError(f"max must be at least {_LEAST_LIFT} beyond min on every axis, for a player to ride it")
        return self


class Plan(Schema):
    """The contents of an arena file."""

    name: str = ""
    gravity: float = Field(800, ge=1, le=10_000)
    room: list[_Room] = Field([], max_length=1000)
    box: list[_Box] = Field([], max_length=MAX_SOLIDS)
    ramp: list[_Ramp] = Field([], max_length=1000)
    wall: list[_Wall] = Field([], max_length=MAX_SOLIDS)
    maze: list[_Maze] = Field([], max_length=16)
    spawn: list[_Spawn] = []
    item: list[_Item] = []
    flag: list[_Flag] = Field([], max_length=2)
    pad: list[_Pad] = []
    teleporter: list[_Teleporter] = []
    lift: list[_Lift] = []


def is_arena(path: Path) -> bool:
    """Return whether a TOML file is an arena, and not a recipe."""
    return bool(set(map(normalise_name, read_toml(path))) & (Plan.model_fields.keys() - {"name"}))


def read_arena(data: bytes, source: str) -> Blueprint:
    """Return the blueprint of an arena file. Errors begin with `source`."""
    return blueprint_of(validated(Plan, parse_toml(data, source), source), source)


def blueprint_of(plan: Plan, source: str) -> Blueprint:
    """Return the plan as brushes and Quake III entities. Errors begin with `source`."""
    if not plan.spawn:
        raise UserError(f"{source} has no spawn point: add a [[spawn]] with at = [x, y, z]")
    shapes: list[_Room | _Box | _Ramp | _Wall | _Maze] = [*plan.room, *plan.box, *plan.ramp, *plan.wall, *plan.maze]
    parts = list(itertools.islice((solid for shape in shapes for solid in shape.solids()), MAX_SOLIDS + 1))
    if len(parts) > MAX_SOLIDS:
        raise UserError(f"{source} makes more than the limit of {MAX_SOLIDS:,} brushes")
    blueprint = Blueprint("quake3", [], [joined(parts)], [], len(parts))

    def add(classname: str, at: Point = (0, 0, 0), rise: float = 0, **keys: Any) -> None:
        keys |= {"classname": classname, "origin": f"{at[0]} {at[1]} {at[2] + rise}"}
        blueprint.entities.append(Entity({key: str(value) for key, value in keys.items()}))

    def add_model(classname: str, low: Any, high: Any, contents: int = g.TRIGGER, **keys: Any) -> None:
        add(classname, model=f"*{len(blueprint.models)}", **keys)
        blueprint.models.append(box(low, high, contents))
        blueprint.bounds.append(np.array([low, high]))

    add("worldspawn", gravity=plan.gravity, message=plan.name)
    for number, spawn in enumerate(plan.spawn, 1):
        if _is_buried(blueprint.models[0], spawn.at):
            raise UserError(f"{source}: spawn[{number}] at {list(spawn.at)} has no room for a player")
        add("info_player_deathmatch", spawn.at, _ORIGIN_HEIGHT, angle=spawn.yaw)
        for kind in ("player", "spawn") if spawn.team else ():
            add(f"team_ctf_{spawn.team}{kind}", spawn.at, _ORIGIN_HEIGHT, angle=spawn.yaw)
    for flag in plan.flag:
        add(f"team_ctf_{flag.team}flag", flag.at, _ITEM_HEIGHT)
    for item in plan.item:
        add(item.kind, item.at, _ITEM_HEIGHT)
    for void in (shape for shape in plan.box if shape.material == "void"):
        add_model("trigger_hurt", void.min, void.max, dmg=10_000)
    for number, pad in enumerate(plan.pad):
        add_model("trigger_push", np.add(pad.at, (-24, -24, 0)), np.add(pad.at, (24, 24, 16)), target=f"p{number}")
        add("target_position", pad.apex, targetname=f"p{number}")
    for number, gate in enumerate(plan.teleporter):
        low = np.add(gate.at, (-24, -24, 0))
        high = np.add(gate.at, (24, 24, 96))
        add_model("trigger_teleport", low, high, target=f"t{number}")
        add("misc_teleporter_dest", gate.to, _ORIGIN_HEIGHT, targetname=f"t{number}", angle=gate.yaw)
    for lift in plan.lift:
        travel = lift.max[2] - lift.min[2] - _LIFT_LIP
        add_model("func_plat", lift.min, lift.max, g.SOLID, height=travel, speed=lift.speed)
    return blueprint


def _is_buried(world: Solids, feet: Point) -> bool:
    """Return whether a player who spawns with its feet here would be inside something solid."""
    half = np.array(_BODY_HALF)
    centre = np.add(feet, (0, 0, _SPAWN_HEIGHT + half[2]))
    brushes = world.brushes
    near = ((brushes["mins"] < centre + half) & (brushes["maxs"] > centre - half)).all(axis=1)
    touched = world.where(near & (brushes["contents"] & g.BLOCKS_PLAYERS != 0))
    normals = touched.planes["normal"]
    apart = normals @ centre - np.abs(normals) @ half >= touched.planes["distance"]
    owners = np.repeat(np.arange(len(touched)), touched.brushes["plane_count"])
    cleared = set(owners[apart])  # the brushes with a plane that separates them from the player
    return len(cleared) < len(touched)
