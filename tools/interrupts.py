"""Measure how soon each long command ends after Ctrl-C. It fails if any takes over 2 s, or prints a traceback.

python tools/interrupts.py [--cold]

With --cold each command starts with an empty cache, so that it is stopped while it compiles.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time

LIMIT_SECONDS = 2
LONG_GENERATION = "--set phase.1.duels=10000 --set phase.1.duel_seconds=3600"
COMMANDS = [
    "train",
    f"train {LONG_GENERATION}",
    "train --set population.size=20000",
    "train ut2",
    "train avoidance --set trial.starts=10000 --set trial.seconds=3600",
    "train neuralbot --set ini.evolve_period_ceiling=3600",
    "train nero-battle --time 1h",
    f"sweep {LONG_GENERATION}",
    "sweep neuralbot",
    "match champion expert ut2 scripted --minutes 10000",
    "tournament champion expert --minutes 10000 --games 1",
    "spar expert --minutes 1000",
    "studio --port 0 --no-browser",
    "bench --rounds 100",
    "bench poles --runs 10000",
]


def seconds_to_stop(command: str, cold: bool) -> tuple[float, int, str]:
    """Return how long a command took to end, its exit status and its messages."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as messages:
        process = subprocess.Popen(
            [sys.executable, "-m", "neurofrag", *command.split()],
            cwd=folder,
            env=os.environ | ({"NEUROFRAG_CACHE": folder} if cold else {}),
            stdout=messages,
            stderr=messages,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits SIG_IGN
        )
        try:
            time.sleep(5)
            process.send_signal(signal.SIGINT)
            began = time.monotonic()
            status = process.wait(60)
        finally:
            process.kill()
        messages.seek(0)
        return time.monotonic() - began, status, messages.read()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cold", action="store_true")
    cold = parser.parse_args().cold
    failed = False
    for command in COMMANDS:
        seconds, status, messages = seconds_to_stop(command, cold)
        print(f"{seconds:.2f} s, exit {status}: {command}", flush=True)
        if seconds > LIMIT_SECONDS or status not in (0, 130) or "Traceback" in messages:
            failed = True
            print(messages)
    sys.exit(failed)


if __name__ == "__main__":
    main()
