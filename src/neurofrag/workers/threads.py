"""Spreading jobs over threads, or over a cluster. Results never depend on which, or on how many."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self, TypeVar

Shared = TypeVar("Shared")
Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A pool of threads that run jobs. By default there is one for each core."""

    remote = False

    def __init__(self, count: int | None = None) -> None:
        self.count = count or cores()
        self._pool = ThreadPoolExecutor(self.count)

    @property
    def pieces(self) -> int:
        """The number of jobs that a batch of work is best cut into."""
        return 8 * self.count if self.count > 1 else 1

    def cuts(self, count: int, groups: int = 1) -> list[slice]:
        """Return slices that cut `count` things into even jobs, for work that is already in this many `groups`."""
        shares = max(1, min(count, self.pieces // groups))
        return [slice(count * share // shares, count * (share + 1) // shares) for share in range(shares)]

    def map(self, function: Callable[[Shared, Job], Result], shared: Shared, jobs: Sequence[Job]) -> Iterator[Result]:
        """Yield `function(shared, job)` for each job, in order. A cluster sends `shared` to each worker only once."""
        return self._pool.map(partial(function, shared), jobs)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
