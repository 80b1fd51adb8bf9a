"""The parts of the cameras that need the map's geometry: whom to follow, and how much room there is behind them."""

import numpy as np

from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import SOLID, WORLD_ROOT
from neurofrag.compiled import Array, Vec3, kernel
from neurofrag.compiled.vectors import ZERO, heading
from neurofrag.game.level import Level
from neurofrag.studio.protocol import CHASE_BACK, CHASE_PIVOT, CHASE_UP, NOBODY, PlayerRow

_FOLLOW_MS = 20_000
_LINGER_MS = 2500  # on a dead player
_NEARBY = 1000
_MAX_SIGHT_CHECKED = 16  # with more players than this, walls between them are ignored


@kernel
def _clear_share(level: Level, start: Vec3, end: Vec3) -> float:
    return cast_brushes(level.geometry, WORLD_ROOT, start, end, ZERO, SOLID).fraction


def chase_room(level: Level, player: PlayerRow) -> float:
    """Return the share of its usual distance at which the chase camera can stand behind a player."""
    pivot = Vec3(player.x, player.y, player.z + CHASE_PIVOT)
    behind = heading(float(player.yaw)) * -CHASE_BACK + Vec3(0, 0, CHASE_UP)
    return round(_clear_share(level, pivot, pivot + behind), 2)


class AutomaticCamera:
    """Neuralbot's camera, which follows the living player who sees most others nearby, and lingers on a death."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._followed = NOBODY
        self._chosen_at = 0
        self._alive_at = 0

    def choose(self, time: int, players: Array) -> int:
        """Return the player to follow at this time."""
        alive = np.flatnonzero(players["alive"])
        if self._followed in alive:
            self._alive_at = time
        keep_following = (
            0 <= self._followed < len(players)
            and 0 <= time - self._chosen_at < _FOLLOW_MS
            and time - self._alive_at < _LINGER_MS
        )
        if len(alive) and not keep_following:
            self._followed = int(alive[self._busiest(players[alive])])
            self._chosen_at = time
            self._alive_at = time
        return self._followed

    def _busiest(self, players: Array) -> int:
        """Return the index of the player who sees most others nearby. The higher score breaks a tie."""
        eyes = players["origin"] + np.array([0, 0, CHASE_PIVOT])
        sees = np.linalg.norm(eyes[:, None] - eyes, axis=2) < _NEARBY
        if len(players) <= _MAX_SIGHT_CHECKED:
            for one, other in np.argwhere(sees).tolist():
                sees[one, other] = _clear_share(self._level, Vec3(*eyes[one]), Vec3(*eyes[other])) == 1
        return int(np.lexsort((players["score"], sees.sum(axis=1)))[-1])
