"""A bot game: the population in one match, with both GAs, reference bots and a hall of fame."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from neurofrag.arena import Arena
from neurofrag.bots import Bot
from neurofrag.bots.controllers.neuralbot.settings import NeuralbotSettings
from neurofrag.bots.controllers.neuralbot.spec import replace_genes
from neurofrag.compiled import Array, as_array
from neurofrag.errors import UserError
from neurofrag.game.games import GAMES
from neurofrag.game.limits import Limits
from neurofrag.game.scene import MAX_PLAYERS
from neurofrag.interop.dna import Dna
from neurofrag.interop.nb_ini import NbIni
from neurofrag.matches.levels import build_nav_level
from neurofrag.matches.match import Match
from neurofrag.stats.shares import Share
from neurofrag.train.neuralbot.population import NeuralbotPopulation
from neurofrag.train.neuralbot.scores import CHECK_MS, Trail, Trails, fitness_of, reward_exploring, totals
from neurofrag.train.neuralbot.sides import side_against_side

HALL_PERIOD = 100  # generations between additions to the hall of fame, and tests against it
_HALL_SIZE = 8
_TEST_MINUTES = 2
_LONGEST_MATCH_MS = 1 << 29


class NeuralbotGame:
    """A population that evolves while it plays.

    `ini` may be replaced at any time. Call `restart_match` after changing what a match is built from.
    """

    def __init__(
        self, arena: Arena, ini: NbIni, population: NeuralbotPopulation, seed: int, rules: str, limits: Limits
    ) -> None:
        self.arena = arena
        self.ini = ini
        self.population = population
        self.seed = seed
        self.rules = rules
        self.limits = limits
        self.evolution = True
        self.references: list[Bot] = []
        self.recalled: list[Bot] = []  # reference bots from the hall of fame
        self.people: list[Bot] = []
        self.hall = deque[Bot](maxlen=_HALL_SIZE)
        self.on_generation: Callable[[Array, list[int]], None] | None = None  # given fitness and the victims
        self.on_tick: Callable[[], None] | None = None
        self.agent_steps = 0
        self.played_ms = 0
        self.structure_ms = 0  # since the structure GA last ran
        self._nav_levels: dict[int, Any] = {}
        self.restart_match()

    @property
    def settings(self) -> NeuralbotSettings:
        """The controller's settings that every member has."""
        ini = self.ini
        shape = {
            "layers": self.population.layers,
            "hidden": self.population.hidden,
            "learning_rate": ini.plasticity_x1000000 / 1e6,
        }
        return NeuralbotSettings.model_validate(ini.bot_settings() | shape)

    def bot(self, slot: int, name: str) -> Bot:
        return self.population.bot(slot, name, self.rules, self.settings.model_dump())

    def side_match(self, guests: list[Bot], stream: int) -> Match:
        """Return a new match of the population as it is now, and some guests. `stream` varies its seed."""
        if self.ini.num_bots + len(guests) > MAX_PLAYERS:
            raise UserError(f"a match holds at most {MAX_PLAYERS} bots")
        if self.ini.freeweapon not in self._nav_levels:
            self._nav_levels[self.ini.freeweapon] = build_nav_level(self.arena, self.settings.game(GAMES[self.rules]))
        seed = int(np.random.default_rng([self.seed, stream, self.population.ga.generation]).integers(1 << 62))
        bots = [self.bot(0, "neuralbot")] * self.ini.num_bots + guests
        match = Match(self.arena, bots, seed, self.limits, self._nav_levels[self.ini.freeweapon])
        self._install(match, range(self.ini.num_bots))
        return match

    def restart_match(self) -> None:
        """Start the match afresh, with the same brains."""
        self.match = self.side_match([*self.references, *self.recalled, *self.people], 0)
        self._trails = Trails(trails=Trail.table(self.ini.num_bots))
        self._counted = dict.fromkeys(("main", "structure"), totals(self.ini, self.match.world, self._trails))
        self._period_ends = 1000 * self.ini.evolve_period_ceiling

    def _install(self, match: Match, slots: range | list[int]) -> None:
        """Give some slots of a match their present genes."""
        settings = self.settings
        for slot in slots:
            replace_genes(match.slots[slot].controller, settings, *self.population.expressed(slot))

    def _fitness(self, kind: str) -> Array:
        """Return what each bot has earned since the main or the structure GA last ran."""
        return fitness_of(self.ini, totals(self.ini, self.match.world, self._trails) - self._counted[kind])

    def evolve(self, kind: str = "main") -> list[int]:
        """Run the main or the structure GA now. Return the slots whose genes were replaced."""
        fitness = self._fitness(kind)
        ga = self.population.ga
        self._counted[kind] = totals(self.ini, self.match.world, self._trails)
        victims = ga.breed(fitness) if kind == "main" else ga.breed_structure(fitness)
        self._install(self.match, victims)
        if kind == "main" and self.on_generation:
            self.on_generation(fitness, victims)
        if kind == "main" and self.ini.auto_refbots and ga.generation % HALL_PERIOD == 0:
            self._consult_hall(int(fitness.argmax()))
        return victims

    def _consult_hall(self, best: int) -> None:
        """Test the population against its ancestors, and add its best to the hall of fame.

        A population that no longer beats them has specialised, so the best of them comes back as a reference bot.
        """
        ancestors = list(self.hall)[:-1]  # the last is too much like it
        if ancestors:
            match = self.side_match(ancestors, 1)
            share = self.against_guests(match, _TEST_MINUTES)
            if share.kills <= share.deaths:
                kills = as_array(match.world.tallies)["kills"][self.ini.num_bots :][: len(ancestors)]
                self.recalled = [*self.recalled, ancestors[kills.argmax()]][-self.ini.auto_refbots :]
                self.restart_match()
        self.hall.append(self.bot(best, f"refbot[generation {self.population.ga.generation}]"))

    def against_guests(self, match: Match, minutes: float) -> Share:
        """Play a side match, and return the population's kills and deaths against its guests."""
        self.agent_steps += len(match.bots) * match.ticks_in(minutes)
        return side_against_side(match, self.ini.num_bots, minutes)

    def _is_due(self) -> bool:
        """Return whether the main GA should run now."""
        ini = self.ini
        now = self.match.world.scene.time
        if now >= self._period_ends:
            return True
        if not (ini.quickevolve or ini.sumfitness_target):
            return False
        fitness = self._fitness("main")
        worthy = (fitness > 0) & (fitness >= ini.quickevolve_threshold)
        return bool((ini.quickevolve and worthy.sum() >= 2) or 0 < ini.sumfitness_target <= fitness.sum())

    def play(self, ms: int, generations: int | None = None) -> None:
        """Play for this long, or until the main GA has run so many times in all."""
        end = self.played_ms + ms
        while self.played_ms < end and (generations is None or self.population.ga.generation < generations):
            ini = self.ini
            scene = self.match.world.scene
            span = CHECK_MS - scene.time % CHECK_MS
            if not (ini.quickevolve or ini.sumfitness_target or ini.explorescore):  # only timers can fire
                wait = min(self._period_ends - scene.time, 1000 * ini.structure_evolve_period - self.structure_ms)
                span += max(0, wait - span) // CHECK_MS * CHECK_MS
            self._advance(min(span, end - self.played_ms))
            if scene.time % CHECK_MS:
                continue
            if ini.explorescore:
                reward_exploring(self.match.level, scene, self._trails)
            if self.structure_ms >= 1000 * ini.structure_evolve_period:
                self.structure_ms = 0
                if ini.struct_evolve_on:
                    self.evolve("structure")
            if self._is_due():
                self._period_ends = scene.time + 1000 * ini.evolve_period_ceiling
                if self.evolution:
                    self.evolve()
            if scene.time > _LONGEST_MATCH_MS:
                self.restart_match()

    def _advance(self, ms: int) -> None:
        ticks = max(1, self.match.ticks_in(ms / 60_000))
        ms = ticks * self.match.level.rules.tick_ms
        if on_tick := self.on_tick:
            for _ in range(ticks):
                self.match.advance(1)
                on_tick()
        else:
            self.match.advance(ticks)
        self.played_ms += ms
        self.structure_ms += ms
        self.agent_steps += ticks * len(self.match.bots)

    def load(self, dna: Dna) -> None:
        """Take over a file's shape, brains and counts. Bots beyond its brains keep theirs."""
        self.ini = self.ini.model_copy(update={"synapse_layers": dna.layers, "hidden_neurons": dna.hidden})
        if (dna.layers, dna.hidden) != (self.population.layers, self.population.hidden):
            before = self.population.dna()
            self.population = NeuralbotPopulation(self.ini, self.seed)
            self.population.take(before)
        self.population.take(dna)
        self.restart_match()
