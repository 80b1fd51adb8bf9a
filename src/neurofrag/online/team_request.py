"""Asking a server for a place in the game."""

from neurofrag.arena.modes import TEAM_NAMES
from neurofrag.quake3.messages import Gamestate

_SPECTATORS = 3
_TOURNAMENT = 1  # its spectators queue for a turn, and asking sends one to the back
_FIRST_MS = 1200  # a server may ignore a command that comes within a second of another
_AGAIN_MS = 6000  # it allows one change of team in five seconds


class TeamRequest:
    """A client's request to play, for one connection.

    It is repeated until the client is in the game, and made anew only if the server's mode changes. So a bot that an
    admin moves stays where it is put.
    """

    def __init__(self, team: str | None) -> None:
        self._team = team
        self._game_type: int | None = None
        self._next_ms: int | None = None  # None once it is granted

    @property
    def is_granted(self) -> bool:
        return self._game_type is not None and self._next_ms is None

    def begin_map(self, gamestate: Gamestate, played_ms: int) -> None:
        if gamestate.game_type != self._game_type:
            self._game_type = gamestate.game_type
            self._next_ms = None if self._game_type == _TOURNAMENT else played_ms + _FIRST_MS

    def due(self, gamestate: Gamestate, played_ms: int) -> str | None:
        """Return the command to send now, if any."""
        if self._next_ms is None:
            return None
        team = gamestate.team_of(gamestate.client_number)
        if team != _SPECTATORS and (not team or not self._team or TEAM_NAMES.get(team) == self._team):
            self._next_ms = None
        elif played_ms >= self._next_ms:
            self._next_ms = played_ms + _AGAIN_MS
            return f"team {self._team or 'free'}"
        return None
