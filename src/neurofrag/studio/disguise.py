"""What the judging game shows of its players, so that only their play tells a bot from a person."""

from neurofrag.game.rules import JUDGING_GUN
from neurofrag.sim.world import EventKind
from neurofrag.studio.protocol import Frame, PlayerFlags, PlayerRow

_SLACK = 2.5  # degrees that a view may wander before it is shown to turn
_GRAIN = 0.5  # of the angles that are shown


def _dragged(shown: float, real: float) -> float:
    """Return a shown angle after the real one has pulled it along, as on a slack string."""
    gap = (real - shown + 180) % 360 - 180
    pull = gap - max(-_SLACK, min(gap, _SLACK))
    return (shown + round(pull / _GRAIN) * _GRAIN + 180) % 360 - 180


class Disguise:
    """Hides from everyone the tremor of every view, and who has the judging gun out. It treats all players alike."""

    def __init__(self, first_weapon: int) -> None:
        self._first_weapon = first_weapon
        self._shown: dict[int, PlayerRow] = {}

    def applied_to(self, frame: Frame) -> Frame:
        players = [self._row(slot, row) for slot, row in enumerate(frame["players"])]
        self._shown = dict(enumerate(players))
        events = [each for each in frame["events"] if (each.kind, each.what) != (EventKind.SHOT, JUDGING_GUN)]
        return frame | {"players": players, "events": events}

    def _row(self, slot: int, row: PlayerRow) -> PlayerRow:
        before = self._shown.get(slot)
        if not before or before.lives != row.lives:
            before = row._replace(weapon=self._first_weapon, yaw=float(round(row.yaw)), pitch=0.0)
        if row.weapon == JUDGING_GUN:
            row = row._replace(weapon=before.weapon, flags=row.flags & ~PlayerFlags.FIRED)
        return row._replace(yaw=_dragged(before.yaw, row.yaw), pitch=_dragged(before.pitch, row.pitch))
