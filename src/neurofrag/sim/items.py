"""Taking, dropping and respawning items."""

from neurofrag.compiled import kernel
from neurofrag.compiled.rng import below, signed
from neurofrag.game.level import NEVER, Item, Level, rest_item
from neurofrag.game.rules import POWERUP_SLOTS, GameType, Gives, ItemKind
from neurofrag.game.scene import Player, handicapped, has_powerup
from neurofrag.game.triggers import next_within_reach, within_reach
from neurofrag.sim.world import NOBODY, EventKind, World, log

_DROP_MS = 30_000  # how long a dropped item lasts
_MIN_RESPAWN_MS = 1000
# Powerups first appear this long into a match, give or take the jitter.
_FIRST_POWERUP_MS = 45_000
_FIRST_POWERUP_JITTER_MS = 15_000


@kernel
def reset_items(level: Level, world: World) -> None:
    """Put out the items that a match starts with, and schedule the powerups' first appearance."""
    for index in range(len(level.items)):
        item = level.items[index]
        is_powerup = item.kind.gives == Gives.POWERUP
        appears = item.first and not item.hidden
        world.scene.item_there[index] = appears and not is_powerup
        world.item_due[index] = NEVER
        if appears and is_powerup:
            world.item_due[index] = _FIRST_POWERUP_MS + int(_FIRST_POWERUP_JITTER_MS * signed(world.rng))


@kernel
def respawn_items(level: Level, world: World) -> None:
    """Bring back the items that are due, and remove the dropped ones that have expired."""
    now = world.scene.time
    for index in range(len(level.items)):
        if world.item_due[index] <= now:
            world.item_due[index] = NEVER
            world.scene.item_there[_random_of_group(level, world, index)] = True
    for index in range(world.scene.drop_count - 1, -1, -1):
        if world.scene.drops[index].expires <= now:
            world.scene.drop_count -= 1
            world.scene.drops[index] = world.scene.drops[world.scene.drop_count]


@kernel
def _random_of_group(level: Level, world: World, index: int) -> int:
    """Return a random one of the items that take turns with this one, or this one itself."""
    size = 1
    member = level.items[index].team_next
    while member != index:
        size += 1
        member = level.items[member].team_next
    for _ in range(below(world.rng, size)):
        member = level.items[member].team_next
    return member


@kernel
def take_items(level: Level, world: World, player: Player) -> None:
    """Give a player the placed and dropped items that it touches."""
    scene = world.scene
    origin = player.origin
    index = next_within_reach(level, origin, 0)
    while index >= 0:
        item = level.items[index]
        if scene.item_there[index] and take_item(level, world, player, item):
            scene.item_there[index] = False
            wait = item.kind.respawn_ms + int(item.jitter_ms * signed(world.rng))
            world.item_due[index] = scene.time + max(wait, _MIN_RESPAWN_MS)
        index = next_within_reach(level, origin, index + 1)
    for index in range(world.scene.drop_count):
        drop = world.scene.drops[index]
        if within_reach(origin, drop.origin) and drop.expires > scene.time:
            give(player, level.rules.item_kinds[drop.kind], drop.amount, scene.time)
            drop.expires = scene.time
            _record_pickup(world, player, drop.kind)


@kernel
def take_item(level: Level, world: World, player: Player, item: Item) -> bool:
    """Give a player one of the level's items, and return whether it was taken. Flags have rules of their own."""
    if item.kind.gives == Gives.FLAG:
        return False
    amount = item.kind.amount
    if item.kind.gives == Gives.WEAPON and level.rules.game_type != GameType.TDM:  # it only tops the ammunition up
        amount = max(amount - player.ammo[item.kind.which], 1)
    taken = give(player, item.kind, amount, world.scene.time)
    if taken:
        _record_pickup(world, player, item.number)
    return taken


@kernel
def _record_pickup(world: World, player: Player, kind: int) -> None:
    world.tallies[player.id].pickups += 1
    log(world, EventKind.PICKUP, player.id, NOBODY, kind, player.origin, player.origin)


@kernel
def give(player: Player, kind: ItemKind, amount: int, now: int) -> bool:
    """Give an item to a player, and return whether it was taken, as it is not by one that can carry no more."""
    if kind.gives == Gives.POWERUP:
        start = max(player.powerups[kind.which], now - now % 1000)  # powerups run out on whole seconds
        player.powerups[kind.which] = start + 1000 * amount
        return True
    cap = handicapped(player, kind.cap) if kind.gives <= Gives.ARMOR else kind.cap
    if kind.gives == Gives.HEALTH:
        had = player.health
        player.health = max(had, min(had + amount, cap))
    elif kind.gives == Gives.ARMOR:
        had = player.armor
        player.armor = max(had, min(had + amount, cap))
    else:
        had = player.ammo[kind.which]
        if had >= 0:  # unlimited ammunition is negative
            player.ammo[kind.which] = min(had + amount, cap)
        if kind.gives == Gives.WEAPON:
            player.weapons |= 1 << kind.which
    return had < cap or kind.gives == Gives.WEAPON


@kernel
def drop_belongings(level: Level, world: World, player: Player) -> None:
    """Drop a dying player's weapon for others to take, and its powerups unless in team deathmatch."""
    kinds = level.rules.item_kinds
    now = world.scene.time
    weapon_item = level.rules.weapons[player.weapon].dropped
    if weapon_item >= 0 and player.ammo[player.weapon]:
        _drop(level, world, player, weapon_item, kinds[weapon_item].amount)
    for number in range(len(kinds) if level.rules.game_type != GameType.TDM else 0):
        kind = kinds[number]
        if kind.gives == Gives.POWERUP and has_powerup(player, kind.which, now):
            seconds_left = (player.powerups[kind.which] - now) // 1000
            _drop(level, world, player, number, max(1, seconds_left))
    for powerup in range(POWERUP_SLOTS):
        player.powerups[powerup] = 0


@kernel
def _drop(level: Level, world: World, player: Player, kind: int, amount: int) -> None:
    """Leave an item on the floor under a player, unless the table of drops is full."""
    if world.scene.drop_count < len(world.scene.drops):
        drop = world.scene.drops[world.scene.drop_count]
        drop.origin = rest_item(level.geometry, player.origin)
        drop.kind = kind
        drop.amount = amount
        drop.expires = world.scene.time + _DROP_MS
        world.scene.drop_count += 1
