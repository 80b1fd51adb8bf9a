"""Choosing where to go, given how much each kind of thing is desired."""

import math
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS, MAX_SPAWNS
from neurofrag.bots.core.tracking import Track, predict
from neurofrag.bots.navigation.follow import NO_GOAL, PURSUIT, Route, head_for, pursue
from neurofrag.bots.navigation.graph import UNREACHABLE, Graph, seconds_to
from neurofrag.compiled import U8, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import clamp, length
from neurofrag.game.level import NEVER, Level
from neurofrag.game.openarena import GRENADE, MINES
from neurofrag.game.rules import WEAPON_SLOTS, Gives, ItemKind, Powerup
from neurofrag.game.scene import Player, is_loaded
from neurofrag.game.triggers import next_within_reach
from neurofrag.game.view import View

_RECONSIDER_MS = 500
_TRAIL_MS = 4000  # for which a lost opponent is worth chasing
_LOYALTY = 1.3  # favours the current goal
_SHUNNED_MS = 15_000  # after failing to reach a goal; three times as long each further time
_HUNT_AFTER_MS = 15_000  # without an opponent, after which it sets out to find one
_HUNT_GROWTH = 0.015  # in the worth of that for each further second
_TOP_HUNT_RATE = 0.25
_FORGOTTEN_MS = 120_000  # a place unseen for this long is as good as never seen
_PEACE_MS = 3000  # without an opponent, after which a death is the route's fault


class Desires(Struct):
    """How much a bot wants each kind of thing. 1 is an ordinary desire."""

    health: float
    armor: float
    ammo: float
    powerup: float
    enemy: float
    weapons: Annotated[Table[float], WEAPON_SLOTS]


class Beliefs(Struct):
    """What a bot thinks it knows of each goal, from what it has seen and taken."""

    reconsider_at: int
    lives: int
    goal: int  # as of the last tick
    fought_at: int
    hunted: int  # the goal at which it means to look for an opponent, or NO_GOAL
    hunted_since: int
    prize: float  # how soon a major item could be had: 1 now, 0 in ten seconds or more
    strikes: Annotated[Table[U8], MAX_ITEMS + MAX_SPAWNS]  # how often it has been shunned
    due: Annotated[Table[int], MAX_ITEMS + MAX_SPAWNS]  # when it is next worth being there
    visited: Annotated[Table[int], MAX_ITEMS + MAX_SPAWNS]


@kernel
def reset_beliefs(level: Level, beliefs: Beliefs, now: int) -> None:
    """Prepare zeroed beliefs for a match: every item is there, except powerups, which come late."""
    beliefs.goal = NO_GOAL
    beliefs.hunted = NO_GOAL
    beliefs.fought_at = now
    for goal in range(len(level.items) + len(level.spawns)):
        late = goal < len(level.items) and level.items[goal].kind.gives == Gives.POWERUP
        beliefs.due[goal] = now + 45_000 * late
        beliefs.visited[goal] = -NEVER


@kernel
def place_of(level: Level, goal: int) -> Vec3:
    """Return where an item or spawn point is."""
    return level.items[goal].origin if goal < len(level.items) else level.spawns[goal - len(level.items)].origin


@kernel
def update_beliefs(level: Level, view: View, route: Route, beliefs: Beliefs) -> None:
    """Note the items that were seen or taken, and shun a goal that proved unreachable or deadly."""
    percept = view.percept
    now = view.time
    for index in range(percept.item_count):
        item = percept.items[index].index
        there = percept.items[index].there
        if percept.time > beliefs.visited[item] and (there or beliefs.due[item] <= percept.time):
            beliefs.due[item] = 0 if there else now + level.items[item].kind.respawn_ms // 3
    item = next_within_reach(level, view.me.origin, 0)
    while item >= 0:
        if beliefs.due[item] <= now:
            beliefs.due[item] = now + level.items[item].kind.respawn_ms
            beliefs.reconsider_at = now
        beliefs.visited[item] = now
        beliefs.strikes[item] = 0
        item = next_within_reach(level, view.me.origin, item + 1)
    if route.goal >= len(level.items) and length(route.place - view.me.origin) < 128.0:
        beliefs.visited[route.goal] = now
        route.goal = NO_GOAL
    if route.goal >= 0 and route.failures > 2:
        _shun(beliefs, route.goal, now)
        route.goal = NO_GOAL
    if view.me.lives != beliefs.lives and beliefs.goal >= 0:
        _shun(beliefs, beliefs.goal, now)
    if percept.player_count or percept.hurt_has_bearing:
        beliefs.fought_at = now
        beliefs.hunted = NO_GOAL
    beliefs.lives = view.me.lives
    beliefs.goal = route.goal if now - beliefs.fought_at > _PEACE_MS else NO_GOAL


@kernel
def _shun(beliefs: Beliefs, goal: int, now: int) -> None:
    beliefs.due[goal] = beliefs.visited[goal] = now + _SHUNNED_MS * 3 ** beliefs.strikes[goal]
    beliefs.strikes[goal] = min(beliefs.strikes[goal] + 1, 4)


@kernel
def set_usual_desires(desires: Desires, me: Player, is_armed: bool) -> None:
    """Set the desires for health, armor, ammunition and weapons that the hand-written rules share."""
    desires.health = 4.0 if me.health < 60 else 1.5
    desires.armor = 2.0
    desires.ammo = 1.0
    for weapon in range(WEAPON_SLOTS):
        desires.weapons[weapon] = 0.5 if is_armed else 1.5
    desires.weapons[GRENADE] = 0.05


