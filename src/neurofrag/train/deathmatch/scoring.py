"""The batch loop's scoring: every candidate plays the same episodes."""

import itertools
import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from neurofrag.bots import Bot
from neurofrag.bots.controllers import MEASURED
from neurofrag.bots.core.controller import Controller, FlatNetworkSpec
from neurofrag.compiled import Array, Table
from neurofrag.errors import UserError
from neurofrag.evolve import Candidate, NsgaNeat, Population
from neurofrag.matches.levels import LevelSet
from neurofrag.matches.match import MatchState
from neurofrag.matches.policy_runner import fill_slot
from neurofrag.matches.slot import BotSlot
from neurofrag.nets import Network
from neurofrag.sim.world import Tally
from neurofrag.stats.shares import Share, headings_of
from neurofrag.train.deathmatch.episodes import Episode, Outcome, Trial, play_trial
from neurofrag.train.deathmatch.recipe import FLAG_COMPONENTS, BotDesign, Phase
from neurofrag.train.deathmatch.style import STYLE_SUMS, style_measures
from neurofrag.train.own_fitness import FitnessFunction, checked_scores
from neurofrag.train.own_population import OwnPopulation
from neurofrag.workers.stopping import stop_flag
from neurofrag.workers.threads import Workers

_TALLIES = Tally.dtype.names or ()
COMPONENTS = (*_TALLIES, *MEASURED, *FLAG_COMPONENTS)
COLUMNS = len(COMPONENTS) + STYLE_SUMS  # of a full row of outcomes
_RACING_SHARE = 1 / 3  # of the field that goes on to the next heat
_per_thread = threading.local()


class Ranking(NamedTuple):
    """A generation's candidates and their scores, best first."""

    candidates: list[Candidate]
    fitness: Array
    components: Array
    objectives: Array

    @classmethod
    def of(cls, candidates: list[Candidate], scores: Array, components: Array) -> "Ranking":
        """Return the ranking of candidates by their first objective."""
        order = np.argsort(-scores[:, 0], kind="stable")
        return cls([candidates[index] for index in order], scores[order, 0], components[order], scores[order])


class _Job(NamedTuple):
    design: BotDesign
    opponents: list[Bot]
    networks: Sequence[Network | None]
    episodes: Array


def _match_states(count: int, team_size: int) -> Table[MatchState]:
    """Return this thread's states for so many matches or more, with sides of a size. They are large, so are reused."""
    kept = vars(_per_thread).setdefault("states", {})
    if len(kept.get(team_size, ())) < count:
        kept[team_size] = MatchState.table(count)
        for state in kept[team_size]:
            state.slots = BotSlot.table(2 * team_size)
    return kept[team_size]  # type: ignore[no-any-return]


def _seated(job: _Job, bot: Bot, candidates: list[Controller]) -> Table[MatchState]:
    """Return a match for each opponent, in which these candidates face as many of it."""
    states = _match_states(len(job.opponents), len(candidates))
    for opponent in set(job.episodes["opponent"][job.episodes["team_size"] == len(candidates)].tolist()):
        slots = states[opponent].slots
        for index, candidate in enumerate(candidates):
            slots[index].controller = candidate  # a copy, which shares the candidate's parameters and state
            slots[index].perception.limits = bot.limits.compiled()
            fill_slot(slots[len(candidates) + index], job.opponents[opponent], None)
    return states


def named_measures(rates: Array) -> dict[str, Array]:
    """Return the components and the measures of style by name, from full rows of outcomes per minute."""
    components, style = np.split(rates, [len(COMPONENTS)], axis=-1)
    return dict(zip(COMPONENTS, components.T, strict=True)) | style_measures(style)


def _play(level_set: LevelSet, job: _Job) -> Array:
    """Return a full row of outcomes for each network in each episode: its COMPONENTS, and then its Style."""
    bot = job.design.bot(job.networks[0])
    spec = bot.spec
    assert isinstance(spec, FlatNetworkSpec)
    candidates = [bot.new_controller() for _ in range(job.episodes["team_size"].max(initial=1))]
    trial = Trial(nav_levels=level_set.nav_levels, episodes=job.episodes, reaction_ms=bot.limits.reaction_ms)
    trial.pairings = _seated(job, bot, candidates[:1])
    if len(candidates) > 1:
        trial.team_games = _seated(job, bot, candidates)
    trial.stop = stop_flag()
    outcomes = np.zeros((len(job.networks), len(job.episodes)), Outcome.dtype)
    for network, row in zip(job.networks, outcomes, strict=True):
        for candidate in candidates:
            spec.replace_network(candidate, network)
        trial.outcomes = row
        play_trial(trial)
    components = np.zeros((*outcomes.shape, len(COMPONENTS)))
    components[..., : len(_TALLIES)] = structured_to_unstructured(outcomes["tally"])
    components[..., -len(FLAG_COMPONENTS) :] = structured_to_unstructured(outcomes["flags"])
    for index, name in enumerate(spec.components):
        components[..., COMPONENTS.index(name)] = outcomes["measured"][..., index]
    return np.concatenate([components, structured_to_unstructured(outcomes["style"])], axis=-1)


