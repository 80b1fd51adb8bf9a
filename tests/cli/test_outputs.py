"""No command replaces its input or a file of another kind, and each checks its outputs before its work."""

import shutil
import subprocess
import sys

import pytest
from support import SAMPLES, contents_of, neurofrag, refusal, result_of

from neurofrag.errors import UserError
from neurofrag.outputs import only_writer


@pytest.fixture
def work(tmp_path):
    (tmp_path / "run").mkdir()
    copies = {
        "net.json": "neat-python.json",
        "my.team.json": "v1.team.json",
        "my.bot.json": "v1.bot.json",
        "run/champion.bot.json": "v1.bot.json",
        "my.replay": "v1.replay",
    }
    for name, sample in copies.items():
        shutil.copy(SAMPLES / sample, tmp_path / name)
    for name in ("notes.csv", "notes.replay", "notes.onnx", "notes.dm_71", "f", "site/standings.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("name,mark\nA,1\n")
    (tmp_path / "link.bot.json").symlink_to("my.bot.json")
    (tmp_path / "folder.replay").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("convert net.json net.json", "net.json"),
        ("convert champion net.json", "not a bot file"),
        ("convert champion my.team.json", "not a bot file"),
        ("convert my.bot.json my.bot.json --limits none", "is the input"),
        ("convert MY.bot.json:2 run/../my.bot.json", "is the input"),
        ("convert link.bot.json my.bot.json", "is the input"),
        ("convert run run/champion.bot.json", "is the input"),
        ("convert my.replay notes.csv", "not a table of motion"),
        ("convert champion notes.onnx", "not one of neurofrag's ONNX models"),
        ("match random random --minutes 2000 --record notes.replay", "not a replay"),
        ("match random random --minutes 2000 --record folder.replay", "not an ordinary file"),
        ("match random random --minutes 2000 --record f/a.replay", "f is not a folder"),
        (f"match random random --minutes 2000 --record new/{'x' * 300}.replay", "too long"),
        ("join 127.0.0.1:9 random --record notes.dm_71", "not a demo"),
        ("tournament champion expert --minutes 10000 --games 1000 --out f/site", "f is not a folder"),
        ("tournament champion expert --minutes 10000 --games 1000 --out site", "standings.csv"),
        ("tournament champion --out new", "at least two"),
    ],
)
def test_a_refused_command_changes_nothing(command, cause, work):
    before = contents_of(work)
    assert cause in refusal(*command.split(), cwd=work)
    assert contents_of(work) == before


@pytest.mark.parametrize(
    "command",
    [
        "convert expert my.bot.json",
        "convert my.replay new.csv",
        "convert champion new.onnx",
        "match random random --minutes 0.1 --record my.replay",
    ],
)
def test_an_empty_file_or_an_older_output_of_the_same_kind_is_replaced(command, work):
    target = work / command.split()[-1]
    target.write_bytes(b"")
    for _ in range(2):
        result_of(*command.split(), cwd=work)
    assert target.stat().st_size > 100


def test_a_folder_has_one_writer_until_that_is_killed(tmp_path):
    code = (
        "import pathlib, neurofrag.outputs as o\nwith o.only_writer(pathlib.Path('site')): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, **pipes) as holder:
        holder.stdout.readline()
        command = ("tournament", "random", "scripted", "--games", 1, "--minutes", 0.1, "--out", "site")
        assert "another neurofrag is writing to site" in refusal(*command, cwd=tmp_path)
        holder.kill()
    assert neurofrag(*command, cwd=tmp_path).returncode == 0
    with only_writer(tmp_path), pytest.raises(UserError, match="another neurofrag"), only_writer(tmp_path):
        pass


def test_different_bots_of_one_name_are_told_apart(work):
    for folder in ("a/run", "b/run"):
        shutil.copytree(work / "run", work / folder)
    bots = ["champion.bot.json", "champion", "../a/run/champion.bot.json", "../a/run", "../b/run", "expert", "expert"]
    players = result_of("match", *bots, "--minutes", 0, cwd=work / "run")["players"]
    names = [f"{work.name}/run/champion", "champion", "a/run/champion", "a/run", "b/run", "expert", "expert"]
    assert [player["name"] for player in players] == names
