import json
import re
import shutil
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from support import NEUROFRAG, SAMPLES, refusal, result_of

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import LevelSet
from neurofrag.nets import Network
from neurofrag.play.match import Match
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch import precompile
from neurofrag.train.deathmatch.recipe import BotDesign, Phase
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.deathmatch.scoring import COLUMNS, COMPONENTS, Scorer
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.workers.threads import Workers

SMALL = """
name = "<b>small</b>"
maps = ["duel", "citadel", "varied-1"]
population.size = 12
[[phase]]
generations = 5
actions = ["aim.*"]
encounters = 2
[[phase]]
duels = 2
racing = 1
"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "small.toml"
    path.write_text(SMALL)
    return path


def run_in(folder, checkpoint, workers=2, keep_going=lambda: True):
    run = DeathmatchRun(checkpoint, folder)
    with Workers(workers) as pool:
        scorer = run.prepare(pool)
        return run, scorer, run.train(scorer, keep_going)


def champion_in(folder):
    return (folder / "champion.bot.json").read_bytes()


def started(folder, *arguments, scored=0):
    """A `train` process, once its checkpoint holds so many generations."""
    process = subprocess.Popen(
        [*NEUROFRAG, "train", *map(str, arguments), "--out", folder], stderr=subprocess.PIPE, text=True
    )
    while not (folder / "checkpoint.json").exists() or load_checkpoint(folder).scored < scored:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.02)
    return process


def test_the_skill_is_learned(tmp_path):
    shares = []
    for generations in (0, 140):
        run = DeathmatchRun(Checkpoint(recipe=load_recipe(), seed=1, generations=generations), tmp_path)
        with Workers(2) as pool:
            scorer = run.prepare(pool)
            shares.append(run.play_baselines(scorer, run.train(scorer)))
    untrained, trained = shares
    assert untrained["scripted"].interval[1] < 0.1
    assert trained["random"].share >= 0.9 and trained["scripted"].interval[0] > 0.5


def test_the_champion_is_the_same_with_any_workers_and_after_any_stop(small, tmp_path):
    start = Checkpoint(recipe=load_recipe(str(small)), seed=3, generations=9)
    plain = run_in(tmp_path / "one", start, workers=1)[0]
    run_in(tmp_path / "two", start)
    for stop in (0, 4, 5, 8):
        folder, answers = tmp_path / str(stop), iter([True] * stop + [False])
        run_in(folder, start, keep_going=answers.__next__)
        resumed = run_in(folder, load_checkpoint(folder), workers=3)[0]
        assert champion_in(folder) == champion_in(tmp_path / "one") == champion_in(tmp_path / "two")
        assert [row.best for row in resumed.history] == [row.best for row in plain.history]
    run_in(tmp_path / "other", start.model_copy(update={"seed": 4}))
    assert load_bot(tmp_path / "other").network.links() != load_bot(tmp_path / "one").network.links()


def test_kill_9_and_ctrl_c_lose_nothing(small, tmp_path):
    with started(tmp_path / "a", small, "--seed", 3, "--generations", 99_999, "--workers", 1, scored=1) as process:
        process.kill()
    total = load_checkpoint(tmp_path / "a").scored + 5
    result_of("train", "--resume", "--out", tmp_path / "a", "--generations", total)

    with started(tmp_path / "b", small, "--seed", 3, "--generations", total) as process:
        process.kill()  # before any generation is saved
    with started(tmp_path / "b", "--resume") as process:
        while not process.stderr.readline().startswith("Evolving"):
            assert process.poll() is None
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
        assert "Stopped and saved" in process.stderr.read() and process.wait() == 130
    assert 0 < load_checkpoint(tmp_path / "b").scored < total
    for _ in range(2):  # the second time, it has already ended
        assert result_of("train", "--resume", "--out", tmp_path / "b")["generations"] == total
        assert champion_in(tmp_path / "a") == champion_in(tmp_path / "b")


def test_a_run_is_reported_and_never_overwritten_unasked(small, tmp_path):
    result = result_of("train", small, "--time", "1s", "--map", "maze", cwd=tmp_path)
    folder = (tmp_path / result["champion"]).parent
    page, before = (folder / "report.html").read_text(), champion_in(folder)
    assert page.count("<svg") == 3 and "<b>small" not in page and "&lt;b&gt;small" in page
    assert not re.search(r"""(src|href)="(?!#|data:)|url\((?!#)|<script""", page)
    assert f"{result['baselines']['expert']['deaths']} deaths" in page
    assert "already holds a run" in refusal("train", "--out", folder)
    assert "keeps its seed" in refusal("train", "--resume", "--out", folder, "--seed", result["seed"] + 1)
    assert "no map called" in refusal("train", "--overwrite", "--out", folder, "--map", "nowhere")
    assert result_of("train", small, "--generations", 0, cwd=tmp_path)["champion"] != result["champion"]
    assert champion_in(folder) == before
    result_of("train", "--generations", 0, "--map", "duel", "--out", folder, "--overwrite")
    assert json.loads(champion_in(folder))["origin"]["generations"] == 0


