"""A full disk, nowhere to write, and whom a default run talks to."""

import json
import os
import subprocess
import sys

import pytest
from support import NEUROFRAG, neurofrag, result_of

from neurofrag.train.folders import load_checkpoint

resource = pytest.importorskip("resource")
AUDITED = """
import atexit, json, sys
from neurofrag.cli import main

hosts = []
def audit(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        hosts.append(arguments[1][0])
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        hosts.append(arguments[0])
sys.addaudithook(audit)
atexit.register(lambda: print(json.dumps(hosts)))
main()
"""


def with_room_for(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def test_a_full_disk_loses_nothing(tmp_path):
    run = tmp_path / "run"
    result_of("train", "avoidance", "--generations", 1, "--out", run)
    result_of("match", "expert", "expert", "--minutes", 1, "--record", run / "a.replay")
    before = {path: path.read_bytes() for path in run.iterdir()}
    for arguments in [
        ("train", "--resume", "--generations", 2, "--out", run),
        ("train", "avoidance", "--overwrite", "--out", run),
        ("match", "expert", "expert", "--minutes", 1, "--record", run / "a.replay"),
        ("convert", "champion", run / "champion.bot.json"),
    ]:
        done = neurofrag(*arguments, **with_room_for(100))
        assert done.returncode == 1 and f"error: cannot write {run}" in done.stderr and "Traceback" not in done.stderr
        assert ("kill share" in done.stdout) == (arguments[0] == "match")  # its scores outlive the failure
        assert {path: path.read_bytes() for path in run.iterdir()} == before
    assert load_checkpoint(run).scored == 1


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_result_that_cannot_be_printed_is_an_error():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*NEUROFRAG, "show"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "error: No space left on device\n")


def hosts_of(*arguments, cwd):
    command = [sys.executable, "-c", AUDITED, *arguments]
    return set(json.loads(subprocess.check_output(command, text=True, cwd=cwd).splitlines()[-1]))


def test_training_opens_no_socket(tmp_path):
    assert hosts_of("train", "avoidance", "--generations", "1", cwd=tmp_path) == set()


def test_sparring_keeps_to_loopback(openarena, tmp_path):
    assert hosts_of("spar", "expert", "--minutes", "0.1", cwd=tmp_path) == {"127.0.0.1"}
