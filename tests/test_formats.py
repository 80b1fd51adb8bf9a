"""Each released version of each format opens whole. Bots, checkpoints and replays are tested with their code."""

import json
import shutil

import pytest
from support import SAMPLES

from neurofrag.bots.nero.team import read_team
from neurofrag.evolve import RtNeat
from neurofrag.play.judging import standings
from neurofrag.play.traces import read_traces
from neurofrag.studio.autosave import Autosave
from neurofrag.train.nero.exercise import read_exercise
from neurofrag.train.sweep import load_sweep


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
