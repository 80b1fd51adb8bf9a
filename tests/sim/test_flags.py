"""The rules of the team modes that the comparison with a real server, in tests/quake3, does not reach."""

import pytest
from support import HALL, Sandbox, arena_from

from neurofrag.arena.geometry import NO_DROP
from neurofrag.arena.modes import BLUE, RED
from neurofrag.arena.solids import box, joined
from neurofrag.compiled.vectors import ZERO
from neurofrag.game.level import build_level
from neurofrag.game.openarena import OPENARENA, RAILGUN, ROCKET
from neurofrag.game.rules import Powerup
from neurofrag.game.scene import FlagStatus
from neurofrag.sim.damage import LETHAL, hurt
from neurofrag.sim.spawning import respawn, start
from neurofrag.sim.world import NOBODY, Cause, World

FLAGS = 'flag = [{ at = [-1000, 0, 0], team = "red" }, { at = [1000, 0, 0], team = "Blue" }]\n'
FOURTH_SPAWN = {"classname": "info_player_deathmatch", "origin": "1900 -1900 24"}
APART = [(0, 500, 0), (0, -500, 0), (500, 500, 0)]


def sandbox(*feet, mode="ctf", extra="", **options):
    return Sandbox(*feet, arena=arena_from(HALL + FLAGS + extra, FOURTH_SPAWN, mode=mode, **options))


def kill(box, player, cause=Cause.LAVA):
    hurt(box.level, box.world, box.players[player], NOBODY, LETHAL, ZERO, cause)


def test_taking_a_flag_ends_spawn_protection():
    box = sandbox((1000, 0, 0), *APART)
    box.world.lives[0].protected_until = 10_000
    box.run()
    assert (box.scene.teams[BLUE].carrier, box.world.lives[0].protected_until) == (0, 0)


@pytest.mark.parametrize(("has_no_drop", "status"), [(False, FlagStatus.DROPPED), (True, FlagStatus.HOME)])
def test_a_thrown_flag_lands_ahead_unless_nothing_may_lie_there(has_no_drop, status):
    def add_volume(blueprint):
        blueprint.models[0] = joined([blueprint.models[0], box([900, -200, 0], [1400, 200, 64], NO_DROP)])

    world = sandbox((1000, 0, 0), *APART, change=add_volume if has_no_drop else None)
    world.run()
    kill(world, 0)
    world.run(30)
    flag = world.scene.teams[BLUE]
    assert flag.flag == status
    assert has_no_drop or 1060 < flag.flag_at.x < 1110


def test_no_drop_volumes_and_flags_are_left_out_of_other_modes():
    def add_volume(blueprint):
        blueprint.models[0] = joined([blueprint.models[0], box([0, 0, 0], [64, 64, 64], NO_DROP)])

    for mode in ("ffa", "tdm"):
        arena = arena_from(HALL + FLAGS, mode=mode, change=add_volume)
        assert not arena.geometry.contents & NO_DROP and not arena.items


@pytest.mark.parametrize(("players", "before", "after"), [(4, 0, 0), (4, 2, 1), (2, 0, -1)])
def test_a_death_by_the_map_takes_no_score_below_zero_among_three_or_more(players, before, after):
    box = sandbox(*[(0, 0, 0), *APART][:players], mode="tdm")
    box.players[0].score = box.scene.teams[RED].score = before
    kill(box, 0)
    assert box.players[0].score == box.scene.teams[RED].score == after


def test_a_mate_stops_a_rocket_and_is_pushed_but_not_hurt():
    box = sandbox((0, 0, 0), (400, 0, 0), (800, 0, 0), (0, 900, 0))
    box.arm(ROCKET)
    box.run(fire=True, weapon=ROCKET)
    box.run(20, weapon=ROCKET)
    assert [player.health for player in box.players[1:3]] == [100, 100] and box.players[1].origin.x > 450
    assert box.world.tallies[0].hits == 0


@pytest.mark.parametrize(("mode", "rounds", "back_ms", "drops"), [("tdm", 20, 30_000, 0), ("ctf", 11, 5000, 1)])
def test_team_deathmatch_has_its_own_weapons_and_drops(mode, rounds, back_ms, drops):
    box = sandbox((0, 0, 0), *APART, mode=mode, extra='item = [{ kind = "weapon_railgun", at = [0, 0, 0] }]')
    box.players[0].ammo[RAILGUN] = 10
    box.players[0].powerups[Powerup.QUAD] = 20_000
    box.run()
    assert (box.players[0].ammo[RAILGUN], box.world.item_due[0] - box.scene.time) == (rounds, back_ms)
    kill(box, 0, Cause.FALLING)
    assert box.scene.drop_count == drops


def test_first_and_later_lives_start_at_their_own_classes_of_point():
    points = {"redplayer": -100, "redspawn": -200, "blueplayer": 100}  # blue's later lives fall back on any point
    entities = [{"classname": f"team_CTF_{kind}", "origin": f"{x} 0 24"} for kind, x in points.items()]
    level, world = build_level(arena_from(HALL + FLAGS, *entities, mode="ctf"), OPENARENA), World()
    for seed in range(8):
        start(level, world, 2, seed)
        red, blue = world.scene.players[:2]
        assert (red.origin.x, blue.origin.x) == (-100, 100)
        for player in (red, blue):
            player.alive = False
            respawn(level, world, player)
        assert (red.origin.x, abs(blue.origin.x)) == (-200, 1900)


@pytest.mark.parametrize(
    ("keys", "modes"),
    [
        ({"notfree": "1"}, ["tdm", "ctf"]),
        ({"notteam": "1"}, ["ffa"]),
        ({"gametype": "ffa team"}, ["ffa", "tdm"]),
        ({"!gametype": "ctf"}, ["ffa", "tdm"]),
    ],
)
def test_an_entitys_keys_choose_its_modes(keys, modes):
    armor = {"classname": "item_armor_body", "origin": "0 0 24", **keys}
    levels = {
        mode: build_level(arena_from(HALL + FLAGS, armor, mode=mode), OPENARENA) for mode in ("ffa", "tdm", "ctf")
    }
    assert [mode for mode, level in levels.items() if any(i.number == 3 and not i.hidden for i in level.items)] == modes


def test_a_trigger_for_one_team_ignores_the_other():
    def add_trigger(blueprint):
        blueprint.models.append(box([-300, -300, 0], [300, 300, 100], 1))
        blueprint.bounds.append([[-300, -300, 0], [300, 300, 100]])

    entities = [
        {"classname": "trigger_multiple", "model": "*1", "spawnflags": "2", "target": "end"},
        {"classname": "target_kill", "targetname": "end"},
    ]
    world = Sandbox((0, 0, 0), (100, 0, 0), arena=arena_from(HALL + FLAGS, *entities, mode="ctf", change=add_trigger))
    world.run(3)
    assert [player.alive for player in world.players] == [True, False]
