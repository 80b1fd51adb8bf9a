"""The arenas that are made from a number."""

import hashlib
import tomllib

import numpy as np
import pytest

from neurofrag.arena import load_arena
from neurofrag.arena.library import map_called
from neurofrag.bots import load_bot
from neurofrag.bots.navigation.graph import UNREACHABLE
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.matches.match import Match


@pytest.mark.parametrize(("family", "digest"), [("generated", "8a6065a3b12ca9d2"), ("varied", "e5faf2d4a4a1d0c3")])
def test_a_number_always_gives_the_same_arena(family, digest):
    texts = b"".join(map_called(f"{family}-{number}").read() for number in range(1, 9))
    assert hashlib.sha256(texts).hexdigest()[:16] == digest  # stored runs name these arenas, so never change this


def test_a_name_takes_any_case_and_up_to_nine_digits():
    assert load_arena("Varied-999999999").name == "varied-999999999"
    for name in ("varied-", "varied--1", "varied-1000000000"):
        with pytest.raises(UserError, match="no map called"):
            load_arena(name)


def test_half_of_the_varied_arenas_are_deadly_and_all_have_storeys():
    dangers = []
    for number in range(8):
        plan = tomllib.loads(map_called(f"varied-{number}").read().decode())
        dangers += {box["material"] for box in plan["box"] if "material" in box}
        assert np.ptp([thing["at"][2] for thing in plan["item"] + plan["spawn"]]) >= 128
    assert dangers == ["lava", "void", "void", "void"]


@pytest.mark.parametrize("number", [1, 4, 5, 7])  # lava, lifts, a pit and teleporters, and platforms in space
def test_every_item_and_spawn_point_can_be_reached_from_everywhere_and_a_bot_alone_survives(number):
    arena = load_arena(f"varied-{number}")
    match = Match(arena, [load_bot("expert")], seed=1)
    graph = match.nav_level.graph
    costs = as_array(graph.costs).reshape(-1, graph.goal_count)
    assert costs[:, : len(arena.items) + len(arena.spawns)].max() < UNREACHABLE
    [score] = match.play(5)
    assert score["deaths"] == 0 and score["pickups"] > 20
