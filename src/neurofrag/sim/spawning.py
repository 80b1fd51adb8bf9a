"""Starting a match, and bringing players to life."""

from neurofrag.arena.assembly import Spawn
from neurofrag.arena.modes import BLUE, RED
from neurofrag.compiled import Vec3, clear, kernel
from neurofrag.compiled.rng import below, reseed
from neurofrag.compiled.vectors import UP, ZERO, length, overlap
from neurofrag.game.collision import body_box
from neurofrag.game.level import NEVER, Level
from neurofrag.game.movement import stand_at
from neurofrag.game.rules import WEAPON_SLOTS, GameType
from neurofrag.game.scene import JUST_SPAWNED, Player, handicapped
from neurofrag.sim.damage import BREATH_MS, DROWNING_STEP, LETHAL, hurt
from neurofrag.sim.effects import fire_effects
from neurofrag.sim.flags import send_flag_home
from neurofrag.sim.items import reset_items
from neurofrag.sim.movers import reset_movers
from neurofrag.sim.world import NOBODY, Cause, World

_SPAWN_HEIGHT = 9.0  # a player appears this far above its spawn point
_DRAWS = 3


@kernel
def start(level: Level, world: World, players: int, seed: int) -> None:
    """Reset the world to the start of a match between this many players. In a team mode the first half is red."""
    clear(world)
    reseed(world.rng, seed, 0)
    reset_items(level, world)
    reset_movers(level, world)
    if level.rules.game_type == GameType.CTF:
        send_flag_home(level, world, RED)
        send_flag_home(level, world, BLUE)
    world.scene.player_count = players
    first = below(world.rng, players)  # so that no slot always has first choice of the spawn points
    for turn in range(players):
        player = world.scene.players[(first + turn) % players]
        player.id = (first + turn) % players
        if level.rules.game_type != GameType.FFA:
            player.team = RED if 2 * player.id < players else BLUE
        player.origin = level.spawns[below(world.rng, len(level.spawns))].origin
        if _choose_spawn(level, world, player) >= 0:
            respawn(level, world, player)
        else:
            world.lives[player.id].died_at = -NEVER  # more players than points: it joins when one is free


@kernel
def _is_occupied_by(level: Level, world: World, origin: Vec3, index: int) -> bool:
    """Return whether a player standing at `origin` would overlap the living player `index`."""
    other = world.scene.players[index]
    physics = level.rules.physics
    centre, half = body_box(level, other)
    centre += other.origin
    return other.alive and overlap(origin + physics.mins, origin + physics.maxs, centre - half, centre + half)


@kernel
def _is_free(level: Level, world: World, spawn: int) -> bool:
    """Return whether no living player is in the way of a spawn point."""
    for index in range(world.scene.player_count):
        if _is_occupied_by(level, world, level.spawns[spawn].origin + UP * _SPAWN_HEIGHT, index):
            return False
    return True


@kernel
def _is_for(spawn: Spawn, team: int, player: Player) -> bool:
    """Return whether a spawn point is of the class that a player's next life takes, among those of a team or 0."""
    return spawn.team == team and (not team or spawn.is_for_first_life == (player.lives == 0))


@kernel
def _choose_spawn(level: Level, world: World, player: Player) -> int:
    """Return a random free spawn point for a player, or -1 if none is free.

    Where its team has none of its own, the one nearest to the player is drawn again, twice.
    """
    spawns = level.spawns
    team = 0
    for index in range(len(spawns)):
        if player.team and _is_for(spawns[index], player.team, player):
            team = player.team
    nearest = -1
    free = 0
    for index in range(len(spawns)):
        if _is_for(spawns[index], team, player):
            free += _is_free(level, world, index)
            distance = length(spawns[index].origin - player.origin)
            if nearest < 0 or distance < length(spawns[nearest].origin - player.origin):
                nearest = index
    choice = -1
    for _ in range(_DRAWS if free else 0):
        choice = -1
        for _ in range(below(world.rng, free) + 1):
            choice += 1
            while not (_is_for(spawns[choice], team, player) and _is_free(level, world, choice)):
                choice += 1
        if team or choice != nearest:
            break
    return choice


@kernel
def respawn(level: Level, world: World, player: Player) -> None:
    """Bring a dead player back to life, if a spawn point is free."""
    choice = _choose_spawn(level, world, player)
    if choice >= 0:
        deploy(level, world, player, level.spawns[choice].origin + UP * _SPAWN_HEIGHT, level.spawns[choice].yaw)
        fire_effects(level, world, player, choice, -1)


@kernel
def deploy(level: Level, world: World, player: Player, origin: Vec3, yaw: float) -> None:
    """Give a player a new life at `origin`, with the health and weapons that the rules start it with."""
    rules = level.rules
    life = world.lives[player.id]
    now = world.scene.time
    kept = player.id, player.team, player.handicap, player.unseen, player.score, player.hits, player.lives
    clear(player)
    player.id, player.team, player.handicap, player.unseen, player.score, player.hits, player.lives = kept
    player.lives += 1
    stand_at(level, player, origin, yaw)
    player.alive = True
    player.flags = JUST_SPAWNED
    player.health = spawn_health(level, player)
    player.weapon = rules.first_weapon
    for weapon in range(WEAPON_SLOTS):
        player.ammo[weapon] = rules.weapons[weapon].spawn_ammo
        if player.ammo[weapon] != 0:
            player.weapons |= 1 << weapon
    clear(life)
    life.previous_origin = player.origin
    life.pusher = NOBODY
    life.drowning_damage = DROWNING_STEP
    life.protected_until = now + rules.spawn_protection_ms
    life.breath_until = now + BREATH_MS


@kernel
def spawn_health(level: Level, player: Player) -> int:
    """Return the health that a player starts a life with."""
    return level.rules.spawn_health - level.rules.max_health + handicapped(player, level.rules.max_health)


@kernel
def telefrag(level: Level, world: World, player: Player) -> None:
    """Kill whoever stands where a player has just arrived."""
    for index in range(world.scene.player_count):
        if index != player.id and _is_occupied_by(level, world, player.origin, index):
            hurt(level, world, world.scene.players[index], player.id, LETHAL, ZERO, Cause.TELEFRAG)
