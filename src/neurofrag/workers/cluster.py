"""Workers on a Dask cluster. They need this version of the package, but no files."""

import hashlib
import itertools
import logging
import pickle
import queue
import re
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import neurofrag
from neurofrag.bots.sensors.registry import packed_sensors, unpack_sensors
from neurofrag.errors import UserError, install_hint
from neurofrag.workers.stopping import StoppedError
from neurofrag.workers.threads import Job, Result, Shared, Workers

_CONNECT_SECONDS = 5
_PATIENCE_SECONDS = 60  # the longest wait for a scheduler to have a worker
_TASKS_IN_HAND = 2  # of each thread
_SIZES = (10, 4, 2)  # of each thread's jobs, relative to each other


@cache
def _release() -> str:
    """Return the version and a hash of the code, since two checkouts of one version may differ."""
    files = sorted(Path(neurofrag.__file__).parent.rglob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in files)).hexdigest()
    return f"{neurofrag.__version__} (code {digest[:8]})"


class Cluster(Workers):
    """Workers that run jobs on the Dask cluster whose scheduler is at `address`."""

    remote = True

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise UserError(f"a cluster needs Dask. {install_hint('neurofrag[cluster]')}") from None
        if not re.fullmatch(r"(\w+://)?[^\s/]+:\d{1,5}", address):
            raise UserError(f"{address!r} is not a scheduler's address; write it like tcp://10.0.0.1:8786")
        for name in ("distributed", "distributed.client"):  # every failure is reported below
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address = address
        self._stopped = False
        self._shared_futures = dict[tuple[int, str | None], tuple[Any, Any]]()  # with the data, to keep its id
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise UserError(f"there is no Dask scheduler at {address}: {str(error).splitlines()[0]}") from None
        try:
            self._await_workers()
            self._check_releases()
        except BaseException:
            self.close()
            raise

    @property
    def pieces(self) -> int:
        return self.count  # a task costs milliseconds

    def cuts(self, count: int, groups: int = 1) -> list[slice]:
        """Cut many things into ever smaller jobs, so that with few tasks the workers still finish together."""
        if groups > 1 or count < self.count * len(_SIZES):
            return super().cuts(count, groups)
        ends = list(itertools.accumulate(size for size in _SIZES for _ in range(self.count)))
        bounds = dict.fromkeys(count * end // ends[-1] for end in (0, *ends))
        return list(itertools.starmap(slice, itertools.pairwise(bounds)))

    def _await_workers(self) -> None:
        """Wait until the cluster has a worker, and list each worker's address once for each of its threads."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (threads := self._client.nthreads()):  # type: ignore[no-untyped-call]
            if time.monotonic() > deadline:
                raise UserError(f"the scheduler at {self._address} has had no workers for {_PATIENCE_SECONDS} s")
            self._raise_if_stopped()
            time.sleep(0.2)
        self._threads = [worker for worker, count in threads.items() for _ in range(count)]
        self.count = len(self._threads)

    def _check_releases(self) -> None:
        """Raise UserError unless every worker has the same code as this machine."""

        def release() -> str:  # travels by value, so that it runs where the package is missing
            try:
                from neurofrag.workers import cluster
            except ImportError:
                return "no neurofrag"
            return f"neurofrag {cluster._release()}"

        for worker, found in self._client.run(release).items():
            if found != release():
                raise UserError(f"the worker at {worker} has {found}, but this machine has {release()}")

    def _future_of(self, shared: Any, worker: str | None) -> Any:
        """Return a future that holds the shared data. Unlike scattered data, it survives the loss of every worker.

        Each worker has its own, since Dask would drop a mere copy between tasks, and with it the loaded maps.
        """
        if (id(shared), worker) not in self._shared_futures:
            source = self._future_of(shared, None) if worker else _Pickled(shared)
            self._shared_futures[id(shared), worker] = shared, self._submit(worker, _keep, source)
        return self._shared_futures[id(shared), worker][1]

    def _submit(self, worker: str | None, *call: Any, priority: int = 0) -> Any:
        """Submit a function and its arguments, for `worker` if it can take them."""
        where: dict[str, Any] = {"workers": [worker], "allow_other_workers": True} if worker else {}
        return self._client.submit(*call, key=f"neurofrag-{uuid.uuid4().hex}", priority=priority, **where)

    def map(self, function: Callable[[Shared, Job], Result], shared: Shared, jobs: Sequence[Job]) -> Iterator[Result]:
        from distributed import KilledWorker

        try:
            sensors = packed_sensors()
            yield from self._results([(function, job, _release(), sensors) for job in jobs], shared)
        except KilledWorker:
            raise UserError("one task has outlived several workers; are they running out of memory?") from None
        except (UserError, StoppedError):
            raise
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt | GeneratorExit) or self._is_connected(error):
                raise
            raise UserError(f"lost the scheduler at {self._address}") from None

    def _results(self, tasks: list[tuple[Any, ...]], shared: Any) -> Iterator[Any]:
        """Yield the tasks' results in order. Each thread has its next task sent while it works on the last.

        Left alone, the scheduler would give all the short tasks to the one worker that has the shared data.
        """
        waiting = deque(enumerate(tasks))
        running: dict[Any, tuple[int, str]] = {}  # each future's task and worker
        finished = queue.SimpleQueue[Any]()
        results = dict[int, Any]()

        def top_up() -> None:
            busy = Counter(worker for _, worker in running.values())
            for worker in self._threads * _TASKS_IN_HAND:
                busy[worker] -= 1
                if waiting and busy[worker] < 0:
                    number, task = waiting.popleft()
                    call = _run_job, _Pickled(task), self._future_of(shared, worker)
                    future = self._submit(worker, *call, priority=-number)
                    running[future] = number, worker
                    future.add_done_callback(finished.put)

        top_up()
        for number in range(len(tasks)):
            while number not in results:
                self._raise_if_stopped()
                try:
                    future = finished.get(timeout=0.5)
                except queue.Empty:
                    self._await_workers()
                    top_up()
                else:
                    done, _ = running.pop(future)
                    top_up()
                    results[done] = self._fetch(future)
            yield results.pop(number)

    def _is_connected(self, error: BaseException) -> bool:
        """Return whether the scheduler is still there, so that `error` must have come from a job."""
        from concurrent.futures import CancelledError

        return self._client.status == "running" and not isinstance(error, OSError | CancelledError)

    def _fetch(self, future: Any) -> Any:
        """Return a finished task's result. If its worker has just been lost, that waits for it to run again."""
        while True:
            try:
                future.exception(timeout=0.5)  # waits, and fetches nothing
            except TimeoutError:
                self._raise_if_stopped()
                self._await_workers()
            else:
                return future.result()

    def _raise_if_stopped(self) -> None:
        if self._stopped:
            raise StoppedError

    def stop(self) -> None:
        self._stopped = True

    def close(self) -> None:
        self._shared_futures.clear()
        self._client.close(timeout=1)  # type: ignore[no-untyped-call]


class _Pickled:
    """An object that is pickled here and unpickled by the worker, so that Dask's scheduler never looks inside."""

    def __init__(self, thing: Any) -> None:
        self._data = pickle.dumps(thing)

    @cached_property
    def contents(self) -> Any:
        return pickle.loads(self._data)

    def __getstate__(self) -> dict[str, bytes]:
        return {"_data": self._data}


def _keep(pickled: _Pickled) -> _Pickled:
    return pickled


def _run_job(pickled: _Pickled, shared: _Pickled) -> Any:
    """Run one job, on a worker."""
    function, job, release, sensors = pickled.contents
    if release != _release():  # it joined after the first check
        raise UserError(f"a worker has neurofrag {_release()}, but this machine has {release}")
    unpack_sensors(sensors)
    return function(shared.contents, job)
