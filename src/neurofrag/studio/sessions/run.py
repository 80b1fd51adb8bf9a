"""A recipe being trained, or a finished run: its charts, and its best bot at play."""

import threading
import time
from pathlib import Path
from typing import Any

from neurofrag.bots import Bot, load_bot
from neurofrag.errors import UserError
from neurofrag.matches.match import Match
from neurofrag.studio.sessions.base import chart, species_chart
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.reports.training import write_report
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers, cores

_SWAP_SECONDS = 4


class RunSession(MatchSession):
    kind = "run"

    def __init__(self, checkpoint: Checkpoint, folder: Path, train: bool) -> None:
        self._run = open_run(checkpoint.model_copy(update={"own_fitness": False}), folder)  # watching needs none
        self._stopping = False
        self._status = "Finished run"
        self._leader: Bot | None = None
        self._thread = threading.Thread(target=self._train, daemon=True)
        if train:
            self._workers = Workers(cores())
            self._tools = self._run.prepare(self._workers)
            self._run.train(self._tools, lambda: not self._run.history, final=False)
        bot = load_bot(folder)
        opponents = [] if bot.controller == "avoidance" else [load_bot("scripted")]
        super().__init__(Match(self._run.arenas[0], [bot, *opponents], checkpoint.seed))
        self.title = f"{checkpoint.recipe.name}, in runs/{folder.name}"
        if train:
            self._thread.start()

    def _train(self) -> None:
        run = self._run
        swapped_at = time.monotonic()

        def keep_going() -> bool:
            nonlocal swapped_at
            self._status = f"{run.progress:.0%}, generation {run.scored}: {run.status()}"
            if time.monotonic() - swapped_at > _SWAP_SECONDS:
                self._leader = run.champion(self._tools, False)
                swapped_at = time.monotonic()
            return not self._stopping

        with self._workers:
            try:
                self._leader = champion = run.train(self._tools, keep_going)
                if run.progress == 1:
                    evaluation = run.evaluate(self._tools, champion)
                    write_report(run, champion, evaluation)
                    self._status = evaluation.text
            except UserError as error:
                self._status = f"Training stopped: {error}"
        self.changed = True

    def every_second(self) -> None:
        if leader := self._leader:
            self._leader = None
            self.match.replace_bot(0, leader)

    def charts(self) -> dict[str, Any]:
        history = list(self._run.history)
        x = [row.number for row in history]
        fitness = {"best": [row.best for row in history], "mean": [row.mean for row in history]}
        charts = [chart("Fitness", x, dict(fitness)), species_chart(x, [dict(row.species) for row in history])]
        return {"status": self._status, "charts": charts}

    def leave(self) -> None:
        """A run that is cut short is saved, and `train --resume` finishes it."""
        self._stopping = True
        if self._thread.is_alive():
            self._thread.join()
