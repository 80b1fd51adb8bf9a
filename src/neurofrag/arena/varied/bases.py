"""Arenas for capture the flag: one half is built as a `varied` arena is, and the other is its mirror image."""

from typing import Any

import numpy as np

from neurofrag.arena.generated import as_toml
from neurofrag.arena.varied.brushes import add_brushes
from neurofrag.arena.varied.features import add_features
from neurofrag.arena.varied.halls import Hall, lay_out
from neurofrag.arena.varied.items import add_spawns_and_items
from neurofrag.arena.varied.site import TILE, Site, around, point_of, tiles_of
from neurofrag.arena.varied.travel import add_climbs, add_teleporters

# Both are chosen by the number's remainder.
_DANGERS = (None, None, None, "lava", None, "pits", "space")
_GRIDS = ((3, 2), (2, 2), (2, 2), (2, 3))  # columns and rows of halls in a half
_BACK_TILES = 4  # the flag stands this near to the back of its half
_SPAWNS = 5  # of each team
_POINT_KEYS = ("at", "to", "apex")
_TURNED = {"+x": "-x", "-x": "+x", "red": "blue"}


def generate(number: int) -> str:
    """Return the TOML text of the arena with this number."""
    rng = np.random.RandomState(number)
    danger = _DANGERS[number % len(_DANGERS)]
    while True:
        site = Site(rng, storey=int(rng.choice([128, 160, 192])), in_space=danger == "space")
        halls = lay_out(site, *_GRIDS[number % len(_GRIDS)])
        middle = max(x for x, _ in site.ground) + site.between(2, 4)
        ways = [hall for hall in halls if _add_way_across(site, hall, middle)]
        add_features(site, halls, danger)
        add_climbs(site)
        add_teleporters(site)
        if len(ways) > 1 and site.is_connected() and _add_flag(site):
            add_spawns_and_items(site)
            at_the_back = sorted(site.tables["spawn"], key=lambda spawn: spawn["at"])[:_SPAWNS]
            site.tables["spawn"] = [spawn | {"team": "red"} for spawn in at_the_back]
            _add_mirror_image(site, middle)
            add_brushes(site)
            return as_toml(site.tables)


def _add_way_across(site: Site, hall: Hall, middle: int) -> bool:
    """Add a corridor from a hall to the middle of the arena, and return whether nothing was in its way."""
    area = range(hall.area[0].stop, middle), site.span_in(hall.area[1], site.between(2, 5))
    if len(area[0]) > 8 or any(tile in site.ground for tile in tiles_of(area)):
        return False
    site.ground |= dict.fromkeys(tiles_of(area), hall.height)
    site.reserved.update(tiles_of(area, margin=1))
    return True


def _add_flag(site: Site) -> bool:
    """Stand the red flag on open floor at the back of the half, and return whether there was room."""
    places = site.places()
    roomy = [
        (x, y, height)
        for x, y, height in places
        if x < places[0][0] + _BACK_TILES and all(site.is_floor(tile, height) for tile in around((x, y)))
    ]
    if roomy:
        place = site.pick(roomy)
        site.add("flag", at=point_of(place), team="red")
        site.blocked.add(place[:2])
    return bool(roomy)


def _add_mirror_image(site: Site, middle: int) -> None:
    """Add the blue half, beyond the line where the column `middle` begins."""
    layers: list[dict[tuple[int, int], Any]] = [site.ground, site.decks, site.ceilings, site.pits]
    for tiles in layers:
        tiles |= {(2 * middle - 1 - x, y): value for (x, y), value in tiles.items()}
    for rows in site.tables.values():
        rows += [_mirrored(row, 2 * middle * TILE) for row in rows]


def _mirrored(row: dict[str, Any], width: int) -> dict[str, Any]:
    """Return a row of a table as it is in the other half of an arena of this width."""
    image = {key: _TURNED.get(value, value) if isinstance(value, str) else value for key, value in row.items()}
    image |= {key: [width - row[key][0], *row[key][1:]] for key in _POINT_KEYS if key in row}
    if "min" in row:
        image["min"] = [width - row["max"][0], *row["min"][1:]]
        image["max"] = [width - row["min"][0], *row["max"][1:]]
    if "yaw" in row:
        image["yaw"] = (180 - row["yaw"]) % 360
    return image
