"""Changing weapons, firing them, and the flight of missiles.

Shots meet players where they stood at the start of the tick, as on a server that compensates for lag.
"""

import math

from neurofrag.arena.casting import FIRST_MOVER, Hit, cast_box
from neurofrag.arena.geometry import SKY
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import signed, uniform
from neurofrag.compiled.vectors import UP, ZERO, cross, dot, facing, heading, length, right_of, truncated, unit
from neurofrag.game.collision import body_box, passes_through, ray
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.movement import HASTE_FACTOR
from neurofrag.game.rules import JUDGING_GUN, WEAPON_SLOTS, Powerup, Shot, Weapon
from neurofrag.game.scene import JUST_SPAWNED, Missile, Player, eye_of, has_powerup
from neurofrag.sim.damage import hurt, splash
from neurofrag.sim.movers import activate_mover
from neurofrag.sim.world import NOBODY, EventKind, World, log

_MUZZLE = 14.0  # shots start this far ahead of the eye
_EMPTY_MS = 500  # the wait after trying to fire without ammunition
_HEAD_START_MS = 50  # a missile flies this much longer in its first tick
_BOUNCE = 0.65  # the share of its speed that a grenade keeps in a bounce
_REST_SPEED = 40.0  # a grenade that bounces off a floor more slowly than this comes to rest
_GRENADE_LOFT = 0.2  # grenades are thrown this much above the line of sight
_GRENADE_GRAVITY = 800.0  # whatever the map's gravity is
_BODY_RADIUS = 50.0  # no part of a player is further than this from its origin
_SPREAD_RANGE = 8192.0  # the distance at which a weapon's spread is given


@kernel
def use_weapon(level: Level, world: World, player: Player, command: Command) -> None:
    """Run a player's weapon for one tick: wait for it, change it or fire it (PM_Weapon in ioquake3)."""
    rules = level.rules
    if player.flags & JUST_SPAWNED:
        return
    was_ready = player.weapon_ms <= 0
    if not was_ready:
        player.weapon_ms -= rules.tick_ms
    owned = 0 < command.weapon < WEAPON_SLOTS and player.weapons >> command.weapon & 1 != 0
    may_switch = player.switching > 0 or (player.switching == 0 and player.weapon_ms <= 0)
    if owned and command.weapon != player.weapon and may_switch:
        player.switching = -1
        player.weapon_ms += rules.lower_ms
    if player.weapon_ms > 0:
        return
    weapon = rules.weapons[player.weapon]
    if player.switching < 0:
        if owned:
            player.weapon = command.weapon
        player.switching = 1
        player.weapon_ms += rules.raise_ms
    elif player.switching > 0:
        player.switching = 0
    elif not command.fire or not _would_attack(level, world, player, was_ready):
        player.weapon_ms = 0
    elif player.ammo[player.weapon] == 0:
        player.weapon_ms += _EMPTY_MS
    else:
        if player.ammo[player.weapon] > 0:  # unlimited ammunition is negative
            player.ammo[player.weapon] -= 1
        hasty = has_powerup(player, Powerup.HASTE, world.scene.time)
        player.weapon_ms += int(weapon.refire_ms / HASTE_FACTOR) if hasty else weapon.refire_ms
        _fire(level, world, player, weapon)


@kernel
def _muzzle(player: Player) -> Vec3:
    """Return the point where a player's shots start, truncated as the game truncates it."""
    return truncated(truncated(eye_of(player)) + facing(player.pitch, player.yaw) * _MUZZLE)


@kernel
def _would_attack(level: Level, world: World, player: Player, was_ready: bool) -> bool:
    """Return whether pressing fire attacks. A melee weapon must have been ready, and have a player within reach."""
    weapon = level.rules.weapons[player.weapon]
    if weapon.shot != Shot.MELEE:
        return True
    if not was_ready:
        return False
    start = _muzzle(player)
    end = start + facing(player.pitch, player.yaw) * weapon.reach
    return _is_player(_cast_shot(level, world, start, end, player.id, NOBODY))


