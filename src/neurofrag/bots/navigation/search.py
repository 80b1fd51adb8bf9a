"""A*, for places that are not goals and so have no stored route."""

from typing import Annotated

from neurofrag.bots.navigation.graph import UNREACHABLE, Graph
from neurofrag.compiled import Struct, Table, kernel, local

_SLOTS = 4096  # of the table of waypoints met; the search settles for its best guess when that is half full


class Path(Struct):
    length: int
    links: Annotated[Table[int], 128]  # the first links of the way


class _Visit(Struct):
    waypoint: int  # -1: a free slot
    link: int  # that led here
    cost: float
    done: bool


class _Entry(Struct):
    estimate: float
    slot: int


class _Search(Struct):
    size: int
    heap: Annotated[Table[_Entry], 2 * _SLOTS]
    visits: Annotated[Table[_Visit], _SLOTS]


@kernel
def _slot(search: _Search, waypoint: int) -> int:
    slot = waypoint & (_SLOTS - 1)
    while search.visits[slot].waypoint != waypoint and search.visits[slot].waypoint >= 0:
        slot = (slot + 61) & (_SLOTS - 1)
    return slot


@kernel
def _push(search: _Search, estimate: float, slot: int) -> None:
    heap = search.heap
    at = search.size
    search.size += 1
    while at and heap[(at - 1) >> 1].estimate > estimate:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at].estimate = estimate
    heap[at].slot = slot


@kernel
def _pop(search: _Search) -> int:
    heap = search.heap
    at = 0
    slot = heap[0].slot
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
    return slot


@kernel
def _landmark(graph: Graph, waypoint: int) -> int:
    """The goal that is quickest to reach from here."""
    row = waypoint * graph.goal_count
    best = 0
    for goal in range(graph.goal_count - len(graph.roles)):  # routes to buttons avoid gates
        if graph.costs[row + goal] < graph.costs[row + best]:
            best = goal
    return best


@kernel
def find_path(graph: Graph, start: int, end: int, path: Path) -> float:
    """Fill `path` and give its cost. If `end` is too far or cut off, the path only leads toward it.

    The heuristic is the triangle inequality on the stored costs to a landmark near `end`, so unlike distance it
    never overestimates a way through a teleporter.
    """
    search = local(_Search)
    goals = graph.goal_count
    landmark = _landmark(graph, end)
    for slot in range(_SLOTS):
        search.visits[slot].waypoint = -1
    beyond = graph.costs[end * goals + landmark]
    search.size, met, best, best_left = 0, 1, _slot(search, start), UNREACHABLE
    visit = search.visits[best]
    visit.waypoint = start
    visit.link = -1
    visit.cost = 0.0
    visit.done = False
    _push(search, 0.0, best)
    while search.size and met < _SLOTS // 2 and search.size < _SLOTS and best_left >= 0.0:
        slot = _pop(search)
        visit = search.visits[slot]
        if visit.done:
            continue
        visit.done = True
        waypoint = graph.waypoints[visit.waypoint]
        left = abs(graph.costs[visit.waypoint * goals + landmark] - beyond) if visit.waypoint != end else -1.0
        if left < best_left:
            best = slot
            best_left = left
        for index in range(waypoint.first_link, waypoint.first_link + waypoint.link_count):
            link = graph.links[index]
            next_slot = _slot(search, link.target)
            cost = visit.cost + link.cost
            onward = search.visits[next_slot]
            if cost < UNREACHABLE and (onward.waypoint < 0 or (cost < onward.cost and not onward.done)):
                met += onward.waypoint < 0
                onward.waypoint = link.target
                onward.link = index
                onward.cost = cost
                onward.done = False
                _push(search, cost + max(0.0, graph.costs[link.target * goals + landmark] - beyond), next_slot)
    _write_path(graph, search, best, path)
    return search.visits[best].cost


@kernel
def _write_path(graph: Graph, search: _Search, last: int, path: Path) -> None:
    steps = 0
    slot = last
    while search.visits[slot].link >= 0:
        steps = steps + 1
        slot = _slot(search, graph.links[search.visits[slot].link].source)
    path.length = min(steps, len(path.links))
    slot = last
    for step in range(steps - 1, -1, -1):
        if step < path.length:
            path.links[step] = search.visits[slot].link
        slot = _slot(search, graph.links[search.visits[slot].link].source)
