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
    """A run that starts training at once, in a new folder under `runs`, and offers its leader every few seconds."""

    def __init__(self, run: AnyRun, runs: Path) -> None:
        self.status = ""
        self._first_leader = Future[Bot]()
        self._new_leader = deque[Bot](maxlen=1)
        self._offered_at = 0.0
        self._stopping = False
        self._workers = Workers()
        self._thread = threading.Thread(target=self._train, args=[run, runs], daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def first_leader(self) -> Bot:
        """Wait for the first generation, and return its best bot. Raise the error if training could not begin."""
        return self._first_leader.result()

    def take_leader(self) -> Bot | None:
        """Return the latest leader, unless it has been taken already."""
        return self._new_leader.pop() if self._new_leader else None

    def stop(self) -> None:
        """Stop training. If the generation does not end promptly, the run stays as it was last saved."""
        self._stopping = True
        self._thread.join(_STOPPING_SECONDS)
        self._workers.stop()
        self._thread.join()

    def on_progress(self, run: AnyRun, leader: Callable[[], Bot]) -> None:
        if not run.history:
            return
        self.status = f"{run.progress:.0%}, generation {run.scored}: {run.status()}"
        if not self._first_leader.done() or time.monotonic() - self._offered_at > _LEADER_SECONDS:
            self._offer(leader())

    def should_stop(self) -> bool:
        return self._stopping

    def _offer(self, leader: Bot) -> None:
        if self._first_leader.done():
            self._new_leader.append(leader)
        else:
            self._first_leader.set_result(leader)
        self._offered_at = time.monotonic()

    def _train(self, run: AnyRun, runs: Path) -> None:
        try:
            with self._workers as workers:
                obey(workers.stop_flag)  # a live run plays on this thread
                champion, evaluation = complete_run(run, workers, self, new_folder_in=runs)
        except StoppedError:
            pass
        except Exception as error:
            if not self._first_leader.done():
                self._first_leader.set_exception(error)
            elif isinstance(error, UserError):
                self.status = f"Training stopped: {error}"
            else:
                raise
        else:
            if evaluation:
                self.status = evaluation.text
            self._offer(champion)
