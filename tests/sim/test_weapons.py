import json

import numpy as np
import pytest
from support import RECORDINGS, Sandbox

from neurofrag.compiled import Vec3
from neurofrag.compiled.vectors import length
from neurofrag.game.openarena import GAUNTLET, GRENADE, LIGHTNING, MACHINEGUN, OPENARENA, RAILGUN, ROCKET
from neurofrag.game.rules import Powerup
from neurofrag.sim.damage import splash


@pytest.fixture(scope="module")
def measured():
    return json.loads((RECORDINGS / "weapons.json").read_text())


@pytest.mark.parametrize("name", [name for name in OPENARENA.weapons if name != "mine"])  # mines were not recorded
def test_a_weapon_is_as_measured_on_the_real_server(name, measured):
    facts = next(weapon for weapon in measured["weapons"] if weapon["name"] == name)
    real = facts["measured"]
    box = Sandbox((0, 0, 0), (45, 0, 0))
    shooter, target = box.players
    box.arm(facts["id"])
    target.health = 1000
    target.armor = 1000
    box.run(fire=True, pitch=20)
    hits = shooter.hits
    assert hits == real["hits"] or name == "nailgun"  # its spread is random
    assert [(1000 - target.health) / hits, (1000 - target.armor) / hits] == real["health_armor_split"]

    box = Sandbox((0, 0, 0), (45, 0, 0))
    times = []
    box.arm(facts["id"])
    for _ in range(100):
        box.players[1].origin = Vec3(45, 0, 24.125)
        box.players[1].velocity = Vec3(0, 0, 0)
        box.players[1].health = 999
        box.run(fire=True, yaw=0 if facts["id"] == GAUNTLET else 180)
        if box.players[0].fired:
            times.append(box.scene.time)
        if len(times) == 1 and box.players[0].fired and "projectile_speed" in real:
            velocity = box.scene.missiles[0].velocity + Vec3(0, 0, 80 if facts["id"] == GRENADE else 0)
            assert length(velocity) == pytest.approx(real["projectile_speed"], abs=2)
    assert np.diff(times).mean() == real["refire_ms"]


def test_splash_is_as_measured(measured):
    for blast in measured["splash"]:
        x, y, _ = blast["target_origin"]
        box = Sandbox((0, 0, 0), (x, y, 0))
        splash(
            box.level,
            box.world,
            Vec3(*blast["explosion"]) - Vec3(0, 0, 40),
            OPENARENA.weapons[blast["weapon"]],
            0,
            1,
            -1,
        )
        assert 100 - box.players[1].health == blast["damage"]


def test_a_rocket_at_the_feet_is_as_measured(measured):
    box = Sandbox((0, 0, 0))
    real = measured["rocket_at_own_feet"]
    box.arm(ROCKET)
    box.run(fire=True, pitch=90)
    player = box.players[0]
    assert (100 - player.health, player.timer_ms) == (real["damage"], real["pm_time"])
    assert player.velocity.z == pytest.approx(real["velocity"][2], abs=2)


def test_changing_weapon_takes_as_long_as_measured(measured):
    box = Sandbox((0, 0, 0))
    commands = 1
    box.arm(RAILGUN)
    box.run(weapon=MACHINEGUN)
    while box.players[0].switching:
        box.run(weapon=MACHINEGUN)
        commands += 1
    assert (commands, box.players[0].weapon) == (measured["weapon_switch_commands"], MACHINEGUN)


def test_a_wall_stops_splash():
    box = Sandbox((0, 0, 0), (100, 0, 0), extra="wall = [{ start = [60, -99, 0], end = [60, 99, 0], thickness = 8 }]")
    splash(box.level, box.world, Vec3(50, 0, 20), ROCKET, 0, 1, -1)
    assert box.players[1].health == 100 > box.players[0].health


@pytest.mark.parametrize(
    ("weapon", "distance", "losses"), [(RAILGUN, 300, [100, 100]), (LIGHTNING, 790, [8, 0]), (LIGHTNING, 800, [0, 0])]
)
def test_reach_and_piercing(weapon, distance, losses):
    box = Sandbox((0, 0, 0), (distance, 0, 0), (distance + 50, 0, 0))
    box.arm(weapon)
    box.run(fire=True)
    assert [100 - player.health for player in box.players[1:]] == losses


def test_a_grenade_bounces_and_goes_off_on_its_fuse():
    box = Sandbox((0, 0, 0))
    box.arm(GRENADE)
    box.run(fire=True)
    box.run(49)
    assert box.scene.missile_count == 1 and box.scene.missiles[0].origin.z > 0
    box.run()
    assert box.scene.missile_count == 0


def test_quad_triples_and_a_fresh_spawn_is_protected():
    box = Sandbox((0, 0, 0), (100, 0, 0))
    box.players[0].powerups[Powerup.QUAD] = 99_000
    box.world.lives[1].protected_until = 100
    box.run(2, fire=True, pitch=10)
    assert box.players[1].health == 100
    box.run(fire=True, pitch=10)
    assert box.players[1].health == 79
