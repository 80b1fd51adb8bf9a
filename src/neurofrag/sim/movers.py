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
from neurofrag.sim.world import NOBODY, Cause, World


@kernel
def reset_movers(level: Level, world: World) -> None:
    rest_movers(level, world.scene.movers)
    for index in range(len(level.mover_specs)):
        place_mover(level, world.scene.movers, index, _position(level, world, level.mover_specs[index]))


@kernel
def set_off(level: Level, world: World, index: int, delay_ms: int) -> None:
    """Have a mover's team start, or turn back. One that waits at its end waits longer."""
    drive = world.mover_states[level.mover_specs[index].leader]
    if not drive.use_at:
        drive.use_at = world.scene.time + delay_ms


@kernel
def _signal(level: Level, world: World, trigger: int, mover: int, only_opens: bool) -> None:
    for index in range(len(level.mover_targets)):
        wire = level.mover_targets[index]
        if wire.trigger == trigger and wire.mover == mover:
            drive = world.mover_states[level.mover_specs[wire.target].leader]
            ready = drive.progress_ms == 0 if level.mover_specs[wire.target].kind == MoverKind.LIFT else True
            if not only_opens or (ready and drive.direction <= 0):
                set_off(level, world, wire.target, wire.delay_ms)


@kernel
def touch_movers(level: Level, world: World, player: Player, switches: bool) -> None:
    now = world.scene.time
    for index in range(len(level.triggers) if switches else 0):
        trigger = level.triggers[index]
        if trigger.kind == SWITCH and world.trigger_due[index] <= now and touches(level, player, trigger):
            world.trigger_due[index] = now + trigger.period_ms
            _signal(level, world, index, -1, trigger.period_ms == 0)
    for index in range(len(level.mover_specs)):
        machine = level.mover_specs[index]
        drive = world.mover_states[index]
        if machine.kind == MoverKind.LIFT and player.ground == FIRST_MOVER + index:
            drive.return_at = now + machine.wait_ms  # it does not go down under a rider
        at_rest = machine.kind == MoverKind.BUTTON and drive.progress_ms == drive.direction == 0
        if at_rest and not machine.shootable and is_against(level, world.scene.movers, index, player, 0.5):
            set_off(level, world, index, 0)


@kernel
def run_movers(level: Level, world: World) -> None:
    for index in range(len(level.mover_specs)):
        machine = level.mover_specs[index]
        if machine.leader != index:
            continue
        drive = world.mover_states[index]
        before = drive.progress_ms
        if machine.kind >= MoverKind.BOBBING:
            drive.progress_ms = (before + level.rules.tick_ms) % machine.travel_ms
        else:
            _drive(level, world, index)
        if drive.progress_ms != before and not _move_team(level, world, index):
            drive.progress_ms = before
            drive.direction *= 1 if machine.crusher else -1
        elif drive.direction and drive.progress_ms == (machine.travel_ms if drive.direction > 0 else 0):
            if drive.direction > 0:
                drive.return_at = world.scene.time + machine.wait_ms
                _signal(level, world, -1, index, False)
            drive.direction = 0


@kernel
def _drive(level: Level, world: World, index: int) -> None:
    machine = level.mover_specs[index]
    drive = world.mover_states[index]
    now = world.scene.time
    waiting = drive.direction == 0 and drive.progress_ms > 0
    if 0 < drive.use_at < now:
        drive.use_at = 0
        drive.return_at = now + machine.wait_ms
        drive.direction = 0 if waiting else -1 if drive.direction > 0 else 1
    elif waiting and now >= drive.return_at and machine.wait_ms >= 0:
        drive.direction = -1
    drive.progress_ms = max(0, min(drive.progress_ms + drive.direction * level.rules.tick_ms, machine.travel_ms))


@kernel
def _move_team(level: Level, world: World, leader: int) -> bool:
    """Says whether there was room."""
    for index in range(leader, len(level.mover_specs)):
        machine = level.mover_specs[index]
        if machine.leader == leader:
            offset = _position(level, world, machine)
            if length(offset - world.scene.movers.movers[index].offset) > 256.0:  # a train that starts over
                place_mover(level, world.scene.movers, index, offset)
            blocker = push_mover(level, world.scene, index, offset)
            if blocker >= 0:
                if machine.damage > 0:
                    hurt(level, world, world.scene.players[blocker], NOBODY, machine.damage, ZERO, Cause.CRUSHING)
                return False
    return True


@kernel
def _position(level: Level, world: World, machine: MoverSpec) -> Vec3:
    time = world.mover_states[machine.leader].progress_ms
    period = level.mover_specs[machine.leader].travel_ms
    if machine.kind == MoverKind.BOBBING:
        return machine.end * math.sin(2.0 * math.pi * (time - machine.phase_ms) / period)
    for index in range(machine.first_corner + 1, machine.first_corner + machine.corner_count):
        last = level.corners[index - 1]
        corner = level.corners[index]
        if time < corner.time:
            return last.offset + (corner.offset - last.offset) * ((time - last.time) / (corner.time - last.time))
    return machine.rest + (machine.end - machine.rest) * (time / period)
