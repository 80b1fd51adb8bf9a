"""The modules' triggers and actions. The first in the bot's list whose trigger holds is in charge."""

from neurofrag.arena.casting import NOTHING
from neurofrag.bots.brain import Brain, Memory
from neurofrag.bots.goals import choose_goal, is_major, is_time_to_choose, worth
from neurofrag.bots.navigation.follow import PURSUIT, head_for, is_safe, leave_route, pursue
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.navigation.traces import join_trace
from neurofrag.bots.tracking import is_engaged
from neurofrag.bots.ut2.battle import choose_move, is_short_ranged, is_threatening, make_move
from neurofrag.bots.ut2.hands import draw_aim_error, guide_view, may_fire, weapon_at
from neurofrag.bots.ut2.judging import acquaintance, is_judgement_due, verdict
from neurofrag.bots.ut2.senses import is_sniping
from neurofrag.bots.ut2.state import ACQUAINTANCES, DECISION_MS, Module, Move
from neurofrag.bots.ut2.unstuck import escape, feel_for_walls, is_stuck, plan_escape, retrace_safely
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import below, uniform
from neurofrag.compiled.vectors import ZERO, dot, flat, length, unit
from neurofrag.game import openarena as oa
from neurofrag.game.level import Level
from neurofrag.game.rules import JUDGING_GUN, WEAPON_SLOTS, Gives, Powerup
from neurofrag.game.scene import has_powerup, is_loaded
from neurofrag.game.view import View

_ERRAND = 730.0  # how far it goes out of its way
_CHASE_MS = 3000


@kernel
def begin_life(view: View, memory: Memory) -> None:
    thoughts = memory.ut2
    thoughts.began = thoughts.began if thoughts.began else view.time + 1
    thoughts.module = Module.IDLE
    thoughts.item = -1
    thoughts.target = -1
    thoughts.hurt_at = view.time - 10_000
    thoughts.decide_at = thoughts.escape_until = thoughts.dropped_until = 0
    thoughts.anchor_time = thoughts.waypoint_since = view.time
    thoughts.retrace.active = False
    thoughts.turn = 0.0
    thoughts.look = 0.0


@kernel
def act_humanly(level: Level, graph: Graph, brain: Brain, view: View, memory: Memory) -> None:
    thoughts = memory.ut2
    intent = memory.intent
    route = memory.route
    feel_for_walls(view, memory)
    _take_note(level, view, memory)
    if view.time >= thoughts.decide_at:
        _decide(level, graph, brain, view, memory)
    module = thoughts.module
    ahead = route.ahead
    intent.motion.wish = route.motion.wish
    intent.motion.jump = route.motion.jump
    if module == Module.UNSTUCK:
        escape(graph, view, memory)
    elif module == Module.BATTLE or module == Module.JUDGE or module == Module.OBSERVE:
        make_move(level, graph, view, memory, thoughts.move)
    elif module == Module.RETRACE and thoughts.retrace.active and route.link < 0:
        retrace_safely(graph, view, memory)
        ahead = thoughts.retrace.ahead
    elif module == Module.IDLE:
        intent.motion.wish = ZERO
        intent.motion.jump = False
        ahead = view.me.origin
    else:
        _travel_casually(graph, view, memory)
    guide_view(level, brain.ut2, view, memory, ahead)
    judging = module == Module.JUDGE
    intent.fire = (
        module != Module.OBSERVE
        and judging == (view.me.weapon == JUDGING_GUN)
        and may_fire(level, brain.ut2, view, memory)
    )
    if judging and view.me.fired and view.me.weapon == JUDGING_GUN:
        other = acquaintance(memory)
        other.judged = other.judged + 1
        other.human = intent.human
        thoughts.module = Module.BATTLE
        thoughts.observed = 0


@kernel
def _take_note(level: Level, view: View, memory: Memory) -> None:
    thoughts = memory.ut2
    percept = view.percept
    now = view.time
    thoughts.hurt_at = now if percept.hurt else thoughts.hurt_at
    for index in range(percept.player_count):
        other = thoughts.others[percept.players[index].id % ACQUAINTANCES]
        other.seen_at = now
        other.origin = percept.players[index].origin
    if percept.dropped:
        thoughts.dropped_at = percept.dropped_at
        thoughts.dropped_until = now + 1000
    if now - thoughts.item_at > 1000 or (thoughts.item >= 0 and memory.beliefs.due[thoughts.item] > now):
        thoughts.item = -1
    for index in range(percept.item_count):
        seen = percept.items[index]
        item = level.items[seen.index]
        offset = item.origin - view.me.origin
        if (
            seen.there
            and abs(offset.z) < 32.0
            and length(offset) < _ERRAND
            and worth(view.me, item.kind, memory.desires) > 0.1
        ):
            nearer = thoughts.item < 0 or length(offset) <= length(level.items[thoughts.item].origin - view.me.origin)
            thoughts.item, thoughts.item_at = (seen.index, now) if nearer else (thoughts.item, thoughts.item_at)
    if memory.track.visible and (memory.track.enemy.id != thoughts.target or now - thoughts.engaged_at > 2000):
        thoughts.target, thoughts.focused_at = memory.track.enemy.id, now + 100 + below(memory.rng, 200)
    thoughts.engaged_at = now if memory.track.visible else thoughts.engaged_at


