"""An arena's tiles as a few large boxes."""

from collections.abc import Iterator

from neurofrag.arena.varied.site import Area, Site, Tile, extent_of, tiles_of

_HEADROOM = 256  # above the highest floor
_SPACE_MARGIN = 10  # tiles of void around the platforms
_PLATFORM_BOTTOM = -64
_VOID = (-384, -192)  # its bottom and top
_DECK_THICKNESS = 16
_LAVA = (-64, -16)  # its bottom and top, from the floor around it


def add_brushes(site: Site) -> None:
    """Add the room, and the boxes of its walls, ground, decks, ceilings, lava and void."""
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*site.ground, strict=True))
    everywhere = tiles_of((xs, ys), margin=_SPACE_MARGIN * site.in_space)
    top = max([*site.ground.values(), *site.decks.values()]) + _HEADROOM * (1 + site.in_space)
    has_void = site.in_space or "void" in site.pits.values()
    bottom = _VOID[0] if has_void else _LAVA[0] - _DECK_THICKNESS
    site.add("room", **extent_of(everywhere, bottom, top))
    if has_void:
        site.add("box", **extent_of(everywhere, *_VOID), material="void")
    lava = {tile: site.ground[tile] for tile, pit in site.pits.items() if pit == "lava"}
    solid = {} if site.in_space else dict.fromkeys(everywhere, top)
    solid |= site.ground | {tile: height + _LAVA[0] for tile, height in lava.items()}
    for tiles, height in _rectangles({tile: z for tile, z in solid.items() if site.pits.get(tile) != "void"}):
        site.add("box", **extent_of(tiles, _PLATFORM_BOTTOM if site.in_space else bottom, height))
    for tiles, height in _rectangles(site.decks):
        site.add("box", **extent_of(tiles, height - _DECK_THICKNESS, height))
    for tiles, height in _rectangles(site.ceilings):
        site.add("box", **extent_of(tiles, height, top))
    for tiles, height in _rectangles(lava):
        site.add("box", **extent_of(tiles, height + _LAVA[0], height + _LAVA[1]), material="lava")


def _rectangles(heights: dict[Tile, int]) -> Iterator[tuple[list[Tile], int]]:
    """Yield rectangles of one height each, which together cover the tiles."""
    left = dict(heights)

    def fits(area: Area, height: int) -> bool:
        return all(left.get(tile) == height for tile in tiles_of(area))

    for (x, y), height in sorted(heights.items()):
        if (x, y) in left:
            right, far = x + 1, y + 1
            while left.get((x, far)) == height:
                far += 1
            while fits((range(right, right + 1), range(y, far)), height):
                right += 1
            tiles = tiles_of((range(x, right), range(y, far)))
            for tile in tiles:
                del left[tile]
            yield tiles, height
