"""Making a level's graph: the survey, the costs of edges and the routes to every goal, with a disk cache."""

import contextlib
import hashlib
import io
import zipfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from neurofrag.bots.navigation.graph import (
    ALL_DIRECTIONS,
    TILE,
    UNREACHABLE,
    Edge,
    EdgeEnd,
    Graph,
    Role,
    Travel,
    Waypoint,
)
from neurofrag.bots.navigation.machinery import mark_doorways, pose_for_survey, roles
from neurofrag.bots.navigation.openness import mark_openness
from neurofrag.bots.navigation.regions import find_regions
from neurofrag.bots.navigation.routes import find_routes
from neurofrag.bots.navigation.survey import Survey, explore, rehearse
from neurofrag.compiled import Array, as_array
from neurofrag.compiled.cache import source_hash
from neurofrag.errors import UserError
from neurofrag.files import cache_folder, write_atomic
from neurofrag.game.level import Level

MAX_WAYPOINTS = 120_000
_PENALTIES = {Travel.SWIM: 0.2, Travel.DROP: 0.15, Travel.HOP: 0.5, Travel.LEAP: 0.8, Travel.RIDE: 1.0}  # seconds
_GRAPHS_KEPT = 200
_EDGES_PER_WAYPOINT = 10  # the room that is reserved, on average
_LONG_SURVEY = 5_000_000  # waypoints times goals
_listeners: list[Callable[[str], None]] = []
_SHAFT_SECONDS = 15  # the penalty for dropping or leaping into a lift's shaft


def on_long_survey(listener: Callable[[str], None]) -> None:
    """Call `listener` with a line of progress whenever making a graph will take seconds."""
    _listeners.append(listener)


def graph_for(level: Level, digest: str) -> Graph:
    """Return the level's graph, from the cache if it is there. `digest` identifies the map."""
    identity = f"{digest} {source_hash(graph_for)}".encode() + bytes(level.rules) + as_array(level.items).tobytes()
    path = cache_folder() / "navigation" / f"{hashlib.sha256(identity).hexdigest()[:32]}.npz"
    try:
        with np.load(path) as file:
            tables = dict(file)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        tables = _build(level)
        with contextlib.suppress(UserError, OSError):
            _store(path, tables)
    waypoints = tables.pop("waypoints").view(Waypoint.dtype)
    edges = tables.pop("edges").view(Edge.dtype)
    goals = len(level.items) + len(level.spawns) + len(level.mover_specs)
    facts = {"goal_count": goals, "regions": int(tables.pop("regions")), "has_dangers": bool(waypoints["risky"].any())}
    ends = edges[["target", "travel", "cost"]].astype(EdgeEnd.dtype)
    return Graph(waypoints=waypoints, edges=edges, edge_ends=ends, **facts, **tables)


def _store(path: Path, tables: dict[str, Array]) -> None:
    """Write a graph's tables to the cache, and delete the oldest graphs beyond the number kept."""
    buffer = io.BytesIO()
    np.savez(buffer, **tables)  # type: ignore[arg-type]
    write_atomic(path, buffer.getvalue())
    for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-_GRAPHS_KEPT]:
        old.unlink()


def _build(level: Level) -> dict[str, Array]:
    """Survey the level, and return its graph's tables by name, in the form that the cache stores."""
    waypoints = np.zeros(MAX_WAYPOINTS, Waypoint.dtype)
    edges = np.zeros(_EDGES_PER_WAYPOINT * MAX_WAYPOINTS, Edge.dtype)
    cells = np.full(TILE * TILE, -1, np.int32)
    mover_roles, buttons = roles(level)
    survey = Survey(graph=Graph(waypoints=waypoints, edges=edges, cells=cells, roles=mover_roles))
    survey.starts = starts = np.full(len(level.spawns), -1, np.int32)
    pose_for_survey(level, mover_roles, survey.scene.movers)
    explore(level, survey)
    if waypoints["deadly"].any():
        rehearse(level, survey)
    mark_doorways(level, survey.graph, survey.edge_count)
    mark_openness(level, survey.graph, survey.waypoint_count)
    waypoints = waypoints[: survey.waypoint_count]
    edges = edges[: survey.edge_count]
    goals = len(level.items) + len(level.spawns)
    if len(waypoints) * goals > _LONG_SURVEY:
        for listener in _listeners:
            listener(f"Finding routes from {len(waypoints):,} waypoints to {goals} goals. This happens once for a map.")
    has_way_back, regions = find_regions(len(waypoints), edges, starts)
    _mark_risks(waypoints, edges, has_way_back)
    _set_costs(level, waypoints, edges)
    _avoid_shafts(level, mover_roles, waypoints, edges)
    costs, exits = find_routes(level, waypoints, edges, buttons, starts)
    raw = {"waypoints": waypoints.view(np.uint8), "edges": edges.view(np.uint8), "roles": mover_roles}
    raw["goal_waypoints"] = np.array([row.argmin() if (row < UNREACHABLE).any() else -1 for row in costs], np.int32)
    return {**raw, "cells": cells, "costs": costs.T.ravel(), "exits": exits.ravel(), "regions": np.array(regions)}


