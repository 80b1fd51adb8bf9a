"""What movers mean for getting about: which are lifts, which open by themselves, and which need a button."""

import math

import numpy as np

from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import BLOCKS_PLAYERS
from neurofrag.arena.movers import MoverKind, MoverSpec
from neurofrag.bots.navigation.graph import Graph, Role
from neurofrag.compiled import Array, Vec3, as_array, kernel
from neurofrag.compiled.vectors import UP, overlap
from neurofrag.game.level import Level
from neurofrag.game.movers import place_mover, rest_movers
from neurofrag.game.scene import Movers

_NOWHERE = Vec3(0, 0, 1e6)
_NEAR = 48.0  # a trigger this close to a door is met on the way through


def roles(level: Level) -> tuple[Array, Array]:
    """Each mover's Role, and which buttons open which gates, as [gate, button]."""
    mover_specs = list(level.mover_specs)
    triggers = as_array(level.triggers)
    mover_targets = list(level.mover_targets)
    kinds = np.zeros(len(mover_specs), np.int32)
    buttons = np.zeros((len(mover_specs), len(mover_specs)), bool)
    for index, machine in enumerate(mover_specs):
        own = [wire for wire in mover_targets if mover_specs[wire.target].leader == machine.leader]
        touched = triggers[[wire.trigger for wire in own if wire.trigger >= 0]]
        gaps = np.maximum(
            touched["mins"] - [*machine.maxs + machine.rest], [*machine.mins + machine.rest] - touched["maxs"]
        )
        pressed = [wire.mover for wire in own if wire.mover >= 0 and _can_be_pressed(mover_specs[wire.mover])]
        kinds[index] = _role(machine, bool((gaps.max(axis=1, initial=0) < _NEAR).any()), bool(pressed))
        buttons[index, pressed] = kinds[index] == Role.GATE
    return kinds, buttons


def _can_be_pressed(machine: MoverSpec) -> bool:
    return machine.kind == MoverKind.BUTTON and not machine.shootable


def _role(machine: MoverSpec, automatic: bool, has_button: bool) -> Role:
    size = machine.maxs - machine.mins
    travel = machine.end - machine.rest
    if machine.kind >= MoverKind.BOBBING:
        steady = machine.kind == MoverKind.BOBBING and math.hypot(*travel) <= 18
        return Role.FIXED if steady else Role.IGNORED
    if machine.kind == MoverKind.LIFT or min(size.x, size.y) >= 56:  # something to stand on
        if automatic and travel.z > 18:
            return Role.LIFT
        if machine.kind == MoverKind.LIFT or size.z < 56:
            return Role.FIXED
    if machine.kind == MoverKind.BUTTON or not (automatic or has_button):
        return Role.FIXED
    return Role.DOOR if automatic else Role.GATE


def pose_for_survey(level: Level, kinds: Array, movers: Movers) -> None:
    """Doors open, lifts down, and what cannot be relied on gone."""
    rest_movers(level, movers)
    for index, (machine, role) in enumerate(zip(level.mover_specs, kinds, strict=True)):
        if role in (Role.DOOR, Role.GATE, Role.IGNORED):
            place_mover(level, movers, index, _NOWHERE if role == Role.IGNORED else machine.end)


@kernel
def mark_doorways(level: Level, graph: Graph, link_count: int) -> None:
    """Note on each link the door or gate that would bar it if shut, or that bridges it only when open."""
    physics = level.rules.physics
    half = (physics.maxs - physics.mins) * 0.5
    centre = (physics.maxs + physics.mins) * 0.5
    for index in range(len(level.mover_specs)):
        machine = level.mover_specs[index]
        if graph.roles[index] != Role.DOOR and graph.roles[index] != Role.GATE:
            continue
        for number in range(link_count):
            link = graph.links[number]
            start = graph.waypoints[link.source].origin + centre - machine.rest
            end = graph.waypoints[link.target].origin + centre - machine.rest
            near = overlap(start - half * 8.0, start + half * 8.0, machine.mins, machine.maxs)
            if near and cast_brushes(level.geometry, machine.root, start, end, half, BLOCKS_PLAYERS).fraction < 1.0:
                link.door = index
            over = end + machine.rest - machine.end
            if (
                link.door < 0
                and cast_brushes(level.geometry, machine.root, over, over - UP, half, BLOCKS_PLAYERS).fraction < 1.0
            ):
                link.door = index
