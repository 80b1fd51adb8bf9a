"""Neuralbot's live game, with its console. Here the camera, trail, spectator and invisible commands take effect."""

from collections import deque
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import Field

from neurofrag.arena import Arena
from neurofrag.bots.controllers.neuralbot.spec import targets_of
from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.matches.match import Match
from neurofrag.sim.world import World
from neurofrag.studio.charts import chart
from neurofrag.studio.inspector import inspect_slot
from neurofrag.studio.library import Library
from neurofrag.studio.person import Keys, Person, bot_for_person
from neurofrag.studio.protocol import NOBODY, Charts, Detail, Frame, Own, SessionInfo, TrailRow
from neurofrag.studio.sessions.base import LiveSession
from neurofrag.studio.viewer import Viewer
from neurofrag.train.neuralbot.commands import Console

_YOU = bot_for_person("you")
_MAX_GENERATIONS = 2000  # in the chart
_MAX_LINES = 200


class _Fitness(NamedTuple):
    generation: int
    best: float
    mean: float


class NeuralbotSession(LiveSession):
    """Neuralbots that fight and breed in one match. After `spectator 0`, a person plays among them."""

    kind = "neuralbot"
    camera = "free"

    def __init__(self, arena: Arena, library: Library, seed: int) -> None:
        self._library = library
        self._seed = seed
        self._lines = deque[str](maxlen=_MAX_LINES)
        self._cam_commands = 0  # so that a page notices one that repeats the last
        self._add_bots(arena)
        super().__init__(arena, self._match.game, self._match.level)
        self.title = f"Neuralbot on {arena.name}"
        self.advance(1)

    def _add_bots(self, arena: Arena) -> None:
        """Begin a game with a new population, from nb.ini as it is now."""
        console = Console(arena, self._library.folder, self._seed, self._lines.append, confined=True)
        self._lines.append(console.run("addbot"))
        assert console.game
        self._console = console
        self._seed += 1
        self._game = console.game
        self._report_generation = self._game.on_generation
        self._game.on_generation = self._note_generation
        self._console.shown["spectator"] = True
        self._history = deque[_Fitness](maxlen=_MAX_GENERATIONS)
        self._person = Person("you")
        self._playing_page = ""  # the identity of the page whose keys the person obeys
        self._described_match = self._match

    @property
    def speed(self) -> float:
        return float(self._console.speed)

    @speed.setter
    def speed(self, value: float) -> None:
        self._console.speed = Fraction(value).limit_denominator(1000)

    @property
    def _match(self) -> Match:
        return self._game.match

    @property
    def world(self) -> World:
        return self._match.world

    @property
    def names(self) -> list[str]:
        return [self._console.name_of(slot) for slot in range(len(self._match.bots))]

    def _note_generation(self, fitness: Array, victims: list[int]) -> None:
        self.changed |= not self._history  # from now on, there is a population to lose
        self._history.append(_Fitness(self.generation, float(fitness.max()), round(float(fitness.mean()), 2)))
        if self._report_generation:
            self._report_generation(fitness, victims)

    def _locate_person(self) -> bool:
        """Find the person's slot, which a restart of the match may change. Return whether they are playing."""
        self._person.slot = next((slot for slot, bot in enumerate(self._match.bots) if bot is _YOU), NOBODY)
        return self._person.slot != NOBODY

    def advance(self, ticks: int) -> None:
        if self._locate_person():
            self.world.scene.players[self._person.slot].unseen = bool(self._console.shown["invisible"])
            self._person.before_tick(self._match)
        self._console.play(ticks * self.tick_ms / 1000)
        if self._described_match is not self._match:
            self._described_match = self._match
            self.changed = True
        if self._locate_person():
            self._person.after_tick(self._match)
        self.gather_events()

    @property
    def generation(self) -> int:
        return self._game.population.ga.generation

    def keep_population(self) -> None:
        """Save a population that has evolved, because it is about to be replaced."""
        if self.generation:
            path = self._library.free_path(f"generation {self.generation}", ".dna")
            self._game.population.dna().save(path)
            self._lines.append(f"saved the last population as {path.name}")

    def describe(self) -> SessionInfo:
        return super().describe() | {
            "display": self._console.shown | {"cam_commands": self._cam_commands},
            "commands": Console.names(),
            "lines": list(self._lines),
        }

    def frame(self) -> Frame:
        return super().frame() | {"trails": self._trails()}

    def _trails(self) -> list[TrailRow]:
        to_enemy = self._console.shown["enemytrail"]
        to_item = self._console.shown["itemtrail"]
        if not (to_enemy or to_item):
            return []
        targets = [targets_of(self._match.slots[slot].controller) for slot in range(self._game.ini.num_bots)]
        return [TrailRow(enemy if to_enemy else -1, item if to_item else -1) for enemy, item in targets]

    def own(self, viewer: Viewer, frame: Frame) -> Own:
        own = super().own(viewer, frame)
        if viewer.identity == self._playing_page and self._locate_person():
            own["me"] = self._person.hud(self._match)
        return own

    def inspect(self, player: int) -> Detail:
        is_evolving = player < self._game.ini.num_bots
        bot = self._game.bot(player, "") if is_evolving else self._match.bots[player]
        return inspect_slot(self._match, player, bot)

    def charts(self) -> Charts:
        history = self._history
        series = {"best": [row.best for row in history], "mean": [row.mean for row in history]}
        return Charts(
            status=f"Generation {self.generation}",
            lines=list(self._lines),
            charts=[chart("Fitness", [row.generation for row in history], series)],
        )

    def on_console(self, viewer: Viewer, line: Annotated[str, Field(max_length=300)]) -> None:
        """Run a console command. `spectator 0` gives this page the person's body, and `addbot` begins a new game."""
        self._lines.append(f"] {line}")
        command, argument, _ = self._console.parseline(line)
        try:
            if command == "addbot" and not argument:
                self.keep_population()
                self._add_bots(self.arena)
            else:
                self._lines.append(self._console.run(line))
        except UserError as error:
            self._lines.append(f"error: {error}")
            return
        self._cam_commands += command == "cam" and " " not in argument
        wants_to_play = not self._console.shown["spectator"]
        if command == "spectator" and wants_to_play:
            self._playing_page = viewer.identity
            self._person.keys = Keys()
        if wants_to_play != self._locate_person():
            self._game.people = [_YOU] * wants_to_play
            self._game.restart_match()

    def on_input(self, viewer: Viewer, keys: Keys) -> None:
        """Take the keys of the page that is playing."""
        if viewer.identity == self._playing_page:
            self._person.press(keys)
