"""A replay's kills, pickups and flag events, as a table."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from neurofrag.arena.modes import TEAM_NAMES
from neurofrag.game.kills import count_kills
from neurofrag.game.rules import Gives
from neurofrag.outputs import kind_beginning
from neurofrag.recordings.replay import Replay
from neurofrag.recordings.setting import cause_names, game_of, item_names, labels_of
from neurofrag.sim.world import EventKind, FlagEvent

EVENTS_FILE = kind_beginning("a table of events", rb"(\xef\xbb\xbf)?ms,event,player,")
DEATHS = ("kill", "teamkill", "suicide")
_FLAG_EVENTS = {
    FlagEvent.TAKEN: "flag_taken",
    FlagEvent.CAPTURED: "capture",
    FlagEvent.RETURNED: "flag_returned",
    FlagEvent.CARRIER_KILLED: "carrier_killed",
    FlagEvent.DROPPED: "flag_dropped",
}


class EventRow(NamedTuple):
    """One row of the table. What does not apply, or is not known, is empty."""

    ms: int
    event: str
    player: str
    target: str  # a victim, an item's class name, or a flag's colour
    weapon: str
    range: int | str
    x: int
    y: int
    z: int


def event_rows(replay: Replay) -> Iterator[EventRow]:
    """Yield a row for each death, pickup and flag event, in order."""
    header = replay.header
    labels = dict(enumerate(labels_of(header.names)))
    causes = cause_names(header)
    items = item_names(header)
    kinds = game_of(header).rules.item_kinds
    teams = dict(enumerate(header.teams)) if header.mode != "ffa" else None
    wanted = (replay.events["kind"][:, None] == [EventKind.KILL, EventKind.PICKUP, EventKind.FLAG]).any(axis=1)
    for ms, kind, actor, target, what, origin, end in replay.events[wanted].tolist():
        player = labels.get(actor, "")
        x, y, z = map(round, end.tolist())
        if kind == EventKind.KILL:
            counts = count_kills([(actor, target)], teams)
            victim = labels.get(target, "")
            if counts.suicides:
                yield EventRow(ms, "suicide", victim, victim, causes.get(what, ""), "", x, y, z)
            else:
                distance = round(math.dist(origin, end)) or ""
                event = "kill" if counts.kills else "teamkill"
                yield EventRow(ms, event, player, victim, causes.get(what, ""), distance, x, y, z)
        elif kind == EventKind.PICKUP:
            is_weapon = what in items and kinds[what].gives == Gives.WEAPON
            weapon = causes.get(kinds[what].which, "") if is_weapon else ""
            yield EventRow(ms, "pickup", player, items.get(what, f"item {what}"), weapon, "", x, y, z)
        elif what in _FLAG_EVENTS:
            yield EventRow(ms, _FLAG_EVENTS[what], player, TEAM_NAMES.get(target, ""), "", "", x, y, z)
