"""Sensing the nearest weapon, health and armor in sight. An item that stays out of reach is ignored for a while."""

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.bots.controllers.raw.facts import Fact
from neurofrag.bots.controllers.raw.state import KINDS_OF_ITEM, Items, Noticed
from neurofrag.bots.core.kit import ammo_share
from neurofrag.bots.core.sensors import FULL_TURN
from neurofrag.compiled import Table, Vec3, kernel
from neurofrag.compiled.vectors import clamp, dot, flat, length, right_of, unit, wrap, yaw_of
from neurofrag.game.level import Level
from neurofrag.game.rules import Gives, ItemKind
from neurofrag.game.scene import Player, heading_of, is_loaded
from neurofrag.game.teams import carries_flag
from neurofrag.game.triggers import within_reach
from neurofrag.game.view import View

_NONE = -1
_DROPPED = MAX_ITEMS
_WEAPON, _HEALTH, _ARMOR = range(KINDS_OF_ITEM)
_READINGS = Fact.HEALTH_SEEN - Fact.WEAPON_SEEN  # of each kind
_REMEMBERED_MS = 2000
_ATTENTION_MS = 5000
_IGNORED_MS = 15_000
_JUST_TAKEN_MS = 1000  # longer than any reaction time, for which it may still be seen there
_MOST_ABOVE = 56.0  # and a third of its distance
_HALF_AT = 500.0  # an item at this distance reads a half


@kernel
def forget_items(items: Items) -> None:
    """Drop whatever was noticed, as at the start of a life."""
    for kind in range(KINDS_OF_ITEM):
        items.noticed[kind].item = _NONE


@kernel
def _kind_of(level: Level, me: Player, kind: ItemKind) -> int:
    """Return which sensors an item shows on, or _NONE if the bot has enough of it."""
    if kind.gives == Gives.HEALTH:
        return _HEALTH if me.health < kind.cap else _NONE
    if kind.gives == Gives.ARMOR:
        return _ARMOR if me.armor < kind.cap else _NONE
    if kind.gives == Gives.POWERUP:
        return _ARMOR
    if kind.gives == Gives.FLAG:
        return _ARMOR if (kind.which == me.team) == carries_flag(me) else _NONE
    if not is_loaded(me, kind.which) and kind.gives == Gives.WEAPON:
        return _WEAPON
    return _WEAPON if me.weapons >> kind.which & 1 and ammo_share(level, me, kind.which) < 0.5 else _NONE


@kernel
def _notice(view: View, items: Items, noticed: Noticed, item: int, origin: Vec3) -> None:
    offset = origin - view.me.origin
    is_nearest = noticed.item == _NONE or length(offset) < 0.8 * length(noticed.origin - view.me.origin)
    is_low_enough = offset.z < _MOST_ABOVE + length(flat(offset)) / 3.0
    if item == noticed.item:
        noticed.seen_at = view.time
    elif is_nearest and is_low_enough and items.ignored_until[item] <= view.time:
        noticed.item = item
        noticed.origin = origin
        noticed.since = noticed.seen_at = view.time


@kernel
def sense_items(level: Level, view: View, items: Items, readings: Table[float]) -> None:
    """Take in the items in sight, and sense the bearing of each kind's nearest."""
    me = view.me
    percept = view.percept
    for index in range(percept.item_count):
        item = percept.items[index].index
        kind = _kind_of(level, me, level.items[item].kind)
        if kind != _NONE and percept.items[index].there:
            _notice(view, items, items.noticed[kind], item, level.items[item].origin)
        for other in range(KINDS_OF_ITEM):
            if items.noticed[other].item == item and not (percept.items[index].there and other == kind):
                items.noticed[other].item = _NONE
    if percept.dropped:
        _notice(view, items, items.noticed[_WEAPON], _DROPPED, percept.dropped_at)
    for kind in range(KINDS_OF_ITEM):
        _expire(view, items, items.noticed[kind])
        if items.noticed[kind].item != _NONE:
            _sense_bearing(me, items.noticed[kind].origin - me.origin, readings, Fact.WEAPON_SEEN + _READINGS * kind)


@kernel
def _expire(view: View, items: Items, noticed: Noticed) -> None:
    if noticed.item == _NONE:
        return
    if within_reach(view.me.origin, noticed.origin):
        items.ignored_until[noticed.item] = view.time + _JUST_TAKEN_MS
    elif view.time - noticed.since > _ATTENTION_MS:
        items.ignored_until[noticed.item] = view.time + _IGNORED_MS
    elif view.time - noticed.seen_at <= _REMEMBERED_MS:
        return
    noticed.item = _NONE


@kernel
def _sense_bearing(me: Player, offset: Vec3, readings: Table[float], first: int) -> None:
    nearness = 1.0 / (1.0 + (length(offset) / _HALF_AT) ** 2)
    toward = unit(flat(offset)) * nearness
    ahead = heading_of(me)
    readings[first] = nearness
    readings[first + 1] = dot(toward, ahead)
    readings[first + 2] = dot(toward, right_of(ahead))
    readings[first + 3] = nearness * clamp(wrap(yaw_of(offset) - me.yaw) / FULL_TURN, -1.0, 1.0)
