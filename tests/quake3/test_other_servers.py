"""Reading snapshots as servers other than OpenArena 0.8.8's send them."""

import copy
from dataclasses import replace

import pytest

from neurofrag.arena import load_arena
from neurofrag.game.level import build_level
from neurofrag.game.openarena import OPENARENA
from neurofrag.quake3 import entities as e
from neurofrag.quake3.demo import Demo
from neurofrag.quake3.snapshot_scene import SnapshotScene


@pytest.fixture(scope="module")
def recording(game_data):
    pairs = list(Demo("demo088-test1.dm_71"))
    return pairs[0][0], [snapshot for _, snapshot in pairs]


def scenes(recording, change=lambda snapshot: None):
    gamestate, snapshots = recording
    scene = SnapshotScene(build_level(load_arena("oa_shouse"), OPENARENA), gamestate)
    for snapshot in snapshots:
        snapshot = replace(snapshot, player=copy.deepcopy(snapshot.player), entities=dict(snapshot.entities))
        change(snapshot)
        scene.update(snapshot)
        yield scene


def test_the_weapons_are_found_in_either_stat(recording):
    def kit(scene):
        return scene.me.weapons, scene.me.armor

    def as_since_2012(snapshot):
        snapshot.player["stats"] = [*snapshot.player["stats"][:2], *snapshot.player["stats"][3:], 0]

    usual = list(map(kit, scenes(recording)))
    assert list(map(kit, scenes(recording, as_since_2012))) == usual and len(set(usual)) > 5


def test_shots_are_counted_when_ammunition_never_falls(recording):
    usual = sum(scene.me.fired for scene in scenes(recording))
    endless = sum(scene.me.fired for scene in scenes(recording, lambda shot: shot.player.update(ammo=[999] * 16)))
    assert usual > 50 and endless >= 0.95 * usual


def test_a_missile_that_names_no_owner_goes_to_whoever_fired_it(recording):
    def owners(*change):
        each = (scene.scene for scene in scenes(recording, *change))
        return [missile.owner for scene in each for missile in scene.missiles[: scene.missile_count]]

    def as_quake3(snapshot):
        for number, entity in snapshot.entities.items():
            if entity["eType"] == e.MISSILE:
                snapshot.entities[number] = entity | {"otherEntityNum": 0}

    me = recording[0].client_number
    others = [guess for guess, owner in zip(owners(as_quake3), owners(), strict=True) if owner != me]
    assert len(others) > 100 and sum(guess == me for guess in others) < 0.05 * len(others)
