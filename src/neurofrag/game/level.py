"""The Level: an arena under one game's rules, as kernels see it."""

from neurofrag.arena.assembly import Arena, Spawn, Trigger
from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import SOLID, WORLD_ROOT, Geometry
from neurofrag.arena.movers import MoverSpec, MoverTarget, PathCorner
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import UP
from neurofrag.game.rules import Game, ItemKind, Rules

NEVER = 1 << 30  # ms
_ITEM_HALF = Vec3(15.0, 15.0, 15.0)


class Item(Struct):
    origin: Vec3
    kind: ItemKind  # with the map's own amount and respawn time
    number: int  # of the kind
    jitter_ms: int  # respawning is early or late by up to this
    team_next: int  # items of a team take turns; they form a ring
    first: bool  # of its team, so there at the start


class Level(Struct):
    geometry: Geometry
    rules: Rules
    gravity: float
    spawns: Table[Spawn]
    items: Table[Item]
    triggers: Table[Trigger]
    mover_specs: Table[MoverSpec]
    corners: Table[PathCorner]
    mover_targets: Table[MoverTarget]


def build_level(arena: Arena, game: Game) -> Level:
    return Level(
        geometry=arena.geometry,
        rules=game.rules,
        gravity=arena.gravity,
        spawns=Spawn.table_of(arena.spawns),
        items=Item.table_of(_place_items(arena, game)),
        triggers=Trigger.table_of(arena.triggers),
        mover_specs=MoverSpec.table_of(arena.mover_specs),
        corners=PathCorner.table_of(arena.corners),
        mover_targets=MoverTarget.table_of(arena.mover_targets),
    )


@kernel
def rest_item(geometry: Geometry, origin: Vec3) -> Vec3:
    """Where an item let go here comes to lie."""
    return origin - UP * (
        4096.0 * cast_brushes(geometry, WORLD_ROOT, origin, origin - UP * 4096, _ITEM_HALF, SOLID).fraction
    )


def _place_items(arena: Arena, game: Game) -> list[Item]:
    items: list[Item] = []
    leaders: dict[str, int] = {}
    for entity in arena.items:
        name = entity.classname
        number = game.items.get(game.foreign_items.get(name, name) if arena.game != game.maps else name)
        if number is None:
            continue
        suspended = entity.flag(1) and arena.game == "quake3"
        item = Item(
            origin=entity.origin if suspended else rest_item(arena.geometry, entity.origin),
            kind=game.rules.item_kinds[number],
            number=number,
            jitter_ms=int(1000 * abs(entity.number("random"))),
            team_next=len(items),
        )
        item.kind.amount = max(0, int(entity.number("count"))) or item.kind.amount
        if wait := entity.number("wait"):
            item.kind.respawn_ms = int(1000 * wait) if wait > 0 else NEVER
        leader = leaders.setdefault(entity["team"], len(items)) if "team" in entity else len(items)
        item.first = leader == len(items)
        if not item.first:
            item.team_next = items[leader].team_next
            items[leader].team_next = len(items)
        items.append(item)
    return items
