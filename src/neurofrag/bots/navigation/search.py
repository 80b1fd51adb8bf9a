"""A*, for places that are not goals and so have no stored route."""

from typing import Annotated

from neurofrag.bots.navigation.graph import UNREACHABLE, Graph
from neurofrag.compiled import Struct, Table, kernel, local

_BUCKETS = 4096  # in the hash table of waypoints met; the search settles for its best guess when that is half full
_PROBE_STEP = 61  # odd, so that probing reaches every bucket


class Path(Struct):
    """A way through the graph, as a list of edges."""

    length: int
    edges: Annotated[Table[int], 128]  # of a longer way, only the first edges


class _Visit(Struct):
    """What the search knows of one waypoint."""

    edge: int  # the edge that led here, or -1 at the start
    cost: float
    done: bool  # whether its cost is final


class _Entry(Struct):
    """A visit that waits in the heap, with the estimated cost of the whole way through it."""

    estimate: float
    bucket: int


class _Search(Struct):
    """A search's working memory: a binary heap of `size` entries, and a hash table of visits."""

    size: int
    heap: Annotated[Table[_Entry], 2 * _BUCKETS]
    waypoints: Annotated[Table[int], _BUCKETS]  # of the visits, or -1 in a free bucket
    visits: Annotated[Table[_Visit], _BUCKETS]


@kernel
def _find_bucket(search: _Search, waypoint: int) -> int:
    """Return the bucket that holds a waypoint's visit, or else the free one where it belongs."""
    bucket = waypoint & (_BUCKETS - 1)
    while search.waypoints[bucket] != waypoint and search.waypoints[bucket] >= 0:
        bucket = (bucket + _PROBE_STEP) & (_BUCKETS - 1)
    return bucket


@kernel
def _push(search: _Search, estimate: float, bucket: int) -> None:
    """Add a bucket to the heap."""
    heap = search.heap
    at = search.size
    search.size += 1
    while at and heap[(at - 1) >> 1].estimate > estimate:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at].estimate = estimate
    heap[at].bucket = bucket


@kernel
def _pop(search: _Search) -> int:
    """Remove the entry with the least estimate from the heap, and return its bucket."""
    heap = search.heap
    at = 0
    bucket = heap[0].bucket
    search.size -= 1
    last = heap[search.size]
    while 2 * at + 1 < search.size:
        child = 2 * at + 1
        child += child + 1 < search.size and heap[child + 1].estimate < heap[child].estimate
        if heap[child].estimate >= last.estimate:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = last
    return bucket


@kernel
def _landmark(graph: Graph, waypoint: int) -> int:
    """Return the goal that is quickest to reach from a waypoint."""
    row = waypoint * graph.goal_count
    best = 0
    for goal in range(graph.goal_count - len(graph.roles)):  # routes to buttons avoid gates
        if graph.costs[row + goal] < graph.costs[row + best]:
            best = goal
    return best


@kernel
def find_path(graph: Graph, start: int, end: int, path: Path) -> float:
    """Fill `path` and return its cost. If `end` is too far or cut off, the path only leads toward it.

    The heuristic is the triangle inequality on the stored costs to a landmark near `end`, so unlike distance it
    never overestimates a way through a teleporter.
    """
    search = local(_Search)
    goals = graph.goal_count
    landmark = _landmark(graph, end)
    for bucket in range(_BUCKETS):
        search.waypoints[bucket] = -1
    beyond = graph.costs[end * goals + landmark]
    search.size = 0
    met = 1
    best = _find_bucket(search, start)  # the finished visit that seems nearest to `end`
    best_left = UNREACHABLE  # its estimated cost from there; negative once it is `end` itself
    visit = search.visits[best]
    search.waypoints[best] = start
    visit.edge = -1
    visit.cost = 0.0
    visit.done = False
    _push(search, 0.0, best)
    while search.size and met < _BUCKETS // 2 and search.size < _BUCKETS and best_left >= 0.0:
        bucket = _pop(search)
        visit = search.visits[bucket]
        if visit.done:
            continue
        visit.done = True
        at = search.waypoints[bucket]
        waypoint = graph.waypoints[at]
        left = abs(graph.costs[at * goals + landmark] - beyond) if at != end else -1.0
        if left < best_left:
            best = bucket
            best_left = left
        for index in range(waypoint.first_edge, waypoint.first_edge + waypoint.edge_count):
            edge = graph.edge_ends[index]
            next_bucket = _find_bucket(search, edge.target)
            cost = visit.cost + edge.cost
            onward = search.visits[next_bucket]
            is_new = search.waypoints[next_bucket] < 0
            if cost < UNREACHABLE and (is_new or (cost < onward.cost and not onward.done)):
                met += is_new
                search.waypoints[next_bucket] = edge.target
                onward.edge = index
                onward.cost = cost
                onward.done = False
                estimate = max(0.0, graph.costs[edge.target * goals + landmark] - beyond)
                _push(search, cost + estimate, next_bucket)
    _write_path(graph, search, best, path)
    return search.visits[best].cost


@kernel
def _write_path(graph: Graph, search: _Search, last: int, path: Path) -> None:
    """Fill `path` with the edges that lead to the visit in the bucket `last`, by following them backward."""
    steps = 0
    bucket = last
    while search.visits[bucket].edge >= 0:
        steps += 1
        bucket = _find_bucket(search, graph.edges[search.visits[bucket].edge].source)
    path.length = min(steps, len(path.edges))
    bucket = last
    for step in range(steps - 1, -1, -1):
        if step < path.length:
            path.edges[step] = search.visits[bucket].edge
        bucket = _find_bucket(search, graph.edges[search.visits[bucket].edge].source)
