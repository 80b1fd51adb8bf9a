"""One tick under OpenNERO's rules of 2011: no physics, and shooting that is automatic and a matter of chance."""

import math

from neurofrag.compiled import kernel
from neurofrag.compiled.rng import uniform
from neurofrag.compiled.vectors import ZERO, dot, length, right_of
from neurofrag.game.collision import cast_body, ray
from neurofrag.game.command import FULL_MOVE, to_degrees
from neurofrag.game.level import Level
from neurofrag.game.nero import HIT, OPENNERO_UNIT, RIFLE
from neurofrag.game.scene import Player, Scene, eye_of, heading_of
from neurofrag.sim.damage import hurt
from neurofrag.sim.world import NOBODY, EventKind, World, begin_tick, count_hit, first_turn, log

_CONE = math.radians(2.0)  # a player fires at enemies within this angle of straight ahead


@kernel
def hit_chance(distance: float) -> float:
    """Return the chance that a shot hits. It rises with distance, as in the OpenNERO code that teams evolved under."""
    return min(1.0, 1.0 - (600.0 - distance / OPENNERO_UNIT) / 1200.0) ** 2


@kernel
def step_opennero(level: Level, world: World) -> None:
    """Advance the world by one tick: every player turns and moves by its command, and then every player shoots."""
    scene = world.scene
    count = world.scene.player_count
    begin_tick(world, level.rules.tick_ms)
    for index in range(count):
        player = scene.players[index]
        command = world.commands[index]
        if player.alive:
            player.yaw = to_degrees(command.yaw)
            motion = heading_of(player) * (OPENNERO_UNIT * command.forward / FULL_MOVE)
            if cast_body(level, scene.movers, player, player.origin, player.origin + motion).fraction < 1.0:
                motion = ZERO
            player.origin = player.origin + motion
            player.velocity = motion * (1000.0 / level.rules.tick_ms)
    first = first_turn(world, level.rules.tick_ms)
    for turn in range(first, first + count):
        _shoot(level, world, scene.players[turn % count])


@kernel
def _choose_target(scene: Scene, player: Player) -> int:
    """Return the index of the enemy in the player's cone of fire that is nearest and most central, or NOBODY."""
    ahead = heading_of(player)
    target = NOBODY
    least_cost = 1e18
    for index in range(scene.player_count):
        other = scene.players[index]
        offset = other.origin - player.origin
        along = dot(offset, ahead)
        aside = abs(dot(offset, right_of(ahead)))
        if other.alive and other.team != player.team and along > 0.0 and aside <= along * math.tan(_CONE):
            cost = length(offset) / math.cos(20.0 * math.atan2(aside, along))
            if cost < least_cost:
                target = index
                least_cost = cost
    return target


@kernel
def _shoot(level: Level, world: World, player: Player) -> None:
    """Fire at the player's target, if it has one and no wall is in the way."""
    scene = world.scene
    player.fired = False
    if not player.alive:
        return
    target = _choose_target(scene, player)
    if target == NOBODY:
        return
    victim = scene.players[target]
    player.fired = ray(level, scene.movers, eye_of(player), eye_of(victim)).fraction == 1.0
    if player.fired:
        world.tallies[player.id].shots += 1
        log(world, EventKind.SHOT, player.id, NOBODY, RIFLE, eye_of(player), eye_of(victim))
        if uniform(world.rng) < hit_chance(length(victim.origin - player.origin)):
            count_hit(world, player.id, RIFLE, victim.origin)
            hurt(level, world, victim, player.id, HIT, ZERO, RIFLE)