def _compass_bits(edges: Array) -> Array:
    """Return the bit of the compass direction in which each edge sets off."""
    compass = np.rint(np.arctan2(edges["direction"][:, 1], edges["direction"][:, 0]) / (np.pi / 4)).astype(int) % 8
    return (1 << compass).astype(np.uint8)  # type: ignore[no-any-return]


def _mark_risks(waypoints: Array, edges: Array, has_way_back: Array) -> None:
    """Mark the ways into traps as deadly, and a direction as risky if walking that way turns deadly in three steps."""
    into_traps = edges[
        has_way_back[edges["source"]] & ~has_way_back[edges["target"]] & (edges["travel"] != Travel.LEAP)
    ]
    np.bitwise_or.at(waypoints["deadly"], into_traps["source"], _compass_bits(into_traps))
    walks = edges[edges["travel"] == Travel.WALK]
    waypoints["risky"] = waypoints["deadly"]
    for _ in range(2):
        ahead = waypoints["risky"][walks["target"]] & _compass_bits(walks)
        np.bitwise_or.at(waypoints["risky"], walks["source"], ahead)
    waypoints["wary"][edges["source"][edges["door"] >= 0]] = True
    for _ in range(3):
        waypoints["wary"][walks["source"][waypoints["wary"][walks["target"]]]] = True
    waypoints["wary"] |= waypoints["risky"] != 0


def _set_costs(level: Level, waypoints: Array, edges: Array) -> None:
    """Set each edge's cost, so that routes keep off walls and ledges where they can, and well away from what kills."""
    source = waypoints[edges["source"]]
    target = waypoints[edges["target"]]
    walking = edges["travel"] == Travel.WALK
    seconds = np.linalg.norm(target["origin"] - source["origin"], axis=1) / level.rules.physics.speed
    caution = 1 + 0.3 * (target["walkable"] != ALL_DIRECTIONS) + 0.7 * (target["ledges"] != 0)
    caution += 0.5 * (target["risky"] != 0) + 3 * (target["deadly"] != 0)
    risk_seconds = 2.0 * (target["deadly"] != 0) + 0.5 * (target["risky"] != 0) + 0.5 * (target["ledges"] != 0)
    risk_seconds += 3.0 * ((source["deadly"] != 0) & (edges["travel"] == Travel.LEAP)) + 0.5 * edges["steering"].any(
        axis=1
    )
    caution += 2 * (target["lift"] >= 0)  # stepping on a lift activates it
    penalty = np.array([_PENALTIES.get(travel, 0) for travel in Travel])[edges["travel"]]
    edges["cost"] = np.where(walking, seconds * caution, edges["cost"] + penalty + risk_seconds) + 1e-3


def _avoid_shafts(level: Level, mover_roles: Array, waypoints: Array, edges: Array) -> None:
    """Penalise edges that fall through a lift's shaft. The survey finds it empty, but in play the lift may be up."""
    ahead = waypoints["origin"][edges["source"]] + 48 * edges["direction"]
    leaps = np.isin(edges["travel"], [Travel.DROP, Travel.LEAP])
    for lift in as_array(level.mover_specs)[mover_roles == Role.LIFT]:
        inside = ((ahead > lift["mins"] + lift["rest"] - 16) & (ahead < lift["maxs"] + lift["end"] + 48)).all(axis=1)
        edges["cost"][leaps & inside] += _SHAFT_SECONDS
