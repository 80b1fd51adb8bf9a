"""The training loop: on more threads, on a cluster, and its share of simulating."""

import contextlib
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from neurofrag.bench.loopback import loopback_cluster
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.deathmatch.scoring import Scorer
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.workers.cluster import Cluster
from neurofrag.workers.threads import Job, Result, Shared, Workers

_SPAN = 5  # generations in a round


class _Round(NamedTuple):
    """The timing of one round of generations."""

    rate: float  # agent-steps per wall second
    seconds: float  # wall, for a generation
    own_seconds: float  # this process's CPU time, for a generation


class _Metered(Workers):
    """Workers that count the CPU time of their jobs. Use only one thread."""

    seconds = 0.0

    def map(self, function: Callable[[Shared, Job], Result], shared: Shared, jobs: Sequence[Job]) -> Iterator[Result]:
        def metered(shared: Shared, job: Job) -> Result:
            began = time.thread_time()
            result = function(shared, job)
            self.seconds += time.thread_time() - began
            return result

        return super().map(metered, shared, jobs)


@contextlib.contextmanager
def _default_run() -> Iterator[DeathmatchRun]:
    with tempfile.TemporaryDirectory() as folder:
        yield DeathmatchRun(Checkpoint(recipe=load_recipe(), seed=0, generations=0), Path(folder))


def _timed_round(run: DeathmatchRun, scorer: Scorer) -> _Round:
    wall = time.perf_counter()
    cpu = time.process_time()
    steps = sum(run._step(scorer) for _ in range(_SPAN))
    wall = time.perf_counter() - wall
    cpu = time.process_time() - cpu
    return _Round(steps / wall, wall / _SPAN, cpu / _SPAN)


def _alternate(rounds: int, *pools: Workers) -> list[list[_Round]]:
    """Have each pool of workers in turn play the same rounds of the default recipe, and return their timings.

    Only the last phase is timed, since a long run spends its time there.
    """
    with _default_run() as first:
        scorer = first.prepare(pools[-1])
        while first.recipe.phase_at(first.scored - 1) < len(first.recipe.phase) - 1:
            first._step(scorer)
        runs = [DeathmatchRun(first.checkpoint(), first.folder) for _ in pools]
        sides = [(run, run.prepare(pool)) for run, pool in zip(runs, pools, strict=True)]
        for run, scorer in sides:
            run._step(scorer)  # loads the maps
        timings = [[_timed_round(run, scorer) for run, scorer in sides] for _ in range(rounds)]
        champions = [run.champion(scorer, final=False).to_dict() for run, scorer in sides]
    if any(champion != champions[0] for champion in champions):
        raise RuntimeError("the pools of workers evolved different champions")
    return [list(own) for own in zip(*timings, strict=True)]


def _compared(names: tuple[str, str], first: list[_Round], second: list[_Round]) -> dict[str, Any]:
    """Return the median rates of two series of rounds, and the median ratio of the second to the first."""
    medians = [round(statistics.median(each.rate for each in rounds)) for rounds in (first, second)]
    ratio = statistics.median(b.rate / a.rate for a, b in zip(first, second, strict=True))
    rates = {f"{name}_steps_per_second": rate for name, rate in zip(names, medians, strict=True)}
    return rates | {"ratio": round(ratio, 2)}


def against_one_worker(rounds: int) -> dict[str, Any]:
    """Compare the speed of training on two threads with that on one."""
    with Workers(1) as single, Workers(2) as double:
        return _compared(("one_worker", "two_workers"), *_alternate(rounds, single, double))


def cluster_against_threads(rounds: int) -> dict[str, Any]:
    """Compare the speed of training on two single-threaded Dask workers, on loopback, with that on two threads."""
    with loopback_cluster(2) as (address, _), Cluster(address) as cluster, Workers(2) as threads:
        local, remote = _alternate(rounds, threads, cluster)
    return _compared(("threads", "cluster"), local, remote) | {
        "work_in_a_generation_ms": round(1000 * statistics.median(each.own_seconds for each in local)),
        "driver_in_a_generation_ms": round(1000 * statistics.median(each.own_seconds for each in remote)),
    }


def simulating_share(generations: int = 170) -> dict[str, Any]:
    """Return the share of a default run's CPU time, with saving, that is simulation. The rest is mostly breeding."""
    with _default_run() as run, _Metered(1) as workers:
        scorer = run.prepare(workers)
        run.generations = generations
        workers.seconds = 0.0
        began = time.process_time()
        run.train(scorer)
        return {"generations": generations, "share": round(workers.seconds / (time.process_time() - began), 3)}