@kernel
def _is_player(hit: Hit) -> bool:
    return 0 <= hit.entity < FIRST_MOVER


@kernel
def _cast_shot(level: Level, world: World, start: Vec3, end: Vec3, shooter: int, pierced: int) -> Hit:
    """Return the first thing that a shot hits. It passes through its shooter, and through the player `pierced`."""
    best = ray(level, world.scene.movers, start, end)
    path = end - start
    for index in range(world.scene.player_count):
        other = world.scene.players[index]
        origin = world.lives[index].previous_origin
        aside = cross(origin - start, path)
        far_from_path = dot(aside, aside) > _BODY_RADIUS * _BODY_RADIUS * dot(path, path)
        if index == shooter or index == pierced or not other.alive or far_from_path:
            continue
        if passes_through(level, world.scene.players[shooter], other):
            continue
        centre, half = body_box(level, other)
        low = origin + centre - half
        high = origin + centre + half
        inside = cast_box(low, high, start, start, index)
        hit = inside if inside.stuck else cast_box(low, high, start, end, index)
        if hit.fraction < best.fraction:
            best = hit
    return best


@kernel
def _fire(level: Level, world: World, player: Player, weapon: Weapon) -> None:
    """Fire all the bullets or missiles of one shot, and count it."""
    player.fired = True
    world.lives[player.id].protected_until = 0
    factor = level.rules.quad_factor if has_powerup(player, Powerup.QUAD, world.scene.time) else 1
    start = _muzzle(player)
    forward = facing(player.pitch, player.yaw)
    right = right_of(heading(player.yaw))
    end = start
    hits_before = player.hits
    for _ in range(weapon.pellets):
        direction = _scatter(world, weapon, forward, right) if weapon.spread else forward
        if weapon.speed:
            _launch_missile(world, player, weapon, start, direction, factor)
        else:
            end = _fire_bullet(level, world, player, weapon, start, direction, factor)
    tally = world.tallies[player.id]
    tally.shots += 1
    if player.hits > hits_before:
        tally.hits += 1
    log(world, EventKind.SHOT, player.id, NOBODY, player.weapon, start, end)


@kernel
def _scatter(world: World, weapon: Weapon, forward: Vec3, right: Vec3) -> Vec3:
    """Return a random direction within a weapon's spread of `forward`."""
    across = signed(world.rng)
    up = signed(world.rng)
    if not weapon.square_spread:
        angle = uniform(world.rng) * 2.0 * math.pi
        across = across * math.cos(angle)
        up = up * math.sin(angle)
    return unit(forward + (right * across + cross(right, forward) * up) * (weapon.spread / _SPREAD_RANGE))


@kernel
def _fire_bullet(
    level: Level, world: World, player: Player, weapon: Weapon, start: Vec3, direction: Vec3, factor: int
) -> Vec3:
    """Fire one bullet, hurt the players that it hits, and return the point where it stops."""
    end = start + direction * weapon.reach
    pierced = NOBODY
    for _ in range(weapon.victims):
        if pierced != NOBODY:
            start += direction  # step into the last victim, so that it cannot be hit again
        hit = _cast_shot(level, world, start, end, player.id, pierced)
        start += (end - start) * hit.fraction
        if not _is_player(hit):
            _shoot_mover(level, world, hit)
            break
        pierced = hit.entity
        if player.weapon == JUDGING_GUN:
            log(world, EventKind.TAG, player.id, pierced, world.commands[player.id].human, start, start)
            break
        hurt(level, world, world.scene.players[pierced], player.id, weapon.damage * factor, direction, player.weapon)
    return start


