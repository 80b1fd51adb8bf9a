"""A NERO team in training, with the coach's tools."""

import math
import time
from collections import deque
from pathlib import Path
from typing import Self

import numpy as np

from neurofrag.arena import load_arena
from neurofrag.bots.controllers.nero import team as teams
from neurofrag.bots.controllers.nero.agent import ACTIONS
from neurofrag.bots.controllers.nero.sensors import SENSORS
from neurofrag.errors import UserError
from neurofrag.evolve import RtNeat
from neurofrag.sim.world import World
from neurofrag.studio.autosave import Autosave, SavedTraining
from neurofrag.studio.inspector import network_info
from neurofrag.studio.lesson import Lesson
from neurofrag.studio.library import Library
from neurofrag.studio.nero_history import NeroHistory
from neurofrag.studio.protocol import Charts, Detail, Frame, SessionInfo
from neurofrag.studio.sessions.base import FIELD_OVERVIEW, LiveSession
from neurofrag.studio.viewer import Viewer
from neurofrag.train.nero import exercise as exercises
from neurofrag.train.nero.curriculum import Curriculum
from neurofrag.train.nero.exercise import Exercise, Sliders
from neurofrag.train.nero.trainer import NeroTrainer

_AUTOSAVE_SECONDS = 5
_MAX_UNDO = 100
_SLIDE_SECONDS = 1  # movements of the sliders that are closer than this are undone together
_LONGEST_MS = 1 << 28  # then the field is set up again, well before the game's clock could overflow
_STANDING_HEIGHT = 25  # of an agent's origin above the floor, when it spawns


