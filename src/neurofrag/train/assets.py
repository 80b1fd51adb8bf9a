"""The maps, bots, teams and fitness that a run names. They travel with it, so a worker needs no files."""

from pathlib import Path

from neurofrag.arena import Arena, load_arena
from neurofrag.arena.modes import Mode
from neurofrag.bots import Bot
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.bots.entrant import Entrant
from neurofrag.interop.entrants import load_bot_or_brain
from neurofrag.interop.opennero import load_team
from neurofrag.train.own_fitness import FitnessFunction


class RunAssets:
    """Loads each map, bot and team the first time that it is asked for, and keeps it."""

    def __init__(self, fitness: FitnessFunction | None = None) -> None:
        self.fitness = fitness
        self._arenas: dict[tuple[str, Mode], Arena] = {}
        self._bots: dict[str, Bot] = {}
        self._teams: dict[str, Team] = {}

    @property
    def files(self) -> list[Path]:
        """The files of the bots and teams that have been loaded."""
        entrants: list[Entrant] = [*self._bots.values(), *self._teams.values()]
        return [entrant.file for entrant in entrants if entrant.file]

    def arena(self, name: str, mode: Mode = "ffa") -> Arena:
        if (name, mode) not in self._arenas:
            self._arenas[name, mode] = load_arena(name, mode)
        return self._arenas[name, mode]

    def bot(self, name: str) -> Bot:
        if name not in self._bots:
            self._bots[name] = load_bot_or_brain(name)
        return self._bots[name]

    def team(self, name: str) -> Team:
        if name not in self._teams:
            self._teams[name] = load_team(Path(name))
        return self._teams[name]
