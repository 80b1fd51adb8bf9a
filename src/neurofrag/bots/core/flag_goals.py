"""Choosing a goal by hand-written rules. In capture the flag, it is the bot's duty or an item on the way."""

from neurofrag.bots.core.duty import Duty, choose_duty
from neurofrag.bots.core.goals import Desires, choose_goal, set_usual_desires, worth
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.navigation.follow import head_for, keep_pursuing
from neurofrag.bots.navigation.graph import Graph, seconds_to
from neurofrag.compiled import kernel, local, shared_kernel
from neurofrag.game import openarena as oa
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import Player, is_loaded
from neurofrag.game.teams import carries_flag
from neurofrag.game.view import View

_RECONSIDER_MS = 300
_ERRAND_SECONDS = 9.0  # an item that is further off is left for later
_GUARD_SECONDS = 3.0  # from its base, beyond which a guard does not go
_LEAST_RATE = 0.4  # an item's worth for each second that it costs, below which it is passed by
_LEAST_CARRIERS_RATE = 1.0
_LEAST_GUARDS_RATE = 0.05
_LOYALTY = 1.3  # favours the current goal
_GOOD_WEAPONS = (oa.LIGHTNING, oa.RAILGUN, oa.ROCKET, oa.PLASMA, oa.CHAINGUN, oa.BFG)


@shared_kernel
def choose_goal_by_rule(level: Level, graph: Graph, view: View, memory: Memory) -> None:
    """Head for what the memory's desires favour, or in capture the flag for what the team needs."""
    if level.rules.game_type != GameType.CTF:
        choose_goal(level, graph, view, memory.track, memory.desires, memory.beliefs, memory.route)
        return
    memory.beliefs.reconsider_at = view.time + _RECONSIDER_MS
    duty, base, point = choose_duty(level, view, memory.team)
    if duty != Duty.REACH or not keep_pursuing(graph, memory.route, view.me.origin, point):
        goal = _best_errand(level, graph, view, memory, base, duty == Duty.GUARD)
        head_for(memory.route, goal, level.items[goal].origin)


@kernel
def _set_desires(desires: Desires, me: Player) -> None:
    is_armed = False
    for weapon in _GOOD_WEAPONS:
        is_armed |= is_loaded(me, weapon)
    set_usual_desires(desires, me, is_armed)
    desires.powerup = 3.0
    desires.weapons[oa.LIGHTNING] = 3.0


@kernel
def _best_errand(level: Level, graph: Graph, view: View, memory: Memory, base: int, is_guard: bool) -> int:
    """Return the item that is best worth the time that it takes from a run to a base, or from guarding it.

    If none is worth that, return the base.
    """
    desires = local(Desires)
    _set_desires(desires, view.me)
    here = memory.route.waypoint
    direct = seconds_to(graph, here, base)
    is_on_guard = is_guard and direct < 2.0 * _GUARD_SECONDS
    best = base
    best_rate = _LEAST_GUARDS_RATE if is_on_guard else _LEAST_CARRIERS_RATE if carries_flag(view.me) else _LEAST_RATE
    for item in range(len(level.items)):
        travel = seconds_to(graph, here, item)
        if travel > _ERRAND_SECONDS:
            continue
        onward = seconds_to(graph, graph.goal_waypoints[item], base)
        if is_on_guard and onward > _GUARD_SECONDS:
            continue
        wait = max(0.0, (memory.beliefs.due[item] - view.time) / 1000.0 - travel)
        lost = max(travel + onward - direct, 0.0) + 0.2 * travel + wait * (2.0 + wait)
        rate = worth(view.me, level.items[item].kind, desires) / (lost + 0.3)
        rate *= _LOYALTY if item == memory.route.goal else 1.0
        if rate > best_rate:
            best = item
            best_rate = rate
    return best
