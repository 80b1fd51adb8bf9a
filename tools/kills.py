"""Kill `train` and the studio at random moments, and check that no completed save is lost.

python tools/kills.py [--kills 100] [--seed 0]

The runs save after every generation, and every other kill waits for a save to begin. In the end each run is finished,
and must equal one that was never stopped, byte for byte. The studio saves without a pause, and restores its last team
each time that it starts; every save must open, and the newest must have no fewer births than the last that was seen.
"""

import argparse
import contextlib
import json
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TextIO

from websockets.sync.client import connect

from neurofrag import cli
from neurofrag.bots.controllers.nero.team import TRAINED
from neurofrag.bots.library import CHAMPION
from neurofrag.evolve import RtNeat
from neurofrag.interop.entrants import load_entrants
from neurofrag.studio import server  # noqa: F401 (imported once, before forking)
from neurofrag.studio.autosave import read_autosave
from neurofrag.studio.session_manager import SessionManager
from neurofrag.studio.sessions.nero import NeroSession
from neurofrag.train import run
from neurofrag.train.checkpoint import CHECKPOINT
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

RECIPES = (
    "deathmatch --map duel --set population.size=16",
    "raw --map duel --set phase.1.generations=5 --set phase.2.generations=5 --set phase.3.duel_seconds=2",
    "ut2 --set phase.1.encounters=2 --set phase.1.duels=0",
    "avoidance",
    "neuralbot",
    "nero-seek",
)


def run_command(arguments: tuple[object, ...], output: int) -> None:
    """Run the command line in a forked process, saving after every step."""
    sys.stdout = sys.stderr = open(output, "w", buffering=1)  # noqa: SIM115
    sys.argv = ["neurofrag", *map(str, arguments)]
    run._SAVE_SECONDS = 0
    advance = NeroSession.advance
    NeroSession.advance = lambda self, ticks: (advance(self, ticks), self.leave())
    SessionManager.open_first = lambda self: None
    cli.main()


@contextlib.contextmanager
def started(*arguments: object) -> Iterator[tuple[BaseProcess, TextIO]]:
    """Yield a command's process and its output, and then kill it. Forking saves seconds of start-up each time."""
    reader, writer = os.pipe()
    process = multiprocessing.get_context("fork").Process(target=run_command, args=(arguments, writer))
    process.start()
    os.close(writer)
    with open(reader) as output:
        try:
            yield process, output
        finally:
            process.kill()
            process.join()


def train(folder: Path, *arguments: object) -> contextlib.AbstractContextManager[tuple[BaseProcess, TextIO]]:
    return started("train", "--workers", 1, "--out", folder, *arguments)


def finish(folder: Path, *arguments: object) -> bytes:
    with train(folder, *arguments) as (process, output):
        messages = output.read()
        process.join()
    assert process.exitcode == 0, messages
    return next(path for path in (folder / TRAINED, folder / CHAMPION) if path.exists()).read_bytes()


def kill_once(folder: Path, rng: random.Random, aimed: bool) -> bool:
    """Gives whether the kill cut a save short."""
    with train(folder, "--resume", "--generations", 10**6) as (process, output):
        assert any(line.startswith("Evolving") for line in output), "it did not resume"
        time.sleep(rng.uniform(0.02, 0.4))
        with (folder / CHECKPOINT).open("rb") as completed:  # it stays readable when it is replaced
            while aimed and process.is_alive() and not any(folder.glob(".*.partial")):
                time.sleep(0.0001)
            assert process.is_alive(), output.read()
            process.kill()
            (folder.parent / CHECKPOINT).write_bytes(completed.read())
    assert load_checkpoint(folder).scored >= load_checkpoint(folder.parent).scored
    load_entrants([str(folder)])
    return any(folder.glob(".*.partial"))


def births_in(path: Path) -> int:
    return RtNeat.from_state(read_autosave(path).population).generation


def kill_studio(root: Path, rng: random.Random, aimed: bool) -> bool:
    """Restore the last team, train it, and kill the studio as it saves. Gives whether a save was cut."""
    folder = root / "studio"
    current = folder / "autosave.json"
    births = births_in(current) if current.exists() else 0
    with started("studio", "--port", 0, "--no-browser", "--folder", root) as (process, output):
        address = output.readline().strip()
        with connect(f"ws{address.removeprefix('http')}api/live", max_queue=None, close_timeout=0, proxy=None) as page:
            page.send(json.dumps({"do": "training", "start": "autosave" if births else "empty"}))
            page.send(json.dumps({"do": "sliders", "sliders": {"stick_together": 1}}))
            page.send(json.dumps({"do": "speed", "value": 50}))
            while not (current.exists() and births_in(current) > births):
                assert process.is_alive(), output.read()
                time.sleep(0.02)
            births = births_in(current)
            for _ in range(20):
                page.send(json.dumps({"do": "save_team", "name": "team"}))
                page.send(json.dumps({"do": "converge", "player": 0}))  # which sets the team aside
            time.sleep(rng.uniform(0, 0.3))
            while aimed and process.is_alive() and not any(folder.glob("**/.*.partial")):
                time.sleep(0.0001)
            process.kill()
    assert births_in(current) >= births
    assert all(map(births_in, folder.glob("autosaves/*.json")))
    for path in folder.glob("*.team.json"):
        load_entrants([str(path)])
        path.unlink()
    return any(folder.glob("**/.*.partial"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="shared among the recipes and the studio")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, each = random.Random(options.seed), -(-options.kills // (len(RECIPES) + 1))
    for recipe in RECIPES:
        with tempfile.TemporaryDirectory() as scratch:
            folder, start = Path(scratch, "killed"), (*recipe.split(), "--seed", options.seed, "--generations")
            finish(folder, *start, 0)
            with Workers(1) as workers:  # loads the kernels, which each fork then has
                open_run(load_checkpoint(folder), folder).prepare(workers)
            in_saves = sum(kill_once(folder, rng, aimed=number % 2 == 1) for number in range(each))
            total = load_checkpoint(folder).scored + 1
            assert finish(folder, "--resume", "--generations", total) == finish(Path(scratch, "plain"), *start, total)
        print(f"{recipe}: {each} kills, {in_saves} in a save; equal bytes after {total} generations", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        in_saves = sum(kill_studio(Path(scratch), rng, aimed=number % 2 == 1) for number in range(each))
        births = births_in(Path(scratch, "studio/autosave.json"))
        print(f"studio: {each} kills, {in_saves} in a save; {births} births kept")


if __name__ == "__main__":
    main()
