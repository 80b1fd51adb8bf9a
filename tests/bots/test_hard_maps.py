"""Bots find each other, climb, keep their footing, and say when a map cannot be played."""

import pytest
from support import arena_from, neurofrag

from neurofrag.arena import load_arena
from neurofrag.arena.geometry import LADDER
from neurofrag.bots import load_bot
from neurofrag.compiled import Vec3
from neurofrag.play.match import Match

ROOM = "room = [{ min = [-512, -512, 0], max = [512, 512, 512] }]\n"
PIT = (
    ROOM
    + """
box = [
    { min = [-512, -512, 0], max = [-40, 512, 192] }, { min = [40, -512, 0], max = [512, 512, 192] },
    { min = [-40, -512, 0], max = [40, -40, 192] }, { min = [-40, 40, 0], max = [40, 512, 192] },
]
spawn = [{ at = [-400, -400, 192] }, { at = [400, 400, 192] }]
"""
)
TOWER = (
    ROOM
    + """
box = [{ min = [0, -512, 0], max = [512, 512, 256] }, { min = [-8, -32, 0], max = [0, 32, 256], material = "clip" }]
spawn = [{ at = [-400, 0, 0] }]
item = [{ kind = "weapon_railgun", at = [300, 0, 256] }]
"""
)
TWO_HALLS = """
room = [{ min = [-1024, -256, 0], max = [-256, 256, 256] }, { min = [256, -256, 0], max = [1024, 256, 256] }]
spawn = [{ at = [-640, 0, 0] }, { at = [640, 0, 0] }]
"""


def duel(arena, seed=3):
    return Match(arena, [load_bot("champion"), load_bot("expert")], seed)


def total(scores, key):
    return sum(score[key] for score in scores)


def test_bots_leave_their_bases_to_find_each_other(reported):
    assert total(duel(load_arena(reported / "two_bases.toml")).play(30), "kills") >= 24


def test_bots_meet_on_hydronex(game_data):
    assert total(duel(load_arena("hydronex")).play(30), "kills") >= 20


def test_bots_keep_out_of_a_pit_and_give_up_the_life_if_they_fall_in():
    match = duel(arena_from(PIT))
    players = match.world.scene.players[:2]
    in_pit = 0
    for _ in range(600):
        match.advance(20)
        in_pit += sum(player.alive and player.origin.z < 100 for player in players)
    assert in_pit < 0.05 * 1200

    alone = Match(match.arena, [load_bot("expert")])
    alone.world.scene.players[0].origin = Vec3(0, 0, 25)
    assert alone.play(0.25)[0]["suicides"] == 1 and alone.world.scene.players[0].origin.z > 192


@pytest.mark.parametrize("is_ladder", [True, False])
def test_a_bot_climbs_a_ladder(is_ladder):
    def make_ladder(blueprint):
        brushes = blueprint.models[0].brushes
        brushes["contents"][brushes["mins"][:, 0] == -8] |= LADDER * is_ladder

    assert (Match(arena_from(TOWER, change=make_ladder), [load_bot("expert")]).play(0.3)[0]["pickups"] > 0) == is_ladder


def test_bots_fight_over_a_quake2_maps_ladders(reported):
    scores = duel(load_arena(reported / "ladder.bsp")).play(5)
    assert total(scores, "kills") > 10 and min(score["pickups"] for score in scores) > 5


@pytest.mark.parametrize("command", [["show"], ["match", "expert", "expert", "--minutes", 0, "--map"]])
def test_spawn_points_that_do_not_connect_get_a_warning(command, tmp_path):
    (tmp_path / "halls.toml").write_text(TWO_HALLS)
    done = neurofrag(*command, tmp_path / "halls.toml")
    assert done.returncode == 0 and done.stderr.count("warning: the spawn points of halls do not connect") == 1
    assert "warning" not in neurofrag(*command, "citadel").stderr


@pytest.mark.parametrize("name", ["delta", "oa_dm4", "dm4ish"])
def test_bots_seldom_die_by_themselves_near_voids_and_lava(name, game_data):
    arena = load_arena(name)
    assert sum(total(duel(arena, seed).play(10), "suicides") for seed in range(6)) < 6 * 2
