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
from neurofrag.sim.movers import set_off
from neurofrag.sim.world import NOBODY, EventKind, World, log

_MUZZLE = 14.0  # ahead of the eye
_EMPTY_MS = 500
_HEAD_START_MS = 50
_BOUNCE = 0.65
_GRENADE_GRAVITY = 800.0  # whatever the map's


@kernel
def use_weapon(level: Level, world: World, player: Player, command: Command) -> None:
    rules = level.rules
    if player.flags & JUST_SPAWNED:
        return
    rested = player.weapon_ms <= 0
    if not rested:
        player.weapon_ms -= rules.tick_ms
    owned = 0 < command.weapon < WEAPON_SLOTS and player.weapons >> command.weapon & 1 != 0
    if (
        owned
        and command.weapon != player.weapon
        and (player.switching > 0 or player.weapon_ms <= 0 <= player.switching)
    ):
        player.switching = -1
        player.weapon_ms += rules.lower_ms
    if player.weapon_ms > 0:
        return
    weapon = rules.weapons[player.weapon]
    if player.switching < 0:
        player.weapon = command.weapon if owned else player.weapon
        player.switching = 1
        player.weapon_ms += rules.raise_ms
    elif player.switching > 0:
        player.switching = 0
    elif not command.fire or (weapon.shot == Shot.MELEE and not (rested and _can_strike(level, world, player))):
        player.weapon_ms = 0
    elif player.ammo[player.weapon] == 0:
        player.weapon_ms += _EMPTY_MS
    else:
        player.ammo[player.weapon] -= player.ammo[player.weapon] > 0
        hasty = has_powerup(player, Powerup.HASTE, world.scene.time)
        player.weapon_ms += int(weapon.refire_ms / HASTE_FACTOR) if hasty else weapon.refire_ms
        _fire(level, world, player, weapon)


@kernel
def _muzzle(player: Player) -> Vec3:
    return truncated(truncated(eye_of(player)) + facing(player.pitch, player.yaw) * _MUZZLE)


@kernel
def _can_strike(level: Level, world: World, player: Player) -> bool:
    start = _muzzle(player)
    end = start + facing(player.pitch, player.yaw) * level.rules.weapons[player.weapon].reach
    return _is_player(_trace_shot(level, world, start, end, player.id, NOBODY))


@kernel
def _is_player(hit: Hit) -> bool:
    return 0 <= hit.entity < FIRST_MOVER


@kernel
def _trace_shot(level: Level, world: World, start: Vec3, end: Vec3, shooter: int, pierced: int) -> Hit:
    best = ray(level, world.scene.movers, start, end)
    path = end - start
    for index in range(world.scene.player_count):
        other = world.scene.players[index]
        origin = world.lives[index].previous_origin
        aside = cross(origin - start, path)
        if index == shooter or index == pierced or not other.alive or dot(aside, aside) > 2500.0 * dot(path, path):
            continue
        if passes_through(level, world.scene.players[shooter], other):
            continue
        centre, half = body_box(level, other)
        low, high = origin + centre - half, origin + centre + half
        inside = cast_box(low, high, start, start, index)
        hit = inside if inside.stuck else cast_box(low, high, start, end, index)
        if hit.fraction < best.fraction:
            best = hit
    return best


@kernel
def _fire(level: Level, world: World, player: Player, weapon: Weapon) -> None:
    player.fired = True
    world.lives[player.id].protected_until = 0
    factor = level.rules.quad_factor if has_powerup(player, Powerup.QUAD, world.scene.time) else 1
    start = _muzzle(player)
    forward = facing(player.pitch, player.yaw)
    right = right_of(heading(player.yaw))
    end = start
    hits = player.hits
    for _ in range(weapon.pellets):
        direction = _scatter(world, weapon, forward, right) if weapon.spread else forward
        if weapon.speed:
            _launch(world, player, weapon, start, direction, factor)
        else:
            end = _shoot(level, world, player, weapon, start, direction, factor)
    tally = world.tallies[player.id]
    tally.shots += 1
    tally.hits += player.hits > hits
    log(world, EventKind.SHOT, player.id, NOBODY, player.weapon, start, end)


