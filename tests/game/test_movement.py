import gzip
import json

import pytest
from support import RECORDINGS, Sandbox, arena_from

from neurofrag.arena.casting import NOTHING
from neurofrag.compiled import Vec3
from neurofrag.errors import UserError
from neurofrag.game.rules import Powerup
from neurofrag.recordings.verify import verify

MOVES = ["aggressor_50", "oa_dm7_50", "oa_rpg3dm2_50", "oa_rpg3dm2_8", "wrackdm17_16", "wrackdm17_50"]


@pytest.mark.parametrize("name", MOVES)
def test_movement_matches_the_real_server(name, game_data):
    verdict = verify(RECORDINGS / f"move_{name}ms.jsonl.gz")
    assert verdict.steps > 2000
    assert verdict.matched >= 0.99 * verdict.steps
    assert not [step for step in verdict.mismatches if {"teleport", "jump_pad"} & set(step["tags"])]


def test_verify_notices_a_wrong_step_and_skips_only_near_movers(game_data, tmp_path):
    with gzip.open(RECORDINGS / "move_oa_dm7_50ms.jsonl.gz") as file:
        lines = [json.loads(next(file)) for _ in range(12)]
    lines[4]["tags"].append("near_mover")
    lines[-1]["ps"]["origin"][0] += 0.02
    (tmp_path / "edited.jsonl").write_text("\n".join(map(json.dumps, lines)))
    verdict = verify(tmp_path / "edited.jsonl")
    assert (verdict.steps, verdict.matched, verdict.skipped, verdict.mismatches[0]["line"]) == (9, 8, 1, 12)
    (tmp_path / "edited.jsonl").write_text(json.dumps(lines[0] | {"bsp_sha256": "0"}))
    with pytest.raises(UserError, match="another version of the map"):
        verify(tmp_path / "edited.jsonl")


@pytest.mark.parametrize(("height", "climbs"), [(18, True), (19, False)])
def test_a_step_of_18_units_is_climbed(height, climbs):
    box = Sandbox((0, 0, 0), extra=f"box = [{{ min = [100, -99, 0], max = [900, 99, {height}] }}]")
    box.run(20, forward=127)
    assert (box.players[0].origin.x > 100) == climbs


@pytest.mark.parametrize(
    "shape", ["ramp = {{ min = {}, max = {}, rises = '+x' }}", "wall = {{ start = {}, end = {} }}"]
)
def test_rounding_far_from_the_origin_does_not_snag_a_player_on_a_slanted_plane(shape):
    def run_from(offset):
        def at(*point):
            return [offset + value for value in point]

        room = f"room = {{ min = {at(-2048, -2048, 0)}, max = {at(2048, 2048, 1024)} }}\nspawn.at = {at(0, 0, 0)}\n"
        corner = at(1200, 1500, 500 if "ramp" in shape else 0)
        box = Sandbox(at(0, 0, 0), arena=arena_from(room + shape.format(at(50, -300, 0), corner)))
        box.run(70, yaw=10, forward=127)
        return [value - offset for value in box.players[0].origin]

    near = run_from(0)
    assert near[1] > 500 or near[2] > 300, "it met the plane"
    assert run_from(30_000) == pytest.approx(near, abs=1)


def test_a_pad_throws_to_its_apex():
    box = Sandbox((0, 0, 0), extra="pad = [{ at = [0, 0, 0], apex = [300, 0, 408] }]")
    box.run()
    assert [*box.players[0].velocity] == pytest.approx([300, 0, 800])


def test_a_teleporter_moves_turns_pushes_and_telefrags():
    box = Sandbox((0, 0, 0), (500, 500, 0), extra="teleporter = [{ at = [0, 0, 0], to = [500, 500, 0], yaw = 90 }]")
    box.run()
    traveller, victim = box.players
    assert (traveller.origin, traveller.yaw, traveller.timer_ms) == (Vec3(500, 500, 25), 90, 160)
    assert [*traveller.velocity] == pytest.approx([0, 400, 0], abs=1e-4)
    assert (victim.alive, traveller.score) == (False, 1)


def test_players_block_each_other():
    box = Sandbox((0, 0, 0), (100, 0, 0))
    box.run(20, forward=127)
    assert box.players[0].origin.x == pytest.approx(100 - 30.125, abs=0.05)


@pytest.mark.parametrize(("height", "damage"), [(240, 0), (260, 5), (400, 10)])
def test_a_long_fall_hurts(height, damage):
    box = Sandbox((0, 0, height))
    box.run(30)
    assert box.players[0].health == 100 - damage


def test_haste_and_flight_change_movement():
    box = Sandbox((0, 0, 0))
    player = box.players[0]
    player.powerups[Powerup.HASTE] = 99_000
    box.run(20, forward=127)
    assert player.velocity.x == pytest.approx(416, abs=0.1)
    player.powerups[Powerup.FLIGHT] = 99_000
    box.run(10, up=127)
    box.run(60)
    assert player.ground == NOTHING and player.origin.z > 200
