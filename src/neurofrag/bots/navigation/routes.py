"""The stored routes: from every waypoint to every goal."""

import numpy as np

from neurofrag.bots.navigation.graph import ARRIVED, UNREACHABLE
from neurofrag.compiled import Array, as_array
from neurofrag.game.level import Level

_PICKUP = (44, 36, 36)


class _Roads:
    """Shortest paths over the links that can be used."""

    def __init__(self, waypoints: Array, links: Array, usable: Array) -> None:
        from scipy.sparse import csgraph, csr_array

        self._dijkstra = csgraph.dijkstra
        self._links = links
        self.count = len(waypoints)
        self.numbers = np.arange(len(links)) - waypoints["first_link"][links["source"]]  # among their source's
        pairs, first = np.unique(
            (links["target"].astype(np.int64) * self.count + links["source"])[usable], return_index=True
        )
        self._used = np.flatnonzero(usable)[first]
        shape = self.count, self.count
        self._backward = csr_array((links["cost"][self._used].astype(float), np.divmod(pairs, self.count)), shape=shape)
        _, parts = csgraph.connected_components(self._backward, connection="strong")
        reached = np.isfinite(csgraph.dijkstra(self._backward.T, indices=0))  # from the first spawn point
        mainland = parts == np.bincount(parts[reached]).argmax()
        self.has_way_back = self.toward(int(mainland.argmax()))[0] < UNREACHABLE

    def toward(self, end: int) -> tuple[Array, Array]:
        """Each waypoint's cost and exit."""
        seconds, onward = self._dijkstra(self._backward, indices=end, return_predecessors=True)
        source = self._links["source"][self._used]
        exits = np.full(self.count, ARRIVED, np.uint8)
        taken = onward[source] == self._links["target"][self._used]
        exits[source[taken]] = self.numbers[self._used[taken]]
        return np.minimum(seconds, UNREACHABLE), exits

    def away_from(self, start: int) -> Array:
        return self._dijkstra(self._backward.T, indices=start)  # type: ignore[no-any-return]


def find_routes(level: Level, waypoints: Array, links: Array, buttons: Array) -> tuple[Array, Array]:
    """For each goal and waypoint, the cost of getting there and the link to start on. Prices the gates' links."""
    items = as_array(level.items)["origin"]
    places = np.concatenate([items, as_array(level.spawns)["origin"]])
    shape = len(places) + len(buttons), len(waypoints)
    costs = np.full(shape, UNREACHABLE, np.float32)
    exits = np.full(shape, ARRIVED, np.uint8)
    if not len(links):
        return costs, exits
    _route_to_buttons(level, waypoints, links, buttons, costs[len(places) :], exits[len(places) :])
    roads = _Roads(waypoints, links, links["cost"] < UNREACHABLE)
    for goal, place in enumerate(places):
        apart = np.abs(waypoints["origin"] - place)
        near = (apart < (_PICKUP if goal < len(items) else 96)).all(axis=1) & roads.has_way_back
        flights = np.flatnonzero((links["item"] == goal) & roads.has_way_back[links["target"]])
        if near.any():
            end = np.where(near, apart.sum(axis=1) + 16.0 * (waypoints["deadly"] != 0), np.inf).argmin()
            costs[goal], exits[goal] = roads.toward(int(end))
        elif len(flights):  # an item in mid-air
            flight = flights[links["cost"][flights].argmin()]
            costs[goal], exits[goal] = roads.toward(links["source"][flight])
            exits[goal, links["source"][flight]] = roads.numbers[flight]
    return costs, exits


def _route_to_buttons(level: Level, waypoints: Array, links: Array, buttons: Array, costs: Array, exits: Array) -> None:
    """A gate costs the trip to a button and back, and is impassable if it would shut before then."""
    gated = np.append(buttons.any(axis=1), False)[links["door"]]
    if not gated.any():
        return
    roads = _Roads(waypoints, links, ~gated)
    own = np.flatnonzero(gated)
    sources = links["source"][own]
    gates = as_array(level.mover_specs)[links["door"][own]]
    open_for = np.where(gates["wait_ms"] < 0, np.inf, (gates["travel_ms"] + gates["wait_ms"]) / 1000)
    tolls = np.full(len(own), UNREACHABLE)
    for button in np.flatnonzero(buttons.any(axis=0)).tolist():
        machine = level.mover_specs[button]
        outside = np.maximum([*machine.mins] - waypoints["origin"], waypoints["origin"] - [*machine.maxs])
        gaps = np.maximum(outside, 0).sum(axis=1)
        costs[button], exits[button] = roads.toward(int(gaps.argmin()))
        back = roads.away_from(int(gaps.argmin()))[sources]
        toll = costs[button, sources] + back + 1.0
        better = buttons[links["door"][own], button] & (gaps.min() < 64) & (back < open_for + 0.5) & (toll < tolls)
        tolls[better] = toll[better]
        links["button"][own[better]] = button
    # Only the link that enters a doorway pays.
    entering = np.isin(sources, links["target"][~gated])
    links["cost"][own[entering]] += tolls[entering].astype(np.float32)
