"""Damage, knockback and death."""

from neurofrag.arena.casting import NOTHING
from neurofrag.arena.geometry import LAVA, SLIME
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import UP, ZERO, clamp, length, unit
from neurofrag.game.collision import body_box, ray
from neurofrag.game.kills import is_suicide_in_kernel
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS, GameType, Powerup, Shot
from neurofrag.game.scene import KNOCKED_BACK, SUBMERGED, WAIST_DEEP, Player, handicapped, has_powerup
from neurofrag.game.teams import are_mates, carries_flag
from neurofrag.sim.flags import drop_flag
from neurofrag.sim.items import drop_belongings
from neurofrag.sim.scoring import add_score, award_kill_bonus, penalise
from neurofrag.sim.world import NOBODY, Cause, EventKind, World, log

LETHAL = 100_000  # damage that nobody survives
BREATH_MS = 12_000  # how long a player can stay under water unhurt
DROWNING_STEP = 2  # drowning does this much more damage each second
_MAX_DROWNING_DAMAGE = 15
_KILL_CREDIT_MS = 5000  # a player that falls or burns to death this soon after a push is the pusher's kill
_FOOTING_MS = 500  # unless it has its footing within this time
_PAIN_MS = 700
_DROWNING_PAIN_MS = 200
_LAVA_DAMAGE = 30  # for each level of depth
_SLIME_DAMAGE = 10
_MAX_KNOCKBACK = 200  # damage beyond this pushes no harder
_SPLASH_LIFT = 24.0  # a blast pushes toward this height above a player's origin, which throws it upward
_EXPOSURE_SPREAD = 15.0


