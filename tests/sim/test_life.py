import pytest
from support import Sandbox

from neurofrag.compiled import Vec3
from neurofrag.game.openarena import RAILGUN, ROCKET
from neurofrag.game.rules import Powerup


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


def test_the_dead_drop_their_weapon_and_come_back_far_away():
    box = Sandbox((1800, 1800, 0), (1700, 1800, 0))
    box.arm(RAILGUN)
    box.arm(ROCKET, who=1)
    box.run(fire=True, yaw=180)
    box.world.commands[1].fire = True
    box.run(34, forward=40, yaw=180)
    victim = box.players[1]
    assert (victim.alive, box.players[0].ammo[ROCKET]) == (False, 10)
    box.run()
    assert (victim.health, victim.ammo[2], victim.weapons, victim.origin) == (125, 100, 0b110, Vec3(-1900, -1900, 33))