class Scorer:
    """Plays networks against frozen opponents. Results do not depend on the workers."""

    def __init__(
        self, level_set: LevelSet, opponents: dict[str, Bot], workers: Workers, fitness: FitnessFunction | None = None
    ) -> None:
        self.level_set = level_set
        self.opponents = opponents
        self._workers = workers
        self._fitness = fitness
        self.game = level_set.game
        self.mode = level_set.arenas[0].mode
        self.agent_steps = 0

    def places_for(self, phase: Phase) -> Array:
        """Return the indices of the arenas on which a phase is played."""
        mode = "ffa" if phase.practice else self.mode
        return np.flatnonzero([arena.mode == mode for arena in self.level_set.arenas])

    def schedule(self, phase: Phase, rng: np.random.Generator, rounds: int = 1) -> Array:
        """Return fresh episodes, spread evenly over the maps and the phase's opponents."""
        parts = []
        names = list(self.opponents)
        opponents = np.array([names.index(name) for name in phase.opponents])
        kinds = [(phase.encounters, phase.encounter_seconds, True), (phase.duels, phase.duel_seconds, False)]
        for count, seconds, encounter in kinds:
            episodes = np.zeros(count * rounds, Episode.dtype)
            for key, choices in [("nav_level", self.places_for(phase)), ("opponent", opponents)]:
                episodes[key] = rng.permutation(np.resize(rng.permutation(choices), len(episodes)))
            episodes["seed"] = rng.integers(1 << 31, size=len(episodes))
            episodes["ticks"] = round(1000 * seconds / self.game.rules.tick_ms)
            episodes["encounter"] = encounter
            episodes["team_size"] = 1 if encounter else phase.team_size
            episodes["ready_ticks"] = encounter * round(1000 * phase.ready_seconds / self.game.rules.tick_ms)
            episodes["lag_ms"] = phase.lag_ms * (episodes["seed"] & 1)
            if phase.drills and encounter:
                episodes["is_drill"] = rng.random(len(episodes)) < phase.drills
            if phase.head_start_seconds and not encounter:
                is_late = rng.permutation(len(episodes)) % 2 == rng.integers(2)
                episodes["late_ms"] = is_late * rng.uniform(0, 1000 * phase.head_start_seconds, len(episodes))
                episodes["ticks"] += episodes["late_ms"] // self.game.rules.tick_ms
            parts.append(episodes)
        return np.concatenate(parts, dtype=Episode.dtype)

    def play(self, design: BotDesign, networks: Sequence[Network | None], episodes: Array) -> Array:
        """Return each network's COMPONENTS, summed over the episodes."""
        return self.play_each(design, networks, episodes).sum(axis=1)  # type: ignore[no-any-return]

    def play_each(self, design: BotDesign, networks: Sequence[Network | None], episodes: Array) -> Array:
        """Return each network's COMPONENTS in each episode."""
        return self.play_in_full(design, networks, episodes)[..., : len(COMPONENTS)]

    def play_in_full(self, design: BotDesign, networks: Sequence[Network | None], episodes: Array) -> Array:
        """Return each network's full row of outcomes in each episode."""
        cuts = self._workers.cuts
        opponents = list(self.opponents.values())
        parts = list(itertools.product(cuts(len(networks)), cuts(len(episodes), len(networks))))
        jobs = [_Job(design, opponents, networks[rows], episodes[columns]) for rows, columns in parts]
        outcomes = np.zeros((len(networks), len(episodes), COLUMNS))
        for part, results in zip(parts, self._workers.map(_play, self.level_set, jobs), strict=True):
            outcomes[part] = results
        ticks = (episodes["ticks"] + episodes["ready_ticks"]).astype(np.int64)
        self.agent_steps += 2 * len(networks) * int(ticks @ episodes["team_size"])
        return outcomes

    def share_of(self, design: BotDesign, network: Network | None, episodes: Array) -> Share:
        """Return a network's share of the kills in some episodes, or in capture the flag of the captures."""
        counted = [COMPONENTS.index(name) for name in headings_of(self.mode)[:2]]
        return Share.of_matches(self.play_each(design, [network], episodes)[0][:, counted])

    def score(
        self, design: BotDesign, population: Population | OwnPopulation, phase: Phase, rng: np.random.Generator
    ) -> Ranking:
        """Take a population through one generation: ask for its candidates, race them, and tell it their scores."""
        candidates = population.ask()
        scores, components = self.race(design, [candidate.network for candidate in candidates], phase, rng)
        if scores.shape[1] > 1 and not isinstance(population, NsgaNeat):
            raise UserError('a fitness of several objectives needs population.algorithm = "nsga2"')
        for candidate, row in zip(candidates, scores.tolist(), strict=True):
            population.tell(candidate.id, row if len(row) > 1 else row[0])
        return Ranking.of(candidates, scores, components)

    def race(
        self, design: BotDesign, networks: Sequence[Network], phase: Phase, rng: np.random.Generator
    ) -> tuple[Array, Array]:
        """Return each network's objectives, fitness first, and its components per minute."""
        scores, rates = self.race_in_full(design, networks, phase, rng)
        return scores, rates[:, : len(COMPONENTS)]

    def race_in_full(
        self, design: BotDesign, networks: Sequence[Network], phase: Phase, rng: np.random.Generator
    ) -> tuple[Array, Array]:
        """Return each network's objectives, and its full row of outcomes per minute.

        With `racing`, the best third plays twice as many episodes again, and so on. Whoever dropped out of a heat
        ranks below all who went on.
        """
        totals = np.zeros((len(networks), COLUMNS))
        minutes = np.zeros((len(networks), 1))
        links = np.array([len(network.link_table) for network in networks])
        field = np.arange(len(networks))
        heats = []
        for heat in range(phase.racing + 1):
            episodes = self.schedule(phase, rng, 1 << heat)
            racers = [networks[index] for index in field.tolist()]
            totals[field] += self.play_in_full(design, racers, episodes).sum(axis=1)
            minutes[field] += self._minutes_of(episodes)
            scores = self._objectives(phase, totals[:, : len(COMPONENTS)] / minutes, links)
            fitness = scores[:, 0]
            ranked = field[np.argsort(-fitness[field], kind="stable")]
            field, dropped = np.split(ranked, [max(1, round(len(ranked) * _RACING_SHARE))])
            heats.append((ranked, dropped))
        for ranked, dropped in reversed(heats[:-1]):
            if len(dropped):
                floor = fitness[ranked[: -len(dropped)]].min() - 1e-3
                fitness[dropped] -= max(0.0, fitness[dropped].max() - floor)
        return scores, totals / minutes

    def race_apart(
        self, design: BotDesign, networks: Sequence[Network], phases: list[Phase], rng: np.random.Generator
    ) -> list[tuple[Array, Array]]:
        """Return what `race` does for each phase. Without heats they are all one batch of work."""
        if any(phase.racing for phase in phases):
            return [self.race(design, networks, phase, rng) for phase in phases]
        plans = [self.schedule(phase, rng) for phase in phases]
        outcomes = self.play_each(design, networks, np.concatenate(plans, dtype=Episode.dtype))
        parts = np.split(outcomes, np.cumsum([len(plan) for plan in plans[:-1]]), axis=1)
        rates = [part.sum(axis=1) / self._minutes_of(plan) for part, plan in zip(parts, plans, strict=True)]
        links = np.array([len(network.link_table) for network in networks])
        return [(self._objectives(phase, own, links), own) for phase, own in zip(phases, rates, strict=True)]

    def _minutes_of(self, episodes: Array) -> float:
        return float(episodes["ticks"].sum() * self.game.rules.tick_ms / 60_000)

    def _objectives(self, phase: Phase, components: Array, links: Array) -> Array:
        """Return a row for each network, of its fitness and then any further objectives."""
        if self._fitness:
            rows = np.column_stack([components, links]).tolist()
            return checked_scores([self._fitness(dict(zip((*COMPONENTS, "links"), row, strict=True))) for row in rows])
        columns = [
            (components * [getattr(weights, name) for name in COMPONENTS]).sum(axis=1) + weights.links * links
            for weights in (phase.fitness, *phase.objectives)
        ]
        return np.column_stack(columns)
