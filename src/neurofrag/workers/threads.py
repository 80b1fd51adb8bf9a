"""Spreading jobs over threads, or over a cluster. Results never depend on which, or on how many."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self, TypeVar

from neurofrag.workers.stopping import StopFlag, obey, raise_if_stopped

Shared = TypeVar("Shared")
Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def even_cuts(count: int, most: int) -> list[slice]:
    """Return slices that cut `count` things evenly, into at least one share and at most `most`."""
    shares = max(1, min(count, most))
    return [slice(count * share // shares, count * (share + 1) // shares) for share in range(shares)]


def _run_job(function: Callable[[Shared, Job], Result], shared: Shared, job: Job) -> Result:
    raise_if_stopped()
    result = function(shared, job)
    raise_if_stopped()  # a kernel that saw the flag has left its work unfinished
    return result


class Workers:
    """A pool of threads that run jobs. By default there is one for each core."""

    remote = False

    def __init__(self, count: int | None = None) -> None:
        self.count = count or cores()
        self.stop_flag = StopFlag.table(1)
        self._pool = ThreadPoolExecutor(self.count, initializer=obey, initargs=(self.stop_flag,))

    @property
    def pieces(self) -> int:
        """The number of jobs that a batch of work is best cut into."""
        return 8 * self.count if self.count > 1 else 1

    def cuts(self, count: int, groups: int = 1) -> list[slice]:
        """Return slices that cut `count` things into even jobs, for work that is already in this many `groups`."""
        return even_cuts(count, self.pieces // groups)

    def map(self, function: Callable[[Shared, Job], Result], shared: Shared, jobs: Sequence[Job]) -> Iterator[Result]:
        """Yield `function(shared, job)` for each job, in order. A cluster sends `shared` to each worker only once."""
        return self._pool.map(partial(_run_job, function, shared), jobs)

    def stop(self) -> None:
        """Cut short all jobs, now and later, so that `map` raises StoppedError. Any thread or handler may call this."""
        self.stop_flag[0].is_set = True

    def close(self) -> None:
        """Stop the jobs, and let the threads end in their own time."""
        self.stop()
        self._pool.shutdown(wait=False, cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
