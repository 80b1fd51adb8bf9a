"""Taking, dropping and respawning items."""

from neurofrag.compiled import kernel
from neurofrag.compiled.rng import below, signed
from neurofrag.game.level import NEVER, Level, rest_item
from neurofrag.game.rules import POWERUP_SLOTS, Gives, ItemKind
from neurofrag.game.scene import Player, has_powerup
from neurofrag.game.triggers import within_reach
from neurofrag.sim.world import NOBODY, EventKind, World, log

_DROP_MS = 30_000


@kernel
def reset_items(level: Level, world: World) -> None:
    for index in range(len(level.items)):
        item = level.items[index]
        late = item.kind.gives == Gives.POWERUP
        world.scene.item_there[index] = item.first and not late
        world.item_due[index] = 45_000 + int(15_000 * signed(world.rng)) if item.first and late else NEVER


@kernel
def respawn_items(level: Level, world: World) -> None:
    now = world.scene.time
    for index in range(len(level.items)):
        if world.item_due[index] <= now:
            world.item_due[index] = NEVER
            world.scene.item_there[_any_of_team(level, world, index)] = True
    for index in range(world.scene.drop_count - 1, -1, -1):
        if world.scene.drops[index].expires <= now:
            world.scene.drop_count -= 1
            world.scene.drops[index] = world.scene.drops[world.scene.drop_count]


@kernel
def _any_of_team(level: Level, world: World, index: int) -> int:
    size = 1
    member = level.items[index].team_next
    while member != index:
        size = size + 1
        member = level.items[member].team_next
    for _ in range(below(world.rng, size)):
        member = level.items[member].team_next
    return member


@kernel
def take_items(level: Level, world: World, player: Player) -> None:
    scene = world.scene
    origin = player.origin
    for index in range(len(level.items)):
        item = level.items[index]
        if not within_reach(origin, item.origin) or not scene.item_there[index]:
            continue
        amount = item.kind.amount
        if item.kind.gives == Gives.WEAPON:  # a weapon only tops the ammunition up
            amount = max(amount - player.ammo[item.kind.which], 1)
        if give(player, item.kind, amount, scene.time):
            scene.item_there[index] = False
            wait = item.kind.respawn_ms + int(item.jitter_ms * signed(world.rng))
            world.item_due[index] = scene.time + max(wait, 1000)
            _count(world, player, item.number)
    for index in range(world.scene.drop_count):
        drop = world.scene.drops[index]
        if within_reach(origin, drop.origin) and drop.expires > scene.time:
            give(player, level.rules.item_kinds[drop.kind], drop.amount, scene.time)
            drop.expires = scene.time
            _count(world, player, drop.kind)


@kernel
def _count(world: World, player: Player, kind: int) -> None:
    world.tallies[player.id].pickups += 1
    log(world, EventKind.PICKUP, player.id, NOBODY, kind, player.origin, player.origin)


@kernel
def give(player: Player, kind: ItemKind, amount: int, now: int) -> bool:
    """Hand an item over, unless the player has all that it can carry."""
    if kind.gives == Gives.POWERUP:
        player.powerups[kind.which] = max(player.powerups[kind.which], now - now % 1000) + 1000 * amount
        return True
    if kind.gives == Gives.HEALTH:
        had = player.health
        player.health = max(had, min(had + amount, kind.cap))
    elif kind.gives == Gives.ARMOR:
        had = player.armor
        player.armor = max(had, min(had + amount, kind.cap))
    else:
        had = player.ammo[kind.which]
        player.ammo[kind.which] = min(had + amount, kind.cap) if had >= 0 else had
        player.weapons |= (kind.gives == Gives.WEAPON) << kind.which
    return had < kind.cap or kind.gives == Gives.WEAPON


@kernel
def drop_belongings(level: Level, world: World, player: Player) -> None:
    kinds = level.rules.item_kinds
    now = world.scene.time
    weapon = level.rules.weapons[player.weapon].dropped
    if weapon >= 0 and player.ammo[player.weapon]:
        _drop(level, world, player, weapon, kinds[weapon].amount)
    for number in range(len(kinds)):
        if kinds[number].gives == Gives.POWERUP and has_powerup(player, kinds[number].which, now):
            _drop(level, world, player, number, max(1, (player.powerups[kinds[number].which] - now) // 1000))
    for powerup in range(POWERUP_SLOTS):
        player.powerups[powerup] = 0


@kernel
def _drop(level: Level, world: World, player: Player, kind: int, amount: int) -> None:
    if world.scene.drop_count < len(world.scene.drops):
        drop = world.scene.drops[world.scene.drop_count]
        drop.origin = rest_item(level.geometry, player.origin)
        drop.kind = kind
        drop.amount = amount
        drop.expires = world.scene.time + _DROP_MS
        world.scene.drop_count += 1
