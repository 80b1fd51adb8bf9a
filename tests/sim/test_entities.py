"""What a map's entities hide, give and leave out."""

import pytest
from support import HALL, Sandbox, arena_from

from neurofrag.arena import load_arena
from neurofrag.compiled import Vec3
from neurofrag.game.level import build_level
from neurofrag.game.openarena import MINES, OPENARENA, RAILGUN, SHOTGUN

VOLUME = HALL + "box = [{ min = [-50, -50, 0], max = [50, 50, 50], material = 'void' }]"
RAIL = {"classname": "weapon_railgun", "origin": "500 0 20"}


def with_trigger(*entities):
    """A sandbox whose player is outside a trigger that targets "a"."""

    def retarget(blueprint):
        [volume] = [entity for entity in blueprint.entities if entity.classname == "trigger_hurt"]
        volume.update(classname="trigger_multiple", target="a")

    box = Sandbox((200, 0, 0), arena=arena_from(VOLUME, *entities, change=retarget))
    box.run()
    return box


def step_in(box):
    box.players[0].origin = Vec3(0, 0, 24.125)
    box.run()


def test_a_named_item_is_hidden_until_it_is_fired():
    box = with_trigger({"classname": "target_relay", "targetname": "a", "target": "b"}, RAIL | {"targetname": "b"})
    assert not box.scene.item_there[0]
    step_in(box)
    assert box.scene.item_there[0]


def test_target_give_gives_an_item_that_stays_hidden():
    box = with_trigger({"classname": "target_give", "targetname": "a", "target": "b"}, RAIL | {"targetname": "b"})
    step_in(box)
    assert box.players[0].ammo[RAILGUN] == 10 and not box.scene.item_there[0]


def test_target_kill_kills():
    box = with_trigger({"classname": "target_kill", "targetname": "a"})
    assert box.players[0].alive
    step_in(box)
    assert box.world.tallies[0].suicides == 1


def test_the_spawn_points_of_oa_shouse_give_a_shotgun(game_data):
    assert Sandbox((0, 0, 0), arena=load_arena("oa_shouse")).players[0].ammo[SHOTGUN] > 0


@pytest.mark.parametrize(("name", "removed"), [("am_galmevish", 4), ("oa_dm7", 2), ("ce1m7", 3), ("aggressor", 0)])
def test_items_that_start_in_a_solid_are_removed_as_the_server_removes_them(name, removed, game_data):
    assert sum(item.hidden for item in build_level(load_arena(name), OPENARENA).items) == removed


@pytest.mark.parametrize(
    ("keys", "stays"), [({"notq3a": "1"}, False), ({"!gametype": "ctf ffa"}, False), ({"!gametype": "ctf"}, True)]
)
def test_an_entity_may_be_kept_out_of_a_free_for_all(keys, stays):
    arena = arena_from(HALL, RAIL | keys, {"classname": "info_player_deathmatch", "origin": "0 0 24"} | keys)
    assert (Sandbox((0, 0, 0), arena=arena).scene.item_there[0], len(arena.spawns)) == (stays, 3 + stays)


def test_no_client_appears_at_a_spawn_point_for_bots():
    assert len(arena_from(HALL, {"classname": "info_player_deathmatch", "nohumans": "1"}).spawns) == 3


def test_items_keep_the_numbers_that_released_replays_know_them_by():
    mines = RAIL | {"classname": "weapon_prox_launcher"}
    arena = arena_from(HALL, mines, RAIL | {"notq3a": "1"}, RAIL | {"classname": "weapon_shotgun"})
    assert [item.kind.which for item in build_level(arena, OPENARENA).items] == [RAILGUN, SHOTGUN, MINES]
