"""Running the command line in a process that is forked with its imports done, which saves over a second each time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line sets it, before NumPy is imported
_IMPORTED = [
    "neurofrag.cli",
    "neurofrag.matches.contest",
    "neurofrag.train",
    "neurofrag.train.deathmatch.report",
    "matplotlib.backends.backend_svg",
    "scipy.special",
]


def run_forked(arguments, timeout, cwd=".", input=""):
    """Like `subprocess.run` of `python -m neurofrag`, with text captured."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED)
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for stream, text in zip(streams, (input, "", ""), strict=True):
            stream.write_text(text)
        process = context.Process(target=_main, args=(arguments, cwd, dict(os.environ), streams))
        process.start()
        try:
            process.join(timeout)
            if process.exitcode is None:
                raise subprocess.TimeoutExpired(arguments, timeout)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, process.exitcode, *(path.read_text() for path in streams[1:]))


def _main(arguments, cwd, environment, streams):
    from neurofrag.cli import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR), number)
    sys.stdin = open(0)  # noqa: SIM115 (it lasts as long as the process)
    sys.argv[1:] = arguments
    main()
