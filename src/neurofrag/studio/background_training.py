"""Training a run on a thread of its own, while the engine's thread shows its best bot."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from neurofrag.bots import Bot
from neurofrag.errors import UserError
from neurofrag.train.lifecycle import Hooks, complete_run
from neurofrag.train.run import AnyRun
from neurofrag.workers.stopping import StoppedError, obey
from neurofrag.workers.threads import Workers

_STOPPING_SECONDS = 1
_LEADER_SECONDS = 4  # between one leader and the next


class BackgroundTraining(Hooks):
    """A run that starts training at once, and offers its leader every few seconds.

    It gets a new folder under `runs`, or without that resumes in its own.
    """

    def __init__(self, run: AnyRun, runs: Path | None) -> None:
        self.error = ""  # that ended it
        self._first_leader = Future[Bot]()
        self._new_leader = deque[Bot](maxlen=1)
        self._offered_at = 0.0
        self._stopping = False
        self._going = threading.Event()
        self._going.set()
        self._workers = Workers()
        self._thread = threading.Thread(target=self._train, args=[run, runs], daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def is_paused(self) -> bool:
        return not self._going.is_set()

    def set_paused(self, paused: bool) -> None:
        """Wait before the next generation, or go on. The wait is not counted against the run's time."""
        (self._going.clear if paused else self._going.set)()

    def first_leader(self) -> Bot:
        """Wait for the first generation, and return its best bot. Raise the error if training could not begin."""
        return self._first_leader.result()

    def take_leader(self) -> Bot | None:
        """Return the latest leader, unless it has been taken already."""
        return self._new_leader.pop() if self._new_leader else None

    def stop(self) -> None:
        """Stop training. If the generation does not end promptly, the run stays as it was last saved."""
        self._stopping = True
        self._going.set()
        self._thread.join(_STOPPING_SECONDS)
        self._workers.stop()
        self._thread.join()

    def on_progress(self, run: AnyRun, leader: Callable[[], Bot]) -> None:
        if run.history and (not self._first_leader.done() or time.monotonic() - self._offered_at > _LEADER_SECONDS):
            self._offer(leader())
        self._going.wait()

    def should_stop(self) -> bool:
        return self._stopping

    def _offer(self, leader: Bot) -> None:
        if self._first_leader.done():
            self._new_leader.append(leader)
        else:
            self._first_leader.set_result(leader)
        self._offered_at = time.monotonic()

    def _train(self, run: AnyRun, runs: Path | None) -> None:
        try:
            with self._workers as workers:
                obey(workers.stop_flag)  # a live run plays on this thread
                self._offer(complete_run(run, workers, self, new_folder_in=runs, resume=runs is None).champion)
        except StoppedError:
            pass
        except Exception as error:
            self.error = str(error)
            if not self._first_leader.done():
                self._first_leader.set_exception(error)
            elif not isinstance(error, UserError):
                raise
