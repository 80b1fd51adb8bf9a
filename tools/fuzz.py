"""Fuzz the parsers, under caps on memory and time, with kernels that check their indices. Linux only.

python tools/fuzz.py [--minutes 10] [--seed 0] [TARGET...]

Times are of CPU, so a busy machine does not shorten the test. A case is repeated by giving its number as the seed.
It needs OpenArena. By default it leaves out the targets that need ../shared, if that is absent.
"""

import argparse
import faulthandler
import itertools
import os
import random
import resource
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MAX_BYTES = 4 << 30  # of address space
MAX_SECONDS = 30  # for a case, after which the process ends with a traceback
COMPILING_SECONDS = 300


def fuzz(name: str, minutes: float, seed: int) -> int:
    """Try cases for so many minutes, and return the number that crashed."""
    from fuzzing.targets import TARGETS

    from neurofrag.errors import UserError

    counts, places, slowest = Counter[str](), set(), 0.0
    with tempfile.TemporaryDirectory() as scratch:
        case = TARGETS[name](Path(scratch))
        end = time.process_time() + 60 * minutes
        for number in itertools.takewhile(lambda _: time.process_time() < end, itertools.count(seed)):
            Path(scratch, "case").write_text(str(number))  # the folder stays if the process dies
            signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
            began = time.process_time()
            try:
                case(random.Random(number))
                counts["accepted"] += 1
            except UserError:
                counts["refused"] += 1
            except Exception as error:
                counts["crashed"] += 1
                if (place := traceback.extract_tb(error.__traceback__)[-1][:2]) not in places:
                    places.add(place)
                    print(f"{name}, case {number}:\n{traceback.format_exc(-3, chain=False)[:1500]}", flush=True)
            slowest = max(slowest, time.process_time() - began)
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{name}: {dict(counts)}; the slowest took {slowest:.1f} s, with any compiling", flush=True)
    return counts["crashed"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--minutes", type=float, default=10, help="for each target")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    sys.path.append(str(ROOT / "tests"))
    os.environ |= {"NUMBA_BOUNDSCHECK": "1", "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}
    resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    faulthandler.enable()
    faulthandler.register(signal.SIGPROF, chain=True)
    warnings.simplefilter("ignore", RuntimeWarning)  # absurd numbers may overflow

    from fuzzing.targets import NEEDING_SHARED, TARGETS
    from support import SHARED

    from neurofrag.compiled import on_compile

    on_compile(lambda: signal.setitimer(signal.ITIMER_PROF, COMPILING_SECONDS))
    usable = [name for name, target in TARGETS.items() if SHARED.exists() or target not in NEEDING_SHARED]
    sys.exit(sum(fuzz(name, options.minutes, options.seed) for name in options.targets or usable) > 0)


if __name__ == "__main__":
    main()
