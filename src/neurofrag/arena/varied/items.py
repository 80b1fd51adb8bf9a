"""Spawn points and items, in about the numbers that OpenArena's duel maps have."""

from neurofrag.arena.varied.site import DIRECTIONS, Place, Site, around, distance, point_of

# The ammunition of each weapon, and the counts of that weapon from which one is drawn.
_WEAPONS = {
    "rocketlauncher": ("rockets", (1, 2, 2, 2)),
    "shotgun": ("shells", (1, 2)),
    "railgun": ("slugs", (0, 1, 1)),
    "lightning": ("lightning", (0, 1, 1, 1, 1)),
    "plasmagun": ("cells", (0, 1, 1, 1, 1, 2)),
    "grenadelauncher": ("grenades", (0, 1, 1, 1)),
    "nailgun": ("nails", (0, 0, 0, 0, 0, 0, 1)),
    "chaingun": ("belt", (0, 0, 0, 0, 0, 0, 1)),
    "bfg": ("bfg", (0,) * 15 + (1,)),
}
_SCARCE_AMMUNITION = ("slugs", "grenades", "bfg")
_PRIZES = {"armor_body": 0.6, "health_mega": 0.5, "quad": 0.55, "invis": 0.15, "regen": 0.08, "haste": 0.05}  # chances
_CANDIDATES = 6  # of so many random places, a thing gets the furthest from others of its sort
_PLACES_PER_EXTRA = 350  # a larger arena has more spawn points and supplies


class _Placer:
    """The places that are still free for a spawn point or an item."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.free = [
            place
            for place in site.places()
            if not any(site.is_deadly(tile) or tile in site.triggers for tile in around(place[:2]))
        ]

    def take(self, others: list[Place]) -> Place:
        """Take a free place that is far from the others, and add it to them."""
        candidates = [self.site.pick(self.free) for _ in range(_CANDIDATES)]
        place = max(candidates, key=lambda at: min((distance(at, other) for other in others), default=0))
        self.free.remove(place)
        others.append(place)
        return place

    def add_row(self, kind: str, length: int, others: list[Place]) -> None:
        """Add a row of items, which is shorter than `length` where there is no room."""
        start = self.take(others)
        rows = [self.run_from(start, direction, length - 1) for direction in self.site.shuffled(list(DIRECTIONS))]
        rest = max(rows, key=len)
        for place in rest:
            self.free.remove(place)
        for place in (start, *rest):
            self.site.add("item", at=point_of(place), kind=kind)

    def run_from(self, start: Place, direction: tuple[int, int], most: int) -> list[Place]:
        """Return the free places that follow on from one, in a direction."""
        run: list[Place] = []
        x, y, height = start
        while len(run) < most and (x + direction[0], y + direction[1], height) in self.free:
            x, y = x + direction[0], y + direction[1]
            run.append((x, y, height))
        return run


def add_spawns_and_items(site: Site) -> None:
    """Spread spawn points and items over the floors, away from pads, teleporters and anything deadly."""
    placer = _Placer(site)
    extra = len(site.places()) // _PLACES_PER_EXTRA
    spawns: list[Place] = []
    for _ in range(site.between(5, 10) + extra):
        place = placer.take(spawns)
        room = [len(placer.run_from(place, direction, 8)) for direction in DIRECTIONS]
        site.add("spawn", at=point_of(place), yaw=90 * room.index(max(room)))
    prizes: list[Place] = []
    supplies: list[Place] = []
    for weapon, (ammunition, counts) in _WEAPONS.items():
        count = site.pick(counts)
        for _ in range(count):
            placer.add_row(f"weapon_{weapon}", 1, prizes)
        for _ in range(site.between(0, 1) * count if ammunition in _SCARCE_AMMUNITION else count):
            placer.add_row(f"ammo_{ammunition}", site.between(1, 3), supplies)
    for prize, chance in _PRIZES.items():
        if site.chance(chance):
            placer.add_row(f"item_{prize}", 1, prizes)
    for _ in range(site.pick((1, 1, 1, 2, 2))):
        placer.add_row("item_armor_combat", 1, prizes)
    rows = [  # the kind, how many rows, and the shortest and longest
        ("item_health", site.between(2, 4) + extra, 1, 2),
        ("item_health_large", site.pick((0, 0, 0, 1, 2)), 1, 1),
        ("item_armor_shard", site.between(0, 2) + extra // 2, 3, 6),
        ("item_health_small", site.pick((0, 0, 1, 2)), 3, 5),
        ("ammo_bullets", site.between(0, 2), 1, 2),
    ]
    for kind, count, shortest, longest in rows:
        for _ in range(count):
            placer.add_row(kind, site.between(shortest, longest), supplies)
