import numpy as np
import psutil
import pytest
from support import SAMPLES

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.matches.slot import act, observe
from neurofrag.play.match import Match
from neurofrag.recordings.replay import load_replay, record
from neurofrag.sim.spawning import start
from neurofrag.sim.step import step
from neurofrag.sim.world import World
from neurofrag.stats.shares import Share


def new_match(seed=1, names=("champion", "expert", "scripted", "random"), arena="citadel"):
    return Match(load_arena(arena), [load_bot(name) for name in names], seed)


def test_a_seed_fixes_the_match_whether_or_not_it_is_recorded():
    plain, recorded, other = new_match(), new_match(), new_match(2)
    plain.advance(2000), record(recorded, 2000), other.advance(2000)
    assert bytes(plain.world) == bytes(recorded.world) != bytes(other.world)


def test_a_match_can_be_saved_and_restored_mid_game():
    first, second = new_match(), new_match(2)
    first.advance(700)
    second.restore(first.save())
    first.advance(700), second.advance(700)
    assert bytes(first.world) == bytes(second.world)


@pytest.mark.parametrize(
    "other",
    [
        {"arena": "duel"},
        {"names": ("champion", "expert", "scripted")},
        {"names": ("champion", "expert", "random", "scripted")},
        {"names": (SAMPLES / "v1.bot.json", "expert", "scripted", "random")},
    ],
)
def test_another_matchs_state_is_refused_and_changes_nothing(other):
    match, stranger = new_match(), new_match(**other)
    match.advance(50), stranger.advance(80)
    before = match.save()
    for wrong in (stranger.save(), before[:-1], [*before[:-1], b""], []):
        with pytest.raises(UserError, match="not saved from a match of the same arena"):
            match.restore(wrong)
    assert match.save() == before


def test_a_bot_can_be_replaced_in_mid_match():
    match = new_match(names=("random", "scripted"), arena="duel")
    before = match.play(5)[0]
    match.replace_bot(0, load_bot("expert"))
    after = match.play(5)[0]
    assert after["name"] == "expert" and after["deaths"] >= before["deaths"] > 0
    assert after["kills"] > before["kills"] + 10


def test_a_replay_holds_every_player_and_its_commands_give_the_same_match(tmp_path):
    match = new_match()
    record(match, 1500).save(tmp_path / "a.replay")
    replay = load_replay(tmp_path / "a.replay")
    assert replay.scores() == [{key: row[key] for key in ("name", "kills", "deaths")} for row in match.scores()]
    assert sum(row["kills"] for row in replay.scores()) > 5 and len(replay.missiles)
    world = World()
    start(match.nav_level.level, world, 4, replay.header.seed)
    for commands in replay.commands:
        as_array(world.commands)[list(commands.dtype.names)][:4] = commands
        step(match.nav_level.level, world)
    assert bytes(world) == bytes(match.world)


def test_listeners_who_share_a_shots_clusters_play_as_those_who_find_their_own(game_data):
    shared, apart = (new_match(names=["expert"] * 8, arena="aggressor") for _ in range(2))
    shared.advance(600)
    level, graph, world = apart.level, apart.nav_level.graph, apart.world
    for _ in range(600):
        for index, slot in enumerate(apart.slots):
            observe(level, graph, world.scene, world.scene.players[index], slot)
            act(level, graph, world.scene.players[index], slot, world.commands[index])
        step(level, world)
    assert bytes(world) == bytes(shared.world)


def test_a_version_1_replay_opens_and_a_cut_one_is_refused(tmp_path):
    replay = load_replay(SAMPLES / "v1.replay")
    assert (replay.header.map, replay.header.names, replay.players.shape) == ("duel", ["expert", "scripted"], (240, 2))
    assert replay.players["score"][-1].tolist() == [row["kills"] for row in replay.scores()] != [0, 0]
    (tmp_path / "cut.replay").write_bytes((SAMPLES / "v1.replay").read_bytes()[:-100])
    with pytest.raises(UserError, match=r"cut\.replay is cut short"):
        load_replay(tmp_path / "cut.replay")


def test_thousands_of_respawns_in_a_crowd_take_no_memory_and_add_up():
    match = new_match(names=["expert"] * 40, arena="duel")  # far more players than spawn points
    match.advance(100)
    before = psutil.Process().memory_info().rss
    match.advance(6000)
    grown = psutil.Process().memory_info().rss - before
    kills, deaths, suicides = (
        np.array([row[key] for row in match.scores()]) for key in ("kills", "deaths", "suicides")
    )
    assert grown < 500_000 and deaths.sum() > 1500 and deaths.min() > 10
    assert kills.sum() + suicides.sum() == deaths.sum()


def test_no_seat_has_an_advantage():
    scores = new_match(names=["expert", "expert"], arena="duel").play(300)
    assert Share(scores[0]["kills"], scores[1]["kills"]).share == pytest.approx(0.5, abs=0.04)
