"""A run checks its folder before it writes, touches only its own files, and has the folder to itself."""

import json
import shutil
import subprocess

import pytest
from support import SAMPLES, contents_of, refusal, result_of, running

from neurofrag.train.folders import load_checkpoint

QUICK = ["--generations", 1, "--seed", 1]
TINY_UT2 = ["ut2", "--map", "duel", "--set", "population.size=6", "--set", "phase.1.duels=0"]
FAILING_FITNESS = "def fitness(components):\n    return 1 / 0\n"


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    result_of("train", "avoidance", *QUICK, "--out", folder / "run")
    (folder / "outside.toml").write_text('base = "nero-seek"\nexercise = [{}, { spawn = [9000, 0] }]')
    (folder / "rival.toml").write_text('phase = [{ duels = 1, opponents = ["./run"] }]')
    (folder / "failing.py").write_text(FAILING_FITNESS)
    for name, file in [("notes", "report.html"), ("other", "checkpoint.json"), ("helix", "population.dna")]:
        (folder / name).mkdir()
        (folder / name / file).write_text('{"mine": true}')
    (folder / "brains").mkdir()
    shutil.copy(SAMPLES / "v1.dna", folder / "brains" / "population.dna")
    (folder / "results").mkdir()
    (folder / "results" / "results.csv").write_text("name,mark\n")
    return folder


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("train outside.toml --out run --overwrite", "spawn point"),
        ("train outside.toml --out new", "spawn point"),
        ("train outside.toml", "spawn point"),
        ("train avoidance --map maze --set trial.clearance=256 --out run --overwrite", "no open floor"),
        ("train --map duel --fitness failing.py --out run --overwrite", "ZeroDivisionError"),
        ("train rival.toml --map duel --out run --overwrite", "is the input"),
        ("train avoidance --out notes --overwrite", "not a run's report"),
        ("train avoidance --out other --overwrite", "not a checkpoint"),
        ("train neuralbot --out brains", "population.dna. Add --overwrite"),
        ("train neuralbot --out helix --overwrite", "not a Neuralbot population"),
        ("train avoidance --out failing.py/run", "not a folder"),
        ("train avoidance --set population.settings.hidden=[4000,4000]", "above the limit of 2,048"),
        ("train --set population.algorithm=ga --set population.settings.hidden=[2020]", "above the limit of 2,048"),
        ("sweep avoidance --set population.settings.hidden=[8],[2100]", "at population.settings.hidden=[2100]:"),
        ("sweep avoidance --map maze --set trial.clearance=8,256 --out new", "at trial.clearance=256:"),
        ("sweep avoidance --out results", "results.csv"),
        ("train --set phase.1.fitness.shots=1e308", "phase[1].fitness.shots"),
        ("train avoidance --set fitness.wall=-1e308", "fitness.wall"),
        ("train --set bot.settings.nonsense=1", "no setting 'nonsense'"),
        ("train --set phase.2.sensors=walls.typo", "no sensor matches 'walls.typo'"),
        ("train --set phase.3.refine.links={moov=['*']}", "no action matches 'moov'"),
    ],
)
def test_a_refused_run_changes_nothing(command, cause, finished):
    before = contents_of(finished)
    assert cause in refusal(*command.split(), cwd=finished)
    assert contents_of(finished) == before


def test_overwriting_removes_exactly_the_old_runs_files(finished, tmp_path):
    folder = shutil.copytree(finished / "run", tmp_path / "run")
    mine = ["front-2024-final.bot.json", "front-7.bot.json", "front-6.bot.json.bak", "my.replay", "trained.team.json"]
    for name in mine:
        shutil.copy(SAMPLES / "v1.bot.json", folder / name)
    kept = {name: data for name, data in contents_of(folder).items() if name in mine}

    front = result_of("train", *TINY_UT2, *QUICK, "--out", folder, "--overwrite")["front"]
    own = {"checkpoint.json", "champion.bot.json", "report.html", *(member["file"] for member in front)}
    assert set(contents_of(folder)) == own | set(mine)

    result_of("train", "neuralbot", *QUICK, "--out", folder, "--overwrite")
    own = {"checkpoint.json", "champion.bot.json", "report.html", "population.dna", "population.ini"}
    assert set(contents_of(folder)) == own | set(mine)
    assert kept.items() <= contents_of(folder).items()


def test_a_second_run_in_a_folder_is_refused_until_the_first_is_killed(tmp_path):
    with running("train", "avoidance", "--time", "10m", "--out", tmp_path, stderr=subprocess.PIPE) as first:
        assert any(line.startswith("Evolving") for line in first.stderr)
        for flags in ([], ["--overwrite"], ["--resume"]):
            assert "another neurofrag is writing" in refusal("train", "avoidance", "--out", tmp_path, *flags)
    assert result_of("train", "--resume", "--time", "0s", "--out", tmp_path)


def test_of_two_runs_that_start_together_one_is_refused(tmp_path):
    def start(seed):
        return running("train", "avoidance", "--generations", 3, "--seed", seed, "--out", tmp_path / "run")

    with start(0) as first, start(1) as second:
        statuses = [first.wait(), second.wait()]
    assert sorted(statuses) == [0, 1] and load_checkpoint(tmp_path / "run").seed == statuses.index(0)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda saved: saved.update(seed=10**30), "seed"),
        (lambda saved: saved.update(agent_steps=10**400), "agent_steps"),
        (lambda saved: saved["history"][0]["components"].pop("near_wall"), "has no near_wall"),
        (lambda saved: saved["recipe"]["population"].update(size=99), "population.size is 99"),
    ],
)
def test_an_edited_checkpoint_is_refused_by_name(edit, cause, finished, tmp_path):
    saved = json.loads((finished / "run" / "checkpoint.json").read_text())
    edit(saved)
    (tmp_path / "checkpoint.json").write_text(json.dumps(saved))
    assert cause in refusal("train", "--resume", "--generations", 2, "--out", tmp_path)


def test_a_stored_run_resumes_with_names_that_a_new_recipe_may_not_have(tmp_path):
    saved = json.loads((SAMPLES / "v1.checkpoint.json").read_text())
    saved["recipe"]["bot"]["settings"] = {"nonsense": 1}
    saved["recipe"]["phase"][0]["sensors"].append("walls.typo")
    (tmp_path / "checkpoint.json").write_text(json.dumps(saved))
    assert result_of("train", "--resume", "--generations", saved["scored"] + 1, "--out", tmp_path)