def test_a_saved_bot_reproduces_its_training_score():
    bot, arena = load_bot(SAMPLES / "v1.bot.json"), load_arena("citadel")
    design = BotDesign(sensors=bot.sensors, actions=bot.actions)
    with Workers(1) as pool:
        scorer = Scorer(LevelSet([arena], OPENARENA), {"expert": load_bot("expert")}, pool)
        episodes = scorer.schedule(Phase(opponents="expert", duels=3, duel_seconds=60), np.random.default_rng(0))
        totals = dict(zip(COMPONENTS, scorer.play(design, [bot.network], episodes)[0], strict=True))
    again = [Match(arena, [bot, load_bot("expert")], seed).play(1)[0] for seed in episodes["seed"].tolist()]
    assert totals["damage_dealt"] == sum(scores["damage_dealt"] for scores in again) > 0


def test_a_version_1_checkpoint_resumes_and_a_damaged_one_is_refused(tmp_path):
    shutil.copy(SAMPLES / "v1.checkpoint.json", tmp_path / "checkpoint.json")
    saved = load_checkpoint(tmp_path)
    saved.save(tmp_path)
    assert load_checkpoint(tmp_path) == saved
    run = run_in(tmp_path, saved.model_copy(update={"generations": 5}))[0]
    assert [row.number for row in run.history] == [1, 2, 3, 4, 5] and run.history[:3] == saved.history
    (tmp_path / "checkpoint.json").write_text('{"format": "neurofrag.checkpoint", "version": 1}')
    assert "'recipe' is missing" in refusal("train", "--resume", "--out", tmp_path)


def test_an_unwritable_folder_is_refused_before_training(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write" in refusal("train", "--out", tmp_path / "file" / "run")


def test_champions_are_chosen_and_assessed_on_seeds_that_training_never_used(small, tmp_path):
    run, seeds = DeathmatchRun(Checkpoint(recipe=load_recipe(str(small)), seed=1, generations=3), tmp_path), []

    def play(design, networks, episodes):
        seeds.extend(episodes["seed"].tolist())
        return np.zeros((len(networks), len(episodes), COLUMNS))

    with Workers(1) as pool:
        scorer = run.prepare(pool)
        scorer.play_in_full = play
        assert list(run.play_baselines(scorer, run.train(scorer))) == ["random", "scripted", "expert"]
    assert len(set(seeds)) == len(seeds) > 3 * 2 + 3 * 12


def test_recurrent_state_is_reset_for_each_episode():
    """This network counts ticks, and opens fire after some 30."""
    neurons = [
        {"activation": "identity", "bias": 0.1, "links": [[1, 1.0]]},
        {"activation": "clamped", "bias": -3.0, "links": [[1, 1.0]]},
    ]
    network = Network.from_dict({"inputs": 1, "outputs": [2], "neurons": neurons})
    design, shots = BotDesign(sensors=["self.health"], actions=["aim.fire"]), []
    with Workers(1) as pool:
        scorer = Scorer(LevelSet([load_arena("duel")], OPENARENA), {"random": load_bot("random")}, pool)
        for seconds in (1, 3):
            phase = Phase(opponents="random", duels=40, duel_seconds=seconds)
            totals = scorer.play(design, [network], scorer.schedule(phase, np.random.default_rng(0)))[0]
            shots.append(totals[COMPONENTS.index("shots")])
    assert shots[0] == 0 < shots[1]


def test_the_program_that_compiles_beside_a_run_works():
    """A run ignores its failure, and would only start more slowly."""
    subprocess.run([sys.executable, "-P", "-m", precompile.__name__, "deathmatch", "scripted"], check=True)
