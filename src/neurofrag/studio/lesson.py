"""The guided first lesson: from random agents to a won battle. A step ends when the field shows that it is done."""

import time
from collections.abc import Callable
from typing import NamedTuple

from neurofrag.studio.library import RECRUITS
from neurofrag.studio.protocol import LessonInfo
from neurofrag.train.nero.trainer import NeroTrainer


class Progress(NamedTuple):
    """What a step looks at to see whether it is done."""

    trainer: NeroTrainer
    saved: bool  # whether the user has saved a team
    won: bool  # whether such a team has won a battle


class Step(NamedTuple):
    """One step of the lesson."""

    title: str
    text: str
    control: str  # the id of the page's element to point at
    done: Callable[[Progress], float]  # 1 or more ends the step
    least_seconds: float = 0  # for which it stays, to be read


_READING_SECONDS = 8

STEPS = [
    Step(
        "Give them an enemy",
        "These 50 agents have random brains. Each lives ten seconds, then starts again. "
        "Add a standing enemy. You can drag it about.",
        "add-static",
        lambda at: bool(at.trainer.exercise.enemies),
    ),
    Step(
        "Say what you want",
        "Push Hit target all the way up. From then on the worst brain is replaced, "
        "every moment, by a child of two good ones.",
        "slider-hit_target",
        lambda at: at.trainer.exercise.sliders.hit_target >= 0.5,
    ),
    Step(
        "Watch them evolve",
        "Nobody tells them how. Raise the speed to hurry it along, and click an agent to see its brain. "
        "If they stall, drag the enemy closer. This step ends at eight hits a life.",
        "speed",
        lambda at: at.trainer.stats().hits_dealt / 8,
        _READING_SECONDS,
    ),
    Step(
        "Teach them to charge",
        "Push Approach enemy all the way up too.",
        "slider-approach_enemy",
        lambda at: at.trainer.exercise.sliders.approach_enemy >= 0.5,
    ),
    Step(
        "Run and gun",
        "Now brains that close in as they fire have more children. This step ends when 70% reach the enemy.",
        "speed",
        lambda at: min(at.trainer.stats().reached / 0.7, at.trainer.stats().hits_dealt / 8),
        _READING_SECONDS,
    ),
    Step("Save your team", "Give it a name, and save it.", "save-team", lambda at: at.saved),
    Step(
        "Into battle",
        "Open Battle, and send your team against the recruits, who are as yours were at the start. "
        "If it loses, go back to Train, add a rover to practise on, and save it again.",
        "tab-battle",
        lambda at: at.won,
    ),
    Step(
        "You won",
        "Go on from here: add a turret and reward Avoid fire, or build a maze one wall at a time.",
        "",
        lambda at: 0,
    ),
]


class Lesson:
    """A user's place in the guided lesson. `step` is an index of STEPS, or None when no lesson is being taken."""

    def __init__(self, step: int | None = None) -> None:
        self.step = step if step in range(len(STEPS)) else None
        self._began = time.monotonic()  # this step
        self._saved = False
        self._won = False

    def note_saved(self) -> None:
        self._saved = True

    def note_winner(self, team: str) -> None:
        """Note that a team has won a battle. It counts once the lesson asks for one, unless the recruits won."""
        if team != RECRUITS and self.step is not None and STEPS[self.step].control == "tab-battle":
            self._won = True

    def progress(self, trainer: NeroTrainer) -> float:
        """Return how much of the present step is done. At 1 or more it is over."""
        if self.step is None:
            return 0.0
        step = STEPS[self.step]
        read = (time.monotonic() - self._began) / step.least_seconds if step.least_seconds else 1
        return min(float(step.done(Progress(trainer, self._saved, self._won))), read)

    def update(self, trainer: NeroTrainer) -> bool:
        """Move past the steps that are done, and return whether there were any."""
        before = self.step
        while self.step is not None and self.progress(trainer) >= 1:
            self.step += 1
            self._began = time.monotonic()
        return self.step != before

    def describe(self) -> LessonInfo | None:
        """Return the present step as the page shows it."""
        if self.step is None:
            return None
        step = STEPS[self.step]
        return LessonInfo(
            number=self.step + 1, count=len(STEPS), title=step.title, text=step.text, control=step.control
        )
