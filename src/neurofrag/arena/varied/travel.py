"""The ways between an arena's floors: stairs, slopes, lifts, jump pads and teleporters."""

import itertools
import math
from collections import defaultdict
from dataclasses import dataclass

from neurofrag.arena.varied.site import DIRECTIONS, Place, Site, Tile, are_joined, around, distance, extent_of, point_of

_STEP = 16  # the height of a stair
_RISE_PER_TILE = 48  # the most that stairs gain
_LEAST_RIDE = 96  # a lower edge gets no lift or pad
_PAD_CENTRE = 8  # a pad's arc starts this far above it


@dataclass(frozen=True)
class _Edge:
    """A stretch, two tiles wide, where a floor ends above a lower one."""

    tile: Tile  # one of the two on the lower floor
    direction: Tile  # toward the upper floor
    low: int
    high: int

    def rows(self, first: int, last: int) -> list[Tile]:
        """Return the tiles of some rows. Row 0 is the upper floor's first, and row -1 the lower floor's."""
        (x, y), (dx, dy) = self.tile, self.direction
        steps = range(first + 1, last + 2)
        return [(x + dx * step - dy * side, y + dy * step + dx * side) for step in steps for side in (0, 1)]


def add_climbs(site: Site) -> None:
    """Add ways up between floors that meet. Some that are joined another way keep only the drop."""
    floors = site.floors()
    edges = defaultdict(list)
    for x, y, low in floors:
        for dx, dy in DIRECTIONS:
            ahead = x + dx, y + dy
            for high in (site.ground.get(ahead, low), site.decks.get(ahead, low)):
                if high > low and (*ahead, high) in floors:
                    edges[floors[x, y, low], floors[*ahead, high]].append(_Edge((x, y), (dx, dy), low, high))
    for pair in site.shuffled(list(edges)):
        if are_joined(pair, [(floors[a], floors[b]) for a, b in site.links]) and site.chance(0.25):
            continue
        for _ in range(1 + (len(edges[pair]) > 12 and site.chance(0.5))):
            first = site.pick([_try_stairs] * 4 + [_try_pad] + [_try_lift] * 2)
            options = site.shuffled(edges[pair])
            for build, edge in itertools.product((first, _try_stairs, _try_pad), options):
                if build(site, edge):
                    break


def _has_room(site: Site, edge: _Edge, length: int) -> bool:
    """Return whether so many rows below an edge are free and have no deck above, with floor at both ends."""
    return (
        all(site.is_floor(tile, edge.high) for tile in edge.rows(0, 0))
        and all(site.is_floor(tile, edge.low) for tile in edge.rows(-length - 1, -1))
        and not any(tile in site.decks or tile in site.flown_over for tile in edge.rows(-length, -1))
        and all(site.ceilings.get(tile, math.inf) > edge.high for tile in edge.rows(-length, -1))
        and not any(map(site.is_deadly, edge.rows(-length - 2, -length - 2)))
        and {end[:2] for link in site.links for end in link}.isdisjoint(edge.rows(-length, -1))
    )


def _occupy(site: Site, edge: _Edge, length: int) -> dict[str, list[int]]:
    """Take up so many rows below an edge for a way between its floors, and return the box that it fills."""
    site.blocked.update(edge.rows(-length, -1))
    feet, heads = edge.rows(-length - 1, -length - 1), edge.rows(0, 0)
    site.links += [((*foot, edge.low), (*head, edge.high)) for foot, head in zip(feet, heads, strict=True)]
    return extent_of(edge.rows(-length, -1), edge.low, edge.high)


def _try_stairs(site: Site, edge: _Edge) -> bool:
    rise = edge.high - edge.low
    length = math.ceil(rise / _RISE_PER_TILE)
    if not _has_room(site, edge, length):
        return False
    steps = rise // _STEP if site.chance(0.6) else 0
    site.add("ramp", **_occupy(site, edge, length), rises=DIRECTIONS[edge.direction], steps=steps)
    return True


def _try_lift(site: Site, edge: _Edge) -> bool:
    in_doorway = any(tile in site.ceilings for tile in edge.rows(-3, 0))  # which a raised lift would shut
    if site.in_space or in_doorway or edge.high - edge.low < _LEAST_RIDE or not _has_room(site, edge, 2):
        return False
    site.add("lift", **_occupy(site, edge, 2))
    return True


def _try_pad(site: Site, edge: _Edge) -> bool:
    pad, foot, landing = (edge.rows(row, row)[0] for row in (-3, -2, 1))
    if (
        edge.high - edge.low < _LEAST_RIDE
        or not _has_room(site, edge, 3)
        or not site.is_floor(landing, edge.high)
        or any(tile in site.ceilings for tile in edge.rows(-4, 1))
        or any(site.decks.get(tile, 0) > edge.high for tile in edge.rows(0, 1))
        or any(site.is_deadly(tile) for tile in around(landing))
        or any(tile in site.decks for tile in around(pad))
    ):
        return False
    add_pad(site, (*pad, edge.low), (*landing, edge.high), clearance=80)
    site.links.append(((*foot, edge.low), (*landing, edge.high)))
    return True


def add_pad(site: Site, pad: Place, landing: Place, clearance: int) -> None:
    """Add a jump pad whose arc peaks `clearance` above its higher end, and keep its path clear."""
    start, end = point_of(pad), point_of(landing)
    peak = max(start[2], end[2]) + clearance
    rising, falling = math.sqrt(peak - start[2]), math.sqrt(peak - end[2])  # in proportion to their times
    apex = [round(a + (b - a) * rising / (rising + falling)) for a, b in zip(start[:2], end[:2], strict=True)]
    site.add_trigger("pad", pad, apex=[*apex, peak + _PAD_CENTRE])
    xs, ys = (range(min(a, b), max(a, b) + 1) for a, b in zip(pad[:2], landing[:2], strict=True))
    path = {tile for x in xs for y in ys for tile in around((x, y))}
    site.flown_over |= path
    site.reserved |= path


def add_teleporters(site: Site) -> None:
    """Add up to two teleporters, or more often none, each from a corner of a floor to somewhere far from it."""
    for _ in range(site.pick((0, 0, 0, 0, 1, 2))):
        free = [(x, y, z) for x, y, z in site.places() if (x, y) not in site.reserved and (x, y) not in site.decks]
        corners = [(x, y, z) for x, y, z in free if sum(tile not in site.ground for tile in around((x, y))) == 5]
        exits = [
            ((x, y, z), 90 * turns)
            for x, y, z in free
            for turns, (dx, dy) in enumerate(DIRECTIONS)
            if all(site.is_floor((x + dx * step, y + dy * step), z) for step in range(1, 5))
        ]
        if corners and exits:
            gate = site.pick(corners)
            end, yaw = max(site.shuffled(exits)[:6], key=lambda way: distance(way[0], gate))
            site.add_trigger("teleporter", gate, to=point_of(end), yaw=yaw)
            site.reserved.update(around(gate[:2]), around(end[:2]))
