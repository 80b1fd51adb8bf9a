"""The bookkeeping that every algorithm shares: arguments, ids, scores, the best so far, and saving them."""

import math
import operator
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.evolve.population import Best, Candidate
from neurofrag.evolve.settings import Settings
from neurofrag.nets import Network
from neurofrag.nets.network import MAX_INPUTS
from neurofrag.schemas import Schema, stamped, unstamped, validated

MAX_GENES = 1 << 28  # in a first generation, were it fully connected
_VERSION = 1

Reals = NDArray[np.float64]
Number = Annotated[int, Field(ge=0, lt=1 << 62)]
Score = Annotated[float, Field(allow_inf_nan=True)]  # saved as text, since JSON has no infinity or NaN
S = TypeVar("S", bound=Settings)


class _Arguments(Schema):
    inputs: int = Field(ge=1, le=MAX_INPUTS)
    outputs: int = Field(ge=1, le=MAX_INPUTS)
    size: int = Field(ge=1)
    seed: int = Field(ge=0)


class _Growth(Schema):
    inputs: int = Field(ge=0)
    outputs: int = Field(ge=0)


class _SavedBest(Schema):
    id: Number
    species: Number
    score: Score
    network: dict[str, Any]


class State(Schema):
    """The saved state that every algorithm has. Each adds its own fields."""

    settings: dict[str, Any]
    seed: int = Field(ge=0)
    generation: Number
    scores: list[list[Score]] = Field(min_length=1)
    earlier_best: _SavedBest | None


