"""Dijkstra's algorithm, from every waypoint to one. A map needs it once for each goal, so it is compiled."""

import math

from neurofrag.bots.navigation.graph import ARRIVED
from neurofrag.compiled import F64, U8, Struct, Table, kernel


class Arrival(Struct):
    """An edge, as seen from the waypoint that it leads to."""

    source: int
    cost: float
    exit: int  # its number among its source's edges


class Queued(Struct):
    seconds: F64
    waypoint: int


class Dijkstra(Struct):
    """A graph with its edges reversed, and room for one search."""

    first_arrival: Table[int]  # of each waypoint, and then their total
    arrivals: Table[Arrival]
    heap: Table[Queued]  # room for every arrival, and one more
    queued: int
    seconds: Table[F64]  # the results, for each waypoint
    exits: Table[U8]


@kernel
def _comes_before(seconds: float, waypoint: int, other: Queued) -> bool:
    return seconds < other.seconds or (seconds == other.seconds and waypoint > other.waypoint)


@kernel
def _push(search: Dijkstra, seconds: float, waypoint: int) -> None:
    heap = search.heap
    place = search.queued
    search.queued += 1
    while place and _comes_before(seconds, waypoint, heap[(place - 1) >> 1]):
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place].seconds = seconds
    heap[place].waypoint = waypoint


@kernel
def _drop_first(search: Dijkstra) -> None:
    heap = search.heap
    search.queued -= 1
    count = search.queued
    last = heap[count]
    place = 0
    child = 1
    while child < count:
        child += child + 1 < count and _comes_before(heap[child + 1].seconds, heap[child + 1].waypoint, heap[child])
        if _comes_before(last.seconds, last.waypoint, heap[child]):
            break
        heap[place] = heap[child]
        place = child
        child = 2 * place + 1
    heap[place] = last


@kernel
def search_toward(search: Dijkstra, end: int) -> None:
    """Find each waypoint's cost of reaching `end`, which may be infinite, and the edge to start on."""
    seconds = search.seconds
    for waypoint in range(len(seconds)):
        seconds[waypoint] = math.inf
        search.exits[waypoint] = ARRIVED
    seconds[end] = 0.0
    search.queued = 0
    _push(search, 0.0, end)
    while search.queued:
        waypoint = search.heap[0].waypoint
        so_far = search.heap[0].seconds
        _drop_first(search)
        if so_far > seconds[waypoint]:  # it was reached again, sooner
            continue
        for index in range(search.first_arrival[waypoint], search.first_arrival[waypoint + 1]):
            arrival = search.arrivals[index]
            if so_far + arrival.cost < seconds[arrival.source]:
                seconds[arrival.source] = so_far + arrival.cost
                search.exits[arrival.source] = arrival.exit
                _push(search, so_far + arrival.cost, arrival.source)
