"""Team modes as users meet them: bots, matches, replays, tournaments and arenas."""

import hashlib

import numpy as np
import pytest
from support import HALL, SAMPLES, arena_from, refusal, result_of, wired

from neurofrag.arena import load_arena
from neurofrag.arena.modes import BLUE, RED
from neurofrag.bots import load_bot
from neurofrag.compiled import Vec3, as_array
from neurofrag.game.movement import stand_at
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import build_nav_level
from neurofrag.play.match import Match
from neurofrag.recordings.replay import load_replay, record
from neurofrag.sim.world import EventKind, FlagEvent
from neurofrag.stats.shares import Share


def teams_of(red, blue, size=3):
    return [load_bot(red)] * size + [load_bot(blue)] * size


@pytest.mark.parametrize(
    "name", ["scripted", "expert", "stock:5", "champion", "raw", "ut2", SAMPLES / "v1.champion.bot.json"]
)
def test_no_bot_takes_a_mate_for_an_opponent(name):
    match = Match(load_arena("duel", "tdm"), teams_of(name, "scripted"), seed=1)
    mates_seen = 0
    for _ in range(600):
        match.advance()
        percept = match.slots[0].own_view.percept
        assert all(other.team == BLUE for other in percept.players[: percept.player_count])
        mates_seen += percept.mate_count
    assert mates_seen and sum(row["kills"] for row in match.scores()[:3]) > 0


@pytest.mark.parametrize("name", ["expert", "stock:5", "champion", "captain", "ut2", SAMPLES / "v1.champion.bot.json"])
def test_every_bot_that_finds_its_way_captures_flags(name):
    match = Match(load_arena("bases-1", "ctf"), teams_of(name, "random"), seed=1)
    match.play(4)
    assert match.team_scores()[0] >= 2


def test_expert_returns_its_flag_and_kills_carriers():
    rows = Match(load_arena("bases-2", "ctf"), teams_of("expert", "expert"), seed=1).play(15)
    assert all(sum(row[key] for row in rows) >= 3 for key in ("takings", "returns", "carrier_kills"))


def test_captain_beats_the_stock_model_on_arenas_that_it_never_saw():
    matches = [Match(load_arena(f"bases-{n}", "ctf"), teams_of("captain", "stock:5"), n) for n in range(101, 113)]
    assert Share.of_matches(match.play(10) and match.team_scores() for match in matches).interval[0] > 0.6


def test_a_bot_knows_a_dropped_flags_place_only_by_sight():
    text = HALL + 'flag = [{ at = [-1000, 0, 0], team = "red" }, { at = [1000, 0, 0], team = "blue" }]'
    for yaw, is_seen in ((0, True), (180, False)):
        match = Match(arena_from(text, mode="ctf"), [wired("deathmatch", ["flag.stolen"], {"aim.fire": 0})] * 2)
        flag = match.world.scene.teams[RED]
        flag.flag, flag.is_flag_lying, flag.flag_at = 2, True, Vec3(500, 0, 16)
        match.world.throws[RED].has_landed, match.world.throws[RED].returns_at = True, 30_000
        stand_at(match.level, match.world.scene.players[0], Vec3(0, 0, 25), yaw)
        match.advance(2)
        assert match.slots[0].own_view.percept.own_flag.status == 0  # the news takes a reaction time
        match.advance(2)
        news = match.slots[0].own_view.percept.own_flag
        assert (news.status, news.is_seen, news.origin.x) == (2, is_seen, 500 * is_seen)


def test_a_replay_keeps_the_flags_and_its_events_add_up(tmp_path):
    match = Match(load_arena("bases-1", "ctf"), teams_of("expert", "stock:3"), seed=2)
    record(match, match.ticks_in(3)).save(tmp_path / "game.replay")
    replay = load_replay(tmp_path / "game.replay")
    events = replay.events[replay.events["kind"] == EventKind.FLAG]
    captured = events[events["what"] == FlagEvent.CAPTURED]["target"]
    assert replay.team_scores() == match.team_scores() == [(captured == BLUE).sum(), (captured == RED).sum()] != [0, 0]
    ticks = np.flatnonzero(replay.teams["carrier"][:, 1] >= 0)
    assert (
        replay.teams["flag_at"][ticks, 1] == replay.players["origin"][ticks, replay.teams["carrier"][ticks, 1]]
    ).all()


def test_a_version_2_replay_opens_whole():
    shown = result_of("show", SAMPLES / "v2.replay")
    assert (shown["mode"], shown["teams"]) == ("ctf", [{"name": "red", "score": 1}, {"name": "blue", "score": 0}])


@pytest.mark.parametrize(("mode", "counted"), [("ctf", "captures"), ("TDM", "score")])
def test_match_gives_each_teams_score(mode, counted):
    result = result_of("match", "expert", "expert", "scripted", "scripted", "--mode", mode, "--minutes", 3, "--seed", 1)
    assert [player["team"] for player in result["players"]] == ["red", "red", "blue", "blue"]
    sums = [sum(each[counted] for each in result["players"] if each["team"] == name) for name in ("red", "blue")]
    assert [team["score"] for team in result["teams"]] == sums and sums[0] > sums[1]


def test_a_tournament_is_won_on_captures():
    result = result_of("tournament", "scripted", "expert", "--mode", "ctf", "--games", 2, "--minutes", 3, "--seed", 1)
    assert result["wins"] == [[0, 0], [2, 0]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["match", "expert", "expert", "--mode", "ctf", "--map", "duel"], "has no flags"),
        (["tournament", "expert", "ut2", "--mode", "ctf", "--map", "maze"], "has no flags"),
        (["train", "ctf", "--map", "duel"], "has no flags"),
        (["match", SAMPLES / "v1.team.json", SAMPLES / "v1.team.json", "--mode", "tdm"], "take no --mode"),
        (["match", SAMPLES / "v1.neuralbot.bot.json", "expert", "--mode", "tdm"], "openarena rules"),
        (["train", "--set", "phase.3.team_size=3"], 'needs mode = "tdm" or "ctf"'),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(arguments, cause, tmp_path):
    assert cause in refusal(*arguments, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("number", range(1, 8))
def test_a_two_base_arena_is_fair_and_connected(number):
    nav_level = build_nav_level(load_arena(f"bases-{number}", "ctf"), OPENARENA)
    graph, (_, red, blue) = nav_level.graph, nav_level.level.flag_items
    costs = as_array(graph.costs).reshape(-1, graph.goal_count)
    out, back = costs[graph.goal_waypoints[red], blue], costs[graph.goal_waypoints[blue], red]
    assert graph.regions == 1 and 5 < out < 40 and back == pytest.approx(out, rel=0.05)


def test_a_two_base_arenas_number_always_gives_the_same_one():
    digests = "".join(load_arena(f"bases-{number}").digest for number in range(1, 15))
    assert hashlib.sha256(digests.encode()).hexdigest()[:16] == "d58f4cb3edb01ec6"
