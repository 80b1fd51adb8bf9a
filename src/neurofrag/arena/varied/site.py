"""An arena under construction, on a grid of square tiles."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

TILE = 64
DIRECTIONS = {(1, 0): "+x", (0, 1): "+y", (-1, 0): "-x", (0, -1): "-y"}  # anticlockwise

Tile = tuple[int, int]
Place = tuple[int, int, int]  # a tile, and the height of a floor on it
Area = tuple[range, range]  # a rectangle of tiles
T = TypeVar("T")


@dataclass
class Site:
    """The tiles of an arena, and its TOML tables so far. A tile without ground is a wall, or in space a void."""

    rng: np.random.RandomState
    storey: int  # the height of one
    in_space: bool
    ground: dict[Tile, int] = field(default_factory=dict)  # the height to which a tile is solid
    decks: dict[Tile, int] = field(default_factory=dict)  # the height of a balcony or bridge above the ground
    ceilings: dict[Tile, int] = field(default_factory=dict)  # of corridors
    pits: dict[Tile, str] = field(default_factory=dict)  # "lava" or "void"
    blocked: set[Tile] = field(default_factory=set)  # by a pillar, stairs, a lift or a trigger
    triggers: set[Tile] = field(default_factory=set)  # of pads and teleporters
    reserved: set[Tile] = field(default_factory=set)  # kept clear of pillars, pits and ledges
    flown_over: set[Tile] = field(default_factory=set)  # kept clear of decks too
    links: list[tuple[Place, Place]] = field(default_factory=list)  # ways between floors, which lead back too
    tables: defaultdict[str, list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))

    def chance(self, probability: float) -> bool:
        return self.rng.rand() < probability

    def between(self, least: int, most: int) -> int:
        return int(self.rng.randint(least, most + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return [options[index] for index in self.rng.permutation(len(options))]

    def span_in(self, span: range, length: int) -> range:
        """Return a random part of a span, of this length."""
        start = self.between(span.start, span.stop - length)
        return range(start, start + length)

    def add(self, table: str, **row: Any) -> None:
        self.tables[table].append(row)

    def add_trigger(self, table: str, place: Place, **row: Any) -> None:
        """Add a pad or a teleporter, whose tile is then no longer floor."""
        self.add(table, at=point_of(place), **row)
        self.triggers.add(place[:2])
        self.blocked.add(place[:2])

    def is_floor(self, tile: Tile, height: int) -> bool:
        """Return whether a player can stand on a tile at this height."""
        on_ground = self.ground.get(tile) == height and tile not in self.blocked and tile not in self.pits
        return on_ground or self.decks.get(tile) == height

    def is_deadly(self, tile: Tile) -> bool:
        return tile in self.pits or (self.in_space and tile not in self.ground)

    def places(self) -> list[Place]:
        """Return everywhere that a player can stand, in order."""
        floors = [*self.ground.items(), *self.decks.items()]
        return sorted((*tile, height) for tile, height in floors if self.is_floor(tile, height))

    def floors(self) -> dict[Place, Place]:
        """Return, for each place, the first place of the level floor that it is part of."""
        first: dict[Place, Place] = {}
        places = self.places()
        unvisited = set(places)
        for start in places:
            pending = [start]
            for place in pending:
                if place in unvisited:
                    unvisited.remove(place)
                    first[place] = start
                    x, y, height = place
                    pending += [(x + dx, y + dy, height) for dx, dy in DIRECTIONS]
        return first

    def is_connected(self) -> bool:
        """Return whether the links join every floor to every other."""
        floors = self.floors()
        if any(end not in floors for link in self.links for end in link):
            return False
        return are_joined(floors.values(), [(floors[a], floors[b]) for a, b in self.links])


def are_joined(nodes: Iterable[T], pairs: Sequence[tuple[T, T]]) -> bool:
    """Return whether the pairs join all the nodes, directly or through others."""
    wanted = set(nodes)
    reached = set(itertools.islice(wanted, 1))
    for _ in pairs:
        reached.update(*(pair for pair in pairs if not reached.isdisjoint(pair)))
    return wanted <= reached


def oriented(axis: int, along: T, across: T) -> tuple[T, T]:
    """Return as x and y what is given along an axis and across it."""
    return (across, along) if axis else (along, across)


def tiles_of(area: Area, margin: int = 0) -> list[Tile]:
    """Return the tiles of an area and of a margin around it."""
    xs, ys = (range(span.start - margin, span.stop + margin) for span in area)
    return list(itertools.product(xs, ys))


def around(tile: Tile) -> list[Tile]:
    """Return a tile and its eight neighbours."""
    return [(tile[0] + dx, tile[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def distance(a: Place, b: Place) -> int:
    """Return how many tiles apart two places are, along x and then y."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def point_of(place: Place) -> list[int]:
    """Return the middle of a place, in the game's units."""
    return [place[0] * TILE + TILE // 2, place[1] * TILE + TILE // 2, place[2]]


def extent_of(tiles: Sequence[Tile], bottom: int, top: int) -> dict[str, list[int]]:
    """Return the `min` and `max` of the box around some tiles."""
    xs, ys = zip(*tiles, strict=True)
    return {"min": [min(xs) * TILE, min(ys) * TILE, bottom], "max": [(max(xs) + 1) * TILE, (max(ys) + 1) * TILE, top]}