@kernel
def hurt(level: Level, world: World, victim: Player, attacker: int, points: int, push: Vec3, cause: int) -> None:
    """Deal damage to a player, which knocks it back and may kill it.

    `attacker` is a player's index or NOBODY. `push` is the knockback's direction, or zero. `cause` is a weapon or a
    Cause.
    """
    rules = level.rules
    life = world.lives[victim.id]
    now = world.scene.time
    if not victim.alive:
        return
    if attacker != NOBODY and attacker != victim.id:
        points = handicapped(world.scene.players[attacker], points)
    if length(push) > 0.0:
        _knock_back(level, world, victim, attacker, points, push)
    by_mate = attacker != NOBODY and are_mates(rules, world.scene.players[attacker], victim)
    if cause < WEAPON_SLOTS and (by_mate or now < life.protected_until):
        return
    if cause < WEAPON_SLOTS and attacker == victim.id and rules.weapons[cause].shot == Shot.MINE:
        return
    if has_powerup(victim, Powerup.SUIT, now):
        if cause == Cause.FALLING:
            return
        points //= 2
    if attacker == victim.id:
        points = int(points * rules.self_damage)
    points = max(1, points)
    absorbed = 0
    if cause != Cause.DROWNING:
        absorbed = min(victim.armor, (points * rules.armor_percent + 99) // 100)  # rounded up
    counted = absorbed + min(points - absorbed, victim.health)  # overkill is not counted
    victim.armor -= absorbed
    victim.health -= points - absorbed
    victim.hurt += points
    victim.hurt_from = unit(push) * -1.0
    world.tallies[victim.id].damage_taken += counted
    if attacker != NOBODY and attacker != victim.id and not by_mate:
        world.scene.players[attacker].hits += 1
        world.tallies[attacker].damage_dealt += counted
        if carries_flag(victim):
            world.deeds[attacker].hurt_carrier_at = now
    if victim.health <= 0:
        _die(level, world, victim, attacker, cause)


@kernel
def _knock_back(level: Level, world: World, victim: Player, attacker: int, points: int, push: Vec3) -> None:
    """Push a player, and note who did, unless that is the player itself or a team-mate."""
    force = min(points, _MAX_KNOCKBACK)
    if force <= 0:
        return
    victim.velocity += unit(push) * (force * level.rules.knockback)
    if not victim.timer_ms:
        victim.timer_ms = int(clamp(2 * force, 50, 200))
        victim.flags |= KNOCKED_BACK
    is_mate = attacker != NOBODY and victim.team != 0 and world.scene.players[attacker].team == victim.team
    life = world.lives[victim.id]
    life.pusher = NOBODY if attacker == victim.id or is_mate else attacker
    life.pushed_at = world.scene.time


@kernel
def regain_footing(world: World, player: Player) -> None:
    """Forget who pushed a player, if it stands firm soon afterward."""
    life = world.lives[player.id]
    is_firm = player.ground != NOTHING and player.water_level < WAIST_DEEP and not player.flags & KNOCKED_BACK
    if is_firm and world.scene.time < life.pushed_at + _FOOTING_MS:
        life.pusher = NOBODY


@kernel
def _die(level: Level, world: World, victim: Player, killer: int, cause: int) -> None:
    """Kill a player, credit the kill or count a suicide, and drop what the player carried."""
    life = world.lives[victim.id]
    scene = world.scene
    never_credited = cause == Cause.DROWNING or cause == Cause.CRUSHING or cause == Cause.TELEFRAG
    if killer == NOBODY and not never_credited and scene.time - life.pushed_at <= _KILL_CREDIT_MS:
        killer = life.pusher
    victim.alive = False
    victim.velocity = ZERO
    life.died_at = scene.time
    world.tallies[victim.id].deaths += 1
    is_suicide = is_suicide_in_kernel(killer, victim.id)
    source = victim.origin if is_suicide else scene.players[killer].origin
    log(world, EventKind.KILL, killer, victim.id, cause, source, victim.origin)
    if is_suicide:
        world.tallies[victim.id].suicides += 1
        penalise(level, world, victim, killer == NOBODY and cause != Cause.SUICIDE)
    elif are_mates(level.rules, scene.players[killer], victim):
        penalise(level, world, scene.players[killer], False)
    else:
        world.tallies[killer].kills += 1
        if cause == Cause.TELEFRAG:
            world.telefrags[killer] += 1
        add_score(level, world, scene.players[killer], 1)
        if level.rules.game_type == GameType.CTF:
            award_kill_bonus(level, world, scene.players[killer], victim)
    if carries_flag(victim):
        drop_flag(level, world, victim, cause == Cause.SUICIDE)
    if cause != Cause.VOID and cause != Cause.LAVA:
        drop_belongings(level, world, victim)


@kernel
def splash(level: Level, world: World, blast: Vec3, weapon: int, attacker: int, factor: int, spared: int) -> bool:
    """Hurt everyone near a blast, and return whether that included an opponent.

    `spared` is the player that the missile hit directly, or NOBODY. `factor` multiplies the damage.
    """
    gun = level.rules.weapons[weapon]
    scene = world.scene
    hit = False
    for index in range(scene.player_count):
        victim = scene.players[index]
        if index == spared or not victim.alive:
            continue
        centre, half = body_box(level, victim)
        centre += victim.origin
        apart = blast - centre
        gap = Vec3(abs(apart.x), abs(apart.y), abs(apart.z)) - half - Vec3(1.0, 1.0, 1.0)
        distance = length(Vec3(max(gap.x, 0.0), max(gap.y, 0.0), max(gap.z, 0.0)))
        if distance < gun.splash_radius and is_exposed(level, world, blast, centre):
            points = int(gun.splash_damage * factor * (1.0 - distance / gun.splash_radius))
            push = victim.origin + UP * _SPLASH_LIFT - blast
            if has_powerup(victim, Powerup.SUIT, scene.time):
                _knock_back(level, world, victim, attacker, points, push)
                continue
            hurt(level, world, victim, attacker, points, push, weapon)
            if index != attacker and not are_mates(level.rules, scene.players[attacker], victim):
                hit = True
    return hit


@kernel
def is_exposed(level: Level, world: World, blast: Vec3, centre: Vec3) -> bool:
    """Return whether a blast has a clear line to a player's centre, or to one of four points around it."""
    if ray(level, world.scene.movers, blast, centre).fraction == 1.0:
        return True
    for x in (-_EXPOSURE_SPREAD, _EXPOSURE_SPREAD):
        for y in (-_EXPOSURE_SPREAD, _EXPOSURE_SPREAD):
            if ray(level, world.scene.movers, blast, centre + Vec3(x, y, 0.0)).fraction == 1.0:
                return True
    return False


@kernel
def hurt_by_liquid(level: Level, world: World, player: Player) -> None:
    """End a player's tick: hurt it if it is drowning, or is in lava or slime (P_WorldEffects, P_DamageFeedback).

    Pain keeps burns off until its last moment, but is renewed only after that, so burns come in pairs.
    """
    life = world.lives[player.id]
    now = world.scene.time
    suited = has_powerup(player, Powerup.SUIT, now)
    if player.water_level < SUBMERGED or suited:
        life.breath_until = now + BREATH_MS
        life.drowning_damage = DROWNING_STEP
    elif life.breath_until < now:
        life.breath_until += 1000
        life.drowning_damage = min(life.drowning_damage + DROWNING_STEP, _MAX_DROWNING_DAMAGE)
        life.pain_until = now + _DROWNING_PAIN_MS
        hurt(level, world, player, NOBODY, life.drowning_damage, ZERO, Cause.DROWNING)
    if player.liquid & (LAVA | SLIME) and now >= life.pain_until and not suited:
        if player.liquid & LAVA:
            hurt(level, world, player, NOBODY, _LAVA_DAMAGE * player.water_level, ZERO, Cause.LAVA)
        else:
            hurt(level, world, player, NOBODY, _SLIME_DAMAGE * player.water_level, ZERO, Cause.SLIME)
    if player.hurt and now > life.pain_until:
        life.pain_until = now + _PAIN_MS