class NeroSession(LiveSession):
    """A team that evolves as it plays, while the user edits its exercise. It starts on an empty field."""

    kind = "nero"
    title = "NERO training"
    camera = "free"
    overview = FIELD_OVERVIEW
    scoreboard = "none"

    def __init__(self, map_name: str, population: RtNeat, seed: int, library: Library, autosave: Autosave) -> None:
        arena = load_arena(map_name)
        self._map_name = map_name
        self.trainer = NeroTrainer(arena, population, Exercise(), seed, library.team)
        super().__init__(arena, self.trainer.game, self.trainer.level)
        self.lesson = Lesson()
        self._library = library
        self._autosave = autosave
        self._saved_at = time.monotonic()
        self._autosave_warning = ""
        self._undo = deque[tuple[Exercise, Curriculum | None]](maxlen=_MAX_UNDO)
        self._slid_at = -math.inf
        self._curriculum: Curriculum | None = None
        self._played_ms = 0
        self._history = NeroHistory()

    def with_curriculum(self, curriculum: Curriculum) -> Self:
        """Follow a recipe's exercises, until the user edits the field. Return the session."""
        self._curriculum = curriculum
        self.advance(0)
        return self

    def with_lesson(self) -> Self:
        """Begin the guided lesson. Return the session."""
        self.lesson = Lesson(step=0)
        return self

    def with_team(self, team: teams.Team, exercise: Exercise) -> Self:
        """Go on training a saved team in an exercise. Return the session."""
        self.trainer.set_exercise(exercise)
        self.trainer.adopt(team)
        return self

    def with_saved(self, saved: SavedTraining) -> Self:
        """Go on from an autosave. Return the session."""
        self.lesson = Lesson(saved.lesson)
        self._rebuild(RtNeat.from_state(saved.population, "the autosave"), saved.exercise)
        return self

    def _rebuild(self, population: RtNeat, exercise: Exercise) -> None:
        self.trainer = NeroTrainer(self.arena, population, exercise, self.trainer.seed + 1, self._library.team)

    def snapshot(self) -> SavedTraining:
        """Return the training as it stands, for the autosave."""
        return SavedTraining(
            map=self._map_name,
            exercise=self.trainer.exercise,
            lesson=self.lesson.step,
            population=self.trainer.population.state(),
        )

    @property
    def world(self) -> World:
        return self.trainer.world

    @property
    def names(self) -> list[str]:
        return self.trainer.names

    def advance(self, ticks: int) -> None:
        if self.world.scene.time > _LONGEST_MS:
            self._rebuild(self.trainer.population, self.trainer.exercise)
        if self._curriculum:
            before = self._curriculum.index
            self._curriculum.train(self.trainer, ticks)
            if self._curriculum.index != before:
                self.changed = True
        else:
            self.trainer.train(ticks)
        self.gather_events()
        self._played_ms += ticks * self.tick_ms
        self._history.sample_if_due(self.trainer, self._played_ms)

    def _update_lesson(self) -> None:
        if self.lesson.update(self.trainer):
            self.changed = True

    def note_battle(self, names: tuple[str, str], winner: int | None) -> None:
        """Tell the lesson how a battle between these two teams ended."""
        if winner is not None:
            self.lesson.note_winner(names[winner])
        self._update_lesson()

    def every_second(self) -> None:
        self._update_lesson()
        if time.monotonic() - self._saved_at >= _AUTOSAVE_SECONDS:
            self._saved_at = time.monotonic()
            self._save()

    def leave(self) -> None:
        self._save()

    def _save(self) -> None:
        """Write the autosave. A full or read-only disk only adds a warning to the status."""
        try:
            self._autosave.save(self.snapshot())
            self._autosave_warning = ""
        except UserError as error:
            self._autosave_warning = f". Autosave is failing: {error}"

    def describe(self) -> SessionInfo:
        trainer = self.trainer
        return super().describe() | {
            "exercise": trainer.exercise.model_dump(),
            "walls": [wall.model_dump() for wall in trainer.walls],
            "teams": [member.spawn_spec.team for member in trainer.members],
            "floor": trainer.standing_at((0, 0)).z - _STANDING_HEIGHT,
            "can_undo": bool(self._undo),
        }

    def frame(self) -> Frame:
        species = [candidate.species for candidate in self.trainer.population.candidates]
        return super().frame() | {"time": self._played_ms, "species": species}

    def charts(self) -> Charts:
        births = self.trainer.population.generation
        return Charts(
            status=f"{births:,} births; {self.trainer.stats().reached:.0%} reach the goal{self._autosave_warning}",
            charts=self._history.charts(),
            progress=min(self.lesson.progress(self.trainer), 1),
        )

    def inspect(self, player: int) -> Detail:
        trainer = self.trainer
        if player >= trainer.size:
            return Detail(facts={"side": "enemy"})
        candidate = trainer.population.candidate(player)
        return Detail(
            facts={
                "brain": candidate.id,
                "species": candidate.species,
                "lives": int(trainer.records["lifetimes"][player]),
                "rank": self._rank_of(player),
            },
            trainee=True,
            network=network_info(candidate.network, SENSORS, ACTIONS, trainer.state.agents[player].values),
        )

    def _rank_of(self, player: int) -> str:
        fitness = self.trainer.fitness()
        if np.isnan(fitness[player]):
            return "too young"
        return f"{(fitness > fitness[player]).sum() + 1} of {(fitness >= 0).sum()}"

    def on_exercise(self, viewer: Viewer, exercise: Exercise) -> None:
        """Replace the exercise with the user's edit of it. This ends any curriculum."""
        before = self.trainer.exercise
        if exercise.flag and exercise.flag != before.flag:
            self.trainer.check_inside(exercise.flag, "the flag")
        for wall in exercise.walls:
            if wall.at not in [each.at for each in before.walls]:
                self.trainer.check_inside(wall.at, "a wall")
        self._replace_exercise(exercise)

    def _replace_exercise(self, exercise: Exercise) -> None:
        before = self.trainer.exercise
        self.trainer.set_exercise(exercise)
        self.trainer.advance(0)
        self._undo.append((before, self._curriculum))
        self._curriculum = None
        self._slid_at = -math.inf
        self._update_lesson()

    def on_sliders(self, viewer: Viewer, sliders: Sliders) -> None:
        """Change what is rewarded."""
        if time.monotonic() - self._slid_at > _SLIDE_SECONDS:
            self._undo.append((self.trainer.exercise, self._curriculum))
        self._slid_at = time.monotonic()
        self.trainer.set_exercise(self.trainer.exercise.model_copy(update={"sliders": sliders}))
        self._update_lesson()

    def on_undo(self, viewer: Viewer) -> None:
        """Take back the last change to the field, the sliders or the whole exercise."""
        if not self._undo:
            raise UserError("there is no edit to undo")
        earlier, self._curriculum = self._undo.pop()
        self._slid_at = -math.inf
        self.trainer.set_exercise(earlier)
        self.trainer.advance(0)

    def on_smite(self, viewer: Viewer, player: int) -> None:
        """Replace an agent's brain with a new child."""
        self.trainer.smite(player)

    def on_converge(self, viewer: Viewer, player: int) -> None:
        """Make every agent a variation of this one."""
        before = self.snapshot()
        self.trainer.converge(player)
        self._keep(before)
        viewer.tell("Every agent is now a variation of that one.")

    def on_milestone(self, viewer: Viewer) -> None:
        """Keep today's team as parents for later children."""
        self.trainer.population.set_milestone()
        viewer.tell("Milestone set. Some children will have a parent from today's team.")

    def on_save_team(self, viewer: Viewer, name: str) -> None:
        """Save the team in the studio's folder."""
        path = self._library.free_path(name, teams.SUFFIX)
        self.trainer.team(name).save(path)
        self.lesson.note_saved()
        self._update_lesson()
        viewer.tell(f"Saved {path.name}")

    def on_load_team(self, viewer: Viewer, name: str) -> None:
        """Train a saved team in place of this one, which is kept among the autosaves."""
        team = self._library.team(name)
        before = self.snapshot()
        self.trainer.adopt(team)
        self._keep(before)

    def _keep(self, before: SavedTraining) -> None:
        """Put the team as it was before a change among the autosaves. If that fails, undo the change."""
        try:
            self._autosave.set_aside(before)
        except UserError:
            self.with_saved(before)
            raise

    def on_save_exercise(self, viewer: Viewer, name: str) -> None:
        """Save the exercise in the studio's folder."""
        path = self._library.free_path(name, exercises.SUFFIX)
        self.trainer.exercise.model_copy(update={"name": name}).save(path)
        viewer.tell(f"Saved {path.name}")

    def on_load_exercise(self, viewer: Viewer, name: str) -> None:
        """Replace the exercise with a saved one."""
        path = Path(self._library.find("exercises", name))
        self._replace_exercise(exercises.read_exercise(path))
