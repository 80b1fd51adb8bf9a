import pytest
from support import Sandbox

from neurofrag.arena import load_arena
from neurofrag.arena.geometry import NO_IMPACT
from neurofrag.compiled import Vec3, as_array
from neurofrag.compiled.vectors import length
from neurofrag.game.openarena import MINES, NAILGUN, PLASMA, RAILGUN, ROCKET
from neurofrag.game.rules import Powerup
from neurofrag.sim.damage import splash
from neurofrag.sim.world import EventKind


@pytest.mark.parametrize(
    ("weapon", "start", "is_hit"), [(PLASMA, -40, True), (PLASMA, 0, False), (RAILGUN, -40, False), (RAILGUN, 0, True)]
)
def test_a_missile_meets_a_player_after_its_move_and_a_bullet_before(weapon, start, is_hit):
    box = Sandbox((0, 0, 0), (150, start, 10))
    box.arm(weapon)
    box.players[1].velocity = Vec3(0, 800, 0)  # 40 units in the tick
    box.run(fire=True)
    assert (box.players[1].health < 100) == is_hit


@pytest.mark.parametrize(("weapon", "seconds"), [(ROCKET, 0.1), (NAILGUN, 0.05)])
def test_nails_get_no_head_start(weapon, seconds):
    box = Sandbox((0, 0, 0))
    box.arm(weapon)
    box.run(fire=True)
    missile = box.scene.missiles[0]
    assert length(missile.origin - Vec3(14, 0, 50)) == pytest.approx(seconds * length(missile.velocity), abs=1)


def test_the_battle_suit_stops_a_blasts_damage_but_not_its_push():
    box = Sandbox((0, 0, 0), (500, 0, 0))
    box.players[1].powerups[Powerup.SUIT] = 9999
    splash(box.level, box.world, Vec3(450, 0, 1), ROCKET, 0, 1, -1)
    assert box.players[1].health == 100 and box.players[1].velocity.x > 100


def test_a_missile_vanishes_in_a_real_maps_sky(game_data):
    arena = load_arena("wrackdm17")
    assert (as_array(arena.geometry.brushes)["other_surface"] & NO_IMPACT).any()
    x, y, z = max((spawn.origin for spawn in arena.spawns), key=lambda origin: origin.z)
    box = Sandbox((x, y, z - 15), arena=arena)
    box.arm(ROCKET)
    box.run(fire=True, pitch=-87)
    assert box.scene.missile_count == 1
    while box.scene.missile_count:
        box.run(pitch=-87)
    assert (
        box.scene.time < 15_000
        and EventKind.EXPLOSION not in as_array(box.world.events)["kind"][: box.world.event_count]
    )


def laid_mine():
    box = Sandbox((0, 0, 0), (1500, 1500, 0))
    box.arm(MINES)
    box.run(fire=True, pitch=20)
    box.run(60)
    return box, box.scene.missiles[0].origin


@pytest.mark.parametrize("visitor", [0, 1])
def test_a_mine_waits_and_then_hurts_whoever_comes_near_but_its_owner(visitor):
    box, place = laid_mine()
    box.run(200)
    assert box.scene.missile_count == 1 and place.x > 160
    box.players[visitor].origin = Vec3(place.x + 60, 0, 24.125)
    box.run(10)
    assert box.scene.missile_count == 1
    box.run()
    assert box.scene.missile_count == 0 and (box.players[visitor].health < 50) == (visitor == 1)
