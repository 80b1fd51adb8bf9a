"""The raw controller: what it senses, and that nothing but its network moves it."""

import pytest
from support import arena_from, readings_of, wired

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.controllers.raw.facts import FACT_NAMES
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Vec3, as_array
from neurofrag.errors import UserError
from neurofrag.game.movement import stand_at
from neurofrag.game.openarena import OPENARENA, ROCKET
from neurofrag.matches.levels import NavLevel, build_nav_level
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share

LEDGE = """
room = [{ min = [-500, -500, -300], max = [500, 500, 256], floor = false }]
box = [{ min = [-500, -500, -32], max = [200, 500, 0] }]
spawn = [{ at = [-400, 0, 0] }]
item = [{ at = [100, 200, 0], kind = "weapon_railgun" }]
"""


IN_LIQUIDS = ("self.swimming", "self.burning")
TERRACE = LEDGE.replace("0] }]\nspawn", "0] }, { min = [200, -500, -232], max = [320, 500, -200] }]\nspawn")


def alone(bot, x, y, yaw, arena=LEDGE):
    match = Match(arena_from(arena), [bot], limits="human,aim_noise=0")
    stand_at(match.level, match.world.scene.players[0], Vec3(x, y, 24.125), yaw)
    return match


def test_drops_walls_and_items_are_sensed_on_the_side_where_they_lie():
    probe = wired("raw", list(FACT_NAMES), {"mouse.fire": 0})
    match = alone(probe, 180, -470, 90)  # facing +y, with the drop to its right and a wall behind
    match.advance(6)
    seen = readings_of(match)
    assert seen["drop.right"] > 0.9 and seen["drop.near"] == 1 and seen["wall.forward"] < -0.5
    assert seen["weapon.forward"] > 0.3 and seen["weapon.right"] < 0 < seen["weapon.yaw"] and seen["armor.seen"] == 0


def test_a_ledge_is_a_drop_if_a_run_off_it_would_overshoot_the_floor_below():
    def nearness(arena):
        match = alone(wired("raw", list(FACT_NAMES), {"mouse.fire": 0}), 180, 0, 0, arena)
        match.advance(6)
        return readings_of(match)["drop.near"]

    assert nearness(TERRACE) == 1 and nearness(TERRACE.replace("320", "500")) == 0


@pytest.mark.parametrize(("speed", "near", "course"), [(0, 0, 0), (470, 1, 0), (620, 1, 1)])
def test_in_the_air_drops_are_sensed_around_the_landing(speed, near, course):
    match = alone(wired("raw", list(FACT_NAMES), {"mouse.fire": 0}), -200, 0, 0)
    match.advance(2)
    match.world.scene.players[0].velocity = Vec3(speed, 0, 300)
    match.advance(3)
    seen = readings_of(match)
    assert (seen["drop.near"], seen["drop.course"]) == (near, course)


def test_lava_is_sensed_from_within():
    pool = LEDGE.replace("box = [", 'box = [{ min = [0, -500, 0], max = [200, 0, 40], material = "lava" }, ')
    match = alone(wired("raw", list(FACT_NAMES), {"mouse.fire": 0}), 100, -200, 0, pool)
    match.advance(3)
    assert [readings_of(match)[name] for name in IN_LIQUIDS] == [1, 1]


def test_nothing_stops_it_from_running_off_a_ledge_but_its_network():
    def deaths(*links):
        match = alone(wired("raw", ["drop.forward"], {"key.forward": 0.3}, links), -200, 0, 0)
        return match.play(0.1)[0]["suicides"]

    assert deaths() > 0 == deaths(("drop.forward", "key.forward", -2))


def test_it_plays_the_same_without_a_navigation_graph():
    arena, raw = load_arena("varied-1"), load_bot("raw")
    blind = NavLevel(level=build_nav_level(arena, OPENARENA).level, graph=Graph())
    usual, without = (Match(arena, [raw, raw], 1, nav_level=level).play(3) for level in (None, blind))
    assert usual == without and usual[0]["kills"] > 0 and usual[0]["pickups"] > 10


def test_every_sensor_moves_and_stays_in_range():
    raw = load_bot("raw")
    data = raw.network.to_dict()
    extra = len(FACT_NAMES)
    shifted = [[[s + extra, w] for s, w in neuron["links"]] for neuron in data["neurons"]]
    neurons = [neuron | {"links": links} for neuron, links in zip(data["neurons"], shifted, strict=True)]
    network = {"inputs": data["inputs"] + extra, "outputs": [i + extra for i in data["outputs"]], "neurons": neurons}
    probe = type(raw)(
        "probe", "raw", sensors=[*FACT_NAMES, *raw.sensors], actions=raw.actions, network=raw.network.from_dict(network)
    )
    seen = []
    for name in ("citadel", "varied-1"):
        match = Match(load_arena(name), [probe, *[load_bot("stock:5")] * 4], seed=3)
        values = as_array(match.slots[0].controller.state.values)[:extra]
        me = match.world.scene.players[0]
        me.weapon, me.weapons, me.ammo[ROCKET] = ROCKET, 1 << ROCKET, 5  # which it would not choose
        for _ in range(8000):
            match.advance()
            seen.append(values.tolist())
    for name, column in zip(FACT_NAMES, zip(*seen, strict=True), strict=True):
        assert -1 <= min(column) <= max(column) <= 1 and (min(column) < max(column) or name in IN_LIQUIDS), name


def test_the_shipped_bot_beats_scripted_on_arenas_that_it_never_saw():
    bots = [load_bot("raw"), load_bot("scripted")]
    scores = [Match(load_arena(f"varied-{number}"), bots, 1).play(15)[0] for number in range(101, 109)]
    assert Share.of_matches((each["kills"], each["deaths"]) for each in scores).interval[0] > 0.5


def test_the_shipped_bot_swims_out_of_a_well():
    scores = [Match(load_arena("wells"), [load_bot("raw")], seed).play(1)[0] for seed in range(8)]
    assert all(each["pickups"] and not each["suicides"] for each in scores)


def test_it_has_none_of_the_deathmatch_bots_help():
    with pytest.raises(UserError, match=r"no sensor called 'route\.yaw'"):
        wired("raw", ["route.yaw"], {"mouse.fire": 0}).new_controller()
    with pytest.raises(UserError, match=r"no action called 'move\.follow'"):
        wired("raw", ["enemy.yaw"], {"move.follow": 0}).new_controller()
