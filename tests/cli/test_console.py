"""Neuralbot's console at a terminal. tests/train/test_neuralbot.py has its commands."""

import os
import pty
import signal
import time

from support import neurofrag, running

from neurofrag.arena import load_arena
from neurofrag.train.neuralbot.commands import Console


def test_a_typed_session_completes_survives_mistakes_and_ends_with_its_input(tmp_path):
    ours, theirs = pty.openpty()

    def type_and_await(keys, reply):
        os.write(ours, keys)
        shown = b""
        while reply not in shown or not shown.partition(reply)[2].endswith(b"] "):
            shown += os.read(ours, 4096)

    (tmp_path / "nb.ini").write_text("num_bots=4\nmessages=0")
    with running("console", cwd=tmp_path, stdin=theirs, stdout=theirs) as process:
        os.close(theirs)
        type_and_await(b"", b"help lists the commands")
        type_and_await(b"evolve\n", b"error: there is no bot game")
        type_and_await(b"SV addb\t\n", b"added 4 bots")
        os.write(ours, b"normal\nwait 1000000000\n")
        while not (tmp_path / "autosave.dna").exists():
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        type_and_await(b"", b"interrupted; quit leaves")
        type_and_await(b"loadnn AUTO\t\n", b"loaded 4 brains")
        os.write(ours, b"\x04")
        assert process.wait() == 0
    os.close(ours)


def test_help_explains_every_command(tmp_path):
    console = Console(load_arena("duel"), tmp_path, 1, print)
    lines = console.run("help").split("\n")
    assert [line.split()[0] for line in lines] == Console.names()
    assert all(line.endswith(".") for line in lines)
    assert console.run("HELP savenn").split(maxsplit=1) == ["savenn", "F: Write the population to F.dna."]


def test_savenn_leaves_a_file_of_another_kind_alone(tmp_path):
    (tmp_path / "gene.dna").write_text("GATTACA")
    done = neurofrag("console", input="addbot\nsavenn gene\n", cwd=tmp_path)
    assert "not a Neuralbot population" in done.stdout + done.stderr
    assert (tmp_path / "gene.dna").read_text() == "GATTACA"
