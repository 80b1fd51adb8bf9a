"""Kill `train` at random moments, and check that no completed checkpoint is lost.

python tools/kills.py [--kills 100] [--seed 0]

The runs save after every generation, and every other kill waits for a save to begin. In the end each run is finished,
and must equal one that was never stopped, byte for byte.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from neurofrag.bots.controllers.nero.team import TRAINED
from neurofrag.bots.library import CHAMPION
from neurofrag.interop.entrants import load_entrants
from neurofrag.train.checkpoint import CHECKPOINT
from neurofrag.train.folders import load_checkpoint

RECIPES = ("deathmatch", "ut2 --set phase.1.encounters=2 --set phase.1.duels=0", "avoidance", "neuralbot", "nero-seek")
TRAIN = [sys.executable, "-c", "import neurofrag.cli as c, neurofrag.train.run as r; r._SAVE_SECONDS = 0; c.main()"]


def train(folder: Path, *arguments: object) -> subprocess.Popen[str]:
    command = [*TRAIN, "train", "--workers", "1", "--out", str(folder), *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def finish(folder: Path, *arguments: object) -> bytes:
    with train(folder, *arguments) as process:
        messages = process.communicate()[1]
    assert process.returncode == 0, messages
    return next(path for path in (folder / TRAINED, folder / CHAMPION) if path.exists()).read_bytes()


def kill_once(folder: Path, rng: random.Random, aimed: bool) -> bool:
    """Gives whether the kill cut a save short."""
    with train(folder, "--resume", "--generations", 10**6) as process:
        assert any(line.startswith("Evolving") for line in process.stderr), "it did not resume"
        time.sleep(rng.uniform(0.05, 0.6))
        with (folder / CHECKPOINT).open("rb") as completed:  # it stays readable when it is replaced
            while aimed and process.poll() is None and not any(folder.glob(".*.partial")):
                time.sleep(0.0001)
            assert process.poll() is None, process.stderr.read()
            process.kill()
            (folder.parent / CHECKPOINT).write_bytes(completed.read())
    assert load_checkpoint(folder).scored >= load_checkpoint(folder.parent).scored
    load_entrants([str(folder)])
    return any(folder.glob(".*.partial"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="shared among the recipes")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, each = random.Random(options.seed), options.kills // len(RECIPES)
    for recipe in RECIPES:
        with tempfile.TemporaryDirectory() as scratch:
            folder, start = Path(scratch, "killed"), (*recipe.split(), "--seed", options.seed, "--generations")
            finish(folder, *start, 0)
            in_saves = sum(kill_once(folder, rng, aimed=number % 2 == 1) for number in range(each))
            total = load_checkpoint(folder).scored + 1
            assert finish(folder, "--resume", "--generations", total) == finish(Path(scratch, "plain"), *start, total)
        print(f"{recipe}: {each} kills, {in_saves} in a save; equal bytes after {total} generations", flush=True)


if __name__ == "__main__":
    main()
