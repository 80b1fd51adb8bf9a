"""Taking a team through a recipe's exercises, for a headless run and for the studio alike."""

import bisect
import itertools
from collections.abc import Sequence

from neurofrag.train.nero.exercise import Exercise
from neurofrag.train.nero.recipe import ROUND_SECONDS, ScheduledExercise
from neurofrag.train.nero.trainer import NeroTrainer


class Curriculum:
    """A place in a sequence of exercises. Each lasts its number of rounds, and the last goes on for ever.

    When an exercise begins, the field is set up for it, any milestone is set, and all scores are forgotten.
    `round_number` counts from 0, and is the round to play next.
    """

    def __init__(self, exercises: Sequence[ScheduledExercise], round_number: int = 0) -> None:
        self._exercises = exercises
        self._first_rounds = [0, *itertools.accumulate(exercise.rounds for exercise in exercises[:-1])]
        self._round_number = round_number
        self._ticks_left: int | None = None  # of this round; None before it has begun

    @property
    def index(self) -> int:
        """The present exercise's place in the sequence, from 0."""
        return bisect.bisect_right(self._first_rounds, self._round_number) - 1

    @property
    def exercise(self) -> Exercise:
        """The present exercise."""
        return self._exercises[self.index].exercise()

    @property
    def remaining(self) -> int:
        """The number of exercises after the present one."""
        return len(self._exercises) - 1 - self.index

    def train(self, trainer: NeroTrainer, ticks: int) -> None:
        """Train for so many ticks, changing exercise when one is due. With 0 ticks, only set up the first."""
        left = self._begin_round(trainer) if self._ticks_left is None else self._ticks_left
        while ticks > left:
            trainer.train(left)
            ticks -= left
            self._round_number += 1
            left = self._begin_round(trainer)
        trainer.train(ticks)
        self._ticks_left = left - ticks

    def train_round(self, trainer: NeroTrainer) -> int:
        """Train through one whole round, and return its length in ticks."""
        ticks = self._round_ticks(trainer)
        self.train(trainer, ticks)
        return ticks

    def _round_ticks(self, trainer: NeroTrainer) -> int:
        seconds = max(ROUND_SECONDS, 2 * self._exercises[self.index].lifetime)
        return trainer.ticks_in(seconds / 60)

    def _begin_round(self, trainer: NeroTrainer) -> int:
        """Begin a new exercise if this is its first round. Return the round's length in ticks."""
        if self._round_number == self._first_rounds[self.index]:
            trainer.set_exercise(self.exercise)
            if self._exercises[self.index].milestone:
                trainer.population.set_milestone()
            trainer.records["lifetimes"] = 0  # what was earned in another exercise says little
        return self._round_ticks(trainer)
