"""The batch loop's scoring: every candidate plays the same episodes, on a pool of threads."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from neurofrag.arena import Arena
from neurofrag.arena.solids import Array
from neurofrag.bots import Bot
from neurofrag.bots.bot import fitted
from neurofrag.errors import UserError
from neurofrag.evolve import Candidate, NsgaNeat, Population
from neurofrag.game.rules import Game
from neurofrag.nets import Network
from neurofrag.play.match import Sitting
from neurofrag.play.seat import Seat
from neurofrag.play.stage import Stage, build_stage
from neurofrag.sim.world import Tally
from neurofrag.train.episodes import Contender, Episode, Outcome, Trial, play_trial
from neurofrag.train.recipe import BotDesign, Phase

COMPONENTS = (*(Tally.dtype.names or ()), "aim", "inattention")
_RACING_SHARE = 1 / 3  # of the field that goes on to the next heat

FitnessFunction = Callable[[dict[str, float]], float | Sequence[float]]  # of COMPONENTS per minute, and "links"


class Ranking(NamedTuple):
    """Best first."""

    candidates: list[Candidate]
    fitness: Array
    components: Array


def _contender(bot: Bot) -> Contender:
    return Contender(brain=bot.brain, limits=bot.limits.compiled())


class Scorer:
    """Plays networks against frozen opponents. Results do not depend on the number of workers."""

    def __init__(
        self,
        game: Game,
        arenas: list[Arena],
        opponents: dict[str, Bot],
        workers: int,
        fitness: FitnessFunction | None = None,
    ) -> None:
        self.game, self._opponents, self._fitness = game, opponents, fitness
        self._stages = Stage.table_of([build_stage(arena, game) for arena in arenas])
        self._contenders = Contender.table_of([_contender(bot) for bot in opponents.values()])
        self._pool = ThreadPoolExecutor(workers)
        self._local = threading.local()
        self.agent_steps = 0
        play_trial(Trial(), Sitting())  # compile now, so that it is not counted as training

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def schedule(self, phase: Phase, rng: np.random.Generator, rounds: int = 1) -> Array:
        """Fresh episodes, spread evenly over the maps and the phase's opponents."""
        parts, names = [], list(self._opponents)
        opponents = np.array([names.index(name) for name in phase.opponents])
        kinds = [(phase.encounters, phase.encounter_seconds, True), (phase.duels, phase.duel_seconds, False)]
        for count, seconds, encounter in kinds:
            episodes = np.zeros(count * rounds, Episode.dtype)
            for key, choices in [("stage", np.arange(len(self._stages))), ("opponent", opponents)]:
                episodes[key] = rng.permutation(np.resize(rng.permutation(choices), len(episodes)))
            episodes["seed"] = rng.integers(1 << 31, size=len(episodes))
            episodes["ticks"], episodes["encounter"] = (
                round(1000 * seconds / self.game.rules.tick_ms),
                encounter,
            )
            parts.append(episodes)
        return np.concatenate(parts, dtype=Episode.dtype)

    def play(self, design: BotDesign, networks: Sequence[Network], episodes: Array) -> Array:
        """Each network's COMPONENTS, summed over the episodes."""
        template = _contender(design.bot(networks[0]))
        outcomes = np.zeros((len(networks), len(episodes)), Outcome.dtype)
        pieces = max(1, min(len(episodes), 16 // len(networks)))  # few networks must still fill every core
        trials = []
        for network, row in zip(networks, outcomes, strict=True):
            for part, results in zip(np.array_split(episodes, pieces), np.array_split(row, pieces), strict=True):
                trial = Trial(stages=self._stages, opponents=self._contenders, episodes=part, outcomes=results)
                trial.candidate = template
                trial.candidate.brain.network = fitted(network)
                trials.append(self._pool.submit(self._run, trial))
        for future in trials:
            future.result()
        self.agent_steps += 2 * len(networks) * int(episodes["ticks"].sum())
        return structured_to_unstructured(outcomes, float).sum(axis=1)  # type: ignore[no-any-return]

    def _run(self, trial: Trial) -> None:
        if not hasattr(self._local, "sitting"):
            self._local.sitting = Sitting(seats=Seat.table(2))
        play_trial(trial, self._local.sitting)

    def score(self, design: BotDesign, population: Population, phase: Phase, rng: np.random.Generator) -> Ranking:
        """One generation: ask, race and tell."""
        candidates = population.ask()
        scores, components = self.race(design, [candidate.network for candidate in candidates], phase, rng)
        if scores.shape[1] > 1 and not isinstance(population, NsgaNeat):
            raise UserError('a fitness of several objectives needs population.algorithm = "nsga2"')
        for candidate, row in zip(candidates, scores.tolist(), strict=True):
            population.tell(candidate.id, row if len(row) > 1 else row[0])
        fitness = scores[:, 0]
        order = np.argsort(-fitness, kind="stable")
        return Ranking([candidates[index] for index in order], fitness[order], components[order])

    def race(
        self, design: BotDesign, networks: Sequence[Network], phase: Phase, rng: np.random.Generator
    ) -> tuple[Array, Array]:
        """Each network's objectives, fitness first, and its components per minute.

        With `racing`, the best third plays twice as many episodes again, and so on. Whoever dropped out of a heat
        ranks below all who went on.
        """
        totals, minutes = np.zeros((len(networks), len(COMPONENTS))), np.zeros((len(networks), 1))
        links = np.array([len(network.flat.links) for network in networks])
        field, heats = np.arange(len(networks)), []
        for heat in range(phase.racing + 1):
            episodes = self.schedule(phase, rng, 1 << heat)
            totals[field] += self.play(design, [networks[index] for index in field.tolist()], episodes)
            minutes[field] += episodes["ticks"].sum() * self.game.rules.tick_ms / 60_000
            scores = self._objectives(phase, totals / minutes, links)
            fitness = scores[:, 0]
            ranked = field[np.argsort(-fitness[field], kind="stable")]
            field, dropped = np.split(ranked, [max(1, round(len(ranked) * _RACING_SHARE))])
            heats.append((ranked, dropped))
        for ranked, dropped in reversed(heats[:-1]):
            if len(dropped):
                floor = fitness[ranked[: -len(dropped)]].min() - 1e-3
                fitness[dropped] -= max(0.0, fitness[dropped].max() - floor)
        return scores, totals / minutes

    def _objectives(self, phase: Phase, components: Array, links: Array) -> Array:
        if self._fitness:
            rows = np.column_stack([components, links]).tolist()
            return _checked([self._fitness(dict(zip((*COMPONENTS, "links"), row, strict=True))) for row in rows])
        columns = [
            (components * [getattr(weights, name) for name in COMPONENTS]).sum(axis=1) + weights.links * links
            for weights in (phase.fitness, *phase.objectives)
        ]
        return np.column_stack(columns)


def _checked(results: list[Any]) -> Array:
    """What a user's function gave, with a row for each network."""
    try:
        scores = np.array(results, float).reshape(len(results), -1)
    except (TypeError, ValueError):
        raise UserError("the fitness function must give a number, or equally many for every candidate") from None
    for result, row in zip(results, scores, strict=True):
        if not (len(row) and np.isfinite(row).all()):
            raise UserError(f"the fitness function must give finite numbers, not {result!r:.60}")
    return scores