@kernel
def _scatter(world: World, weapon: Weapon, forward: Vec3, right: Vec3) -> Vec3:
    across = signed(world.rng)
    up = signed(world.rng)
    if not weapon.square_spread:
        angle = uniform(world.rng) * 2.0 * math.pi
        across = across * math.cos(angle)
        up = up * math.sin(angle)
    return unit(forward + (right * across + cross(right, forward) * up) * (weapon.spread / 8192.0))


@kernel
def _shoot(
    level: Level, world: World, player: Player, weapon: Weapon, start: Vec3, direction: Vec3, factor: int
) -> Vec3:
    """One bullet. Gives the point where it stops."""
    end = start + direction * weapon.reach
    pierced = NOBODY
    for _ in range(weapon.victims):
        start += direction * (pierced != NOBODY)  # into the last victim, so that it cannot be hit again
        hit = _trace_shot(level, world, start, end, player.id, pierced)
        start += (end - start) * hit.fraction
        if not _is_player(hit):
            _strike_mover(level, world, hit)
            break
        pierced = hit.entity
        if player.weapon == JUDGING_GUN:
            log(world, EventKind.TAG, player.id, pierced, world.commands[player.id].human, start, start)
            break
        hurt(level, world, world.scene.players[pierced], player.id, weapon.damage * factor, direction, player.weapon)
    return start


@kernel
def _strike_mover(level: Level, world: World, hit: Hit) -> None:
    if 0 <= hit.entity - FIRST_MOVER < len(level.mover_specs):
        machine = level.mover_specs[hit.entity - FIRST_MOVER]
        if machine.shootable and world.mover_states[machine.leader].progress_ms == 0:
            set_off(level, world, machine.leader, 0)


@kernel
def _launch(world: World, player: Player, weapon: Weapon, start: Vec3, direction: Vec3, factor: int) -> None:
    scene = world.scene
    if scene.missile_count == len(scene.missiles):
        return
    if weapon.shot == Shot.GRENADE:
        direction = unit(direction + UP * 0.2)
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
    scene = world.scene
    kept = 0
    for index in range(scene.missile_count):
        if _fly(level, world, scene.missiles[index]):
            scene.missiles[kept] = scene.missiles[index]
            kept += 1
    scene.missile_count = kept


@kernel
def _fly(level: Level, world: World, missile: Missile) -> bool:
    """One tick of flight. Says whether the missile is still there."""
    weapon = level.rules.weapons[missile.weapon]
    now = world.scene.time
    new = missile.expires == now + weapon.fuse_ms
    seconds = 0.001 * (level.rules.tick_ms + (_HEAD_START_MS if new else 0))
    falls = weapon.shot == Shot.GRENADE and length(missile.velocity) > 0.0
    pull = UP * (-_GRENADE_GRAVITY * seconds) if falls else ZERO
    motion = (missile.velocity + pull * 0.5) * seconds
    hit = _trace_shot(level, world, missile.origin, missile.origin + motion, missile.owner, NOBODY)
    missile.origin += motion * hit.fraction
    missile.velocity += pull * hit.fraction
    if hit.surface & SKY:
        return False
    flying = hit.fraction == 1.0
    if not flying and weapon.shot == Shot.GRENADE and not _is_player(hit):
        bounced = (missile.velocity - hit.normal * (2.0 * dot(missile.velocity, hit.normal))) * _BOUNCE
        missile.velocity = ZERO if hit.normal.z > 0.2 and length(bounced) < 40.0 else bounced
        missile.origin += hit.normal
        flying = True
    if flying and now < missile.expires:
        return True
    _strike_mover(level, world, hit)
    victim = hit.entity if _is_player(hit) else NOBODY
    if victim != NOBODY:
        points = weapon.damage * missile.factor
        hurt(level, world, world.scene.players[victim], missile.owner, points, missile.velocity, missile.weapon)
    blast = missile.origin + hit.normal * 0.875
    splashed = splash(level, world, blast, missile.weapon, missile.owner, missile.factor, victim)
    world.tallies[missile.owner].hits += (splashed or victim != NOBODY) and weapon.pellets == 1
    log(world, EventKind.EXPLOSION, missile.owner, victim, missile.weapon, blast, blast)
    return False
