"""What a match of bots and a battle of NERO teams have in common, and the table of where they differ."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from neurofrag.arena import Arena
from neurofrag.arena.library import DEFAULT_ARENAS
from neurofrag.arena.modes import Mode
from neurofrag.bots.bot import SUFFIX as BOT_SUFFIX
from neurofrag.bots.controllers.nero.team import SUFFIX as TEAM_SUFFIX
from neurofrag.bots.entrant import Entrant
from neurofrag.errors import UserError
from neurofrag.game.level import Level
from neurofrag.game.limits import Limits
from neurofrag.game.nero import NERO
from neurofrag.game.rules import Game
from neurofrag.matches.conditions import game_for, warn_of_conditions
from neurofrag.matches.levels import LevelSet, traces_for
from neurofrag.matches.match import Match
from neurofrag.matches.nero import battle
from neurofrag.matches.nero.field import DEFAULT_FIELD
from neurofrag.matches.walls import Wall
from neurofrag.sim.world import World


class Contest(Protocol):
    """A game in the simulator that can be played, recorded and scored: a Match, or a Battle."""

    arena: Arena
    game: Game
    level: Level
    world: World
    seed: int

    @property
    def names(self) -> list[str]:
        """The name of each player."""

    @property
    def walls(self) -> Sequence[Wall]:
        """The walls that have been added to the map."""

    @property
    def is_over(self) -> bool:
        """Whether it has been decided before its time is up."""

    def ticks_in(self, minutes: float) -> int: ...
    def advance(self, ticks: int = 1) -> None: ...

    def finish(self, minutes: float) -> dict[str, Any]:
        """Play on for at most so long, and return the result. Its `players` has a row for each entrant."""

    def points(self) -> list[int]:
        """Return a number for each entrant, or in a team mode for each team, of which the highest wins."""


class ContestKind(NamedTuple):
    """How entrants of one kind play each other."""

    plural: str  # what games between two of them are called
    default_map: str
    default_minutes: float
    takes_limits: bool
    columns: Sequence[str] | None  # of its scoreboard, if not the usual ones
    level_set: Callable[[Sequence[Arena], Sequence[Any]], LevelSet]  # for these arenas and entrants
    start: Callable[[LevelSet, int, Sequence[Any], int, Limits | None], Contest]  # on one of its arenas, from a seed


def _levels_for_bots(arenas: Sequence[Arena], bots: Sequence[Any]) -> LevelSet:
    game = game_for(bots)
    warn_of_conditions(bots, game, "each match")
    return LevelSet(arenas, game, [traces_for(arena, bots) for arena in arenas])


def _start_match(level_set: LevelSet, place: int, bots: Sequence[Any], seed: int, limits: Limits | None) -> Match:
    return Match(level_set.arenas[place], bots, seed, limits, level_set.nav_levels[place])


def _levels_for_teams(arenas: Sequence[Arena], teams: Sequence[Any]) -> LevelSet:
    return LevelSet(arenas, NERO)


def _start_battle(level_set: LevelSet, place: int, teams: Sequence[Any], seed: int, limits: Limits | None) -> Contest:
    return battle.Battle(level_set.arenas[place], teams, seed)


_KINDS = {
    BOT_SUFFIX: ContestKind("duels", "duel", 10, True, None, _levels_for_bots, _start_match),
    TEAM_SUFFIX: ContestKind(
        "battles", DEFAULT_FIELD, battle.MINUTES, False, battle.COLUMNS, _levels_for_teams, _start_battle
    ),
}


def contest_kind(entrants: Sequence[Entrant], limits: Limits | None = None, mode: Mode = "ffa") -> ContestKind:
    """Return how these entrants play each other. Refuse a mixture of kinds, or what would not apply to them."""
    if len({entrant.suffix for entrant in entrants}) > 1:
        raise UserError("a team can fight only another team, not a bot")
    kind = _KINDS[entrants[0].suffix]
    if limits and not kind.takes_limits:
        raise UserError("teams fight under NERO's rules, which take no --limits")
    if mode != "ffa" and not kind.takes_limits:
        raise UserError("NERO's teams fight battles, which take no --mode")
    return kind if mode == "ffa" else kind._replace(plural="games", default_map=DEFAULT_ARENAS[mode])