@kernel
def worth(me: Player, kind: ItemKind, desires: Desires) -> float:
    """Return the desire for an item, times how much it would add."""
    if kind.gives == Gives.FLAG:
        return 0.0
    if kind.gives == Gives.HEALTH:
        return desires.health * clamp(kind.cap - me.health, 0.0, kind.amount) / 100.0
    if kind.gives == Gives.ARMOR:
        return desires.armor * clamp(kind.cap - me.armor, 0.0, kind.amount) / 100.0
    if kind.gives == Gives.POWERUP:
        if kind.which == Powerup.FLIGHT:
            return 0.0
        return desires.powerup * (0.2 if kind.which == Powerup.SUIT else 1.0)
    desire = desires.weapons[kind.which] if kind.which != MINES else 0.0
    filled = me.ammo[kind.which] / max(kind.amount, 1)
    if kind.gives == Gives.WEAPON:
        return desire * (0.6 * max(0.0, 1.0 - filled) if is_loaded(me, kind.which) else 1.0)
    return desire * desires.ammo * max(0.0, 1.0 - filled / 3.0) * (0.3 if me.weapons >> kind.which & 1 else 0.03)


@kernel
def is_major(kind: ItemKind) -> bool:
    """Return whether an item is one that players time: big armor, megahealth or a powerup."""
    big_armor = kind.gives == Gives.ARMOR and kind.amount >= 50
    return big_armor or (kind.gives == Gives.HEALTH and kind.amount >= 100) or kind.gives == Gives.POWERUP


@kernel
def is_time_to_choose(view: View, route: Route, beliefs: Beliefs) -> bool:
    """Return whether a new choice of goal is due, and the bot is on foot at a known waypoint."""
    overdue = view.time >= beliefs.reconsider_at - (_RECONSIDER_MS - 100) * (route.goal == NO_GOAL)
    return overdue and route.waypoint >= 0 and route.edge < 0


@kernel
def _choose_hunt(level: Level, graph: Graph, now: int, beliefs: Beliefs, route: Route) -> bool:
    """Keep to the hunted place, or choose one that is far and long unseen. Return whether there is one."""
    hunted = beliefs.hunted
    is_unvisited = hunted != NO_GOAL and beliefs.visited[hunted] < beliefs.hunted_since
    if is_unvisited and seconds_to(graph, route.waypoint, hunted) < UNREACHABLE:
        return True
    beliefs.hunted = NO_GOAL
    beliefs.hunted_since = now
    best_score = 0.0
    for goal in range(len(level.items) + len(level.spawns)):
        travel = seconds_to(graph, route.waypoint, goal)
        is_haunt = (
            goal >= len(level.items) or is_major(level.items[goal].kind) or level.items[goal].kind.gives == Gives.WEAPON
        )
        score = min(now - beliefs.visited[goal], _FORGOTTEN_MS) * math.sqrt(travel)
        if is_haunt and travel < UNREACHABLE and score > best_score:
            beliefs.hunted = goal
            best_score = score
    return beliefs.hunted != NO_GOAL


@kernel
def choose_goal(
    level: Level, graph: Graph, view: View, track: Track, desires: Desires, beliefs: Beliefs, route: Route
) -> None:
    """Head for whatever offers most for the time that it takes. Places long unseen offer a little."""
    now = view.time
    best = NO_GOAL
    best_rate = 0.0
    beliefs.reconsider_at = now + _RECONSIDER_MS
    beliefs.prize = 0.0
    for goal in range(len(level.items) + len(level.spawns)):
        travel = seconds_to(graph, route.waypoint, goal)
        if travel >= UNREACHABLE:
            continue
        rate = 0.03 * desires.enemy * clamp((now - beliefs.visited[goal]) / 40_000 - 0.1, 1e-3, 1.0) / (travel + 4.0)
        if goal < len(level.items):
            wait = max(0.0, (beliefs.due[goal] - now) / 1000.0 - travel)
            rate = max(rate, worth(view.me, level.items[goal].kind, desires) / (travel + 1.0 + wait * (2.0 + wait)))
            if is_major(level.items[goal].kind):
                beliefs.prize = max(beliefs.prize, 1.0 - (travel + wait) / 10.0)
        rate *= _LOYALTY if goal == route.goal else 1.0
        if rate > best_rate:
            best = goal
            best_rate = rate
    hunt_rate = min(_HUNT_GROWTH * (now - beliefs.fought_at - _HUNT_AFTER_MS) / 1000.0, _TOP_HUNT_RATE)
    if hunt_rate > best_rate and _choose_hunt(level, graph, now, beliefs, route):
        best = beliefs.hunted
    age = now - track.seen_at
    if age < _TRAIL_MS:
        place = predict(level, track, 0.0)
        distance = length(place - view.me.origin)
        if distance > 96.0 and 0.3 * desires.enemy / (distance / level.rules.physics.speed + 1.0) > best_rate:
            if route.goal == PURSUIT and length(place - route.place) < 0.25 * distance:
                return
            pursue(graph, route, place)
            if route.path.length:
                return
    head_for(route, best, place_of(level, best) if best >= 0 else view.me.origin)
