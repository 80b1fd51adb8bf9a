"""Running doors, lifts, buttons, bobbing platforms and trains."""

import math

from neurofrag.arena.assembly import SWITCH
from neurofrag.arena.casting import FIRST_MOVER
from neurofrag.arena.movers import MoverKind, MoverSpec
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import ZERO, length
from neurofrag.game.level import Level
from neurofrag.game.movers import is_against, place_mover, push_mover, rest_movers
from neurofrag.game.scene import Player
from neurofrag.game.triggers import touches
from neurofrag.sim.damage import hurt
from neurofrag.sim.effects import fire_effects
from neurofrag.sim.world import NOBODY, Cause, World

_BUTTON_REACH = 0.5  # a player this near to a button presses it
_LONGEST_MOVE = 256.0  # a mover that goes further in one tick is a train that starts over, and carries nobody


@kernel
def reset_movers(level: Level, world: World) -> None:
    """Put every mover where it is at the start of a match."""
    rest_movers(level, world.scene.movers)
    for index in range(len(level.mover_specs)):
        place_mover(level, world.scene.movers, index, _offset_now(level, world, level.mover_specs[index]))


@kernel
def activate_mover(level: Level, world: World, index: int, delay_ms: int) -> None:
    """Make a mover's group start, or turn back, after a delay. One that waits at its far end waits longer."""
    state = world.mover_states[level.mover_specs[index].leader]
    if not state.use_at:
        state.use_at = world.scene.time + delay_ms


@kernel
def _activate_targets(level: Level, world: World, trigger: int, mover: int, only_opens: bool) -> None:
    """Activate the movers that a trigger or another mover targets. The one that is not the source is -1.

    With `only_opens`, leave alone a mover that is already opening, and a lift that is not at rest.
    """
    for index in range(len(level.mover_targets)):
        entry = level.mover_targets[index]
        if entry.trigger != trigger or entry.mover != mover:
            continue
        spec = level.mover_specs[entry.target]
        state = world.mover_states[spec.leader]
        busy = state.direction > 0 or (spec.kind == MoverKind.LIFT and state.progress_ms != 0)
        if not (only_opens and busy):
            activate_mover(level, world, entry.target, entry.delay_ms)


@kernel
def _touch_switches(level: Level, world: World, player: Player) -> None:
    """Fire each switch that the player is in and that is ready, which activates its movers and has its effects."""
    now = world.scene.time
    for index in range(len(level.triggers)):
        trigger = level.triggers[index]
        if trigger.kind == SWITCH and world.trigger_due[index] <= now and touches(level, player, trigger):
            world.trigger_due[index] = now + trigger.period_ms
            _activate_targets(level, world, index, -1, trigger.period_ms == 0)
            fire_effects(level, world, player, -1, index)


@kernel
def touch_movers(level: Level, world: World, player: Player, switches: bool) -> None:
    """Let a player press buttons and hold up the lift that it rides. `switches` says whether it is in a switch."""
    now = world.scene.time
    if switches:
        _touch_switches(level, world, player)
    for index in range(len(level.mover_specs)):
        spec = level.mover_specs[index]
        state = world.mover_states[index]
        if spec.kind == MoverKind.LIFT and player.ground == FIRST_MOVER + index:
            state.return_at = now + spec.wait_ms  # it does not go down under a rider
        at_rest = spec.kind == MoverKind.BUTTON and state.progress_ms == state.direction == 0
        if at_rest and not spec.shootable and is_against(level, world.scene.movers, index, player, _BUTTON_REACH):
            activate_mover(level, world, index, 0)


@kernel
def run_movers(level: Level, world: World) -> None:
    """Move each group of movers by one tick. One that is blocked stays put, and turns back unless it crushes."""
    for index in range(len(level.mover_specs)):
        spec = level.mover_specs[index]
        if spec.leader != index:
            continue
        state = world.mover_states[index]
        before = state.progress_ms
        if spec.kind == MoverKind.BOBBING or spec.kind == MoverKind.TRAIN:  # these never stop
            state.progress_ms = (before + level.rules.tick_ms) % spec.travel_ms
        else:
            _advance(level, world, index)
        if state.progress_ms != before and not _move_group(level, world, index):
            state.progress_ms = before
            if not spec.crusher:
                state.direction = -state.direction
        elif state.direction > 0 and state.progress_ms == spec.travel_ms:
            state.return_at = world.scene.time + spec.wait_ms
            _activate_targets(level, world, -1, index, False)
            state.direction = 0
        elif state.direction < 0 and state.progress_ms == 0:
            state.direction = 0


@kernel
def _advance(level: Level, world: World, index: int) -> None:
    """Update the direction and progress of the door, lift or button that leads a group."""
    spec = level.mover_specs[index]
    state = world.mover_states[index]
    now = world.scene.time
    waiting = state.direction == 0 and state.progress_ms > 0
    if 0 < state.use_at < now:
        state.use_at = 0
        state.return_at = now + spec.wait_ms
        if state.direction > 0:
            state.direction = -1
        elif not waiting:
            state.direction = 1
    elif waiting and now >= state.return_at and spec.wait_ms >= 0:
        state.direction = -1
    progress_ms = state.progress_ms + state.direction * level.rules.tick_ms
    state.progress_ms = max(0, min(progress_ms, spec.travel_ms))


@kernel
def _move_group(level: Level, world: World, leader: int) -> bool:
    """Move a group of movers to match its progress, and return whether there was room. Whoever blocks it is hurt."""
    for index in range(leader, len(level.mover_specs)):
        spec = level.mover_specs[index]
        if spec.leader == leader:
            offset = _offset_now(level, world, spec)
            if length(offset - world.scene.movers.movers[index].offset) > _LONGEST_MOVE:
                place_mover(level, world.scene.movers, index, offset)
            blocker = push_mover(level, world.scene, index, offset)
            if blocker >= 0:
                if spec.damage > 0:
                    hurt(level, world, world.scene.players[blocker], NOBODY, spec.damage, ZERO, Cause.CRUSHING)
                return False
    return True


@kernel
def _offset_now(level: Level, world: World, spec: MoverSpec) -> Vec3:
    """Return the offset that a mover has at its group's present progress."""
    time = world.mover_states[spec.leader].progress_ms
    period = level.mover_specs[spec.leader].travel_ms
    if spec.kind == MoverKind.BOBBING:
        return spec.end * math.sin(2.0 * math.pi * (time - spec.phase_ms) / period)
    for index in range(spec.first_corner + 1, spec.first_corner + spec.corner_count):
        last = level.corners[index - 1]
        corner = level.corners[index]
        if time < corner.time:
            fraction = (time - last.time) / (corner.time - last.time)
            return last.offset + (corner.offset - last.offset) * fraction
    return spec.rest + (spec.end - spec.rest) * (time / period)
