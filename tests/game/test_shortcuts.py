"""What is cached, or tested eight at a time, agrees with the plain way."""

import numpy as np
import pytest

from neurofrag.arena import load_arena
from neurofrag.compiled import Vec3
from neurofrag.compiled.vectors import facing, heading
from neurofrag.game.level import build_level
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.scene import Player, facing_of, heading_of, turn_to
from neurofrag.game.triggers import next_within_reach, within_reach


@pytest.mark.parametrize("name", ["duel", "citadel", "maze"])
def test_the_items_within_reach_are_each_found_once(name):
    level = build_level(load_arena(name), OPENARENA)
    rng = np.random.default_rng(1)
    touched = 0
    for item in [*level.items] * 20:
        origin = item.origin + Vec3(*rng.integers(-52, 53, 3).astype(float))
        found = [next_within_reach(level, origin, 0)]
        while found[-1] >= 0:
            found.append(next_within_reach(level, origin, found[-1] + 1))
        assert found[:-1] == [index for index, each in enumerate(level.items) if within_reach(origin, each.origin)]
        touched += len(found) - 1
    assert touched > len(level.items)


def test_a_players_gaze_follows_its_angles_however_they_are_set():
    player = Player()
    assert facing_of(player) == Vec3(1, 0, 0)
    turn_to(player, 10, 30)
    assert (facing_of(player), heading_of(player)) == (facing(10, 30), heading(30))
    player.pitch = -5
    assert facing_of(player) == facing(-5, 30)
    player.yaw = 100
    assert (facing_of(player), heading_of(player)) == (facing(-5, 100), heading(100))
