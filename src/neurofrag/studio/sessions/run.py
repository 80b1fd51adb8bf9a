"""A recipe being trained, or a finished run: its charts, and its best bot at play."""

import shlex
from pathlib import Path

from neurofrag.bots import load_bot
from neurofrag.bots.controllers.avoidance.spec import AvoidanceSpec
from neurofrag.matches.match import Match
from neurofrag.matches.tournament import side_size
from neurofrag.studio.background_training import BackgroundTraining
from neurofrag.studio.charts import chart, species_chart
from neurofrag.studio.protocol import Charts
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.run import AnyRun
from neurofrag.train.systems import open_run


def _open(checkpoint: Checkpoint, folder: Path) -> AnyRun:
    return open_run(checkpoint.model_copy(update={"own_fitness": False}), folder)  # watching needs no user's function


class RunSession(MatchSession):
    """A run's charts, beside a match that its best bot plays. During training, each new leader takes over."""

    kind = "run"

    def __init__(self, run: AnyRun, training: BackgroundTraining | None) -> None:
        bot = training.first_leader() if training else load_bot(run.folder)
        opponents = [] if isinstance(bot.spec, AvoidanceSpec) else [load_bot("scripted")]
        self._copies = side_size(run.arenas[0].mode)
        super().__init__(Match(run.arenas[0], [bot] * self._copies + opponents * self._copies, run.seed))
        self.title = f"{run.recipe.name}, in runs/{run.folder.name}"
        self._run = run
        self._training = training
        self._was_training = training is not None

    @classmethod
    def finished(cls, checkpoint: Checkpoint, folder: Path) -> "RunSession":
        """Return a session that shows the run in this folder, without training it."""
        return cls(_open(checkpoint, folder), None)

    @classmethod
    def training(cls, checkpoint: Checkpoint, runs: Path) -> "RunSession":
        """Start a run in a new folder under `runs`, and return its session once a generation has been scored."""
        run = _open(checkpoint, runs)
        training = BackgroundTraining(run, runs)
        try:
            return cls(run, training)
        except Exception:
            training.stop()
            raise

    def every_second(self) -> None:
        if self._was_training and not self.cost_of_leaving():
            self._was_training = False
            self.changed = True
        if self._training and (leader := self._training.take_leader()):
            for slot in range(self._copies):
                self.match.replace_bot(slot, leader)
            self.changed = True  # the run's files may be new to the catalogue

    def charts(self) -> Charts:
        history = list(self._run.history)
        x = [row.number for row in history]
        fitness = chart("Fitness", x, {"best": [row.best for row in history], "mean": [row.mean for row in history]})
        species = species_chart(x, [dict(row.species) for row in history])
        return Charts(status=self._training.status if self._training else "Finished run", charts=[fitness, species])

    def cost_of_leaving(self) -> str:
        if not (self._training and self._training.is_running):
            return ""
        folder = shlex.quote(f"runs/{self._run.folder.name}")
        return f"This stops the training. It is saved, and `neurofrag train --resume --out {folder}` can finish it."

    def leave(self) -> None:
        if self._training:
            self._training.stop()
