"""The layout of an arena: halls at several heights on a grid, and the corridors between them."""

import itertools
from dataclasses import dataclass

from neurofrag.arena.varied.site import Area, Site, Tile, are_joined, around, oriented, tiles_of
from neurofrag.arena.varied.travel import add_pad

_JUNCTION = 3  # tiles a side


@dataclass(frozen=True)
class Hall:
    """A level rectangle of floor. In space it is a platform."""

    area: Area
    height: int

    @property
    def is_junction(self) -> bool:
        """Whether it is only a place where corridors meet or turn."""
        return len(self.area[0]) == _JUNCTION


def lay_out(site: Site, columns: int, rows: int) -> list[Hall]:
    """Add the ground of a grid of halls and of corridors that make at least one loop, and return the halls."""
    is_wide = site.chance(0.15)  # large halls that open into each other, so that fights are at long range
    xs, ys = (_spans(site, count, is_wide) for count in (columns, rows))
    cells = list(itertools.product(range(columns), range(rows)))
    pairs = [(a, b) for a, b in itertools.combinations(cells, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    for pair in site.shuffled(pairs):
        others = [other for other in pairs if other != pair]
        has_dead_end = any(sum(cell in other for other in others) < 2 for cell in pair)
        if not has_dead_end and site.chance(0.4) and are_joined(cells, others):
            pairs = others
    storeys = _storeys(site, cells, pairs)
    junctions = site.shuffled(cells)[: site.between(len(cells) // 9, len(cells) // 3)]
    halls = {}
    for cell in cells:
        x, y = (_shrunk(site, span, cell in junctions) for span in (xs[cell[0]], ys[cell[1]]))
        halls[cell] = Hall((x, y), storeys[cell] * site.storey)
        site.ground |= dict.fromkeys(tiles_of((x, y)), halls[cell].height)
    for a, b in pairs:
        axis = b[1] - a[1]
        if not (site.in_space and site.chance(0.5) and _add_crossing(site, halls[a], halls[b], axis)):
            _add_corridor(site, halls[a], halls[b], axis, site.chance(0.7 if is_wide else 0.05))
    return [hall for hall in halls.values() if not hall.is_junction]


def _spans(site: Site, count: int, is_wide: bool) -> list[range]:
    """Return the tiles that each column, or each row, of the grid covers."""
    spans = []
    start = 0
    for _ in range(count):
        spans.append(range(start, start + site.between(9, 13) + (is_wide or site.in_space)))
        start = spans[-1].stop + (site.between(4, 8) if site.in_space else site.between(1, 5))
    return spans


def _storeys(site: Site, cells: list[Tile], pairs: list[tuple[Tile, Tile]]) -> dict[Tile, int]:
    """Return each cell's storey. They are not all the same, and those of a pair are at most one apart."""
    while True:
        storeys = {cell: site.pick((0, 0, 1, 1, 2)) for cell in cells}
        if max(abs(storeys[a] - storeys[b]) for a, b in pairs) == 1 and min(storeys.values()) == 0:
            return storeys


def _shrunk(site: Site, span: range, is_junction: bool) -> range:
    """Return the part of a cell's span that its hall covers, which always includes the middle three tiles."""
    if is_junction:
        start = span.start + (len(span) - _JUNCTION) // 2
        return range(start, start + _JUNCTION)
    return site.span_in(span, len(span) - site.between(0, 2))


def _facing(a: Hall, b: Hall, axis: int) -> tuple[range, range]:
    """Return the gap from one hall to the next along an axis, and the span across it that they share."""
    sides = a.area[1 - axis], b.area[1 - axis]
    shared = range(max(side.start for side in sides), min(side.stop for side in sides))
    return range(a.area[axis].stop, b.area[axis].start), shared


def _add_corridor(site: Site, a: Hall, b: Hall, axis: int, is_wide: bool) -> None:
    """Join two halls by a corridor, or in space a bridge, at the height of one. A long one may have two corners."""
    gap, shared = _facing(a, b, axis)
    width = site.pick((2, 2, 3))
    if is_wide and not site.in_space:
        legs = [(gap, shared)]
    elif len(gap) >= width + 2 and site.chance(0.7):
        leaving, entering = (site.span_in(hall.area[1 - axis], width) for hall in (a, b))
        turn = site.span_in(gap[1:-1], width)
        sideways = range(min(leaving.start, entering.start), max(leaving.stop, entering.stop))
        legs = [(range(gap.start, turn.start), leaving), (turn, sideways), (range(turn.stop, gap.stop), entering)]
    else:
        legs = [(gap, site.span_in(shared, width))]
    height = site.pick((a.height, b.height))
    for along, across in legs:
        area = oriented(axis, along, across)
        site.reserved.update(tiles_of(area, margin=1))
        for tile in tiles_of(area):
            site.ground.setdefault(tile, height)
            if not (site.in_space or is_wide):
                site.ceilings[tile] = max(a.height, b.height) + site.storey


def _add_crossing(site: Site, a: Hall, b: Hall, axis: int) -> bool:
    """Join two platforms by a jump pad each way, and return whether there was room."""
    gap, shared = _facing(a, b, axis)
    if a.is_junction or b.is_junction or len(shared) < 6:
        return False
    lanes = site.span_in(shared[1:-1], 4)
    flights = [(a, b, gap.start - 1, gap.stop + 2, lanes[0]), (b, a, gap.stop, gap.start - 3, lanes[-1])]
    paths = [(oriented(axis, start, lane), oriented(axis, end, lane)) for _, _, start, end, lane in flights]
    if any(pad in site.reserved or not site.blocked.isdisjoint(around(landing)) for pad, landing in paths):
        return False
    for (source, target, *_), (pad, landing) in zip(flights, paths, strict=True):
        add_pad(site, (*pad, source.height), (*landing, target.height), clearance=160)
    site.links.append(((*paths[0][1], b.height), (*paths[1][1], a.height)))
    return True
