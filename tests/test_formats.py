"""Each released version of each format opens whole. Replays are tested with their code."""

import json
import shutil

import pytest
from support import SAMPLES

from neurofrag.bots import load_bot
from neurofrag.bots.controllers.nero.team import read_team
from neurofrag.bots.navigation.trace_files import read_traces
from neurofrag.evolve import ALGORITHMS, RtNeat
from neurofrag.interop.dna import read_dna
from neurofrag.stats.judging import standings
from neurofrag.studio.autosave import Autosave
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.nero.exercise import read_exercise
from neurofrag.train.sweep import load_sweep
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers


def opened_autosave(path):
    shutil.copy(path, path.with_name("autosave.json"))
    saved = Autosave(path.parent).offered()
    return saved.model_dump(mode="json") | {"population": RtNeat.from_state(saved.population).state()}


def opened_sweep(path):
    shutil.copy(path, path.with_name("sweep.json"))
    return load_sweep(path.parent).model_dump(mode="json")


READERS = {
    "v1.team.json": lambda path: read_team(path).to_dict(),
    "v1.exercise.json": lambda path: read_exercise(path).model_dump(mode="json"),
    "v1.traces.json": lambda path: read_traces(path).model_dump(mode="json"),
    "v1.school.json": opened_autosave,
    "v1.sweep.json": opened_sweep,
    **{path.name: lambda path: load_bot(path).to_dict() for path in sorted(SAMPLES.glob("*.bot.json"))},
}


def holds(whole, part):
    """A later release may add keys."""
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items() if key not in ("format", "version"))
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", READERS)
def test_a_sample_opens_whole(name, tmp_path):
    path = tmp_path / name
    shutil.copy(SAMPLES / name, path)
    assert holds(READERS[name](path), json.loads(path.read_text()))


def test_a_version_1_judging_game_counts():
    assert [(row["name"], row["humanness"], row["accuracy"]) for row in standings(SAMPLES)] == [
        ("ut2", 1, None),
        ("sample", None, 0),
    ]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.checkpoint.json")), ids=lambda path: path.name)
def test_each_systems_checkpoint_opens_whole_and_resumes(sample, tmp_path):
    shutil.copy(sample, tmp_path / "checkpoint.json")
    saved = load_checkpoint(tmp_path)
    assert holds(open_run(saved, tmp_path).checkpoint().model_dump(mode="json"), json.loads(sample.read_text()))
    run = open_run(saved.model_copy(update={"generations": saved.scored + 1}), tmp_path)
    with Workers(1) as workers:
        run.train(run.prepare(workers), final=False)
    assert load_checkpoint(tmp_path).scored > saved.scored


@pytest.mark.parametrize("name", ALGORITHMS)
def test_each_algorithms_state_opens_whole(name):
    samples = (json.loads(path.read_text()) for path in SAMPLES.glob("v1.*populations.json"))
    state = next(states[name] for states in samples if name in states)
    assert holds(json.loads(json.dumps(ALGORITHMS[name].from_state(state).state())), state)


def test_a_dna_file_opens_whole(tmp_path):
    read_dna(SAMPLES / "v1.dna").save(tmp_path / "x.dna")
    assert (tmp_path / "x.dna").read_bytes() == (SAMPLES / "v1.dna").read_bytes()