@kernel
def _decide(level: Level, graph: Graph, brain: Brain, view: View, memory: Memory) -> None:
    thoughts = memory.ut2
    me = view.me
    now = view.time
    chosen = Module.IDLE.value
    thoughts.decide_at = now + DECISION_MS
    thoughts.bumps = thoughts.bumps * 0.9
    thoughts.stuck_events = thoughts.stuck_events * 0.95
    acquaintance(memory).watched += memory.track.visible
    for index in range(len(brain.ut2.modules)):
        if _is_triggered(level, graph, brain, view, memory, brain.ut2.modules[index]):
            chosen = brain.ut2.modules[index]
            break
    if chosen != thoughts.module:
        if thoughts.module == Module.CHASE or thoughts.module == Module.JUDGE or thoughts.module == Module.OBSERVE:
            thoughts.restless_until = now + 3000
        memory.intent.human = verdict(memory) if chosen == Module.JUDGE else memory.intent.human
        thoughts.module = chosen
        thoughts.module_since = now
        memory.beliefs.reconsider_at = now
    thoughts.retrace.active &= chosen == Module.RETRACE or chosen == Module.UNSTUCK
    thoughts.observed = thoughts.observed + 1 if chosen == Module.OBSERVE else 0
    distance = length(memory.track.enemy.origin - me.origin) if is_engaged(memory.track, view) else 400.0
    if chosen == Module.UNSTUCK:
        plan_escape(level, graph, brain.ut2, view, memory)
    elif chosen == Module.OBSERVE:
        thoughts.move = Move.STAND_STILL if distance < 660.0 else Move.ADVANCE
        thoughts.jump = False
    elif chosen == Module.BATTLE or chosen == Module.JUDGE:
        choose_move(level, graph, brain, view, memory)
        thoughts.move = Move.ADVANCE.value if chosen == Module.JUDGE and distance > 440.0 else thoughts.move
    _pick_route(level, graph, view, memory)
    if me.switching == 0:
        memory.intent.weapon = JUDGING_GUN if chosen == Module.JUDGE else weapon_at(me, distance)
    draw_aim_error(level, brain.ut2, view, memory)
    thoughts.hits = me.hits


@kernel
def _is_triggered(level: Level, graph: Graph, brain: Brain, view: View, memory: Memory, module: int) -> bool:
    thoughts = memory.ut2
    track = memory.track
    me = view.me
    now = view.time
    offset = track.enemy.origin - me.origin
    weapon = level.rules.weapons[me.weapon]
    target = track.visible or now - track.seen_at < 600
    armed = weapon_at(me, 400.0) > oa.MACHINEGUN
    if module == Module.UNSTUCK:
        return is_stuck(view, memory)
    if module == Module.DROPPED_WEAPON:
        within = abs(thoughts.dropped_at.z - me.origin.z) < 48.0 and length(thoughts.dropped_at - me.origin) > 32.0
        return now < thoughts.dropped_until and within
    if module == Module.IMPORTANT_ITEM:
        thoughts.prize = _nearest_prize(level, graph, view, memory)
        return thoughts.prize >= 0
    if module == Module.GET_WEAPON:
        return not armed and not (target and is_loaded(me, oa.MACHINEGUN)) and _offers_a_weapon(level, graph, memory)
    if module == Module.JUDGE:
        if not (target and is_loaded(me, JUDGING_GUN) and length(offset) < 910.0) or has_powerup(me, Powerup.QUAD, now):
            return False
        begun = thoughts.module == Module.JUDGE and now - thoughts.module_since < 4000
        return begun or thoughts.observed > 10 or is_judgement_due(brain.ut2, view, memory)
    if module == Module.OBSERVE:
        harmless = track.enemy.weapon == JUDGING_GUN or not is_threatening(view, memory)
        alone = view.percept.player_count == 1 or length(offset) > 660.0
        calm = now >= thoughts.restless_until and not is_sniping(weapon) and uniform(memory.rng) > 0.15
        return track.visible and armed and harmless and alone and calm and is_loaded(me, JUDGING_GUN)
    if module == Module.BATTLE:
        outgunned = track.enemy.weapon > oa.MACHINEGUN and not armed and length(offset) > 440.0
        out_of_reach = offset.z > 128.0 or (length(offset) > 1820.0 and is_short_ranged(weapon))
        return target and weapon_at(me, 400.0) != oa.GAUNTLET and not (outgunned or out_of_reach)
    if module == Module.CHASE:
        return not track.visible and now - track.seen_at < _CHASE_MS and armed and length(offset) > 96.0
    if module == Module.RETRACE:
        retrace = thoughts.retrace
        return retrace.active or (
            now >= retrace.rest_until and join_trace(graph, memory.route.waypoint, retrace, memory.rng, now)
        )
    return True


