"""A NERO training, with the trainer's tools."""

import time
from collections import deque
from pathlib import Path
from typing import Any, Self

import numpy as np

from neurofrag.arena import Arena
from neurofrag.bots.controllers.nero import team as teams
from neurofrag.bots.controllers.nero.agent import ACTIONS
from neurofrag.bots.controllers.nero.sensors import SENSORS
from neurofrag.errors import UserError
from neurofrag.evolve import RtNeat
from neurofrag.sim.world import World
from neurofrag.studio.autosave import Autosave, SavedTraining
from neurofrag.studio.lesson import STEPS, Progress
from neurofrag.studio.library import Library
from neurofrag.studio.sessions.base import MAX_POINTS, LiveSession, brain_picture, chart, species_chart
from neurofrag.studio.viewer import Viewer
from neurofrag.train.nero import exercise as exercises
from neurofrag.train.nero.exercise import Exercise, Sliders
from neurofrag.train.nero.recipe import ROUND_SECONDS, ScheduledExercise
from neurofrag.train.nero.trainer import NeroTrainer

_AUTOSAVE_SECONDS = 5
_LONGEST_MS = 1 << 28


class NeroSession(LiveSession):
    kind = "nero"
    title = "NERO training"

    def __init__(self, arena: Arena, population: RtNeat, seed: int, library: Library, autosave: Autosave) -> None:
        self.trainer = NeroTrainer(arena, population, Exercise(), seed, library.team)
        super().__init__(arena, self.trainer.game, self.trainer.level)
        self._library = library
        self._autosave = autosave
        self._saved_at = time.monotonic()
        self._warning = ""
        self._undo = deque[Exercise](maxlen=100)
        self._curriculum = deque[ScheduledExercise]()
        self._next_lesson_ms = 0
        self._step: int | None = None  # of the guided lesson
        self._saved_teams = list[str]()
        self._won = False
        self._played_ms = 0
        self._sample_ms = 2000
        self._samples = list[tuple[Any, ...]]()

    def following(self, curriculum: list[ScheduledExercise]) -> Self:
        self._curriculum.extend(curriculum)
        self.advance(0)
        return self

    def teaching(self, guided: bool) -> Self:
        self._step = 0 if guided else None
        return self

    def resuming(self, team: teams.Team, exercise: Exercise) -> Self:
        self.trainer.set_exercise(exercise)
        self.trainer.adopt(team)
        return self

    def restoring(self, saved: SavedTraining) -> Self:
        self._step = saved.lesson if saved.lesson in range(len(STEPS)) else None
        self._rebuild(RtNeat.from_state(saved.population, "the autosave"), saved.exercise)
        return self

    def _rebuild(self, population: RtNeat, exercise: Exercise) -> None:
        self.trainer = NeroTrainer(self.arena, population, exercise, self.trainer.seed + 1, self._library.team)

    def snapshot(self) -> SavedTraining:
        trainer = self.trainer
        return SavedTraining(
            map=self.arena.name, exercise=trainer.exercise, lesson=self._step, population=trainer.population.state()
        )

    @property
    def world(self) -> World:
        return self.trainer.world

    @property
    def names(self) -> list[str]:
        return self.trainer.names

    def advance(self, ticks: int) -> None:
        if self._curriculum and self._played_ms >= self._next_lesson_ms:
            lesson = self._curriculum.popleft()
            self.changed = True
            self._next_lesson_ms = self._played_ms + 1000 * ROUND_SECONDS * lesson.rounds
            self.trainer.set_exercise(lesson.exercise())
            if lesson.milestone:
                self.trainer.population.set_milestone()
        if self.world.scene.time > _LONGEST_MS:
            self._rebuild(self.trainer.population, self.trainer.exercise)
        self.trainer.train(ticks)
        self.note_events()
        self._played_ms += ticks * self.tick_ms
        if self._played_ms >= (len(self._samples) + 1) * self._sample_ms:
            self._sample()

    def _sample(self) -> None:
        trainer = self.trainer
        fitness = self.trainer.fitness()
        known = fitness[~np.isnan(fitness)] if not np.isnan(fitness).all() else np.zeros(1)
        figures = np.round([self._played_ms / 1000, known.max(), known.mean(), *trainer.stats()], 2).tolist()
        self._samples.append((*figures, trainer.population.species_sizes()))
        if len(self._samples) == MAX_POINTS:
            self._samples = self._samples[1::2]
            self._sample_ms = 2 * self._sample_ms

    def _progress(self) -> float:
        at = Progress(self.trainer, bool(self._saved_teams), self._won)
        return 0.0 if self._step is None else float(STEPS[self._step].done(at))

    def _coach(self) -> None:
        while self._step is not None and self._progress() >= 1:
            self._step = self._step + 1
            self.changed = True

    def every_second(self) -> None:
        self._coach()
        if time.monotonic() - self._saved_at >= _AUTOSAVE_SECONDS:
            self._saved_at = time.monotonic()
            self.leave()

    def leave(self) -> None:
        """A full or read-only disk must not stop a lesson."""
        try:
            self._autosave.save(self.snapshot())
            self._warning = ""
        except UserError as error:
            self._warning = f". Autosave is failing: {error}"

    def note_battle(self, names: tuple[str, str], winner: int | None) -> None:
        self._won |= winner is not None and names[winner] in self._saved_teams
        self._coach()

    def lesson(self) -> dict[str, Any] | None:
        if self._step is None:
            return None
        title, text, control, _ = STEPS[self._step]
        return {"number": self._step + 1, "count": len(STEPS), "title": title, "text": text, "control": control}

    def describe(self) -> dict[str, Any]:
        trainer = self.trainer
        return super().describe() | {
            "exercise": trainer.exercise.model_dump(),
            "walls": [wall.model_dump() for wall in trainer.walls],
            "teams": [member.spawn_spec.team for member in trainer.members],
            "floor": trainer.standing_at((0, 0)).z - 25,
            "canUndo": bool(self._undo),
            "curriculum": len(self._curriculum),
        }

    def frame(self) -> dict[str, Any]:
        species = [candidate.species for candidate in self.trainer.population.candidates]
        return super().frame() | {"time": self._played_ms, "species": species}

    def charts(self) -> dict[str, Any]:
        births = self.trainer.population.generation
        status = f"{births:,} births; {self.trainer.stats().reached:.0%} reach the goal{self._warning}"
        if not self._samples:
            return {"status": status}
        x, best, mean, reached, _, taken, dealt, _, species = zip(*self._samples, strict=True)
        charts = [
            chart("Reach the goal, %", x, {"reach": [100 * share for share in reached]}),
            chart("Hits in a life", x, {"dealt": dealt, "taken": taken}),
            chart("Fitness (z-scores)", x, {"best": best, "mean": mean}),
            species_chart(x, species),
        ]
        return {"status": status, "charts": charts, "progress": min(self._progress(), 1)}

    def inspect(self, player: int) -> dict[str, Any]:
        trainer = self.trainer
        if player >= trainer.size:
            return {"facts": {"side": "enemy"}}
        candidate = trainer.population.candidate(player)
        fitness = trainer.fitness()
        rank = (
            "too young"
            if np.isnan(fitness[player])
            else f"{(fitness > fitness[player]).sum() + 1} of {(fitness >= 0).sum()}"
        )
        facts = {
            "brain": candidate.id,
            "species": candidate.species,
            "lives": int(trainer.records["lifetimes"][player]),
            "rank": rank,
        }
        picture = brain_picture(candidate.network, SENSORS, ACTIONS, trainer.state.agents[player].values)
        return {"facts": facts, "trainee": True, **picture}

    def on_exercise(self, viewer: Viewer, exercise: Exercise) -> None:
        """An edit by hand, which also ends any curriculum."""
        before = self.trainer.exercise
        self.trainer.set_exercise(exercise)
        self.trainer.advance(0)
        self._undo.append(before)
        self._curriculum.clear()
        self._coach()

    def on_sliders(self, viewer: Viewer, sliders: Sliders) -> None:
        self.trainer.set_exercise(self.trainer.exercise.model_copy(update={"sliders": sliders}))
        self._coach()

    def on_undo(self, viewer: Viewer) -> None:
        if not self._undo:
            raise UserError("there is no edit to undo")
        self.trainer.set_exercise(self._undo.pop().model_copy(update={"sliders": self.trainer.exercise.sliders}))
        self.trainer.advance(0)

    def on_smite(self, viewer: Viewer, player: int) -> None:
        self.trainer.smite(player)

    def on_converge(self, viewer: Viewer, player: int) -> None:
        self.trainer.converge(player)
        viewer.tell("Every agent is now a variation of that one.")

    def on_milestone(self, viewer: Viewer) -> None:
        self.trainer.population.set_milestone()
        viewer.tell("Milestone set. Some children will have a parent from today's team.")

    def on_save_team(self, viewer: Viewer, name: str) -> None:
        self.trainer.team(name).save(path := self._library.free_path(name, teams.SUFFIX))
        self._saved_teams.append(path.name)
        self._coach()
        viewer.tell(f"Saved {path.name}")

    def on_load_team(self, viewer: Viewer, name: str) -> None:
        team = self._library.team(name)
        self._autosave.set_aside(self.snapshot())
        self.trainer.adopt(team)

    def on_save_exercise(self, viewer: Viewer, name: str) -> None:
        path = self._library.free_path(name, exercises.SUFFIX)
        self.trainer.exercise.model_copy(update={"name": name}).save(path)
        viewer.tell(f"Saved {path.name}")

    def on_load_exercise(self, viewer: Viewer, name: str) -> None:
        self.on_exercise(viewer, exercises.read_exercise(Path(self._library.find("exercises", name))))

    def end_lesson(self) -> None:
        self._step = None
