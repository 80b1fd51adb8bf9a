"""Making a level's graph: the survey, the costs of links and the routes to every goal, with a disk cache."""

import contextlib
import hashlib
import io
import zipfile
from pathlib import Path

import numpy as np

from neurofrag.arena.solids import Array
from neurofrag.bots.navigation.graph import ARRIVED, TILE, UNREACHABLE, Graph, Link, Travel, Waypoint
from neurofrag.bots.navigation.survey import Survey, explore
from neurofrag.compiled import as_array
from neurofrag.compiled.cache import source_hash
from neurofrag.errors import UserError
from neurofrag.files import cache_folder, write_atomic
from neurofrag.game.level import Level

MAX_WAYPOINTS = 120_000
_PENALTIES = {Travel.SWIM: 0.2, Travel.DROP: 0.15, Travel.HOP: 0.5, Travel.LEAP: 0.8}  # seconds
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
    waypoints, links = tables.pop("waypoints").view(Waypoint.dtype), tables.pop("links").view(Link.dtype)
    return Graph(waypoints=waypoints, links=links, goal_count=len(level.items) + len(level.spawns), **tables)


def _store(path: Path, tables: dict[str, Array]) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **tables)
    write_atomic(path, buffer.getvalue())
    for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-_GRAPHS_KEPT]:
        old.unlink()


def _build(level: Level) -> dict[str, Array]:
    waypoints, links = np.zeros(MAX_WAYPOINTS, Waypoint.dtype), np.zeros(10 * MAX_WAYPOINTS, Link.dtype)
    cells = np.full(TILE * TILE, -1, np.int32)
    survey = Survey(graph=Graph(waypoints=waypoints, links=links, cells=cells))
    explore(level, survey)
    waypoints, links = waypoints[: survey.waypoint_count], links[: survey.link_count]
    _mark_risks(waypoints, links)
    _price(level, waypoints, links)
    costs, exits = _routes(level, waypoints, links)
    raw = {"waypoints": waypoints.view(np.uint8), "links": links.view(np.uint8)}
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
    source, target = waypoints[links["source"]], waypoints[links["target"]]
    walking = links["travel"] == Travel.WALK
    seconds = np.linalg.norm(target["origin"] - source["origin"], axis=1) / level.rules.physics.speed
    caution = 1 + 0.3 * (target["walkable"] != 255) + 0.7 * (target["ledges"] != 0)
    caution += 0.5 * (target["risky"] != 0) + 3 * (target["deadly"] != 0)
    daring = 2.0 * (target["deadly"] != 0) + 0.5 * (target["risky"] != 0) + 0.5 * (target["ledges"] != 0)
    daring += 3.0 * ((source["deadly"] != 0) & (links["travel"] == Travel.LEAP)) + 0.5 * links["steering"].any(axis=1)
    penalty = np.array([_PENALTIES.get(travel, 0) for travel in Travel])[links["travel"]]
    links["cost"] = np.where(walking, seconds * caution, links["cost"] + penalty + daring) + 1e-3


def _routes(level: Level, waypoints: Array, links: Array) -> tuple[Array, Array]:
    """For each goal and waypoint, the cost of getting there and the link to start on."""
    from scipy.sparse import csgraph, csr_array

    items = as_array(level.items)["origin"]
    places = np.concatenate([items, as_array(level.spawns)["origin"]])
    count, goals = len(waypoints), len(places)
    costs, exits = (
        np.full((goals, count), UNREACHABLE, np.float32),
        np.full((goals, count), ARRIVED, np.uint8),
    )
    if not len(links):
        return costs, exits
    source, target, cost = links["source"], links["target"], links["cost"].astype(float)
    numbers = np.arange(len(links)) - waypoints["first_link"][source]
    pairs, first = np.unique(target.astype(np.int64) * count + source, return_index=True)
    backward = csr_array((cost[first], np.divmod(pairs, count)), shape=(count, count))
    _, parts = csgraph.connected_components(backward, connection="strong")
    mainland = np.flatnonzero(parts == np.bincount(parts).argmax())[0]
    has_way_back = np.isfinite(csgraph.dijkstra(backward, indices=mainland))

    for goal, place in enumerate(places):
        apart = np.abs(waypoints["origin"] - place)
        near = (apart < ([44, 44, 36] if goal < len(items) else 96)).all(axis=1) & has_way_back
        flights = np.flatnonzero((links["item"] == goal) & has_way_back[target])
        if near.any():
            end, last = (
                np.where(near, apart.sum(axis=1) + 16.0 * (waypoints["deadly"] != 0), np.inf).argmin(),
                ARRIVED,
            )
        elif len(flights):  # an item in mid-air
            flight = flights[cost[flights].argmin()]
            end, last = source[flight], numbers[flight]
        else:
            continue
        seconds, onward = csgraph.dijkstra(backward, indices=end, return_predecessors=True)
        taken = first[onward[source[first]] == target[first]]
        costs[goal], exits[goal, source[taken]], exits[goal, end] = (
            np.minimum(seconds, UNREACHABLE),
            numbers[taken],
            last,
        )
    return costs, exits
