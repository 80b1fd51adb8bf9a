"""A run: its charts, its best bot at play, and starting and stopping its training."""

import shlex
from pathlib import Path

from neurofrag.bots import Bot, load_bot
from neurofrag.bots.controllers.avoidance.spec import AvoidanceSpec
from neurofrag.errors import UserError
from neurofrag.matches.match import Match
from neurofrag.matches.tournament import side_size
from neurofrag.studio.background_training import BackgroundTraining
from neurofrag.studio.charts import chart, species_chart
from neurofrag.studio.protocol import Charts, Frame, RunInfo, SessionInfo
from neurofrag.studio.run_states import state_of
from neurofrag.studio.sessions.match import MatchSession
from neurofrag.studio.viewer import Viewer
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.folders import REPORT, load_checkpoint
from neurofrag.train.run import AnyRun
from neurofrag.train.systems import open_run

_FURTHER_SECONDS = 60  # for a finished run that is told to go on


def _open_to_watch(folder: Path) -> AnyRun:
    return open_run(load_checkpoint(folder).model_copy(update={"own_fitness": False}), folder)


class RunSession(MatchSession):
    """A run's charts, beside a match that its best bot plays. During training, each new leader takes over."""

    kind = "run"

    def __init__(self, run: AnyRun, bot: Bot, training: BackgroundTraining | None) -> None:
        opponents = [] if isinstance(bot.spec, AvoidanceSpec) else [load_bot("scripted")]
        self._copies = side_size(run.arenas[0].mode)
        super().__init__(Match(run.arenas[0], [bot] * self._copies + opponents * self._copies, run.seed))
        self.title = f"{run.recipe.name}, in runs/{run.folder.name}"
        self.run = run
        self._training = training
        self._error = ""
        self._state = self._present_state()

    @classmethod
    def stored(cls, folder: Path) -> "RunSession":
        """Return a session that shows the run in this folder, without training it."""
        return cls(_open_to_watch(folder), load_bot(folder), None)

    @classmethod
    def started(cls, checkpoint: Checkpoint, runs: Path) -> "RunSession":
        """Start a run in a new folder under `runs`, and return its session once a generation has been scored."""
        run = open_run(checkpoint, runs)
        training = BackgroundTraining(run, runs)
        try:
            return cls(run, training.first_leader(), training)
        except Exception:
            training.stop()
            raise

    @property
    def is_training(self) -> bool:
        return bool(self._training and self._training.is_running)

    def _present_state(self) -> str:
        if not (self._training and self._training.is_running):
            return state_of(self.run.folder).replace("training", "training elsewhere")
        if self.run.is_finished:
            return "being scored"
        return "paused" if self._training.is_paused else "training"

    def _note_state(self) -> None:
        if self._training and not self._training.is_running:
            self._take_leader()
            self._error = self._training.error
            self._training = None
        state = self._present_state()
        if state != self._state:
            self._state = state
            self.changed = True
            if not self._training:
                self.run = _open_to_watch(self.run.folder)  # as it was saved

    def _take_leader(self) -> None:
        if self._training and (leader := self._training.take_leader()):
            for slot in range(self._copies):
                self.match.replace_bot(slot, leader)
            self.changed = True  # the run's files may be new to the catalogue

    def every_second(self) -> None:
        self._take_leader()
        self._note_state()

    def set_paused(self, paused: bool) -> None:
        if self._training:
            self._training.set_paused(paused)
        self._note_state()

    def describe(self) -> SessionInfo:
        has_report = self._state == "finished" and (self.run.folder / REPORT).exists()
        run = RunInfo(
            name=self.run.folder.name,
            state=self._state,
            can_stop=self.is_training,
            can_resume=self._state in ("stopped", "finished"),
            has_report=has_report,
            verdict=self._error or (self.run.verdict if has_report else ""),
        )
        return super().describe() | {"run": run}

    def frame(self) -> Frame:
        return super().frame() | {"followed": 0}

    def charts(self) -> Charts:
        history = list(self.run.history)
        x = [row.number for row in history]
        fitness = chart("Fitness", x, {"best": [row.best for row in history], "mean": [row.mean for row in history]})
        species = species_chart(x, [dict(row.species) for row in history])
        return Charts(status=self.run.progress_line(), progress=self.run.progress, charts=[fitness, species])

    def cost_of_leaving(self) -> str:
        if not self.is_training:
            return ""
        folder = shlex.quote(f"runs/{self.run.folder.name}")
        return f"This stops the training. It is saved, and Resume or `neurofrag train --resume --out {folder}` goes on."

    def leave(self) -> None:
        if self._training:
            self._training.stop()

    def on_stop_run(self, viewer: Viewer) -> None:
        """Stop the training, and save it."""
        self.leave()
        self._note_state()

    def on_resume_run(self, viewer: Viewer) -> None:
        """Finish a stopped run, or give a finished one a further minute."""
        self._note_state()
        if self._state not in ("stopped", "finished"):
            raise UserError(f"this run is {self._state}")
        checkpoint = load_checkpoint(self.run.folder)
        if self._state == "finished":
            recipe = checkpoint.recipe.model_copy(update={"time": checkpoint.seconds + _FURTHER_SECONDS})
            checkpoint = checkpoint.model_copy(update={"recipe": recipe, "generations": None})
        self.run = open_run(checkpoint, self.run.folder)
        self._error = ""
        self._training = BackgroundTraining(self.run, None)
        self._note_state()