class BasePopulation(ABC, Generic[S]):
    """A `Population` of a fixed number of slots. Keywords override `settings`. Without a seed, each run differs."""

    name: ClassVar[str]  # in recipes and saved states
    settings_type: type[S]
    _state_type: ClassVar[type[State]]
    _structural: ClassVar[tuple[str, ...]] = ()  # the settings that cannot change on resuming

    generation: int  # how many times the population has bred
    _scores: list[list[float]]

    def __init__(
        self,
        inputs: int,
        outputs: int,
        size: int | None = None,
        seed: int | None = None,
        settings: S | None = None,
        **overrides: Any,
    ) -> None:
        title = type(self).__name__
        kind = self.settings_type
        if not (settings is None or isinstance(settings, kind)):
            raise UserError(f"{title}: settings must be a {kind.__name__}, not {settings!r:.60}")
        self.settings: S = validated(kind, {**dict(settings or kind()), **overrides}, title)
        seed = secrets.randbits(52) if seed is None else seed
        arguments = {"inputs": inputs, "outputs": outputs, "size": 1 if size is None else size, "seed": seed}
        given = validated(_Arguments, arguments, title)
        size = self._default_size(given.inputs, given.outputs) if size is None else given.size
        if (given.inputs + 1) * given.outputs * size > MAX_GENES:
            raise UserError(f"{title}: inputs x outputs x size is above the limit of {MAX_GENES:,}")
        self._seed = given.seed
        self.generation = 0
        self._earlier_best: Best | None = None
        self._assign_ids(range(size))
        self._start(given.inputs, given.outputs)

    @property
    @abstractmethod
    def inputs(self) -> int: ...

    @property
    @abstractmethod
    def outputs(self) -> int: ...

    @property
    def size(self) -> int:
        return len(self._ids)

    @property
    def candidates(self) -> list[Candidate]:
        """The candidates of the present generation. Unlike `ask`, this never breeds."""
        return list(map(self._candidate, range(self.size)))

    @property
    def best(self) -> Best | None:
        """The best candidate of the latest generation that has a score, or None before any has."""
        return self._best(self._fitness())

    def ask(self) -> list[Candidate]:
        """Return a whole generation: the next one if anything has been told since the last, or else the same."""
        if any(self._scores):
            fitness = self._fitness()
            self._earlier_best = self._best(fitness)
            self._advance(fitness)
        return self.candidates

    def tell(self, id: int, score: float) -> None:
        """Score a candidate of the present generation. Several scores are averaged."""
        try:
            id = operator.index(id)
            value = float(score)
        except (TypeError, ValueError, OverflowError):
            raise UserError(f"tell takes an id and one number, not {id!r:.60} and {score!r:.60}") from None
        self._scores[self._slot(id)].append(value)

    def grow(self, inputs: int = 0, outputs: int = 0) -> None:
        """Add inputs and outputs after the present ones, without effect as yet. Ids and scores stay valid."""
        added = validated(_Growth, {"inputs": inputs, "outputs": outputs}, "grow")
        if max(self.inputs + added.inputs, self.outputs + added.outputs) > MAX_INPUTS:
            raise UserError(f"grow: a network may have at most {MAX_INPUTS:,} inputs and as many outputs")
        self._grow(added.inputs, added.outputs)

    def state(self) -> dict[str, Any]:
        """Return JSON data from which `from_state` continues exactly."""
        earlier_best = None
        if self._earlier_best:
            (id, network, species), score = self._earlier_best
            earlier_best = {"id": id, "species": species, "score": repr(score), "network": network.to_dict()}
        contents = {
            "settings": self.settings.model_dump(mode="json"),
            "seed": self._seed,
            "generation": self.generation,
            "scores": [sorted(map(repr, scores)) for scores in self._scores],
            "earlier_best": earlier_best,
        }
        return stamped(self.name, _VERSION, contents | self._save())

    @classmethod
    def from_state(cls, state: Any, source: object = "state", **overrides: Any) -> Self:
        """Resume a saved population, with any of its settings overridden. Errors begin with `source`."""
        if not isinstance(state, dict):
            raise UserError(f"{source} is not a saved population")
        saved = validated(cls._state_type, unstamped(cls.name, _VERSION, state, source), source)
        self = cls.__new__(cls)
        before = validated(self.settings_type, saved.settings, f"{source}: settings")
        self.settings = validated(self.settings_type, {**dict(before), **overrides}, source)
        for key in cls._structural:
            if getattr(before, key) != getattr(self.settings, key):
                raise UserError(f"{source}: {key} cannot change on resuming")
        self._seed = saved.seed
        self.generation = saved.generation
        self._earlier_best = None
        if best := saved.earlier_best:
            network = Network.from_dict(best.network, f"{source}: earlier_best")
            self._earlier_best = Best(Candidate(best.id, network, best.species), best.score)
        self._assign_generation_ids(len(saved.scores))
        self._load(saved, source)
        self._scores = saved.scores
        return self

    @abstractmethod
    def _start(self, inputs: int, outputs: int) -> None:
        """Make the first generation."""

    @abstractmethod
    def _candidate(self, slot: int) -> Candidate: ...

    @abstractmethod
    def _advance(self, fitness: Reals) -> None:
        """Breed, and clear the scores."""

    @abstractmethod
    def _grow(self, inputs: int, outputs: int) -> None: ...

    @abstractmethod
    def _save(self) -> dict[str, Any]:
        """Return the fields that `_state_type` adds to `State`."""

    @abstractmethod
    def _load(self, saved: Any, source: object) -> None:
        """Check and restore the fields that `_save` returned."""

    def _default_size(self, inputs: int, outputs: int) -> int:
        return 150

    @property
    def _sign(self) -> float:
        """The factor that turns a score into a fitness, of which more is better."""
        return -1.0 if self.settings.minimise else 1.0

    def _rng(self) -> np.random.Generator:
        """Return this generation's random numbers. Each has a stream of its own, so there is no state to save."""
        return np.random.default_rng([self.generation, self._seed])

    def _assign_ids(self, ids: Iterable[int]) -> None:
        """Give the slots these ids, and no scores."""
        self._ids = list(ids)
        self._slots = dict(zip(self._ids, range(self.size), strict=True))
        self._scores = [[] for _ in self._ids]

    def _assign_generation_ids(self, size: int) -> None:
        """Give the slots the consecutive ids of this generation, and no scores."""
        self._assign_ids(range(self.generation * size, (self.generation + 1) * size))

    def _assign_saved_ids(self, ids: list[int], source: object) -> None:
        """Give the slots the ids from a saved state, after checking them."""
        if not len(set(ids)) == len(ids) == self.size:
            raise UserError(f"{source}: there must be one distinct id for each candidate")
        self._assign_ids(ids)

    def _assign_new_ids(self, slots: list[int]) -> None:
        """Give some slots new ids, and no scores. The newest id is always in a slot, so no counter is needed."""
        for id, slot in enumerate(slots, max(self._ids) + 1):
            del self._slots[self._ids[slot]]
            self._ids[slot] = id
            self._slots[id] = slot
            self._scores[slot] = []

    def _slot(self, id: int) -> int:
        """Return the slot of the candidate with this id."""
        if id not in self._slots:
            first = min(self._ids)
            last = max(self._ids)
            span = f"{first} to {last}" if last - first < self.size else f"some of {first} to {last}"
            raise UserError(f"candidate {id} is not in the present generation, whose ids are {span}")
        return self._slots[id]

    def _fitness(self) -> Reals:
        """Return each slot's mean score, signed so that more is better, or NaN if it has none."""
        return np.array([self._sign * mean(scores) for scores in self._scores])

    def _given_fitness(self, scores: ArrayLike) -> Reals:
        """Return a caller's own score for each slot, signed so that more is better."""
        try:
            fitness: Reals = self._sign * np.asarray(scores, float).reshape(self.size)
        except (TypeError, ValueError):
            raise UserError(f"fitness must be {self.size} numbers, one for each candidate") from None
        return fitness

    def _best(self, fitness: Reals) -> Best | None:
        """Return the fittest candidate, or the best of an earlier generation if none has a score."""
        scored = np.flatnonzero(~np.isnan(fitness))
        if not len(scored):
            return self._earlier_best
        slot = int(scored[fitness[scored].argmax()])
        return Best(self._candidate(slot), self._sign * float(fitness[slot]))


def mean(scores: list[float]) -> float:
    """Return the mean of some scores, which is exactly the same in any order, or NaN if there are none."""
    if len(scores) == 1:
        return scores[0]
    try:
        return math.fsum(scores) / len(scores)
    except OverflowError:
        return mean([score / (2 * len(scores)) for score in scores]) * (2 * len(scores))
    except (ValueError, ZeroDivisionError):  # infinities of both signs, or no scores
        return math.nan
