"""Tests of movers, on arenas that are given Quake III's entities."""

import tomllib

import numpy as np
import pytest
from support import HALL, Sandbox

from neurofrag.arena import load_arena
from neurofrag.arena.assembly import assemble
from neurofrag.arena.entities import Entity
from neurofrag.arena.geometry import SOLID
from neurofrag.arena.handmade import Plan, blueprint_of
from neurofrag.arena.solids import box
from neurofrag.bots import load_bot
from neurofrag.game.hearing import ShotClusters
from neurofrag.game.limits import PRESETS
from neurofrag.game.perception import PerceptionState, perceive, reset_perception
from neurofrag.game.view import View
from neurofrag.play.match import Match

DOOR = ("func_door", (300, -64, 0), (316, 64, 128), {"angle": -1})
GATE = (*DOOR[:3], {"angle": -1, "targetname": "gate", "wait": 4})
BUTTON = ("func_button", (0, 184, 16), (48, 192, 64), {"angle": 90, "target": "gate"})
FAR_BUTTON = ("func_button", (500, 184, 16), (548, 192, 64), BUTTON[3])
LIFT = ("func_plat", (160, -64, 200), (300, 64, 208), {"height": 200})
CORRIDOR = "room = [{ min = [-256, -192, 0], max = [768, 192, 400] }]\nspawn = [{ at = [-200, 0, 0] }]\n"
DOORWAY = """box = [
    { min = [300, -192, 0], max = [316, -64, 400] }, { min = [300, 64, 0], max = [316, 192, 400] },
    { min = [300, -64, 128], max = [316, 64, 400] },
]
item = [{ kind = 'item_armor_body', at = [700, 0, 0] }]"""
CLIFF = (
    "box = [{ min = [300, -192, 0], max = [768, 192, 208] }]\nitem = [{ kind = 'item_armor_body', at = [700, 0, 208] }]"
)


def with_movers(text, *movers, points=()):
    blueprint = blueprint_of(Plan.model_validate(tomllib.loads(text)), "test")
    for classname, mins, maxs, keys in movers:
        keys = {"classname": classname, "model": f"*{len(blueprint.models)}", **keys}
        blueprint.entities.append(Entity({key: str(value) for key, value in keys.items()}))
        blueprint.models.append(box(mins, maxs, SOLID))
        blueprint.bounds.append(np.array([mins, maxs], float))
    blueprint.entities += map(Entity, points)
    return assemble(blueprint, "test", repr((text, movers)), "test")


def heights(sandbox, ticks, **keys):
    return [sandbox.run(**keys) or sandbox.scene.movers.movers[0].offset.z for _ in range(ticks)]


def test_a_door_opens_for_someone_near_and_shuts_later():
    sandbox = Sandbox((100, 0, 0), arena=with_movers(HALL, DOOR))
    assert max(heights(sandbox, 10)) == 0
    assert heights(sandbox, 30, forward=127)[-1] == 128 + 2 - 8 and sandbox.players[0].origin.x > 450
    assert heights(sandbox, 60)[-1] == 0


def test_a_shut_door_blocks_sight_and_shots_until_its_button_is_pressed():
    sandbox = Sandbox((24, 100, 0), (500, -50, 0), arena=with_movers(HALL, GATE, BUTTON))
    senses = PerceptionState(limits=PRESETS["none"].compiled())
    view = View()
    reset_perception(senses)
    for expected in (False, True):
        sandbox.run(10, fire=True, yaw=-17.5 - 6.9 * expected, pitch=2)
        perceive(sandbox.level, sandbox.scene, sandbox.players[0], senses, ShotClusters(), view)
        assert (view.percept.player_count > 0, sandbox.players[1].health < 100) == (expected, expected)
        assert (view.movers.movers[0].offset.z > 100) == expected
        sandbox.run(25, forward=127, yaw=90)


def test_a_button_with_health_must_be_shot():
    sandbox = Sandbox((24, 100, 0), arena=with_movers(HALL, GATE, (*BUTTON[:3], BUTTON[3] | {"health": 1})))
    assert max(heights(sandbox, 30, forward=127, yaw=90)) == 0 < max(heights(sandbox, 30, fire=True, yaw=90))


def test_a_lift_carries_its_rider_and_waits_under_it():
    sandbox = Sandbox((230, 0, 8), arena=with_movers(HALL, LIFT))
    assert heights(sandbox, 80)[22:] == [0] * 58
    assert sandbox.players[0].origin.z == pytest.approx(232.125, abs=0.01)
    assert heights(sandbox, 60, forward=127)[-1] == -200


@pytest.mark.parametrize(("spawnflags", "survives"), [(0, True), (4, False)])
def test_a_blocked_door_turns_back_unless_it_crushes(spawnflags, survives):
    press = (
        "func_door",
        (-50, -50, 100),
        (50, 50, 200),
        {"angle": -2, "targetname": "x", "dmg": 10, "spawnflags": spawnflags},
    )
    switch = ("trigger_multiple", (-9, -9, 0), (9, 9, 9), {"target": "x", "wait": 30})
    sandbox = Sandbox((0, 0, 0), arena=with_movers(HALL, press, switch))
    assert min(heights(sandbox, 40)) < -30
    assert (sandbox.players[0].health == 90) if survives else not sandbox.players[0].alive


def test_bobbing_platforms_and_trains_keep_time():
    bobbing = Sandbox((0, 0, 0), arena=with_movers(HALL, ("func_bobbing", (300, 0, 100), (400, 99, 120), {})))
    assert heights(bobbing, 80)[19::20] == pytest.approx([32, 0, -32, 0], abs=1e-3)
    corners = [
        {"classname": "path_corner", "targetname": a, "target": b, "origin": f"0 0 {z}"}
        for a, b, z in [("a", "b", 0), ("b", "a", 100)]
    ]
    train = Sandbox(
        (0, 0, 20),
        arena=with_movers(HALL, ("func_train", (-50, -50, 0), (50, 50, 20), {"target": "a"}), points=corners),
    )
    assert heights(train, 50)[9::10] == pytest.approx([50, 100, 50, 0, 50])
    assert train.players[0].origin.z == pytest.approx(94.125, abs=0.3)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("course", "movers"),
    [(DOORWAY, [DOOR]), (DOORWAY, [GATE, BUTTON, FAR_BUTTON]), (CLIFF, [LIFT])],
    ids=["door", "button", "lift"],
)
def test_expert_gets_to_the_armor(course, movers, seed):
    expert = Match(with_movers(CORRIDOR + course, *movers), [load_bot("expert")], seed).play(0.25)[0]
    assert (expert["pickups"], expert["damage_taken"]) == (1, 0)


@pytest.mark.parametrize("name", ["oa_dm1", "oa_dm6", "oa_dm7", "oa_dm5", "kaos2", "czest1dm"])
def test_experts_keep_playing_on_real_maps_with_movers(name, game_data):
    match = Match(load_arena(name), [load_bot("expert")] * 2, seed=1)
    before = match.play(10)
    for early, late in zip(before, match.play(10), strict=True):
        assert late["pickups"] - early["pickups"] > 60
