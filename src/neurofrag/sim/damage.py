"""Damage, knockback and death."""

from neurofrag.arena.geometry import LAVA, SLIME
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, clamp, length, unit
from neurofrag.game.collision import body_box, ray
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS, Powerup
from neurofrag.game.scene import KNOCKED_BACK, Player, has_powerup
from neurofrag.sim.items import drop_belongings
from neurofrag.sim.world import NOBODY, Cause, EventKind, World, log

BREATH_MS = 12_000
_PUSH_CREDIT_MS = 5000
_SCALD_MS = 700


@kernel
def hurt(level: Level, world: World, victim: Player, attacker: int, points: int, push: Vec3, cause: int) -> None:
    """Deal damage. `push` is its direction, or zero; `cause` is a weapon or a Cause."""
    rules = level.rules
    life = world.lives[victim.id]
    now = world.scene.time
    if not victim.alive or (cause < WEAPON_SLOTS and now < life.protected_until):
        return
    if length(push) > 0.0:
        force = min(points, 200)
        victim.velocity += unit(push) * (force * rules.knockback)
        if not victim.timer_ms:
            victim.timer_ms = int(clamp(2 * force, 50, 200))
            victim.flags |= KNOCKED_BACK
    if has_powerup(victim, Powerup.SUIT, now):
        if cause == Cause.FALLING:
            return
        points //= 2
    points = max(1, int(points * rules.self_damage) if attacker == victim.id else points)
    saved = 0 if cause == Cause.DROWNING else min(victim.armor, (points * rules.armor_percent + 99) // 100)
    felt = saved + min(points - saved, victim.health)  # overkill is not counted
    victim.armor -= saved
    victim.health -= points - saved
    victim.hurt += points
    victim.hurt_from = unit(push) * -1.0
    world.tallies[victim.id].damage_taken += felt
    if attacker != NOBODY and attacker != victim.id:
        world.scene.players[attacker].hits += 1
        world.tallies[attacker].damage_dealt += felt
        life.pusher = attacker
        life.pushed_at = now
    if victim.health <= 0:
        _die(level, world, victim, attacker, cause)


@kernel
def _die(level: Level, world: World, victim: Player, killer: int, cause: int) -> None:
    life = world.lives[victim.id]
    scene = world.scene
    if killer == NOBODY and scene.time - life.pushed_at < _PUSH_CREDIT_MS:
        killer = life.pusher
    victim.alive = False
    victim.velocity = ZERO
    life.died_at = scene.time
    world.tallies[victim.id].deaths += 1
    if killer == NOBODY or killer == victim.id:
        world.tallies[victim.id].suicides += 1
        victim.score -= 1
        source = victim.origin
    else:
        world.tallies[killer].kills += 1
        world.telefrags[killer] += cause == Cause.TELEFRAG
        scene.players[killer].score += 1
        source = scene.players[killer].origin
    log(world, EventKind.KILL, killer, victim.id, cause, source, victim.origin)
    if cause != Cause.VOID and cause != Cause.LAVA:
        drop_belongings(level, world, victim)


@kernel
def splash(level: Level, world: World, blast: Vec3, weapon: int, attacker: int, factor: int, spared: int) -> bool:
    """Hurt everyone near a blast but `spared`, who was hit directly. Says whether it hurt another player."""
    gun = level.rules.weapons[weapon]
    scene = world.scene
    hit = False
    for index in range(scene.player_count):
        victim = scene.players[index]
        if index == spared or not victim.alive or has_powerup(victim, Powerup.SUIT, scene.time):
            continue
        centre, half = body_box(level, victim)
        centre += victim.origin
        apart = blast - centre
        gap = Vec3(abs(apart.x), abs(apart.y), abs(apart.z)) - half - Vec3(1.0, 1.0, 1.0)
        distance = length(Vec3(max(gap.x, 0.0), max(gap.y, 0.0), max(gap.z, 0.0)))
        if distance < gun.splash_radius and _exposed(level, world, blast, centre):
            points = int(gun.splash_damage * factor * (1.0 - distance / gun.splash_radius))
            hurt(level, world, victim, attacker, points, victim.origin + UP * 24.0 - blast, weapon)
            hit |= index != attacker
    return hit


@kernel
def _exposed(level: Level, world: World, blast: Vec3, centre: Vec3) -> bool:
    """Whether the blast has a clear line to the centre, or to one of four points around it."""
    for corner in range(5):
        offset = Vec3((corner & 1) * 30.0 - 15.0, (corner & 2) * 15.0 - 15.0, 0.0) if corner else ZERO
        if ray(level, world.scene.movers, blast, centre + offset).fraction == 1.0:
            return True
    return False


@kernel
def suffer_surroundings(level: Level, world: World, player: Player) -> None:
    """Drowning, lava and slime."""
    life = world.lives[player.id]
    now = world.scene.time
    suited = has_powerup(player, Powerup.SUIT, now)
    if player.water_level < 3 or suited:
        life.breath_until = now + BREATH_MS
        life.drowning_damage = 2
    elif life.breath_until < now:
        life.breath_until += 1000
        life.drowning_damage = min(life.drowning_damage + 2, 15)
        hurt(level, world, player, NOBODY, life.drowning_damage, ZERO, Cause.DROWNING)
    if player.liquid & (LAVA | SLIME) and now >= life.scalded_until and not suited:
        life.scalded_until = now + _SCALD_MS
        points, cause = (30, Cause.LAVA) if player.liquid & LAVA else (10, Cause.SLIME)
        hurt(level, world, player, NOBODY, points * player.water_level, ZERO, cause)
