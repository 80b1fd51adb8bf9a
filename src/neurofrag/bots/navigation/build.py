"""Making a level's graph: the survey, the costs of links and the routes to every goal, with a disk cache."""

import contextlib
import hashlib
import io
import zipfile
from pathlib import Path

import numpy as np

from neurofrag.bots.navigation.graph import TILE, Edge, Graph, Role, Travel, Waypoint
from neurofrag.bots.navigation.machinery import mark_doorways, pose_for_survey, roles
from neurofrag.bots.navigation.routes import find_routes
from neurofrag.bots.navigation.survey import Survey, explore
from neurofrag.compiled import Array, as_array
from neurofrag.compiled.cache import source_hash
from neurofrag.errors import UserError
from neurofrag.files import cache_folder, write_atomic
from neurofrag.game.level import Level

MAX_WAYPOINTS = 120_000
_PENALTIES = {Travel.SWIM: 0.2, Travel.DROP: 0.15, Travel.HOP: 0.5, Travel.LEAP: 0.8, Travel.RIDE: 1.0}  # seconds
_GRAPHS_KEPT = 200


def graph_for(level: Level, digest: str) -> Graph:
    """The level's graph, from the cache if it is there. `digest` identifies the map."""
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
    links = tables.pop("links").view(Edge.dtype)
    goals = len(level.items) + len(level.spawns) + len(level.mover_specs)
    return Graph(waypoints=waypoints, links=links, goal_count=goals, **tables)


def _store(path: Path, tables: dict[str, Array]) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **tables)
    write_atomic(path, buffer.getvalue())
    for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-_GRAPHS_KEPT]:
        old.unlink()


def _build(level: Level) -> dict[str, Array]:
    waypoints = np.zeros(MAX_WAYPOINTS, Waypoint.dtype)
    links = np.zeros(10 * MAX_WAYPOINTS, Edge.dtype)
    cells = np.full(TILE * TILE, -1, np.int32)
    kinds, buttons = roles(level)
    survey = Survey(graph=Graph(waypoints=waypoints, links=links, cells=cells, roles=kinds))
    pose_for_survey(level, kinds, survey.scene.movers)
    explore(level, survey)
    mark_doorways(level, survey.graph, survey.link_count)
    waypoints = waypoints[: survey.waypoint_count]
    links = links[: survey.link_count]
    _mark_risks(waypoints, links)
    _price(level, waypoints, links)
    _avoid_shafts(level, kinds, waypoints, links)
    costs, exits = find_routes(level, waypoints, links, buttons)
    raw = {"waypoints": waypoints.view(np.uint8), "links": links.view(np.uint8), "roles": kinds}
    return {**raw, "cells": cells, "costs": costs.T.ravel(), "exits": exits.ravel()}


def _mark_risks(waypoints: Array, links: Array) -> None:
    """A direction is risky if it, or one beside it, turns deadly within three steps."""
    walks = links[links["travel"] == Travel.WALK]
    compass = np.rint(np.arctan2(walks["direction"][:, 1], walks["direction"][:, 0]) / (np.pi / 4)).astype(int) % 8
    waypoints["risky"] = waypoints["deadly"]
    for _ in range(2):
        ahead = waypoints["risky"][walks["target"]] & (1 << compass).astype(np.uint8)
        np.bitwise_or.at(waypoints["risky"], walks["source"], ahead)


def _price(level: Level, waypoints: Array, links: Array) -> None:
    """Routes keep off walls and ledges where they can, and well away from what kills."""
    source = waypoints[links["source"]]
    target = waypoints[links["target"]]
    walking = links["travel"] == Travel.WALK
    seconds = np.linalg.norm(target["origin"] - source["origin"], axis=1) / level.rules.physics.speed
    caution = 1 + 0.3 * (target["walkable"] != 255) + 0.7 * (target["ledges"] != 0)
    caution += 0.5 * (target["risky"] != 0) + 3 * (target["deadly"] != 0)
    daring = 2.0 * (target["deadly"] != 0) + 0.5 * (target["risky"] != 0) + 0.5 * (target["ledges"] != 0)
    daring += 3.0 * ((source["deadly"] != 0) & (links["travel"] == Travel.LEAP)) + 0.5 * links["steering"].any(axis=1)
    caution += 2 * (target["lift"] >= 0)  # stepping on a lift sets it off
    penalty = np.array([_PENALTIES.get(travel, 0) for travel in Travel])[links["travel"]]
    links["cost"] = np.where(walking, seconds * caution, links["cost"] + penalty + daring) + 1e-3


def _avoid_shafts(level: Level, kinds: Array, waypoints: Array, links: Array) -> None:
    """A lift may be up, and then it fills the shaft that the survey dropped down."""
    ahead = waypoints["origin"][links["source"]] + 48 * links["direction"]
    leaps = np.isin(links["travel"], [Travel.DROP, Travel.LEAP])
    for lift in as_array(level.mover_specs)[kinds == Role.LIFT]:
        inside = ((ahead > lift["mins"] + lift["rest"] - 16) & (ahead < lift["maxs"] + lift["end"] + 48)).all(axis=1)
        links["cost"][leaps & inside] += 15
