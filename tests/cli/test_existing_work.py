"""Whatever slip is made, and whichever write fails, every file that was in the folder is still whole."""

import errno
import itertools
import os
import random
import shutil
from pathlib import Path

import pytest
from support import SAMPLES, contents_of
from typer.testing import CliRunner

from neurofrag.bots import load_bot
from neurofrag.cli import app
from neurofrag.errors import UserError
from neurofrag.interop.dna import read_dna
from neurofrag.recordings.replay import load_replay
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.sweep import load_sweep

BRIEF = "avoidance --set trial.starts=1 --set trial.seconds=1 --generations 1 --seed 2"
# Each command, and the earlier files that it is asked to replace.
COMMANDS = {
    f"train {BRIEF} --out run --overwrite": "run/",
    "train --resume --generations 2 --out run": "run/",
    "train neuralbot --set ini.num_bots=4 --generations 0 --out run --overwrite": "run/",
    f"train {BRIEF} --out notes": (),
    f"sweep {BRIEF} --seeds 1 --out notes": (),
    "tournament my.bot.json random --games 1 --minutes 0.1 --out notes": (),
    "match my.bot.json random --minutes 0.1 --record my.replay": "my.replay",
    "convert expert my.bot.json --limits none": "my.bot.json",
    "convert my.bot.json notes/my.onnx": (),
    "convert my.replay notes/motion.csv": (),
}
READERS = {
    "checkpoint.json": lambda path: load_checkpoint(path.parent),
    "sweep.json": lambda path: load_sweep(path.parent),
    ".bot.json": load_bot,
    ".replay": load_replay,
    ".dna": read_dna,
    ".html": lambda path: path.read_text().rindex("</html>"),
}
NONSENSE = ["", "-1", "nan", "1e308", "9" * 30, "x" * 300, "nowhere", "--nothing", "a=b", "."]
NOT_A_RUNS = "run/front-2024-final.bot.json"


def fails(*arguments):
    """Run a command in this process, and return whether it failed. Only an error for users may come of it."""
    result = CliRunner().invoke(app, list(arguments))
    if result.exception and not isinstance(result.exception, UserError | OSError | SystemExit):
        raise AssertionError(arguments) from result.exception
    return result.exit_code != 0


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    assert not fails("train", *BRIEF.split(), "--seed", "1", "--out", str(folder / "run"))
    (folder / "notes").mkdir()
    copies = {"my.bot.json": "v1.bot.json", NOT_A_RUNS: "v1.bot.json", "my.replay": "v1.replay"}
    copies |= {"my.team.json": "v1.team.json", "net.json": "neat-python.json", "notes/marks.csv": "v1.judging.json"}
    for name, sample in copies.items():
        shutil.copy(SAMPLES / sample, folder / name)
    return folder


@pytest.fixture
def enter_copy(original, tmp_path, monkeypatch):
    numbers = itertools.count()
    return lambda: monkeypatch.chdir(shutil.copytree(original, tmp_path / str(next(numbers))))


def assert_whole(before, replaceable, context):
    """An earlier file is unchanged, or is one that was to be replaced and reads as its kind."""
    after = contents_of(Path())
    for name, data in before.items():
        if after.get(name, "gone") == data:
            continue
        assert name.startswith(replaceable) and name != NOT_A_RUNS, (name, context)
        if name in after:
            [read] = [read for ending, read in READERS.items() if name.endswith(ending)]
            read(Path(name))
        else:  # an old run's file may go once the new run is saved
            assert all(
                after[f"run/{each}"] != before[f"run/{each}"] for each in ("checkpoint.json", "champion.bot.json")
            )
    assert not [name for name in after if name.endswith(".partial")]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_fault_at_any_write_leaves_every_file_whole(command, original, enter_copy, monkeypatch):
    before = contents_of(original)
    replace = os.replace
    for failing in itertools.count():
        enter_copy()
        writes = itertools.count()

        def replace_or_fail(source, target, failing=failing, writes=writes):
            if Path(target).absolute().is_relative_to(Path.cwd()) and next(writes) == failing:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            replace(source, target)

        with monkeypatch.context() as patches:
            patches.setattr(os, "replace", replace_or_fail)
            patches.setattr(Path, "replace", replace_or_fail)
            failed = fails(*command.split())
        assert_whole(before, COMMANDS[command], failing)
        assert failed == (next(writes) > failing)
        if not failed:
            break
    assert failing > 0


@pytest.mark.parametrize("command", COMMANDS)
def test_a_slip_in_any_argument_is_refused_with_nothing_changed_or_does_no_harm(command, original, enter_copy):
    before = contents_of(original)
    rng = random.Random(command)
    refusals = 0
    for _ in range(12):
        words = command.split()
        place = rng.choice([index for index, word in enumerate(words) if index and not word.startswith("--")])
        words[place] = slip = rng.choice(rng.choice([NONSENSE, sorted(before)]))
        if words[place - 1] == "--generations" and slip.isdecimal():  # that is only a long run
            continue
        enter_copy()
        if fails(*words):
            refusals += 1
            assert contents_of(Path()) == before, words
        else:
            same_kind = [slip] if words[0] != "train" and slip.endswith(COMMANDS[command][2:] or ()) else []
            assert_whole(before, (*same_kind, *filter(None, [COMMANDS[command]])), words)
    assert refusals
