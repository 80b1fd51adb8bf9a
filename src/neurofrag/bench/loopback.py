"""A real Dask scheduler and workers, with every address on loopback."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from neurofrag.errors import UserError, install_hint

_HOST = "127.0.0.1"
_SPARE_PORT = f"{_HOST}:0"
_PATIENCE_SECONDS = 60
_SETTINGS = {  # as the docs advise
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "500ms",
}


@contextlib.contextmanager
def _dask(part: str, folder: str, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    """Run Dask's `scheduler` or `worker` program for the length of a `with` block."""
    command = [sys.executable, "-m", f"distributed.cli.dask_{part}", *arguments, "--host", _HOST]
    command += ["--no-dashboard", "--dashboard-address", _SPARE_PORT]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, env=os.environ | _SETTINGS, stdout=quiet, stderr=quiet) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def loopback_cluster(workers: int) -> Iterator[tuple[str, list[subprocess.Popen[bytes]]]]:
    """Start a cluster, and yield its address and its single-threaded workers' processes once they have all joined."""
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        scheduler_file = Path(folder, "scheduler.json")
        deadline = time.monotonic() + _PATIENCE_SECONDS
        scheduler = stack.enter_context(
            _dask("scheduler", folder, "--port", "0", "--scheduler-file", scheduler_file.name)
        )
        while not (scheduler_file.exists() and scheduler_file.read_text().endswith("}")):
            if scheduler.poll() is not None or time.monotonic() > deadline:
                raise UserError(f"Dask did not start, and may be missing. {install_hint('neurofrag[cluster]')}")
            time.sleep(0.1)
        address = json.loads(scheduler_file.read_text())["address"]
        options = address, "--nthreads", "1", "--no-nanny", "--local-directory", folder
        processes = [stack.enter_context(_dask("worker", folder, *options)) for _ in range(workers)]

        from distributed import Client

        with Client(address, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            client.wait_for_workers(workers, _PATIENCE_SECONDS)
        yield address, processes
