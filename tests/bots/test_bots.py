import json

import pytest
from support import HALL, SAMPLES, arena_from, wired

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.core.readings import SENSOR_NAMES
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share

STILL_MAPS = [
    "aggressor",
    "q3dm6ish",
    "oa_dm4",
    "dm4ish",
    "am_galmevish",
    "am_underworks",
    "oa_rpg3dm2",
    "blitzkrieg3",
    "wrackdm17",
]


def share(map_name, *names, minutes=30):
    arena, bots = load_arena(map_name), [load_bot(name) for name in names]
    firsts = [Match(arena, bots, seed).play(minutes / 10)[0] for seed in range(77, 87)]
    return Share.of_matches((first["kills"], first["deaths"]) for first in firsts)


def probe(*sensors):
    return wired("deathmatch", sensors, {"aim.fire": 0})


@pytest.mark.parametrize("name", STILL_MAPS)
def test_expert_gets_kills_and_keeps_out_of_harm(name, game_data):
    expert = Match(load_arena(name), [load_bot("expert"), load_bot("scripted")], seed=1).play(20)[0]
    assert expert["kills"] >= 20 and expert["pickups"] >= 150 and expert["suicides"] <= 5


def test_expert_plays_a_quake2_map(shared):
    assert share(str(shared / "neuralbot" / "nb01.bsp"), "expert", "scripted").kills >= 20


@pytest.mark.parametrize("arena", ["duel", "maze", "citadel"])
@pytest.mark.parametrize(
    ("better", "worse"), [("scripted", "random"), ("expert", "scripted"), ("champion", "scripted")]
)
def test_the_built_in_bots_rise_in_order(arena, better, worse):
    assert share(arena, better, worse, minutes=60).interval[0] > 0.5


def test_every_sensor_moves_and_stays_in_range():
    seen = []
    for arena, mode in (("citadel", "ffa"), ("varied-3", "ffa"), ("bases-1", "ctf")):
        match = Match(load_arena(arena, mode), [probe(*SENSOR_NAMES), *[load_bot("expert")] * 5], seed=3)
        for player in match.world.scene.players[:3]:
            player.powerups[1] = 30_000
        values = as_array(match.slots[0].controller.state.values)[: len(SENSOR_NAMES)]
        for tick in range(8000):
            if tick % 500 == 499:
                for player in match.world.scene.players[:3]:  # only rockets
                    player.weapon, player.weapon_ms, player.ammo[5], player.weapons = 5, 800, 5, 1 << 5
            match.advance()
            seen.append(values.tolist())
    for name, column in zip(SENSOR_NAMES, zip(*seen, strict=True), strict=True):
        assert -1 <= min(column) < max(column) <= 1, name


def test_wall_sensors_measure_distance():
    match = Match(arena_from(HALL.replace("-1900", "1900")), [probe("wall(0)", "wall(180)", "wall(0, 90, 118)")])
    match.advance()
    assert match.slots[0].controller.state.values[:3] == pytest.approx([1 - 148 / 512, 0, 0.5], abs=0.002)


def test_a_version_1_file_opens_whole_and_saves_the_same(tmp_path):
    bot = load_bot(SAMPLES / "v1.bot.json")
    bot.save(tmp_path / "again.bot.json")
    assert (tmp_path / "again.bot.json").read_bytes() == (SAMPLES / "v1.bot.json").read_bytes()
    assert share("duel", SAMPLES / "v1.bot.json", "random", minutes=10).share > 0.9


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:300], "damaged or is not JSON"),
        (lambda text: "[" * 100_000, "nested deeper"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "version 99"),
        (lambda text: text.replace("neurofrag.bot", "other"), "not a neurofrag bot"),
        (lambda text: text.replace("enemy.yaw", "enemy.yew"), "did you mean 'enemy.yaw'"),
        (lambda text: text.replace('"enemy.yaw",', ""), "inputs .* sensors"),
        (lambda text: text.replace('"bias": ', '"bias": NaN, "x": ', 1), r"neurons\[1\].bias"),
        (lambda text: json.dumps(json.loads(text) | {"network": None}), "needs a network"),
    ],
)
def test_a_damaged_file_is_refused_by_its_cause(damage, message, tmp_path):
    (tmp_path / "bad.bot.json").write_text(damage((SAMPLES / "v1.bot.json").read_text()))
    with pytest.raises(UserError, match=f"bad.bot.json.*{message}"):
        load_bot(tmp_path / "bad.bot.json")
