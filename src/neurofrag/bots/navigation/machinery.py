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
_STEP_HEIGHT = 18  # a mover that travels no further than this is no obstacle, and no lift
_PLAYER_HEIGHT = 56  # a mover this wide is something to stand on, and one this tall can be a door


def roles(level: Level) -> tuple[Array, Array]:
    """Return each mover's Role, and a table of which buttons open which gates, as [gate, button]."""
    mover_specs = list(level.mover_specs)
    triggers = as_array(level.triggers)
    mover_targets = list(level.mover_targets)
    mover_roles = np.zeros(len(mover_specs), np.int32)
    buttons = np.zeros((len(mover_specs), len(mover_specs)), bool)
    for index, spec in enumerate(mover_specs):
        own = [entry for entry in mover_targets if mover_specs[entry.target].leader == spec.leader]
        touched = triggers[[entry.trigger for entry in own if entry.trigger >= 0]]
        gaps = np.maximum(touched["mins"] - [*spec.maxs + spec.rest], [*spec.mins + spec.rest] - touched["maxs"])
        pressed = [entry.mover for entry in own if entry.mover >= 0 and _can_be_pressed(mover_specs[entry.mover])]
        automatic = bool((gaps.max(axis=1, initial=0) < _NEAR).any())
        mover_roles[index] = _role(spec, automatic, bool(pressed))
        buttons[index, pressed] = mover_roles[index] == Role.GATE
    return mover_roles, buttons


def _can_be_pressed(spec: MoverSpec) -> bool:
    return spec.kind == MoverKind.BUTTON and not spec.shootable


def _role(spec: MoverSpec, automatic: bool, has_button: bool) -> Role:
    """Return a mover's Role. It is `automatic` if a trigger right beside it activates it."""
    size = spec.maxs - spec.mins
    travel = spec.end - spec.rest
    if spec.kind >= MoverKind.BOBBING:
        steady = spec.kind == MoverKind.BOBBING and math.hypot(*travel) <= _STEP_HEIGHT
        return Role.FIXED if steady else Role.IGNORED
    if spec.kind == MoverKind.LIFT or min(size.x, size.y) >= _PLAYER_HEIGHT:
        if automatic and travel.z > _STEP_HEIGHT:
            return Role.LIFT
        if spec.kind == MoverKind.LIFT or size.z < _PLAYER_HEIGHT:
            return Role.FIXED
    if spec.kind == MoverKind.BUTTON or not (automatic or has_button):
        return Role.FIXED
    return Role.DOOR if automatic else Role.GATE


def pose_for_survey(level: Level, mover_roles: Array, movers: Movers) -> None:
    """Place the movers as the survey assumes them: doors open, lifts down, and the unreliable ones out of the way."""
    rest_movers(level, movers)
    for index, (spec, role) in enumerate(zip(level.mover_specs, mover_roles, strict=True)):
        if role in (Role.DOOR, Role.GATE, Role.IGNORED):
            place_mover(level, movers, index, _NOWHERE if role == Role.IGNORED else spec.end)


@kernel
def mark_doorways(level: Level, graph: Graph, edge_count: int) -> None:
    """Note on each edge the door or gate that would bar it if shut, or that bridges it only when open."""
    physics = level.rules.physics
    half = (physics.maxs - physics.mins) * 0.5
    centre = (physics.maxs + physics.mins) * 0.5
    for index in range(len(level.mover_specs)):
        spec = level.mover_specs[index]
        if graph.roles[index] != Role.DOOR and graph.roles[index] != Role.GATE:
            continue
        for number in range(edge_count):
            edge = graph.edges[number]
            start = graph.waypoints[edge.source].origin + centre - spec.rest
            end = graph.waypoints[edge.target].origin + centre - spec.rest
            near = overlap(start - half * 8.0, start + half * 8.0, spec.mins, spec.maxs)
            if near and cast_brushes(level.geometry, spec.root, start, end, half, BLOCKS_PLAYERS).fraction < 1.0:
                edge.door = index
            over = end + spec.rest - spec.end
            if (
                edge.door < 0
                and cast_brushes(level.geometry, spec.root, over, over - UP, half, BLOCKS_PLAYERS).fraction < 1.0
            ):
                edge.door = index
