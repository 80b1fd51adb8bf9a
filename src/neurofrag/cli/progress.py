"""Live progress of a training run, and stopping it with Ctrl-C."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from neurofrag.cli.output import say
from neurofrag.train.run import Run

_LOG_SECONDS = 5.0  # between lines, when there is no terminal to redraw


def _status(run: Run[Any, Any, Any]) -> str:
    if not run.history:
        return "starting"
    return f"generation {run.scored}: {run.status()}; {run.agent_steps / max(run.seconds, 1e-3) / 1000:,.0f}k steps/s"


@contextmanager
def showing(run: Run[Any, Any, Any]) -> Iterator[Callable[[], bool]]:
    """Gives the function to call between generations. It answers False after SIGTERM or a first Ctrl-C."""
    stopping = False
    logged_at = time.monotonic()

    def interrupt(*_: object) -> None:
        nonlocal stopping
        stopping = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def keep_going() -> bool:
        nonlocal logged_at
        if time.monotonic() - logged_at >= (0.2 if sys.stderr.isatty() else _LOG_SECONDS):
            logged_at = time.monotonic()
            bar.update(task, completed=run.progress, description=_status(run), refresh=True)
            if bar.disable:
                say(f"{run.progress:4.0%} {_status(run)}")
        return not stopping

    columns = BarColumn(12), TaskProgressColumn(), TextColumn("{task.description}")
    bar = Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True, disable=not sys.stderr.isatty()
    )
    task = bar.add_task("starting", total=1.0)
    before = {number: signal.signal(number, interrupt) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        with bar:
            yield keep_going
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
