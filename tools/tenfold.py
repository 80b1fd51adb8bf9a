"""What ten times the usual population costs, for each recipe and algorithm that allows it. Linux only.

python tools/tenfold.py [--generations 10]

First comes breeding alone, from 1,000 members to 10,000, as the median of five interleaved rounds. For whole runs,
time is the CPU time of evolving and saving. Memory is the process's peak, which includes the program and the maps.
"""

import argparse
import os
import random
import resource
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from neurofrag.evolve import ALGORITHMS
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

REFINE = {"phase": [{"encounters": 6, "generations": 1}, {"encounters": 6, "refine": {}}]}
CASES: dict[str, tuple[str, dict[str, Any], str, int]] = {  # the recipe, changes, the key of its size, and the size
    **{name: ("deathmatch", {"population.algorithm": name}, "population.size", 64) for name in ALGORITHMS},
    "refining": ("deathmatch", REFINE, "phase.2.refine.size", 64),
    "ut2": ("ut2", {"phase.1.encounters": 4, "phase.1.duels": 0}, "population.size", 48),
    "avoidance": ("avoidance", {}, "population.size", 16),
    "nero, up to its limit": ("nero-seek", {}, "population.size", 10),
    "neuralbot, up to its limit": ("neuralbot", {"ini.quickevolve": 0}, "ini.num_bots", 9),
}


def cost(name: str, settings: dict[str, Any], generations: int) -> tuple[float, int]:
    """Seconds, and MB."""
    recipe = overridden(load_recipe(name), settings)
    with tempfile.TemporaryDirectory() as folder, Workers(1) as workers:
        for count in (2, generations):  # the first loads the kernels
            run = open_run(Checkpoint(recipe=recipe, seed=1, generations=count), Path(folder))
            tools, began = run.prepare(workers), time.process_time()
            run.train(tools, final=False)
    return time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def breeding_growth(name: str) -> float:
    """How many times as long a generation of 10,000 takes to breed as one of 1,000, on random scores."""
    rng = random.Random(1)
    populations = [ALGORITHMS[name](40, 8, size, seed=1) for size in (1000, 10_000)]

    def seconds(population: Any) -> float:
        began = time.process_time()
        for candidate in population.ask():
            population.tell(candidate.id, rng.random())
        return time.process_time() - began

    rounds = [[seconds(population) for population in populations] for _ in range(7)]
    return statistics.median(large / small for small, large in rounds[2:])  # the first two breed nothing, and compile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=10)
    generations = parser.parse_args().generations
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it; idle threads spin, which is CPU time
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:  # a child would inherit this process's peak memory
        for name, growth in zip(ALGORITHMS, pool.map(breeding_growth, ALGORITHMS), strict=True):
            print(f"{name}, breeding alone: {growth:.1f} times the time", flush=True)
        for case, (name, changes, key, size) in CASES.items():
            costs = (pool.submit(cost, name, changes | {key: n}, generations).result() for n in (size, 10 * size))
            (seconds, memory), (more_seconds, more_memory) = costs
            print(
                f"{case}, {size} to {10 * size}: {more_seconds / seconds:.1f} times the time "
                f"({seconds:.2f} s to {more_seconds:.2f}); {memory} MB to {more_memory}",
                flush=True,
            )


if __name__ == "__main__":
    main()
