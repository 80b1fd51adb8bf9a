"""The Level: an arena under one game's rules, as kernels see it."""

from typing import Annotated

import numpy as np

from neurofrag.arena.assembly import Arena, Spawn, Trigger
from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.cells import with_cells
from neurofrag.arena.geometry import SOLID, WORLD_ROOT, Geometry
from neurofrag.arena.modes import is_excluded
from neurofrag.arena.movers import MoverSpec, MoverTarget, PathCorner
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.lanes import LANES, Lanes, lanes_of
from neurofrag.compiled.vectors import UP
from neurofrag.game.rules import Game, Gives, ItemKind, Rules
from neurofrag.game.teams import in_mode

NEVER = 1 << 30  # a time in ms that no match reaches
ITEM_HALF = Vec3(15.0, 15.0, 15.0)
_LONGEST_FALL = 4096.0
_LATER_KINDS = ("weapon_prox_launcher", "ammo_mines")
_SUSPENDED = 1  # the spawn flag of an item that hangs in the air


class Item(Struct):
    """An item that the map places.

    Items that share the map's `team` key form a group, of which only one is present at a time.
    """

    origin: Vec3
    kind: ItemKind  # with the map's own amount and respawn time
    number: int  # the index of its kind in Rules.item_kinds
    jitter_ms: int  # respawning is early or late by up to this
    team_next: int  # the next item of its group, which forms a ring; itself if it is in none
    first: bool  # whether it is the first of its group, and so is present at the start
    hidden: bool  # it appears only if an effect shows it, which for some is never


class Places(Struct):
    """Points laid out to be tested eight at a time. The first eight come again after the last."""

    x: Table[float]
    y: Table[float]
    z: Table[float]


class LevelEffect(Struct):
    """An arena's Effect, whose `item` is an index into Level.items, or -1."""

    spawn: int
    trigger: int
    action: int
    item: int


class Level(Struct):
    """Everything about a match that never changes: the geometry, the rules and what the map places."""

    geometry: Geometry
    rules: Rules
    gravity: float
    spawns: Table[Spawn]
    items: Table[Item]
    item_places: Places  # their origins again
    triggers: Table[Trigger]
    mover_specs: Table[MoverSpec]
    corners: Table[PathCorner]
    mover_targets: Table[MoverTarget]
    effects: Table[LevelEffect]
    flag_items: Annotated[Table[int], 3]  # in capture the flag, the index of each team's flag among the items


def build_level(arena: Arena, game: Game) -> Level:
    """Return the level that results from playing an arena under a game's rules, in the arena's mode."""
    game = in_mode(game, arena.mode)
    items, indices = _place_items(arena, game)
    flags = {item.kind.which: index for index, item in enumerate(items) if item.kind.gives == Gives.FLAG}
    effects = [
        LevelEffect(spawn=spawn, trigger=trigger, action=action, item=indices.get(id(item), -1))
        for spawn, trigger, action, item in arena.effects
        if item is None or id(item) in indices
    ]
    return Level(
        geometry=with_cells(arena.geometry),
        rules=game.rules,
        gravity=arena.gravity,
        spawns=Spawn.table_of(arena.spawns),
        items=Item.table_of(items),
        item_places=_places_of(items),
        effects=LevelEffect.table_of(effects),
        triggers=Trigger.table_of(arena.triggers),
        mover_specs=MoverSpec.table_of(arena.mover_specs),
        corners=PathCorner.table_of(arena.corners),
        mover_targets=MoverTarget.table_of(arena.mover_targets),
        flag_items=tuple(flags.get(team, 0) for team in range(3)),
    )


def _places_of(items: list[Item]) -> Places:
    x, y, z = np.resize([[*item.origin] for item in items], (len(items) + LANES, 3)).T
    return Places(x=x, y=y, z=z)


@kernel
def item_offsets(level: Level, first: int, point: Vec3) -> tuple[Lanes, Lanes, Lanes]:
    """Return the x, y and z of the ways from a point to eight items, which wrap round after the last."""
    places = level.item_places
    return lanes_of(places.x, first) - point.x, lanes_of(places.y, first) - point.y, lanes_of(places.z, first) - point.z


@kernel
def rest_item(geometry: Geometry, origin: Vec3) -> Vec3:
    """Return the point where an item that is let go at `origin` comes to rest."""
    floor = cast_brushes(geometry, WORLD_ROOT, origin, origin - UP * _LONGEST_FALL, ITEM_HALF, SOLID)
    return origin - UP * (_LONGEST_FALL * floor.fraction)


@kernel
def _is_in_a_solid(geometry: Geometry, origin: Vec3) -> bool:
    return cast_brushes(geometry, WORLD_ROOT, origin, origin, ITEM_HALF, SOLID).stuck


def _place_items(arena: Arena, game: Game) -> tuple[list[Item], dict[int, int]]:
    """Return those of the arena's items that the game has, resting on the floor and linked into their groups.

    Return too the index of each that can be in play, by the id() of its entity. Replays know items by their indices, so
    one that the game would remove keeps its place, and kinds that release 1 lacked come last.
    """
    items: list[Item] = []
    indices = {}
    leaders: dict[str, int] = {}
    for entity in sorted(arena.items, key=lambda entity: entity.classname in _LATER_KINDS):
        name = entity.classname
        if arena.game != game.maps:
            name = game.foreign_items.get(name, name)
        number = game.items.get(name)
        if number is None:
            continue
        suspended = entity.flag(_SUSPENDED) and arena.game == "quake3"
        item = Item(
            origin=entity.origin if suspended else rest_item(arena.geometry, entity.origin),
            kind=game.rules.item_kinds[number],
            number=number,
            jitter_ms=int(1000 * abs(entity.number("random"))),
            team_next=len(items),
        )
        if item.kind.gives == Gives.FLAG:
            item.first = True
            items.append(item)
            continue
        count = int(entity.number("count"))
        if count > 0:
            item.kind.amount = count
        if wait := entity.number("wait"):
            item.kind.respawn_ms = int(1000 * wait) if wait > 0 else NEVER
        is_compiled = arena.data.startswith(b"IBSP")  # a written arena's items stand on the floor as they are
        removed = is_excluded(entity, arena.mode) or (
            is_compiled and not suspended and _is_in_a_solid(arena.geometry, entity.origin)
        )
        item.hidden = removed or ("targetname" in entity and arena.game == "quake3")
        if not removed:
            indices[id(entity)] = len(items)
        leader = len(items)
        if "team" in entity and not removed:
            leader = leaders.setdefault(entity["team"], leader)
        item.first = leader == len(items)
        if not item.first:
            item.team_next = items[leader].team_next
            items[leader].team_next = len(items)
        items.append(item)
    return items, indices
