"""Changing weapons and firing them.

Bullets meet players where they stood at the start of the tick, as on a server that compensates for lag.
"""

import math

from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import signed, uniform
from neurofrag.compiled.vectors import cross, right_of, truncated, unit
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.movement import HASTE_FACTOR
from neurofrag.game.rules import JUDGING_GUN, WEAPON_SLOTS, Powerup, Shot, Weapon
from neurofrag.game.scene import JUST_SPAWNED, Player, eye_of, facing_of, has_powerup, heading_of
from neurofrag.sim.damage import hurt
from neurofrag.sim.missiles import launch_missile
from neurofrag.sim.shots import cast_shot, is_player, shoot_mover
from neurofrag.sim.world import NOBODY, EventKind, World, count_hit, log

_MUZZLE = 14.0  # shots start this far ahead of the eye
_EMPTY_MS = 500  # the wait after trying to fire without ammunition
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
    return truncated(truncated(eye_of(player)) + facing_of(player) * _MUZZLE)


@kernel
def _would_attack(level: Level, world: World, player: Player, was_ready: bool) -> bool:
    """Return whether pressing fire attacks. A melee weapon must have been ready, and have a player within reach."""
    weapon = level.rules.weapons[player.weapon]
    if weapon.shot != Shot.MELEE:
        return True
    if not was_ready:
        return False
    start = _muzzle(player)
    end = start + facing_of(player) * weapon.reach
    return is_player(cast_shot(level, world, start, end, player.id, NOBODY, True))


@kernel
def _fire(level: Level, world: World, player: Player, weapon: Weapon) -> None:
    """Fire all the bullets or missiles of one shot, and count it."""
    player.fired = True
    world.lives[player.id].protected_until = 0
    factor = level.rules.quad_factor if has_powerup(player, Powerup.QUAD, world.scene.time) else 1
    start = _muzzle(player)
    forward = facing_of(player)
    right = right_of(heading_of(player))
    end = start
    hits_before = player.hits
    for _ in range(weapon.pellets):
        direction = _scatter(world, weapon, forward, right) if weapon.spread else forward
        if weapon.speed:
            launch_missile(world, player, weapon, start, direction, factor)
        else:
            end = _fire_bullet(level, world, player, weapon, start, direction, factor)
    world.tallies[player.id].shots += 1
    log(world, EventKind.SHOT, player.id, NOBODY, player.weapon, start, end)
    if player.hits > hits_before:
        count_hit(world, player.id, player.weapon, end)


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
        hit = cast_shot(level, world, start, end, player.id, pierced, True)
        start += (end - start) * hit.fraction
        if not is_player(hit):
            shoot_mover(level, world, hit)
            break
        pierced = hit.entity
        if player.weapon == JUDGING_GUN:
            log(world, EventKind.TAG, player.id, pierced, world.commands[player.id].human, start, start)
            break
        hurt(level, world, world.scene.players[pierced], player.id, weapon.damage * factor, direction, player.weapon)
    return start