@kernel
def _shoot_mover(level: Level, world: World, hit: Hit) -> None:
    """If a shot hit a door or button that is at rest and opens when shot, activate it."""
    if 0 <= hit.entity - FIRST_MOVER < len(level.mover_specs):
        spec = level.mover_specs[hit.entity - FIRST_MOVER]
        if spec.shootable and world.mover_states[spec.leader].progress_ms == 0:
            activate_mover(level, world, spec.leader, 0)


@kernel
def _launch_missile(world: World, player: Player, weapon: Weapon, start: Vec3, direction: Vec3, factor: int) -> None:
    """Add one missile to the scene, unless the table of missiles is full."""
    scene = world.scene
    if scene.missile_count == len(scene.missiles):
        return
    if weapon.shot == Shot.GRENADE:
        direction = unit(direction + UP * _GRENADE_LOFT)
    missile = scene.missiles[scene.missile_count]
    missile.origin = start
    missile.velocity = truncated(direction * (weapon.speed + weapon.extra_speed * uniform(world.rng)))
    missile.weapon = player.weapon
    missile.owner = player.id
    missile.factor = factor
    missile.expires = scene.time + weapon.fuse_ms
    scene.missile_count += 1


@kernel
def fly_missiles(level: Level, world: World) -> None:
    """Fly every missile for one tick, and remove those that are gone."""
    scene = world.scene
    kept = 0
    for index in range(scene.missile_count):
        if _fly_missile(level, world, scene.missiles[index]):
            scene.missiles[kept] = scene.missiles[index]
            kept += 1
    scene.missile_count = kept


@kernel
def _fly_missile(level: Level, world: World, missile: Missile) -> bool:
    """Fly one missile for one tick, and return whether it is still there."""
    weapon = level.rules.weapons[missile.weapon]
    now = world.scene.time
    just_fired = missile.expires == now + weapon.fuse_ms
    ms = level.rules.tick_ms
    if just_fired:
        ms += _HEAD_START_MS
    seconds = 0.001 * ms
    falls = weapon.shot == Shot.GRENADE and length(missile.velocity) > 0.0
    velocity_change = UP * (-_GRENADE_GRAVITY * seconds) if falls else ZERO
    motion = (missile.velocity + velocity_change * 0.5) * seconds
    hit = _cast_shot(level, world, missile.origin, missile.origin + motion, missile.owner, NOBODY)
    missile.origin += motion * hit.fraction
    missile.velocity += velocity_change * hit.fraction
    if hit.surface & SKY:
        return False
    flying = hit.fraction == 1.0
    if not flying and weapon.shot == Shot.GRENADE and not _is_player(hit):
        _bounce(missile, hit.normal)
        flying = True
    if flying and now < missile.expires:
        return True
    _explode(level, world, missile, hit)
    return False


@kernel
def _bounce(missile: Missile, normal: Vec3) -> None:
    """Bounce a grenade off a surface, or bring it to rest there."""
    bounced = (missile.velocity - normal * (2.0 * dot(missile.velocity, normal))) * _BOUNCE
    on_floor = normal.z > 0.2
    missile.velocity = ZERO if on_floor and length(bounced) < _REST_SPEED else bounced
    missile.origin += normal


@kernel
def _explode(level: Level, world: World, missile: Missile, hit: Hit) -> None:
    """Explode a missile, which hurts the player that it hit, if any, and those nearby."""
    weapon = level.rules.weapons[missile.weapon]
    _shoot_mover(level, world, hit)
    victim = hit.entity if _is_player(hit) else NOBODY
    if victim != NOBODY:
        points = weapon.damage * missile.factor
        hurt(level, world, world.scene.players[victim], missile.owner, points, missile.velocity, missile.weapon)
    blast = missile.origin + hit.normal * 0.875
    splashed = splash(level, world, blast, missile.weapon, missile.owner, missile.factor, victim)
    if (splashed or victim != NOBODY) and weapon.pellets == 1:  # a volley would count as more hits than shots
        world.tallies[missile.owner].hits += 1
    log(world, EventKind.EXPLOSION, missile.owner, victim, missile.weapon, blast, blast)
