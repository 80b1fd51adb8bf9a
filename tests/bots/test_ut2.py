from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from support import SAMPLES, result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.controllers.ut2.state import Module
from neurofrag.bots.navigation.trace_files import TraceSet, cut_traces
from neurofrag.errors import UserError
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import build_nav_level
from neurofrag.play.match import Match
from neurofrag.recordings.replay import record
from neurofrag.sim.world import EventKind


def ut2(**settings):
    return replace(load_bot("ut2"), settings=load_bot("ut2").settings | settings)


def modules_used(match, ticks=6000):
    used = Counter()
    for _ in range(ticks):
        match.advance()
        used[Module(match.slots[0].controller.state.module).name.lower()] += 1
    return used


def duel(bot, name="citadel", seed=1):
    return Match(load_arena(name), [bot, load_bot("scripted")], seed)


def test_modules_can_be_reordered_and_disabled():
    assert {"get_weapon", "important_item", "battle", "chase", "path"} <= set(modules_used(duel(ut2())))
    assert set(modules_used(duel(ut2(modules=["Battle", "path"])))) <= {"battle", "path", "idle"}
    assert "battle" not in modules_used(duel(ut2(modules=["path", "battle"])))
    with pytest.raises(UserError, match="did you mean 'chase'"):
        duel(ut2(modules=["chace"]))


def test_the_presets_rise_in_order():
    scores = [duel(load_bot(f"ut2:{level}"), "duel").play(100)[0] for level in range(1, 6)]
    shares = [score["kills"] / (score["kills"] + score["deaths"]) for score in scores]
    assert (np.diff(shares) > 0.02).all(), shares


def test_the_shipped_network_beats_random_moves_under_the_same_filters():
    def net_damage(bot, seed):
        score = duel(bot, seed=seed).play(60)[0]
        return score["damage_dealt"] - score["damage_taken"]

    gains = [net_damage(ut2(), seed) - net_damage(replace(ut2(), network=None), seed) for seed in range(12)]
    assert stats.ttest_1samp(gains, 0).confidence_interval(0.95).low > 0, gains


def test_it_pretends_to_judge():
    arena, verdicts = load_arena("duel"), set()
    match = Match(arena, [ut2()] * 4, 1, nav_level=build_nav_level(arena, OPENARENA.with_judging_gun()))
    for _ in range(6000):
        match.advance()
        verdicts |= {
            event.what for event in match.world.events[: match.world.event_count] if event.kind == EventKind.TAG
        }
    assert verdicts == {0, 1}


def test_stretches_with_an_opponent_in_view_or_a_teleport_are_cut():
    def run(start, count, alone=True):
        return [(start + 16 * step, 0, 0, True, alone) for step in range(count)]

    samples = run(0, 20) + run(320, 20, alone=False) + run(640, 20) + run(5000, 20) + run(9000, 5)
    assert [(trace[0][0], trace[-1][0]) for trace in cut_traces(samples)] == [(0, 304), (640, 944), (5000, 5304)]


def test_a_real_persons_demo_is_retraced(game_data):
    assert "retrace" not in modules_used(duel(ut2(), "oa_shouse"))
    (recording,) = result_of("traces", "demo088-test1.dm_71")["recordings"]
    used = modules_used(duel(ut2(), "oa_shouse"))
    assert recording["map"] == "oa_shouse" and used["retrace"] > 200 and used["path"]


def test_a_trace_that_leads_into_a_wall_is_given_up():
    TraceSet(map="duel", source="test", traces=[[(x, 300, 24, False) for x in range(0, 3000, 16)]]).save()
    match = Match(load_arena("duel"), [ut2(modules=["unstuck", "retrace", "path"])], 1)
    used = modules_used(match)
    assert used["retrace"] and used["path"] > 1000 and match.scores()[0]["pickups"] > 10


def test_its_motion_lies_near_peoples(game_data):
    (row,) = result_of("motion", "ut2", "--map", "aggressor", "--seed", 1)["measured"].values()
    ranges = {"turn_median": (10, 40), "turn_90": (90, 350), "turn_99": (430, 1100), "speed_median": (270, 400)}
    ranges |= {"still": (0.01, 0.08), "airborne": (0.18, 0.57), "stuck": (0, 0.02)}
    assert {key: row[key] for key, (low, high) in ranges.items() if not low <= row[key] <= high} == {}


def test_any_member_of_the_front_is_a_bot(tmp_path):
    (tmp_path / "small.toml").write_text('base = "ut2"\nmaps = "duel"\npopulation.size = 8')
    options = ["--generations", 2, "--seed", 1, "--workers", 1]  # one worker plays all the networks in one job
    result = result_of("train", tmp_path / "small.toml", *options, "--out", tmp_path)
    assert result["front"] and all(load_bot(tmp_path / member["file"]).network for member in result["front"])
    assert "Pareto" in (tmp_path / "report.html").read_text()


def test_a_classifier_has_trouble_with_a_lifelike_bot_and_none_with_a_plain_one():
    plain = SAMPLES / "v1.ut2.bot.json"
    areas = result_of("motion", "ut2", plain, "--map", "citadel", "--map", "varied-101", "--seed", 1)["auc"]
    assert areas["ut2"] < 0.9 and areas[str(plain)] > 0.97


def test_it_keeps_its_speed_through_jumps_only_if_lifelike():
    def fastest(bot):
        match = Match(load_arena("citadel"), [bot], 1)
        return np.percentile(np.hypot(*record(match, 4000).players["velocity"][:, 0, :2].T), 90)

    assert fastest(ut2()) > 380 > fastest(ut2(lifelike=False))
