"""Arenas made from a number that resemble real duel maps. Each is a TOML arena.

Stored runs name these arenas, so a number must always give the same one: any change to what this package draws from
its RandomState, or to the order of the draws, needs a new family of names.
"""

import numpy as np

from neurofrag.arena.generated import as_toml
from neurofrag.arena.varied.brushes import add_brushes
from neurofrag.arena.varied.features import add_features
from neurofrag.arena.varied.halls import lay_out
from neurofrag.arena.varied.items import add_spawns_and_items
from neurofrag.arena.varied.site import Site
from neurofrag.arena.varied.travel import add_climbs, add_teleporters

# Both are chosen by the number's remainder, so that any eight numbers in a row have every kind and size.
_DANGERS = (None, "lava", None, "space", None, "pits", None, "space")
_GRIDS = ((2, 2), (3, 2), (3, 2), (3, 3), (3, 2))  # columns and rows of halls


def generate(number: int) -> str:
    """Return the TOML text of the arena with this number."""
    rng = np.random.RandomState(number)
    danger = _DANGERS[number % len(_DANGERS)]
    columns, rows = _GRIDS[number % len(_GRIDS)]
    while True:
        site = Site(rng, storey=int(rng.choice([128, 160, 192])), in_space=danger == "space")
        halls = lay_out(site, 3 if site.in_space else columns, rows)
        add_features(site, halls, danger)
        add_climbs(site)
        add_teleporters(site)
        if site.is_connected() and (danger is None or site.in_space or site.pits):
            add_spawns_and_items(site)
            add_brushes(site)
            return as_toml(site.tables)
