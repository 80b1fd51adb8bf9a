import numpy as np
import pytest

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.controllers.deathmatch.state import DeathmatchState
from neurofrag.bots.core.place_facts import WEIGHTS
from neurofrag.bots.core.place_scores import most_for_a_point, point_score
from neurofrag.compiled import as_array, kernel, pointee
from neurofrag.play.match import Match

REACH = 320


@kernel
def margin(nav_level, slot, weights, waypoint: int) -> float:
    """Return by how much a waypoint's score is under the bound."""
    state = pointee(DeathmatchState, slot.controller.state)
    level, graph = nav_level.level, nav_level.graph
    score = point_score(level, graph, slot.own_view, state.memory, state.knowledge, weights.values, waypoint)
    return most_for_a_point(level, weights.values, REACH) - score


@pytest.mark.parametrize("facts", [1, 2, WEIGHTS])
def test_no_point_within_reach_beats_the_bound_by_which_cover_is_skipped(facts):
    match = Match(load_arena("varied-3"), [load_bot("champion")] * 6, seed=1)
    slot = match.slots[0]
    origins = as_array(match.nav_level.graph.waypoints)["origin"]
    weights = slot.controller.state.controls.copy()
    values = as_array(weights.values)
    rng = np.random.default_rng(facts)
    margins = []
    for _ in range(400):
        match.advance(5)
        values[:] = 0
        values[rng.choice(WEIGHTS, facts, replace=False)] = rng.uniform(-1, 1, facts)
        near = np.flatnonzero(np.linalg.norm(origins - [*slot.own_view.me.origin], axis=1) < REACH)
        margins += [margin(match.nav_level, slot, weights, waypoint) for waypoint in near[::7].tolist()]
    assert len(margins) > 1000 and min(margins) > -1e-6 and max(margins) > 0.5
