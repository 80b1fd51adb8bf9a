"""Neuralbot's live game, with its console. Here the camera, trail, spectator and invisible commands take effect."""

from collections import deque
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from neurofrag.arena import Arena
from neurofrag.bots.controllers.neuralbot.spec import targets_of
from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.matches.match import Match
from neurofrag.sim.world import World
from neurofrag.studio.person import Keys, Person, body_for
from neurofrag.studio.sessions.base import LiveSession, chart
from neurofrag.studio.sessions.match import inspect_slot
from neurofrag.studio.viewer import Viewer
from neurofrag.train.neuralbot.commands import Console

_YOU = body_for("you")
_CHARTED = 2000  # generations


class NeuralbotSession(LiveSession):
    kind = "neuralbot"

    def __init__(self, arena: Arena, folder: Path, seed: int) -> None:
        self._lines = deque[str](maxlen=200)
        self._console = Console(arena, folder, seed, self._lines.append, confined=True)
        self._lines.append(self._console.run("addbot"))
        assert self._console.game
        self._game = self._console.game
        self._report = self._console.game.on_generation
        self._game.on_generation = self._generation_done
        self._console.shown["spectator"] = True
        self._fitness = deque[tuple[int, float, float]](maxlen=_CHARTED)
        self._person, self._player = Person("you", -1), ""  # and the page that plays
        super().__init__(arena, self._match.game, self._match.level)
        self.title = f"Neuralbot on {arena.name}"
        self._seen = self._match
        self.advance(1)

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
        return [self._console.name_of(index) for index in range(len(self._match.bots))]

    def _generation_done(self, fitness: Array, victims: list[int]) -> None:
        self._fitness.append(
            (self._game.population.ga.generation, float(fitness.max()), round(float(fitness.mean()), 2))
        )
        if self._report:
            self._report(fitness, victims)

    def _has_slot(self) -> bool:
        self._person.slot = next((n for n, bot in enumerate(self._match.bots) if bot is _YOU), -1)
        return self._person.slot >= 0

    def advance(self, ticks: int) -> None:
        if self._has_slot():
            self.world.scene.players[self._person.slot].unseen = bool(self._console.shown["invisible"])
            self._person.before_tick(self._match)
        self._console.play(ticks * self.tick_ms / 1000)
        self.changed = self.changed or self._seen is not self._match
        self._seen = self._match
        if self._has_slot():
            self._person.after_tick(self._match)
        self.note_events()

    def describe(self) -> dict[str, Any]:
        return super().describe() | {
            "shown": self._console.shown,
            "commands": Console.names(),
            "lines": list(self._lines),
        }

    def frame(self) -> dict[str, Any]:
        shown = self._console.shown
        trails = []
        for index in range(self._game.ini.num_bots if shown["enemytrail"] or shown["itemtrail"] else 0):
            enemy, item = targets_of(self._match.slots[index].controller)
            trails.append([enemy if shown["enemytrail"] else -1, item if shown["itemtrail"] else -1])
        return super().frame() | {"trails": trails}

    def personal(self, viewer: Viewer, frame: dict[str, Any]) -> dict[str, Any]:
        playing = viewer.identity == self._player and self._has_slot()
        return super().personal(viewer, frame) | ({"me": self._person.hud(self._match)} if playing else {})

    def inspect(self, player: int) -> dict[str, Any]:
        evolving = player < self._game.ini.num_bots
        return inspect_slot(self._match, player, self._game.bot(player, "") if evolving else self._match.bots[player])

    def charts(self) -> dict[str, Any]:
        x, best, mean = zip(*self._fitness, strict=True) if self._fitness else ((), (), ())
        status = f"Generation {self._game.population.ga.generation}"
        return {
            "status": status,
            "lines": list(self._lines),
            "charts": [chart("Fitness", x, {"best": best, "mean": mean})],
        }

    def on_console(self, viewer: Viewer, line: Annotated[str, Field(max_length=300)]) -> None:
        self._lines.append(f"] {line}")
        try:
            self._lines.append(self._console.run(line))
        except UserError as error:
            self._lines.append(f"error: {error}")
        if self._console.shown["spectator"] == self._has_slot():
            others = [bot for bot in self._game.references if bot is not _YOU]
            self._game.references = others + [_YOU] * (not self._has_slot())
            self._player = viewer.identity
            self._game.restart_match()

    def on_input(self, viewer: Viewer, keys: Keys) -> None:
        if viewer.identity == self._player:
            self._person.press(keys)
