"""The stored routes: from every waypoint to every goal."""

import numpy as np

from neurofrag.bots.navigation.graph import ARRIVED, UNREACHABLE
from neurofrag.compiled import Array, as_array
from neurofrag.game.level import Level

_PICKUP = (44, 36, 36)  # a player takes an item from this far away on each axis
_SPAWN_REACH = 96  # a waypoint this near to a spawn point can stand for it
_BUTTON_REACH = 64  # and one this near to a button
_DEADLY_PENALTY = 16.0  # a waypoint beside something deadly counts as this much further from a goal


class _ShortestPaths:
    """Dijkstra's algorithm over the usable edges.

    `has_way_back` says which waypoints lead to the main part of the level, so that a bot is not trapped there.
    """

    def __init__(self, waypoints: Array, edges: Array, usable: Array) -> None:
        from scipy.sparse import csgraph, csr_array

        self._dijkstra = csgraph.dijkstra
        self._edges = edges
        self.count = len(waypoints)
        self.exit_numbers = np.arange(len(edges)) - waypoints["first_edge"][edges["source"]]  # among its source's
        pairs, first = np.unique(
            (edges["target"].astype(np.int64) * self.count + edges["source"])[usable], return_index=True
        )
        self._used = np.flatnonzero(usable)[first]
        shape = self.count, self.count
        self._backward = csr_array((edges["cost"][self._used].astype(float), np.divmod(pairs, self.count)), shape=shape)
        _, parts = csgraph.connected_components(self._backward, connection="strong")
        reached = np.isfinite(csgraph.dijkstra(self._backward.T, indices=0))  # from the first spawn point
        largest_part = parts == np.bincount(parts[reached]).argmax()
        self.has_way_back = self.toward(int(largest_part.argmax()))[0] < UNREACHABLE

    def toward(self, end: int) -> tuple[Array, Array]:
        """Return each waypoint's cost of reaching `end`, and which of its edges to start on."""
        seconds, onward = self._dijkstra(self._backward, indices=end, return_predecessors=True)
        source = self._edges["source"][self._used]
        exits = np.full(self.count, ARRIVED, np.uint8)
        taken = onward[source] == self._edges["target"][self._used]
        exits[source[taken]] = self.exit_numbers[self._used[taken]]
        return np.minimum(seconds, UNREACHABLE), exits

    def away_from(self, start: int) -> Array:
        """Return the cost of reaching each waypoint from `start`."""
        return self._dijkstra(self._backward.T, indices=start)  # type: ignore[no-any-return]


def find_routes(level: Level, waypoints: Array, edges: Array, buttons: Array) -> tuple[Array, Array]:
    """Return, for each goal and waypoint, the cost of getting there and the edge to start on.

    The edges that pass through gates are given their button, and its cost.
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
    for goal, place in enumerate(places):
        apart = np.abs(waypoints["origin"] - place)
        near = (apart < (_PICKUP if goal < len(items) else _SPAWN_REACH)).all(axis=1) & paths.has_way_back
        flights = np.flatnonzero((edges["item"] == goal) & paths.has_way_back[edges["target"]])
        if near.any():
            end = np.where(near, apart.sum(axis=1) + _DEADLY_PENALTY * (waypoints["deadly"] != 0), np.inf).argmin()
            costs[goal], exits[goal] = paths.toward(int(end))
        elif len(flights):  # an item in mid-air
            flight = flights[edges["cost"][flights].argmin()]
            costs[goal], exits[goal] = paths.toward(edges["source"][flight])
            exits[goal, edges["source"][flight]] = paths.exit_numbers[flight]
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
