"""Ctrl-C ends work that would otherwise take hours. `tools/interrupts.py` measures how soon."""

import signal
import subprocess
import sys
import time

import psutil
import pytest
from support import SAMPLES, running

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.play.match import Match
from neurofrag.train.folders import load_checkpoint
from neurofrag.workers.stopping import StoppedError
from neurofrag.workers.threads import Workers

TEAM = SAMPLES / "v1.team.json"


@pytest.mark.parametrize(
    "command",
    [
        ["tournament", *["expert"] * 40, "--minutes", 10_000, "--games", 1],
        ["tournament", TEAM, TEAM, "--minutes", 10_000, "--games", 1000],
        ["match", *["expert"] * 100, "--minutes", 10_000],
    ],
    ids=["duels", "battles", "match"],
)
def test_a_long_command_stops_without_a_traceback(command):
    with running(*command, stderr=subprocess.PIPE) as process:
        while psutil.Process(process.pid).cpu_times().user < 4:
            assert process.poll() is None
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        errors = process.communicate(timeout=30)[1]
    assert process.returncode == 130 and "Traceback" not in errors


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_command_that_is_deep_in_compiled_code_stops_too(number):
    code = """if True:
        import hashlib
        from neurofrag.cli.interrupts import handle_interrupts
        handle_interrupts()
        print(flush=True)
        hashlib.pbkdf2_hmac("sha512", b"", b"", 2_000_000_000)
    """
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            time.sleep(0.5)
            process.send_signal(number)
            assert process.wait(30) == 130
        finally:
            process.kill()


@pytest.mark.parametrize(
    "recipe",
    [
        ["--map", "duel", "--set", "phase.1.duels=10000", "--set", "phase.1.duel_seconds=3600"],
        ["avoidance", "--set", "trial.starts=10000", "--set", "trial.seconds=3600"],
    ],
    ids=["deathmatch", "avoidance"],
)
def test_a_run_stops_in_a_generation_that_would_take_hours(recipe, tmp_path):
    with running("train", *recipe, "--out", tmp_path, stderr=subprocess.PIPE) as process:
        assert any(line.startswith("Evolving") for line in process.stderr)
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130 and "Continue from generation 0 with" in process.stderr.read()
    assert load_checkpoint(tmp_path).scored == 0


def test_stopped_workers_give_up_a_match_that_they_have_begun():
    match = Match(load_arena("duel"), [load_bot("expert")] * 100)
    with Workers(1) as workers:
        results = workers.map(Match.play, match, [10_000])
        while not match.world.scene.time:
            time.sleep(0.01)
        workers.stop()
        with pytest.raises(StoppedError):
            next(results)
    assert match.world.scene.time < 60_000_000
