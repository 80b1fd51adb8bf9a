"""What every training run does: keep to a budget, keep a history, and save."""

import itertools
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

import numpy as np

from neurofrag.bots.bot import BOT_FILE
from neurofrag.bots.entrant import Entrant
from neurofrag.bots.library import CHAMPION
from neurofrag.errors import UserError
from neurofrag.evolve import Population
from neurofrag.files import remove_partials
from neurofrag.nets import Network
from neurofrag.outputs import FileKind
from neurofrag.schemas import validated
from neurofrag.stats.shares import Share, headings_of
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import CHECKPOINT, Checkpoint, CommonExtras, Generation
from neurofrag.train.history import thinned
from neurofrag.train.recipe import Recipe
from neurofrag.workers.threads import Workers

TRAINING, FINAL, EVALUATING, REFINING, ABLATING = range(5)  # separate random streams, so that no seed is met twice
_SAVE_SECONDS = 5.0
_LAST_PHASE_SHARE = 1 / 3  # of a budget of time, at least
_SKIPPED = "skipped_generations"  # a key of a checkpoint's `extras`

R = TypeVar("R", bound=Recipe)
Context = TypeVar("Context")  # what `prepare` builds for the later steps
Product = TypeVar("Product", bound=Entrant)  # the bot or team that a run makes


class Evaluation(NamedTuple):
    """How a finished run did, on seeds that it never trained on."""

    measures: dict[str, float]  # the first is the headline
    details: dict[str, Any]  # JSON data
    text: str
    baselines: dict[str, Share] = {}  # kills and deaths against each, where it played any


def kill_share_evaluation(whose: str, shares: dict[str, Share], mode: str = "ffa") -> Evaluation:
    """Return an evaluation made of kill or capture shares. `whose` begins its text, as in "The champion's"."""
    title = headings_of(mode)[-1]
    lines = [
        f"{whose} {title}, on fresh seeds:",
        *(f"  against {name:<12} {share.text(mode)}" for name, share in shares.items()),
    ]
    measures = {f"{title} against {name}": share.share or 0.0 for name, share in shares.items()}
    details = {"baselines": {name: share.to_dict(mode) for name, share in shares.items()}}
    return Evaluation(measures, details, "\n".join(lines), shares)


