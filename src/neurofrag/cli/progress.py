"""Live progress of a training run, and stopping it with Ctrl-C."""

import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from neurofrag.cli.interrupts import exit_now
from neurofrag.cli.output import say
from neurofrag.train.lifecycle import Hooks
from neurofrag.train.run import AnyRun

_REDRAW_SECONDS = 0.2
_STOPPING_SECONDS = 1.5  # to finish the generation, choose a champion and save
_LOG_SECONDS = 5.0  # between lines, when there is no terminal to redraw


class TerminalProgress(Hooks):
    """Hooks that show a progress bar or log lines, and stop the run on Ctrl-C or SIGTERM. Use it in a `with`.

    A run that does not stop in time is left as it was last saved: `before_exit` is called, and the process ends.
    """

    def __init__(self, before_exit: Callable[[], None]) -> None:
        self._before_exit = before_exit
        self._deadline = threading.Timer(_STOPPING_SECONDS, self._give_up)
        self._on_terminal = sys.stderr.isatty()
        columns = BarColumn(12), TaskProgressColumn(), TextColumn("{task.description}")
        self._bar = Progress(
            *columns, console=Console(stderr=True), auto_refresh=False, transient=True, disable=not self._on_terminal
        )
        self._task = self._bar.add_task("starting", total=1.0)
        self._shown_at = 0.0
        self._interrupted = False
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._deadline.cancel()

    def on_start(self, run: AnyRun) -> None:
        maps = ", ".join(arena.name for arena in run.arenas)
        say(f"Evolving {run.recipe.name} on {maps}, seed {run.seed}, in {run.folder}")
        for number in (signal.SIGINT, signal.SIGTERM):
            earlier_handler = signal.signal(number, self._interrupt)
            self._cleanup.callback(signal.signal, number, earlier_handler)
        self._cleanup.enter_context(self._bar)
        self._shown_at = time.monotonic()

    def on_progress(self, run: AnyRun, leader: Callable[[], Any]) -> None:
        interval = _REDRAW_SECONDS if self._on_terminal else _LOG_SECONDS
        if time.monotonic() - self._shown_at < interval:
            return
        self._shown_at = time.monotonic()
        if self._on_terminal:
            self._bar.update(self._task, completed=run.progress, description=run.progress_line(), refresh=True)
        else:
            say(f"{run.progress:4.0%} {run.progress_line()}")

    def should_stop(self) -> bool:
        return self._interrupted

    def on_end(self, run: AnyRun) -> None:
        self._cleanup.close()

    def _interrupt(self, *_: object) -> None:
        if self._interrupted:  # a second Ctrl-C does not wait
            self._give_up()
        self._interrupted = True
        self._deadline.start()

    def _give_up(self) -> None:
        self._bar.stop()
        self._before_exit()
        exit_now()
