"""Starting a match, and bringing players to life."""

from neurofrag.compiled import Vec3, clear, kernel
from neurofrag.compiled.rng import below, reseed
from neurofrag.compiled.vectors import UP, ZERO, length, overlap
from neurofrag.game.collision import body_box
from neurofrag.game.level import NEVER, Level
from neurofrag.game.movement import stand_at
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.scene import JUST_SPAWNED, Player
from neurofrag.sim.damage import BREATH_MS, hurt
from neurofrag.sim.items import reset_items
from neurofrag.sim.movers import reset_movers
from neurofrag.sim.world import NOBODY, Cause, World

_LIFT = 9.0  # above the spawn point


@kernel
def start(level: Level, world: World, players: int, seed: int) -> None:
    clear(world)
    reseed(world.rng, seed, 0)
    reset_items(level, world)
    reset_movers(level, world)
    world.scene.player_count = players
    first = below(world.rng, players)  # so that no seat always gets the pick of the spawn points
    for turn in range(players):
        player = world.scene.players[(first + turn) % players]
        player.id = (first + turn) % players
        player.origin = level.spawns[below(world.rng, len(level.spawns))].origin
        if _choose_spawn(level, world, player.origin) >= 0:
            respawn(level, world, player)
        else:
            world.lives[player.id].died_at = -NEVER  # more players than points: it joins when one is free


@kernel
def _is_taken(level: Level, world: World, origin: Vec3, index: int) -> bool:
    other = world.scene.players[index]
    physics = level.rules.physics
    centre, half = body_box(level, other)
    centre += other.origin
    return other.alive and overlap(origin + physics.mins, origin + physics.maxs, centre - half, centre + half)


@kernel
def _is_free(level: Level, world: World, spawn: int) -> bool:
    for index in range(world.scene.player_count):
        if _is_taken(level, world, level.spawns[spawn].origin + UP * _LIFT, index):
            return False
    return True


@kernel
def _choose_spawn(level: Level, world: World, avoided: Vec3) -> int:
    """A free point, at random from the half furthest from `avoided`, or -1."""
    spawns = level.spawns
    best = -1
    best_key = -1
    for index in range(len(spawns)):
        if _is_free(level, world, index):
            distance = length(spawns[index].origin - avoided)
            further = 0
            for other in range(len(spawns)):
                further += length(spawns[other].origin - avoided) > distance
            key = below(world.rng, 1 << 20) + (1 << 20 if further < max(1, len(spawns) // 2) else 0)
            if key > best_key:
                best = index
                best_key = key
    return best


@kernel
def respawn(level: Level, world: World, player: Player) -> None:
    """Bring a dead player back, as soon as a spawn point is free."""
    choice = _choose_spawn(level, world, player.origin)
    if choice >= 0:
        deploy(level, world, player, level.spawns[choice].origin + UP * _LIFT, level.spawns[choice].yaw)


@kernel
def deploy(level: Level, world: World, player: Player, origin: Vec3, yaw: float) -> None:
    """Give a player a new life, here."""
    rules = level.rules
    life = world.lives[player.id]
    now = world.scene.time
    kept = player.id, player.team, player.unseen, player.score, player.hits, player.lives + 1
    clear(player)
    player.id, player.team, player.unseen, player.score, player.hits, player.lives = kept
    stand_at(level, player, origin, yaw)
    player.alive = True
    player.flags = JUST_SPAWNED
    player.health = rules.spawn_health
    player.weapon = rules.first_weapon
    for weapon in range(WEAPON_SLOTS):
        player.ammo[weapon] = rules.weapons[weapon].spawn_ammo
        player.weapons |= (player.ammo[weapon] != 0) << weapon
    clear(life)
    life.previous_origin = player.origin
    life.pusher = NOBODY
    life.drowning_damage = 2
    life.protected_until = now + rules.spawn_protection_ms
    life.breath_until = now + BREATH_MS


@kernel
def telefrag(level: Level, world: World, player: Player) -> None:
    """Kill whoever stands where a player has just arrived."""
    for index in range(world.scene.player_count):
        if index != player.id and _is_taken(level, world, player.origin, index):
            hurt(level, world, world.scene.players[index], player.id, 100_000, ZERO, Cause.TELEFRAG)
