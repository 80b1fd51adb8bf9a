import numpy as np
import pytest
from support import HALL, arena_from

from neurofrag.arena import load_arena
from neurofrag.arena.casting import blocker, cast_brushes
from neurofrag.arena.clusters import cluster_at, potentially_visible
from neurofrag.arena.geometry import BLOCKS_PLAYERS, SOLID
from neurofrag.compiled import Vec3, as_array
from neurofrag.compiled.vectors import ZERO


def brute_force(geometry, start, end, half):
    """Return the fraction at which a box first meets any brush, found without a tree."""
    planes = as_array(geometry.planes)
    best = 1.0
    brushes = as_array(geometry.brushes)
    for brush in brushes[brushes["contents"] & SOLID != 0]:
        own = planes[brush["first_plane"] :][: brush["plane_count"]]
        normals = np.vstack([np.eye(3), -np.eye(3), own["normal"]])
        distances = np.hstack([brush["maxs"], -brush["mins"], own["distance"]]) + np.abs(normals) @ half
        before = normals @ start - distances
        after = normals @ end - distances
        if (before <= 0).all():
            return None
        if not ((before > 0) & ((after >= 0.125) | (after >= before))).any():
            enter = ((before - 0.125) / (before - after))[before > 0].max()
            leave = ((before + 0.125) / (before - after))[(before <= 0) & (after > 0)].min(initial=1)
            best = min(best, max(enter, 0)) if enter < leave else best
    return best


@pytest.mark.parametrize("half", [(0, 0, 0), (15, 15, 28)])
def test_the_tree_finds_what_brute_force_finds(half):
    geometry = load_arena("citadel").geometry
    rng = np.random.default_rng(1)
    checked = 0
    for start, end in rng.uniform([-900, -800, -100], [900, 800, 400], (300, 2, 3)):
        expected = brute_force(geometry, start, end, np.array(half))
        if expected is not None:
            checked += expected < 1
            hit = cast_brushes(geometry, 0, Vec3(*start), Vec3(*end), Vec3(*half), SOLID)
            assert hit.fraction == pytest.approx(expected, abs=1e-5)
            if not any(half):
                assert (blocker(geometry, Vec3(*start), Vec3(*end), checked % 20) >= 0) == (expected < 1)
    assert checked > 80


def test_a_clip_brush_stops_players_but_not_shots():
    geometry = arena_from(HALL + "box = [{ min = [100, -99, 0], max = [120, 99, 200], material = 'clip' }]").geometry
    start = Vec3(0, 0, 50)
    end = Vec3(200, 0, 50)
    assert cast_brushes(geometry, 0, start, end, ZERO, SOLID).fraction == 1
    assert cast_brushes(geometry, 0, start, end, ZERO, BLOCKS_PLAYERS).fraction == pytest.approx(99.875 / 200)


def test_what_is_in_sight_is_potentially_visible_but_not_everything_is(game_data):
    arena = load_arena("aggressor")
    points = [thing.origin + Vec3(0, 0, 8) for thing in [*arena.spawns, *arena.items]]
    pairs = [(a, b) for a in points for b in points]
    sent = np.array(
        [potentially_visible(arena.geometry, cluster_at(arena.geometry, a), b, Vec3(15, 15, 28)) for a, b in pairs]
    )
    in_sight = np.array([blocker(arena.geometry, a, b, -1) < 0 for a, b in pairs])
    assert sent[in_sight].all()
    assert in_sight.mean() < sent.mean() < 0.9


def test_curved_surfaces_stop_a_player(game_data):
    geometry = load_arena("oa_rpg3dm2").geometry
    brushes = as_array(geometry.brushes)
    planes = as_array(geometry.planes)
    met = 0
    for facet in (facets := brushes[brushes["facet"] & (brushes["contents"] & SOLID != 0)]):
        normal, distance = planes[facet["first_plane"]][["normal", "distance"]]
        middle = (facet["mins"] + facet["maxs"]) / 2
        middle -= normal * (normal @ middle - distance)
        start = Vec3(*middle + 40 * normal)
        end = Vec3(*middle)
        met += cast_brushes(geometry, 0, start, end, Vec3(15, 15, 28), BLOCKS_PLAYERS).fraction < 0.9
    assert met == len(facets) > 100
