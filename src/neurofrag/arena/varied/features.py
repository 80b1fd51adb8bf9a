"""What stands in the halls: balconies, bridges, pits, ledges and pillars."""

from neurofrag.arena.varied.halls import Hall
from neurofrag.arena.varied.site import Site, Tile, extent_of, oriented, tiles_of

_DECK_WIDTH = 2  # tiles
_TRIES = 12


def add_features(site: Site, halls: list[Hall], danger: str | None) -> None:
    """Add features to each hall. A `danger` of "lava" or "pits" puts that in one or more of them."""
    with_pits = site.shuffled(halls)[: site.between(1, len(halls) - 1)] if danger in ("lava", "pits") else []
    for hall in halls:
        if hall.height < 2 * site.storey and site.chance(0.5 if site.in_space else 0.7):
            for _ in range(site.between(1, 2)):
                _add_deck(site, hall)
        if hall in with_pits:
            pit = _claim(site, hall, site.between(3, 6), site.between(2, 5), is_pit=True)
            site.pits |= dict.fromkeys(pit, "lava" if danger == "lava" else "void")
        if site.chance(0.35):
            ledge = _claim(site, hall, site.between(2, 4), site.between(3, 4))
            site.ground |= dict.fromkeys(ledge, hall.height + site.pick((32, 64)))
        side = site.pick((1, 2))
        for _ in range(site.between(1, 5) // side):
            _add_pillar(site, hall, side)


def _add_deck(site: Site, hall: Hall) -> None:
    """Add a balcony along one side of a hall, or a bridge across it, one storey above its floor."""
    axis = site.between(0, 1)
    span = hall.area[1 - axis]
    across = site.pick((span[:_DECK_WIDTH], span[-_DECK_WIDTH:], site.span_in(span[2:-2], _DECK_WIDTH)))
    tiles = tiles_of(oriented(axis, hall.area[axis], across))
    if site.flown_over.isdisjoint(tiles):
        site.decks |= dict.fromkeys(tiles, hall.height + site.storey)


def _add_pillar(site: Site, hall: Hall, side: int) -> None:
    inner = Hall((hall.area[0][1:-1], hall.area[1][1:-1]), hall.height)
    if tiles := _claim(site, inner, side, side):
        site.blocked.update(tiles)
        if site.in_space:
            site.add("box", **extent_of(tiles, hall.height, hall.height + 2 * site.storey))
        else:
            for tile in tiles:
                del site.ground[tile]


def _claim(site: Site, hall: Hall, length: int, width: int, is_pit: bool = False) -> list[Tile]:
    """Reserve a rectangle of a hall's floor and a way around it. Return its tiles, or none if it finds no room.

    A pit may lie under a deck, but keeps further from doorways.
    """
    for _ in range(_TRIES):
        x, y = map(site.span_in, hall.area, oriented(site.between(0, 1), length, width))
        tiles = tiles_of((x, y))
        needed = tiles_of((x, y), margin=1) if is_pit else tiles
        if site.reserved.isdisjoint(needed) and (is_pit or site.decks.keys().isdisjoint(tiles)):
            site.reserved.update(tiles_of((x, y), margin=1))
            return tiles
    return []
