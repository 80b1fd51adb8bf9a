"""The maps, bots, teams and code that a run names. They travel with it, so a worker needs no files."""

from pathlib import Path
from typing import Any

from neurofrag.arena import Arena, load_arena
from neurofrag.arena.modes import Mode
from neurofrag.bots import Bot
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.bots.entrant import Entrant
from neurofrag.errors import UserError
from neurofrag.interop.entrants import load_bot_or_brain
from neurofrag.interop.opennero import load_team
from neurofrag.train.own_fitness import FitnessFunction
from neurofrag.train.own_population import OWN, PopulationFile


class RunAssets:
    """Loads each map, bot and team the first time that it is asked for, and keeps it."""

    def __init__(self, fitness: FitnessFunction | None = None, allows_code: bool = False, kind: Any = None) -> None:
        """`allows_code` lets a recipe name a Python file as its algorithm. `kind` is a class to use in its place."""
        self.fitness = fitness
        self._allows_code = allows_code
        self._kind = kind
        self._populations: dict[str, PopulationFile] = {}
        self._arenas: dict[tuple[str, Mode], Arena] = {}
        self._bots: dict[str, Bot] = {}
        self._teams: dict[str, Team] = {}

    @property
    def files(self) -> list[Path]:
        """The files of the bots and teams that have been loaded."""
        entrants: list[Entrant] = [*self._bots.values(), *self._teams.values()]
        return [entrant.file for entrant in entrants if entrant.file]

    @property
    def has_run_code(self) -> bool:
        """Whether a file that a recipe names has been run."""
        return bool(self._populations)

    def arena(self, name: str, mode: Mode = "ffa") -> Arena:
        if (name, mode) not in self._arenas:
            self._arenas[name, mode] = load_arena(name, mode)
        return self._arenas[name, mode]

    def bot(self, name: str) -> Bot:
        if name not in self._bots:
            self._bots[name] = load_bot_or_brain(name)
        return self._bots[name]

    def population_class(self, algorithm: str) -> Any:
        """Return the user's class that a recipe names. A stored run holds only data, so it runs no code unasked."""
        if self._kind:
            return self._kind
        if algorithm == OWN:
            raise UserError("this run's algorithm is a class of your own; pass it to train_bot as `population`")
        if not self._allows_code:
            raise UserError(f"this run's algorithm is the code in {algorithm}; to run it again, add --allow-code")
        if algorithm not in self._populations:
            self._populations[algorithm] = PopulationFile(algorithm)
        return self._populations[algorithm].kind

    def team(self, name: str) -> Team:
        if name not in self._teams:
            self._teams[name] = load_team(Path(name))
        return self._teams[name]
