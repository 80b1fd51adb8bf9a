"""The stored routes: from every waypoint to every goal."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from neurofrag.bots.navigation.graph import ARRIVED, UNREACHABLE
from neurofrag.bots.navigation.regions import find_regions
from neurofrag.bots.navigation.shortest_paths import Arrival, Dijkstra, Queued, search_toward
from neurofrag.compiled import Array, as_array
from neurofrag.game.level import Level

_PICKUP = (44, 36, 36)  # a player takes an item from this far away on each axis
_SPAWN_REACH = 96  # a waypoint this near to a spawn point can stand for it
_BUTTON_REACH = 64  # and one this near to a button
_THREADS = 4
_DEADLY_PENALTY = 16.0  # a waypoint beside something deadly counts as this much further from a goal


class _ShortestPaths:
    """Shortest paths over the usable edges."""

    def __init__(self, waypoints: Array, edges: Array, usable: Array) -> None:
        from scipy.sparse import csgraph, csr_array

        self._dijkstra = csgraph.dijkstra
        self.count = len(waypoints)
        self.exit_numbers = np.arange(len(edges)) - waypoints["first_edge"][edges["source"]]  # among its source's
        pairs, first = np.unique(
            (edges["target"].astype(np.int64) * self.count + edges["source"])[usable], return_index=True
        )
        used = np.flatnonzero(usable)[first]  # in order of target
        self._arrivals = np.zeros(len(used), Arrival.dtype)
        self._arrivals["source"] = edges["source"][used]
        self._arrivals["cost"] = edges["cost"][used]
        self._arrivals["exit"] = self.exit_numbers[used]
        self._first_arrival = np.searchsorted(edges["target"][used], np.arange(self.count + 1)).astype(np.int32)
        shape = self.count, self.count
        rows, columns = np.array(np.divmod(pairs, self.count), np.int32)  # older SciPy takes no wider index
        self._backward = csr_array((edges["cost"][used].astype(float), (rows, columns)), shape=shape)

    def toward(self, end: int) -> tuple[Array, Array]:
        """Return each waypoint's cost of reaching `end`, and which of its edges to start on."""
        seconds = np.empty(self.count)
        exits = np.empty(self.count, np.uint8)
        heap = np.empty(len(self._arrivals) + 1, Queued.dtype)
        tables = {"first_arrival": self._first_arrival, "arrivals": self._arrivals, "heap": heap}
        search_toward(Dijkstra(**tables, seconds=seconds, exits=exits), end)
        return np.minimum(seconds, UNREACHABLE), exits

    def away_from(self, start: int) -> Array:
        """Return the cost of reaching each waypoint from `start`."""
        return self._dijkstra(self._backward.T, indices=start)  # type: ignore[no-any-return]


def find_routes(level: Level, waypoints: Array, edges: Array, buttons: Array, starts: Array) -> tuple[Array, Array]:
    """Return, for each goal and waypoint, the cost of getting there and the edge to start on.

    The edges that pass through gates are given their button, and its cost. Waypoints are marked if they are trapped.
    """
    items = as_array(level.items)["origin"]
    places = np.concatenate([items, as_array(level.spawns)["origin"]])
    shape = len(places) + len(buttons), len(waypoints)
    costs = np.full(shape, UNREACHABLE, np.float32)
    exits = np.full(shape, ARRIVED, np.uint8)
    if not len(edges):
        return costs, exits
    _route_to_buttons(level, waypoints, edges, buttons, costs[len(places) :], exits[len(places) :])
    paths = _ShortestPaths(waypoints, edges, edges["cost"] < UNREACHABLE)
    has_way_back, _ = find_regions(len(waypoints), edges[edges["cost"] < UNREACHABLE], starts)
    waypoints["trapped"] = ~has_way_back
    all_flights = np.flatnonzero((edges["item"] >= 0) & has_way_back[edges["target"]])
    eastings = waypoints["origin"][:, 0].copy()

    def route_to(goal: int) -> None:
        nearby = np.flatnonzero((np.abs(eastings - places[goal, 0]) < _SPAWN_REACH) & has_way_back)
        apart = np.abs(waypoints["origin"][nearby] - places[goal])
        near = (apart < (_PICKUP if goal < len(items) else _SPAWN_REACH)).all(axis=1)
        flights = all_flights[edges["item"][all_flights] == goal]
        if near.any():
            distances = apart.sum(axis=1) + _DEADLY_PENALTY * (waypoints["deadly"][nearby] != 0)
            costs[goal], exits[goal] = paths.toward(int(nearby[np.where(near, distances, np.inf).argmin()]))
        elif len(flights):  # an item in mid-air
            flight = flights[edges["cost"][flights].argmin()]
            costs[goal], exits[goal] = paths.toward(edges["source"][flight])
            exits[goal, edges["source"][flight]] = paths.exit_numbers[flight]

    with ThreadPoolExecutor(_THREADS) as pool:
        list(
            pool.map(
                route_to, [goal for goal in range(len(places)) if goal >= len(items) or not level.items[goal].hidden]
            )
        )
    return costs, exits


def _route_to_buttons(level: Level, waypoints: Array, edges: Array, buttons: Array, costs: Array, exits: Array) -> None:
    """Fill the routes to the buttons, and add to each gate's edges the cost of the trip to a button and back.

    A gate is impassable if it would shut before the bot got back.
    """
    gated = np.append(buttons.any(axis=1), False)[edges["door"]]
    if not gated.any():
        return
    paths = _ShortestPaths(waypoints, edges, ~gated)
    own = np.flatnonzero(gated)
    sources = edges["source"][own]
    gates = as_array(level.mover_specs)[edges["door"][own]]
    open_for = np.where(gates["wait_ms"] < 0, np.inf, (gates["travel_ms"] + gates["wait_ms"]) / 1000)
    detours = np.full(len(own), UNREACHABLE)
    for button in np.flatnonzero(buttons.any(axis=0)).tolist():
        spec = level.mover_specs[button]
        outside = np.maximum([*spec.mins] - waypoints["origin"], waypoints["origin"] - [*spec.maxs])
        gaps = np.maximum(outside, 0).sum(axis=1)
        costs[button], exits[button] = paths.toward(int(gaps.argmin()))
        back = paths.away_from(int(gaps.argmin()))[sources]
        detour = costs[button, sources] + back + 1.0
        better = (
            buttons[edges["door"][own], button]
            & (gaps.min() < _BUTTON_REACH)
            & (back < open_for + 0.5)
            & (detour < detours)
        )
        detours[better] = detour[better]
        edges["button"][own[better]] = button
    # Only the edge that enters a doorway pays.
    entering = np.isin(sources, edges["target"][~gated])
    edges["cost"][own[entering]] += detours[entering].astype(np.float32)
