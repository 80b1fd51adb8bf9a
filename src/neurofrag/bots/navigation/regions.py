"""The parts of a level in which play goes on, and the traps from which there is no way back to one."""

import numpy as np

from neurofrag.compiled import Array

_LEAST_SHARE = 0.15  # of the largest region's waypoints; a spawn point shut in less than this is in a trap


def find_regions(count: int, edges: Array, starts: Array) -> tuple[Array, int]:
    """Return which of `count` waypoints lead to a region, and how many regions there are with no way between them.

    A region is the largest set of waypoints that all lead to each other, of those that one of the `starts` leads to.
    """
    from scipy.sparse import csgraph, csr_array

    starts = np.unique(starts[starts >= 0])
    if not len(starts):
        return np.ones(count, bool), 1
    forward = csr_array((np.ones(len(edges)), (edges["source"], edges["target"])), shape=(count, count))
    _, parts = csgraph.connected_components(forward, connection="strong")
    sizes = np.bincount(parts)
    reach = {}  # the parts that each start's part leads to
    for start in starts.tolist():
        if parts[start] not in reach:
            reach[parts[start]] = np.unique(parts[csgraph.breadth_first_order(forward, start, True, False)])
    largest = {int(reached[sizes[reached].argmax()]) for reached in reach.values()}
    regions = [part for part in largest if sizes[part] >= _LEAST_SHARE * sizes[list(largest)].max()]
    backward = forward.T.tocsr()
    leads_to_one = np.zeros(count, bool)
    apart = 0
    for part in regions:
        sources = csgraph.breadth_first_order(backward, int((parts == part).argmax()), True, False)
        leads_to_one[sources] = True
        apart += np.isin(regions, parts[sources]).sum() == 1  # no other region leads to it
    return leads_to_one, max(int(apart), 1)
