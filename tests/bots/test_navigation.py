import numpy as np
import pytest
from scipy.sparse import csgraph, csr_array
from scipy.sparse.csgraph import dijkstra
from support import arena_from

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.navigation import build
from neurofrag.bots.navigation.graph import ARRIVED, UNREACHABLE, Travel
from neurofrag.bots.navigation.search import Path, find_path
from neurofrag.compiled import as_array
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import build_nav_level
from neurofrag.play.match import Match

CORRIDOR = """
room = [{ min = [-512, -192, 0], max = [768, 192, 640] }]
spawn = [{ at = [-448, 0, HEIGHT] }]
"""
COURSES = {
    "stairs": (
        0,
        "ramp = [{ min = [0, -192, 0], max = [256, 192, 128], rises = '+x', steps = 8 }]",
        "[256, -192, 0], max = [768, 192, 128]",
        128,
    ),
    "ledge": (0, "", "[256, -192, 0], max = [768, 192, 40]", 40),
    "drop": (200, "", "[-512, -192, 0], max = [0, 192, 200]", 0),
    "pad": (0, "pad = [{ at = [64, 0, 0], apex = [240, 0, 320] }]", "[256, -192, 0], max = [768, 192, 256]", 256),
    "teleporter": (
        0,
        "teleporter = [{ at = [64, 0, 0], to = [320, 0, 0] }, { at = [720, 150, 0], to = [-300, 0, 0] }]",
        "[128, -192, 0], max = [160, 192, 640]",
        0,
    ),
    "gap over a void": (
        64,
        "",
        "[-512, -192, 0], max = [0, 192, 64] }, { min = [144, -192, 0], max = [768, 192, 64] }, "
        "{ min = [0, -192, 0], max = [144, 192, 16], material = 'void'",
        64,
    ),
    "moat": (
        128,
        "",
        "[-512, -192, 0], max = [-128, 192, 128] }, { min = [384, -192, 0], max = [768, 192, 128] }, "
        "{ min = [-128, -192, 0], max = [384, 192, 120], material = 'water'",
        128,
    ),
    "lava with a path round it": (0, "", "[0, -192, 0], max = [400, 100, 8], material = 'lava'", 0),
}


def course(start, extra, boxes, end, x=640):
    item = f"item = [{{ kind = 'item_armor_body', at = [{x}, 0, {end}] }}]"
    return arena_from(f"{CORRIDOR.replace('HEIGHT', str(start))}{extra}\nbox = [{{ min = {boxes} }}]\n{item}")


@pytest.mark.parametrize("name", COURSES)
@pytest.mark.parametrize("seed", range(3))
def test_expert_gets_to_the_armor(name, seed):
    match = Match(course(*COURSES[name]), [load_bot("expert")], seed)
    match.play(0.2)
    tally = match.world.tallies[0]
    assert (tally.pickups, tally.deaths) == (1, 0)
    assert tally.damage_taken <= 10  # a hard landing at most


def test_an_item_in_mid_air_is_reached_from_a_pad():
    arena = course(0, "pad = [{ at = [0, 0, 0], apex = [200, 0, 300] }]", "[700, 0, 0], max = [710, 9, 9]", 290, x=180)
    arena.items[0]["spawnflags"] = "1"  # suspended
    assert Match(arena, [load_bot("expert")]).play(0.2)[0]["pickups"] == 1


def test_a_bot_gets_free_of_what_its_graph_does_not_know():
    match = Match(course(*COURSES["ledge"]), [load_bot("expert")])
    blocked = course(0, "", "[256, -192, 0], max = [768, 192, 40] }, { min = [-200, -40, 0], max = [-180, 72, 200]", 40)
    match.nav_level.level.geometry = blocked.geometry
    assert match.play(0.5)[0]["pickups"] >= 1


def test_a_star_agrees_with_dijkstra():
    graph = build_nav_level(load_arena("citadel"), OPENARENA).graph
    links = as_array(graph.edges)
    count = len(graph.waypoints)
    rng = np.random.default_rng(0)
    assert set(links["travel"]) == set(Travel) - {Travel.RIDE, Travel.CLIMB}
    assert (as_array(graph.costs).reshape(count, -1)[0] < UNREACHABLE).all()
    links_once = links[np.unique(links[["source", "target"]], return_index=True)[1]]
    matrix = csr_array((links_once["cost"], (links_once["source"], links_once["target"])), shape=(count, count))
    arrived = 0
    for start, end in rng.integers(count, size=(100, 2)):
        path = Path()
        cost = find_path(graph, start, end, path)
        steps = links[path.edges[: path.length]]
        assert steps["source"].tolist() == [start, *steps["target"][:-1]]
        if steps["target"][-1] == end:
            arrived += 1
            assert cost == pytest.approx(csgraph.dijkstra(matrix, indices=start)[end], rel=1e-4)
    assert arrived >= 95


def test_the_graph_is_cached_and_a_damaged_cache_is_rebuilt(tmp_path, monkeypatch):
    arena = load_arena("maze")
    built = []
    real = build._build
    build_nav_level(arena, OPENARENA)  # kernels go to the usual cache
    monkeypatch.setattr(build, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(build, "_build", lambda level: built.append(1) or real(level))
    first, second = (build_nav_level(arena, OPENARENA).graph for _ in range(2))
    assert len(built) == 1 and bytes(first.exits) == bytes(second.exits)
    next(tmp_path.rglob("*.npz")).write_bytes(b"PK\3\4 cut")
    assert bytes(build_nav_level(arena, OPENARENA).graph.edges) == bytes(first.edges)


def test_the_stored_routes_are_the_shortest():
    graph = build_nav_level(load_arena("citadel"), OPENARENA).graph
    edges, waypoints = as_array(graph.edges), as_array(graph.waypoints)
    _, first = np.unique(edges[["source", "target"]].tolist(), axis=0, return_index=True)
    matrix = csr_array((edges["cost"][first].astype(float), (edges["target"][first], edges["source"][first])))
    costs = as_array(graph.costs).reshape(len(waypoints), -1).T
    exits = as_array(graph.exits).reshape(costs.shape)
    ends = {goal: own.argmin() for goal, own in enumerate(costs) if own.min() == 0}
    assert len(ends) > 10
    for goal, end in ends.items():
        assert costs[goal] == pytest.approx(np.minimum(dijkstra(matrix, indices=end), UNREACHABLE), rel=1e-5)
        onward = np.flatnonzero((exits[goal] != ARRIVED) & (costs[goal] > 0))
        taken = edges[waypoints["first_edge"][onward] + exits[goal][onward]]
        assert costs[goal][onward] == pytest.approx(costs[goal][taken["target"]] + taken["cost"], rel=1e-5)