class Run(ABC, Generic[R, Context, Product]):
    """One training run. Each system has a subclass, and `lifecycle.complete_run` calls its steps in order.

    Making one loads what a checkpoint names. It compiles nothing before `prepare`, and writes nothing before `train`.
    """

    live = False  # whether it is one match, which cannot be spread over workers
    product = CHAMPION  # the file in which it saves its champion
    takes_own_fitness = False  # whether a user's function may score its candidates
    shown_components: tuple[str, ...] = ()  # those of the history that its status and report need

    def __init__(self, checkpoint: Checkpoint, folder: Path, assets: RunAssets | None = None) -> None:
        """Load a run. The checkpoint's recipe must be of this run's system, which `open_run` ensures."""
        recipe = cast(R, checkpoint.recipe)
        self.recipe = recipe
        self.seed = checkpoint.seed
        self.folder = folder
        self._loaded = checkpoint
        self.assets = assets or RunAssets()
        if self.assets.fitness and not self.takes_own_fitness:
            raise UserError(f"only a deathmatch or ut2 recipe takes a fitness function, and {recipe.name} is neither")
        if checkpoint.own_fitness and not self.assets.fitness:
            raise UserError(f"the run in {folder} has a fitness function of its own; give it again, with --fitness")
        self.arenas = [self.assets.arena(name, mode) for name, mode in recipe.grounds]
        for arena, digest in zip(self.arenas, checkpoint.digests, strict=False):
            if arena.digest != digest:
                raise UserError(f"the map {arena.name!r} has changed since this run began")
        self.generations = checkpoint.generations  # to stop at, or None to stop at the recipe's time
        self.scored = checkpoint.scored  # generations so far
        self.seconds = checkpoint.seconds
        self.agent_steps = checkpoint.agent_steps
        if self.generations is None and recipe.time is None:
            self.generations = recipe.planned_generations
        self.verdict = checkpoint.verdict
        self.history = list(checkpoint.history)
        self._checkpoint_path = folder / CHECKPOINT
        for row in self.history:
            if missing := [name for name in self.shown_components if name not in row.components]:
                raise UserError(f"{self._checkpoint_path}: generation {row.number} of its history has no {missing[0]}")
        extras = validated(CommonExtras, checkpoint.extras, self._checkpoint_path)
        self.skipped = extras.skipped_generations
        self.saved_generations: int | None = None  # as of its last save, if it has made one
        self.after_save: Callable[[], None] = lambda: None
        self._own_extras = extras.model_extra  # for the subclass to read

    @classmethod
    def files(cls, recipe: R) -> dict[str, FileKind]:
        """Return the files that a run of this recipe may write, besides its checkpoint and its report."""
        return {cls.product: BOT_FILE}

    @abstractmethod
    def prepare(self, workers: Workers) -> Context:
        """Compile kernels and survey the maps. Return the context that the later steps need."""

    @abstractmethod
    def evaluate(self, context: Context, champion: Product) -> Evaluation:
        """Measure the champion on fresh seeds. This may save further files in the run's folder."""

    def evaluate_against_baselines(self, context: Context, champion: Product) -> Evaluation:
        """Return an evaluation that needs to hold only `baselines`. A system may have a quicker way to it."""
        return self.evaluate(context, champion)

    @abstractmethod
    def status(self) -> str:
        """Return a few words on the last row of the history."""

    @abstractmethod
    def _checkpoint_fields(self) -> dict[str, Any]:
        """Return the checkpoint's fields that only this system knows."""

    @abstractmethod
    def _step(self, context: Context) -> int:
        """Evolve up to the next point from which the run can resume exactly. Return the agent-steps taken."""

    @abstractmethod
    def champion(self, context: Context, final: bool) -> Product:
        """Return the best bot or team so far. Only the `final` choice may take time."""

    def remarks(self) -> list[str]:
        """Return what the user should know about how the run was made."""
        return []

    def progress_line(self) -> str:
        """Return the generation, the status and the speed."""
        if not self.history:
            return "starting"
        steps_per_second = self.agent_steps / max(self.seconds, 1e-3)
        return f"generation {self.scored}: {self.status()}; {steps_per_second / 1000:,.0f}k steps/s"

    def checkpoint(self) -> Checkpoint:
        """Return a checkpoint of the run as it is now."""
        fields = {
            "seconds": self.seconds,
            "agent_steps": self.agent_steps,
            "scored": self.scored,
            "verdict": self.verdict,
            "own_fitness": self.assets.fitness is not None,
            "digests": [arena.digest for arena in self.arenas],
            "history": self.history,
        }
        checkpoint = self._loaded.model_copy(update=fields | self._checkpoint_fields())
        if self.skipped:
            return checkpoint.model_copy(update={"extras": checkpoint.extras | {_SKIPPED: self.skipped}})
        return checkpoint

    def save_checkpoint(self) -> None:
        """Write the checkpoint into the run's folder."""
        self.checkpoint().save(self.folder)
        self.saved_generations = self.scored

    @property
    def progress(self) -> float:
        """The share of the budget that is spent, from 0 to 1."""
        if self.generations is None:
            return min(self.seconds / self.recipe.time, 1.0) if self.recipe.time else 1.0
        return min(self.scored / self.generations, 1.0) if self.generations else 1.0

    @property
    def is_finished(self) -> bool:
        """Whether the budget is spent. A budget of time, however short, gives each phase at least one generation."""
        phases_remain = self.generations is None and self.scored > 0 and self.place <= sum(self.recipe.phase_lengths)
        return self.progress >= 1 and not phases_remain

    @property
    def place(self) -> int:
        """How many of the recipe's generations have been scored or skipped. This decides the phase."""
        return self.scored + self.skipped

    def _keep_to_time(self) -> None:
        """Skip the rest of a phase that has used up its share of a budget of time."""
        ends = [0, *itertools.accumulate(self.recipe.phase_lengths)]
        for start, end in itertools.pairwise(ends if self.generations is None else []):
            if start < self.place < end and self.progress >= (1 - _LAST_PHASE_SHARE) * end / ends[-1]:
                self.skipped += end - self.place

    def train(
        self,
        context: Context,
        keep_going: Callable[[], bool] = lambda: True,
        final: bool = True,
    ) -> Product:
        """Evolve until the budget is spent or `keep_going` says no. Save, and return the champion."""
        remove_partials(self.folder)
        saved_at = self.seconds
        while not self.is_finished and keep_going():
            began = time.monotonic() - self.seconds  # so that a pause in `keep_going` is not counted
            self.verdict = ""
            self._keep_to_time()
            self.agent_steps += self._step(context)
            self.seconds = time.monotonic() - began
            if self.seconds - saved_at >= _SAVE_SECONDS:
                saved_at = self.seconds
                self._save(context)
                self.seconds = time.monotonic() - began
        leader = self._save(context)  # in case the final choice is interrupted
        return self._save_champion(self.champion(context, final=True)) if final else leader

    def _check_shapes(self, saved: Iterable[Network | Population], inputs: int, outputs: int) -> None:
        """Refuse saved networks that do not fit the recipe, since kernels would read past their ends."""
        if any((each.inputs, each.outputs) != (inputs, outputs) for each in saved):
            raise UserError(
                f"{self._checkpoint_path}: its networks do not have the recipe's {inputs} inputs and {outputs} outputs"
            )

    def _check_size(self, population: Any, size: int) -> None:
        """Refuse a saved population whose size is not the recipe's."""
        if population.size != size:
            raise UserError(
                f"{self._checkpoint_path}: population.size is {size}, but its population has {population.size}; "
                "a run keeps its size"
            )

    def _rng(self, stream: int) -> np.random.Generator:
        """Return a generator that depends only on the seed, the stream and the generation."""
        return np.random.default_rng([self.seed, stream, self.scored])

    def _record_generation(self, best: Network, fitness: Any, components: dict[str, float], **more: Any) -> None:
        """Add a row to the history. `more` replaces fields of the row."""
        row = {
            "number": self.scored,
            "phase": 0,
            "seconds": round(self.seconds, 2),
            "best": round(fitness.max(), 4),
            "mean": round(fitness.mean(), 4),
            "components": components,
            "species": [(0, len(fitness))],
            "links": len(best.flat.links),
            "hidden": best.size - best.inputs - best.outputs,
        }
        self.history = thinned([*self.history, Generation.model_validate(row | more)])

    def _save(self, context: Context) -> Product:
        """Save the checkpoint and the best bot or team so far. Return that."""
        self.save_checkpoint()
        leader = self._save_champion(self.champion(context, final=False))
        self.after_save()
        return leader

    def _save_champion(self, best: Any) -> Product:
        """Save and return a bot or team, with its name and origin filled in."""
        maps = [arena.name for arena in self.arenas]
        origin = {"recipe": self.recipe.name, "maps": maps, "seed": self.seed, "generations": self.scored}
        path = self.folder / self.product
        champion: Product = replace(best, name=self.product.removesuffix(best.suffix), origin=origin, file=path)
        champion.save(path)
        return champion


AnyRun = Run[Any, Any, Any]
