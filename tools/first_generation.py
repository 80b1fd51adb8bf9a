"""How long `train` takes to its first generation with an empty cache, as a ratio to an earlier commit's time.

python tools/first_generation.py [--commit bc0ce18] [--rounds 5]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]


def seconds_to_first_generation(source: Path) -> float:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        run = Path(folder, "run")
        environment = os.environ | {"PYTHONPATH": str(source), "NEUROFRAG_CACHE": str(Path(folder, "cache"))}
        command = [sys.executable, "-m", "neurofrag", "train", "--seed", "1", "--generations", "1", "--out", str(run)]
        began = time.monotonic()
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as train:
            while not (run / "champion.bot.json").exists():
                if train.poll() is not None:
                    sys.exit(f"train failed, with the code in {source}")
                time.sleep(0.05)
            seconds = time.monotonic() - began
            train.kill()
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default="bc0ce18")
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "earlier.tar")
        subprocess.run(["git", "archive", "--output", archive, given.commit, "src"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        ratios = []
        for _ in range(given.rounds):
            earlier, now = (seconds_to_first_generation(Path(root, "src")) for root in (folder, ROOT))
            print(f"{given.commit}: {earlier:.1f} s; now: {now:.1f} s", flush=True)
            ratios.append(now / earlier)
    print(f"median: {statistics.median(ratios):.0%}")


if __name__ == "__main__":
    main()
