from collections import Counter

import numpy as np
import pytest
from support import Sandbox

from neurofrag.compiled import Vec3
from neurofrag.game.openarena import RAILGUN, ROCKET
from neurofrag.game.rules import Powerup
from neurofrag.sim.damage import LETHAL, hurt
from neurofrag.sim.spawning import respawn
from neurofrag.sim.world import Cause


def on_item(kind):
    return Sandbox((0, 0, 0), extra=f"item = [{{ kind = '{kind}', at = [0, 0, 0] }}]")


def in_volume(material, depth):
    return Sandbox(
        (0, 0, 0),
        (99, 0, 0),
        extra=f"box = [{{ min = [-50, -50, 0], max = [50, 50, {depth}], material = '{material}' }}]",
    )


@pytest.mark.parametrize(
    ("kind", "field", "before", "after", "seconds"),
    [
        ("item_health_large", "health", 70, 100, 35),
        ("item_health_mega", "health", 70, 170, 35),
        ("item_armor_body", "armor", 150, 200, 25),
    ],
)
def test_an_item_is_taken_and_comes_back(kind, field, before, after, seconds):
    box = on_item(kind)
    setattr(box.players[0], field, before)
    box.run()
    assert getattr(box.players[0], field) == after
    box.players[0].origin = Vec3(500, 0, 24.125)
    box.run(20 * seconds - 1)
    assert not box.scene.item_there[0]
    box.run()
    assert box.scene.item_there[0]
    assert getattr(box.players[0], field) == max(100, after - seconds)


def test_health_stays_for_a_player_who_is_full():
    box = on_item("item_health")
    box.run()
    assert box.scene.item_there[0]


def test_a_weapon_tops_ammunition_up_and_then_gives_one():
    box = on_item("weapon_rocketlauncher")
    box.players[0].ammo[ROCKET] = 4
    box.run()
    assert (box.players[0].ammo[ROCKET], box.players[0].weapons >> ROCKET & 1) == (10, 1)
    box.run(101)
    assert box.players[0].ammo[ROCKET] == 11


def test_a_powerup_appears_late_and_lasts_30_seconds():
    box = on_item("item_quad")
    while not box.players[0].powerups[Powerup.QUAD]:
        box.run()
    assert 30_000 <= box.scene.time <= 60_050
    assert 29_000 < box.players[0].powerups[Powerup.QUAD] - box.scene.time <= 30_000


@pytest.mark.parametrize(
    ("material", "depth", "ticks", "health"),
    [("lava", 10, 15, 40), ("slime", 99, 1, 70), ("water", 99, 240, 100), ("water", 99, 262, 90)],
)
def test_liquids(material, depth, ticks, health):
    box = in_volume(material, depth)
    box.run(ticks)
    assert box.players[0].health == health


def test_slime_and_lava_burn_twice_in_each_750_ms():
    box = in_volume("slime", 10)
    burns = []
    for _ in range(47):
        box.run()
        burns += [box.scene.time] * bool(box.players[0].hurt)
    assert np.diff(burns).tolist() == [700, 50, 700, 50, 700, 50]


@pytest.mark.parametrize(
    ("cause", "between", "credited"),
    [
        (Cause.LAVA, "flies", True),
        (Cause.VOID, "flies", True),
        (Cause.VOID, "flies for 6 s", False),
        (Cause.VOID, "lands", False),
        (Cause.VOID, "hurts itself", False),
        (Cause.DROWNING, "flies", False),
        (Cause.CRUSHING, "flies", False),
    ],
)
def test_a_push_earns_the_kill_only_if_it_led_to_the_death(cause, between, credited):
    box = Sandbox((0, 0, 0), (500, 0, 0))
    victim = box.players[1]
    box.run(2)
    hurt(box.level, box.world, victim, 0, 7, Vec3(1, 0, 0), RAILGUN)
    if between == "lands":
        box.run(3)
    elif between == "hurts itself":
        hurt(box.level, box.world, victim, 1, 7, Vec3(0, 0, 1), ROCKET)
    box.scene.time += 6000 if between == "flies for 6 s" else 1000
    hurt(box.level, box.world, victim, -1, LETHAL, Vec3(0, 0, 0), cause)
    assert (box.world.tallies[0].kills, box.world.tallies[1].suicides) == (credited, not credited)


def test_a_respawn_is_anywhere_but_seldom_at_the_nearest_point():
    box = Sandbox((0, 0, 0))
    player = box.players[0]
    places = Counter()
    for _ in range(2700):
        player.alive = False
        player.origin = Vec3(1800, 1800, 24)
        respawn(box.level, box.world, player)
        places[player.origin.x, player.origin.y] += 1
    assert 70 < places[1900, 1900] < 130  # a third, three times over
    assert places[-1900, 1900] == pytest.approx(1300, abs=90) == places[-1900, -1900]


def test_a_player_may_give_up_its_life():
    box = Sandbox((0, 0, 0))
    box.run(give_up=True)
    assert (box.players[0].alive, box.world.tallies[0].suicides) == (False, 1)


def test_the_void_is_a_suicide_unless_someone_pushed():
    box = in_volume("void", 10)
    box.run()
    assert (box.world.tallies[0].deaths, box.world.tallies[0].suicides, box.players[0].score) == (1, 1, -1)
    box.players[0].origin = Vec3(300, 0, 24.125)
    box.players[0].alive = True
    box.players[0].health = 100
    box.arm(RAILGUN)
    box.players[1].health = 200
    box.run(20, fire=True, yaw=180)
    assert (box.world.tallies[0].kills, box.world.tallies[1].suicides) == (1, 0)
    assert box.players[1].health < -5000  # the void, not the bullets


def test_the_dead_drop_their_weapon_and_come_back():
    box = Sandbox((1800, 1800, 0), (1700, 1800, 0))
    box.arm(RAILGUN)
    box.arm(ROCKET, who=1)
    box.run(fire=True, yaw=180)
    box.world.commands[1].fire = True
    box.run(34, forward=40, yaw=180)
    victim = box.players[1]
    assert (victim.alive, box.players[0].ammo[ROCKET]) == (False, 10)
    box.run()
    assert (victim.health, victim.ammo[2], victim.weapons, victim.origin.z) == (125, 100, 0b110, 33)
