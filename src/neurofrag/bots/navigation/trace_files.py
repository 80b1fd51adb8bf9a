"""Human traces: where people went while nobody was in view. Each file holds one recording's, for one map."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import platformdirs
from pydantic import Field

from neurofrag.arena import Arena
from neurofrag.bots.navigation.graph import TRACE_CHOICES, Graph, TracePoint
from neurofrag.compiled import Array, as_array
from neurofrag.files import write_atomic
from neurofrag.schemas import Schema, read_stamped, stamped

FORMAT_VERSION = 1
SUFFIX = ".traces.json"
_SHORTEST = 160  # a trace that covers less distance than this is dropped
_BREAK = 180  # a longer step between two samples ends a trace
_NEAR = 96  # a trace can be joined from a waypoint this near to it
_MIN_POINTS_LEFT = 6  # but not nearer than this to its end
_NEIGHBOURS = 32  # how many of the points near a waypoint are considered
_STRETCH = np.array([1, 1, 3])  # height counts for more, since another floor is not near
_Number = Annotated[float, Field(ge=-1e6, le=1e6)]


class TraceSet(Schema):
    """The traces of one recording on one map, as a file holds them."""

    map: str
    source: str  # who made them, such as a demo's name
    traces: list[list[tuple[_Number, _Number, _Number, bool]]]  # x, y, z, and whether a jump begins there

    def save(self) -> Path:
        """Write this among the user's traces, and return its path. Saving the same set twice leaves one file."""
        text = json.dumps(stamped("traces", FORMAT_VERSION, self.model_dump()), separators=(",", ":"))
        path = traces_folder() / f"{_stem(self.map)}-{hashlib.sha256(text.encode()).hexdigest()[:10]}{SUFFIX}"
        write_atomic(path, text)
        return path


def _stem(name: str) -> str:
    """Return a map's name in a form that is safe in a file's name."""
    return "".join(letter if letter.isalnum() else "_" for letter in name.lower())


def traces_folder() -> Path:
    """Return the folder of the user's traces."""
    return Path(os.environ.get("NEUROFRAG_TRACES") or platformdirs.user_data_path("neurofrag") / "traces")


def read_traces(path: Path) -> TraceSet:
    return read_stamped(path, "traces", FORMAT_VERSION, TraceSet)


def stored_traces(arena: Arena) -> list[TraceSet]:
    """Return all the user's traces of this arena."""
    return [read_traces(path) for path in sorted(traces_folder().glob(f"{_stem(arena.name)}-*{SUFFIX}"))]


def cut_traces(samples: Iterable[tuple[float, float, float, bool, bool]]) -> Iterator[list[tuple[float, ...]]]:
    """Yield the traces in one player's samples.

    A sample is x, y, z, whether the player is on the ground, and whether it is alive with nobody in view.
    """
    rows = np.array(list(samples), float).reshape(-1, 5)
    origins = rows[:, :3]
    _, _, height, on_ground, alone = rows.T
    steps = np.linalg.norm(np.diff(origins, axis=0), axis=1)
    jumps = np.append((np.diff(on_ground) < 0) & (np.diff(height) > 1), False)
    breaks = np.flatnonzero((steps > _BREAK) | (np.diff(alone) != 0)) + 1
    for part in np.split(np.arange(len(rows)), breaks):
        if len(part) > 1 and alone[part[0]] and steps[part[:-1]].sum() >= _SHORTEST:
            moving = part[np.append(True, steps[part[:-1]] > 1) | jumps[part]]
            yield [(*origins[index].round(1).tolist(), bool(jumps[index])) for index in moving]


def index_traces(graph: Graph, recordings: Iterable[TraceSet]) -> None:
    """Add traces to a graph, and note for each waypoint the nearest point of each of a few traces."""
    from scipy.spatial import KDTree

    traces = [np.array(trace, float) for recording in recordings for trace in recording.traces if len(trace) > 1]
    if not (traces and len(graph.waypoints)):
        return
    rows = np.concatenate(traces)
    points = np.zeros(sum(map(len, traces)), TracePoint.dtype)
    points["origin"] = rows[:, :3]
    points["jump"] = rows[:, 3]
    points["trace"] = np.repeat(np.arange(len(traces)), list(map(len, traces)))
    points["left"] = np.concatenate([np.arange(len(trace))[::-1] for trace in traces])
    entries: Array = np.full((len(graph.waypoints), TRACE_CHOICES), -1, np.int32)
    usable = np.flatnonzero(points["left"] >= _MIN_POINTS_LEFT)
    tree = KDTree(rows[usable, :3] * _STRETCH)
    _, found = tree.query(as_array(graph.waypoints)["origin"] * _STRETCH, _NEIGHBOURS, distance_upper_bound=_NEAR)
    for waypoint in np.flatnonzero(found[:, 0] < len(usable)):
        near = usable[found[waypoint][found[waypoint] < len(usable)]]
        firsts = np.sort(np.unique(points["trace"][near], return_index=True)[1])[:TRACE_CHOICES]
        entries[waypoint, : len(firsts)] = near[firsts]
    graph.trace_points = points
    graph.trace_entries = entries.ravel()
