"""Workers on a Dask cluster. They need this version of the package, but no files."""

import hashlib
import itertools
import logging
import pickle
import re
import time
import uuid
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
        self._shared_futures = list[tuple[Any, Any]]()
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
        return self.count  # a task costs milliseconds, and equal shares of a generation take equally long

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

    def _future_of(self, shared: Any) -> Any:
        """Return a future that holds the shared data. Unlike scattered data, it survives the loss of every worker."""
        for thing, future in self._shared_futures:
            if thing is shared:
                return future
        future = self._client.submit(_keep, _Pickled(shared), key=f"shared-{uuid.uuid4().hex}")
        self._shared_futures.append((shared, future))
        return future

    def map(self, function: Callable[[Shared, Job], Result], shared: Shared, jobs: Sequence[Job]) -> Iterator[Result]:
        from distributed import KilledWorker

        try:
            shared_future = self._future_of(shared)
            threads = itertools.chain(self._threads, itertools.repeat(None))
            sensors = packed_sensors()
            futures = [self._submit((function, job, _release(), sensors), shared_future, next(threads)) for job in jobs]
            for batch in range(0, len(futures), self.count):
                yield from self._gather(futures[batch : batch + self.count])
        except KilledWorker:
            raise UserError("one task has outlived several workers; are they running out of memory?") from None
        except (UserError, StoppedError):
            raise
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt | GeneratorExit) or self._is_connected(error):
                raise
            raise UserError(f"lost the scheduler at {self._address}") from None

    def _submit(self, task: tuple[Any, ...], shared_future: Any, worker: str | None) -> Any:
        """Submit a task, for `worker` if it can take it.

        Left alone, the scheduler gives all the short tasks to the one worker that has the shared data.
        """
        where = {"workers": [worker], "allow_other_workers": True} if worker else {}
        return self._client.submit(
            _run_job, _Pickled(task), shared_future, key=f"neurofrag-{uuid.uuid4().hex}", **where
        )

    def _is_connected(self, error: BaseException) -> bool:
        """Return whether the scheduler is still there, so that `error` must have come from a job."""
        from concurrent.futures import CancelledError

        return self._client.status == "running" and not isinstance(error, OSError | CancelledError)

    def _gather(self, futures: list[Any]) -> list[Any]:
        """Wait for these futures and return their results. Raise UserError if the cluster runs out of workers."""
        for future in futures:
            while not future.done():
                self._raise_if_stopped()
                try:
                    future.exception(timeout=0.5)  # waits, and fetches nothing
                except TimeoutError:
                    self._await_workers()
        return self._client.gather(futures)  # type: ignore[no-any-return,no-untyped-call]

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
