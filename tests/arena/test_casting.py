import numpy as np
import pytest
from support import HALL, arena_from

from neurofrag.arena import load_arena
from neurofrag.arena.casting import blocker, cast_brushes, contents_at
from neurofrag.arena.cells import with_cells
from neurofrag.arena.clusters import cluster_at, potentially_visible
from neurofrag.arena.geometry import BLOCKS_PLAYERS, SOLID, cell_at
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


@pytest.mark.parametrize("name", ["citadel", "aggressor", "oa_dm4", "q3dm6ish"])
def test_the_grid_of_cells_changes_no_result(name, game_data):
    arena = load_arena(name)
    plain = arena.geometry
    gridded = with_cells(plain)
    rng = np.random.default_rng(1)
    places = np.array([[*thing.origin] for thing in [*arena.spawns, *arena.items]])
    hits = 0
    for trial in range(4000):
        start = rng.choice(places) + rng.normal(size=3) * [96, 96, 24]
        start = Vec3(*(start if trial % 3 else np.round(start / 32) * 32))  # which often lies on planes and faces
        end = start + Vec3(*rng.normal(size=3) * [(12, 12, 12), (1, 1, 400), (40, 40, 0)][rng.integers(3)])
        half = Vec3(15, 15, 28) if trial % 2 else ZERO
        expected, hit = (cast_brushes(each, 0, start, end, half, BLOCKS_PLAYERS) for each in (plain, gridded))
        assert hit == expected
        hits += 0 < hit.fraction < 1
        assert bool(contents_at(gridded, start, SOLID)) == bool(contents_at(plain, start, SOLID))
        assert cluster_at(gridded, start) == cluster_at(plain, start)
        viewer = cluster_at(plain, Vec3(*rng.choice(places)))
        assert potentially_visible(gridded, viewer, start, half) == potentially_visible(plain, viewer, start, half)
    assert hits > 300


@pytest.mark.parametrize("name", ["aggressor", "oa_dm7", "islandctf", "wrackdm17"])
def test_a_point_on_a_cells_face_is_in_the_upper_cell(name, game_data):
    geometry = with_cells(load_arena(name).geometry)
    grid = geometry.grid
    for column in range(1, grid.columns):
        face = grid.corner + Vec3(column * grid.size, 0, 0)
        assert (cell_at(geometry, face - Vec3(0.001, 0, 0)), cell_at(geometry, face)) == (column - 1, column)


def test_brushes_of_many_sides_stop_a_cast_where_brute_force_does(game_data):
    geometry = load_arena("aggressor").geometry
    brushes = as_array(geometry.brushes)
    rng = np.random.default_rng(1)
    checked = 0
    for brush in brushes[(brushes["plane_count"] > 2) & (brushes["contents"] & SOLID != 0)][:40]:
        end = (brush["mins"] + brush["maxs"]) / 2.0
        start = end + rng.normal(size=3) * 64
        expected = brute_force(geometry, start, end, np.zeros(3))
        if expected is not None:
            checked += expected < 1
            hit = cast_brushes(geometry, 0, Vec3(*start), Vec3(*end), ZERO, SOLID)
            assert hit.fraction == pytest.approx(expected, abs=1e-4)
    assert checked > 10