@kernel
def _is_within(graph: Graph, memory: Memory, item: int, seconds: float) -> bool:
    waypoint = memory.route.waypoint
    return waypoint >= 0 and graph.costs[waypoint * graph.goal_count + item] < seconds


@kernel
def _nearest_prize(level: Level, graph: Graph, view: View, memory: Memory) -> int:
    best = -1
    nearest = _ERRAND
    for index in range(len(level.items)):
        item = level.items[index]
        offset = item.origin - view.me.origin
        wanted = is_major(item.kind) and item.kind.amount != 50 and worth(view.me, item.kind, memory.desires) > 0.3
        there = memory.beliefs.due[index] <= view.time and _is_within(graph, memory, index, 4.0)
        if wanted and there and length(offset) < nearest and offset.z < 73.0:
            best = index
            nearest = length(offset)
    return best


@kernel
def _offers_a_weapon(level: Level, graph: Graph, memory: Memory) -> bool:
    for index in range(len(level.items)):
        if level.items[index].kind.gives == Gives.WEAPON and _is_within(graph, memory, index, 30.0):
            return True
    return False


@kernel
def _go_to(graph: Graph, memory: Memory, place: Vec3) -> bool:
    route = memory.route
    if route.goal != PURSUIT or length(route.place - place) > 64.0:
        pursue(graph, route, place)
    return route.path.length > 0


@kernel
def _pick_route(level: Level, graph: Graph, view: View, memory: Memory) -> None:
    thoughts = memory.ut2
    route = memory.route
    desires = memory.desires
    module = memory.ut2.module
    other = 0.1 if module == Module.GET_WEAPON else 1.0
    desires.health = other * (3.0 if view.me.health < 60 else 1.0)
    desires.armor = other * 1.5
    desires.ammo = other
    desires.powerup = other * 1.5
    desires.enemy = other * 0.3
    for weapon in range(WEAPON_SLOTS):
        desires.weapons[weapon] = 0.1 if weapon == oa.GRENADE or weapon == oa.MACHINEGUN else 1.0
    if route.link >= 0 or route.waypoint < 0:
        return
    if module == Module.IMPORTANT_ITEM:
        head_for(route, thoughts.prize, level.items[thoughts.prize].origin)
        return
    if module == Module.DROPPED_WEAPON or module == Module.CHASE:
        if _go_to(graph, memory, thoughts.dropped_at if module == Module.DROPPED_WEAPON else memory.track.enemy.origin):
            return
        thoughts.dropped_until = 0
    if is_time_to_choose(view, route, memory.beliefs):
        choose_goal(level, graph, view, memory.track, desires, memory.beliefs, route)


@kernel
def _travel_casually(graph: Graph, view: View, memory: Memory) -> None:
    """People hop along a clear stretch, and now and then stop for a moment."""
    thoughts = memory.ut2
    route = memory.route
    me = view.me
    motion = memory.intent.motion
    now = view.time
    if route.link >= 0 or route.patient or not is_safe(graph, route) or me.ground == NOTHING or me.water_level:
        return
    if uniform(memory.rng) < 0.003 and not is_engaged(memory.track, view):
        thoughts.pause_until = now + 400 + below(memory.rng, 600)
    onward = route.ahead - me.origin
    if now < thoughts.pause_until and now - thoughts.hurt_at > 1000:
        motion.wish = ZERO
        leave_route(route, now)
    elif now >= thoughts.hop_at and length(flat(onward)) > 170.0 and onward.z > -24.0:
        motion.jump = dot(unit(flat(onward)), me.velocity) > 285.0 and graph.waypoints[route.waypoint].ledges == 0
        thoughts.hop_at = now + motion.jump * (900 + below(memory.rng, 1500))
