"""Where an unseen opponent probably is: a particle filter on the navigation graph.

Each particle runs from item to item. One that comes into plain sight, or that a noise contradicts, is moved elsewhere.
"""

from typing import Annotated

from neurofrag.arena.casting import blocker
from neurofrag.bots.core.tracking import Track
from neurofrag.bots.navigation.graph import ARRIVED, Graph, locate
from neurofrag.compiled import Rng, Struct, Table, Vec3, kernel
from neurofrag.compiled.rng import below
from neurofrag.compiled.vectors import UP, ZERO, dot, flat, heading, length, unit
from neurofrag.game.level import Level
from neurofrag.game.scene import eye_of, heading_of
from neurofrag.game.view import View

PARTICLES = 12
_MOVED_EACH_TICK = 3
_EDGES_IN_A_MOVE = 2  # which makes about a runner's speed
_IN_VIEW = 0.7  # the cosine of the angle within which a place counts as watched
_SIGHT_RANGE = 1500.0
_NOISE_MS = 400  # for which a noise is evidence
_NOISE_RANGE = 1100.0
_TRIES = 4
_NEAR = 500.0  # a particle at this distance counts a quarter
_HIDDEN_SHARE = 0.4  # and one behind a wall counts this much of one that has a line of sight


class _Particle(Struct):
    waypoint: int  # -1 until it is placed
    goal: int  # -1 until it has one
    occluder: int  # one more than the index of the brush that last hid it, and probably still does
    pull: Vec3  # toward it, and longer the nearer it is


class Whereabouts(Struct):
    """The particles, and what they add up to."""

    turn: int  # the next particle to move
    last_seen: int  # the waypoint from which they are to set out, or -1
    pull: Vec3  # the mean of the particles' pulls
    particles: Annotated[Table[_Particle], PARTICLES]


@kernel
def scatter_to_spawns(level: Level, graph: Graph, whereabouts: Whereabouts, rng: Rng) -> None:
    """Take the opponent to be at any spawn point."""
    whereabouts.last_seen = -1
    for index in range(PARTICLES):
        spawn = len(level.items) + below(rng, len(level.spawns))
        _put(whereabouts.particles[index], graph.goal_waypoints[spawn])


@kernel
def _put(particle: _Particle, waypoint: int) -> None:
    particle.waypoint = waypoint
    particle.goal = -1
    particle.pull = ZERO


@kernel
def update_whereabouts(
    level: Level, graph: Graph, view: View, track: Track, whereabouts: Whereabouts, rng: Rng
) -> None:
    """Gather the particles at an opponent that is in sight, or else move some of them on."""
    particles = whereabouts.particles
    whereabouts.pull = ZERO
    if track.visible:
        waypoint = locate(graph, track.enemy.origin)
        if waypoint >= 0 and waypoint != whereabouts.last_seen:
            whereabouts.last_seen = waypoint
            for index in range(PARTICLES):
                _put(particles[index], waypoint)
        return
    whereabouts.last_seen = -1
    for _ in range(_MOVED_EACH_TICK):
        particle = particles[whereabouts.turn]
        whereabouts.turn = (whereabouts.turn + 1) % PARTICLES
        _move(level, graph, particle, rng)
        if view.time - track.alert_at < _NOISE_MS:
            _fit_to_noise(level, graph, view, track.alert_yaw, particle, rng)
        if particle.waypoint < 0 or _is_ruled_out(level, graph, view, particle):
            other = particles[below(rng, PARTICLES)].waypoint
            is_fresh = other < 0 or other == particle.waypoint or below(rng, _TRIES) == 0
            _put(particle, graph.goal_waypoints[_some_goal(level, rng)] if is_fresh else other)
    for index in range(PARTICLES):
        whereabouts.pull += particles[index].pull * (1.0 / PARTICLES)


@kernel
def _some_goal(level: Level, rng: Rng) -> int:
    return below(rng, len(level.items) + len(level.spawns))


@kernel
def _move(level: Level, graph: Graph, particle: _Particle, rng: Rng) -> None:
    for _ in range(_EDGES_IN_A_MOVE if particle.waypoint >= 0 else 0):
        if particle.goal < 0:
            particle.goal = _some_goal(level, rng)
        number = graph.exits[particle.goal * len(graph.waypoints) + particle.waypoint]
        if number == ARRIVED:
            particle.goal = -1
        else:
            particle.waypoint = graph.edge_ends[graph.waypoints[particle.waypoint].first_edge + number].target


@kernel
def _fit_to_noise(level: Level, graph: Graph, view: View, yaw: float, particle: _Particle, rng: Rng) -> None:
    """Move a particle that lies in the wrong direction to a goal that lies in the right one, if one is soon found."""
    waypoint = particle.waypoint
    toward = heading(yaw)
    for _ in range(2 * _TRIES):
        if waypoint >= 0:
            offset = flat(graph.waypoints[waypoint].origin - view.me.origin)
            if length(offset) < _NOISE_RANGE and dot(unit(offset), toward) > _IN_VIEW:
                if waypoint != particle.waypoint:
                    _put(particle, waypoint)
                return
        waypoint = graph.goal_waypoints[_some_goal(level, rng)]


@kernel
def _is_ruled_out(level: Level, graph: Graph, view: View, particle: _Particle) -> bool:
    """Set a particle's pull, and return whether the bot would have seen an opponent there."""
    me = view.me
    head = graph.waypoints[particle.waypoint].origin + UP * me.eye
    offset = head - eye_of(me)
    distance = length(offset)
    if distance < _SIGHT_RANGE:
        particle.occluder = 1 + blocker(level.geometry, eye_of(me), head, particle.occluder - 1)
    has_sight = distance < _SIGHT_RANGE and not particle.occluder
    weight = (1.0 if has_sight else _HIDDEN_SHARE) / (1.0 + distance / _NEAR) ** 2
    particle.pull = unit(flat(offset)) * weight
    return has_sight and dot(offset, heading_of(me)) > _IN_VIEW * distance
