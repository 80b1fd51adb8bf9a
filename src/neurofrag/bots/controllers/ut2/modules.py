"""The modules' triggers and actions. The first in the bot's list whose trigger holds is in charge."""

from neurofrag.bots.controllers.ut2.aiming import draw_aim_error, guide_view, may_fire, weapon_at
from neurofrag.bots.controllers.ut2.battle import choose_move, is_short_ranged, is_threatening, make_move
from neurofrag.bots.controllers.ut2.judging import draw_verdict, is_judgement_due, known_target
from neurofrag.bots.controllers.ut2.looking import look_about
from neurofrag.bots.controllers.ut2.sensors import is_sniping
from neurofrag.bots.controllers.ut2.state import DECISION_MS, KNOWN_PLAYERS, Module, Move, Ut2Params, Ut2State
from neurofrag.bots.controllers.ut2.travelling import travel_casually
from neurofrag.bots.controllers.ut2.unstuck import escape, feel_for_walls, is_stuck, plan_escape, retrace_safely
from neurofrag.bots.core.flag_goals import choose_goal_by_rule
from neurofrag.bots.core.goals import is_major, is_time_to_choose, worth
from neurofrag.bots.core.intent import write_command
from neurofrag.bots.core.memory import forget_last_life
from neurofrag.bots.core.tracking import is_engaged
from neurofrag.bots.navigation.follow import PURSUIT, head_for, pursue
from neurofrag.bots.navigation.graph import Graph, seconds_to
from neurofrag.bots.navigation.safety import keep_footing
from neurofrag.bots.navigation.traces import join_trace
from neurofrag.compiled import Vec3, clear, kernel
from neurofrag.compiled.rng import below, uniform
from neurofrag.compiled.vectors import ZERO, length
from neurofrag.game import openarena as oa
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.rules import JUDGING_GUN, WEAPON_SLOTS, GameType, Gives, Powerup
from neurofrag.game.scene import has_powerup, is_loaded
from neurofrag.game.teams import carries_flag
from neurofrag.game.view import View

_ERRAND = 730.0  # how far it goes out of its way
_CHASE_MS = 3000


@kernel
def begin_life(params: Ut2Params, state: Ut2State, view: View) -> None:
    """Drop every plan. What it knows of other players and of the items still holds."""
    forget_last_life(state.memory, view)
    for index in range(len(state.values)):
        state.values[index] = 0.0
    if not state.match_began:
        state.match_began = view.time + 1
    state.module = Module.IDLE
    state.item = -1
    state.target = -1
    state.hurt_at = view.time - 10_000
    state.decide_at = state.escape_until = state.dropped_until = 0
    state.anchor_time = state.waypoint_since = view.time
    state.retrace.active = False
    state.turn = 0.0
    state.look = 0.0
    clear(state.hand)


@kernel
def act(params: Ut2Params, state: Ut2State, level: Level, graph: Graph, view: View, command: Command) -> None:
    """Decide if it is time to, let the module in charge move the bot, and then aim and fire."""
    intent = state.memory.intent
    route = state.memory.route
    feel_for_walls(view, state)
    _take_note(level, view, state)
    if view.time >= state.decide_at:
        _decide(level, graph, params, view, state)
    module = state.module
    ahead = route.ahead
    intent.motion.wish = route.motion.wish
    intent.motion.jump = route.motion.jump
    if module == Module.UNSTUCK:
        escape(graph, view, state)
    elif module == Module.BATTLE or module == Module.JUDGE or module == Module.OBSERVE:
        make_move(level, graph, view, state, state.move)
    elif module == Module.RETRACE and state.retrace.active and route.edge < 0:
        retrace_safely(graph, view, state)
        ahead = state.retrace.ahead
    elif module == Module.IDLE:
        intent.motion.wish = ZERO
        intent.motion.jump = False
        ahead = view.me.origin
    else:
        travel_casually(level, graph, params, view, state)
    if params.lifelike:
        look_about(level, params, view, state, ahead)
    else:
        guide_view(level, params, view, state, ahead)
    judging = module == Module.JUDGE
    intent.fire = (
        module != Module.OBSERVE and judging == (view.me.weapon == JUDGING_GUN) and may_fire(level, params, view, state)
    )
    if judging and view.me.fired and view.me.weapon == JUDGING_GUN:
        other = known_target(state)
        other.judged += 1
        other.human = state.verdict
        state.module = Module.BATTLE
        state.observed = 0
    keep_footing(level, graph, view, state.memory.route, intent.motion)
    write_command(intent, view, command)
    command.human = state.verdict


@kernel
def _take_note(level: Level, view: View, state: Ut2State) -> None:
    """Remember the players, items and dropped weapons in sight, and when it was last hurt."""
    percept = view.percept
    track = state.memory.track
    now = view.time
    if percept.hurt:
        state.hurt_at = now
    for index in range(percept.player_count):
        other = state.others[percept.players[index].id % KNOWN_PLAYERS]
        other.seen_at = now
        other.origin = percept.players[index].origin
    if percept.dropped:
        state.dropped_at = percept.dropped_at
        state.dropped_until = now + 1000
    if now - state.item_at > 1000 or (state.item >= 0 and state.memory.beliefs.due[state.item] > now):
        state.item = -1
    for index in range(percept.item_count):
        seen = percept.items[index]
        item = level.items[seen.index]
        offset = item.origin - view.me.origin
        if (
            seen.there
            and abs(offset.z) < 32.0
            and length(offset) < _ERRAND
            and worth(view.me, item.kind, state.memory.desires) > 0.1
        ):
            nearer = state.item < 0 or length(offset) <= length(level.items[state.item].origin - view.me.origin)
            if nearer:
                state.item = seen.index
                state.item_at = now
    if track.visible:
        if track.enemy.id != state.target or now - state.engaged_at > 2000:
            state.target = track.enemy.id
            state.focused_at = now + 100 + below(state.memory.rng, 200)
        state.engaged_at = now


@kernel
def _decide(level: Level, graph: Graph, params: Ut2Params, view: View, state: Ut2State) -> None:
    """Put the first triggered module in charge, and let it choose a move, a route and a weapon."""
    me = view.me
    now = view.time
    chosen = Module.IDLE.value
    state.decide_at = now + DECISION_MS
    state.bumps *= 0.9
    state.stuck_events *= 0.95
    known_target(state).watched += state.memory.track.visible
    for index in range(len(params.modules)):
        if _is_triggered(level, graph, params, view, state, params.modules[index]):
            chosen = params.modules[index]
            break
    if chosen != state.module:
        if state.module == Module.CHASE or state.module == Module.JUDGE or state.module == Module.OBSERVE:
            state.restless_until = now + 3000
        if chosen == Module.JUDGE:
            state.verdict = draw_verdict(state)
        state.module = chosen
        state.module_since = now
        state.memory.beliefs.reconsider_at = now
    state.retrace.active &= chosen == Module.RETRACE or chosen == Module.UNSTUCK
    state.observed = state.observed + 1 if chosen == Module.OBSERVE else 0
    distance = length(state.memory.track.enemy.origin - me.origin) if is_engaged(state.memory.track, view) else 400.0
    if chosen == Module.UNSTUCK:
        plan_escape(level, graph, params, view, state)
    elif chosen == Module.OBSERVE:
        state.move = Move.STAND_STILL if distance < 660.0 else Move.ADVANCE
        state.jump = False
    elif chosen == Module.BATTLE or chosen == Module.JUDGE:
        choose_move(level, graph, params, view, state)
        if chosen == Module.JUDGE and distance > 440.0:
            state.move = Move.ADVANCE
    _pick_route(level, graph, view, state)
    if me.switching == 0:
        state.memory.intent.weapon = JUDGING_GUN if chosen == Module.JUDGE else weapon_at(me, distance)
    draw_aim_error(level, params, view, state)
    state.hits = me.hits


@kernel
def _is_triggered(level: Level, graph: Graph, params: Ut2Params, view: View, state: Ut2State, module: int) -> bool:
    """Return whether a module wants to be in charge."""
    track = state.memory.track
    me = view.me
    now = view.time
    offset = track.enemy.origin - me.origin
    weapon = level.rules.weapons[me.weapon]
    target = track.visible or now - track.seen_at < 600
    armed = weapon_at(me, 400.0) > oa.MACHINEGUN
    if module == Module.UNSTUCK:
        return is_stuck(view, state)
    if carries_flag(me):
        return module == Module.PATH
    if module == Module.RETRACE and level.rules.game_type == GameType.CTF:  # a trace leads nowhere in particular
        return False
    if module == Module.DROPPED_WEAPON:
        within = abs(state.dropped_at.z - me.origin.z) < 48.0 and length(state.dropped_at - me.origin) > 32.0
        return now < state.dropped_until and within
    if module == Module.IMPORTANT_ITEM:
        state.prize = _nearest_prize(level, graph, view, state)
        return state.prize >= 0
    if module == Module.GET_WEAPON:
        return not armed and not (target and is_loaded(me, oa.MACHINEGUN)) and _offers_a_weapon(level, graph, state)
    if module == Module.JUDGE:
        if not (target and is_loaded(me, JUDGING_GUN) and length(offset) < 910.0) or has_powerup(me, Powerup.QUAD, now):
            return False
        begun = state.module == Module.JUDGE and now - state.module_since < 4000
        return begun or state.observed > 10 or is_judgement_due(params, view, state)
    if module == Module.OBSERVE:
        harmless = track.enemy.weapon == JUDGING_GUN or not is_threatening(view, state)
        alone = view.percept.player_count == 1 or length(offset) > 660.0
        calm = now >= state.restless_until and not is_sniping(weapon) and uniform(state.memory.rng) > 0.15
        return track.visible and armed and harmless and alone and calm and is_loaded(me, JUDGING_GUN)
    if module == Module.BATTLE:
        outgunned = track.enemy.weapon > oa.MACHINEGUN and not armed and length(offset) > 440.0
        out_of_reach = offset.z > 128.0 or (length(offset) > 1820.0 and is_short_ranged(weapon))
        return target and weapon_at(me, 400.0) != oa.GAUNTLET and not (outgunned or out_of_reach)
    if module == Module.CHASE:
        return not track.visible and now - track.seen_at < _CHASE_MS and armed and length(offset) > 96.0
    if module == Module.RETRACE:
        retrace = state.retrace
        return retrace.active or (
            now >= retrace.rest_until and join_trace(graph, state.memory.route.waypoint, retrace, state.memory.rng, now)
        )
    return True


@kernel
def _is_within(graph: Graph, state: Ut2State, item: int, seconds: float) -> bool:
    waypoint = state.memory.route.waypoint
    return waypoint >= 0 and seconds_to(graph, waypoint, item) < seconds


@kernel
def _nearest_prize(level: Level, graph: Graph, view: View, state: Ut2State) -> int:
    best = -1
    nearest = _ERRAND
    for index in range(len(level.items)):
        item = level.items[index]
        offset = item.origin - view.me.origin
        wanted = (
            is_major(item.kind) and item.kind.amount != 50 and worth(view.me, item.kind, state.memory.desires) > 0.3
        )
        there = state.memory.beliefs.due[index] <= view.time and _is_within(graph, state, index, 4.0)
        if wanted and there and length(offset) < nearest and offset.z < 73.0:
            best = index
            nearest = length(offset)
    return best


@kernel
def _offers_a_weapon(level: Level, graph: Graph, state: Ut2State) -> bool:
    for index in range(len(level.items)):
        if level.items[index].kind.gives == Gives.WEAPON and _is_within(graph, state, index, 30.0):
            return True
    return False


@kernel
def _go_to(graph: Graph, state: Ut2State, place: Vec3) -> bool:
    route = state.memory.route
    if route.goal != PURSUIT or length(route.place - place) > 64.0:
        pursue(graph, route, place)
    return route.path.length > 0


@kernel
def _pick_route(level: Level, graph: Graph, view: View, state: Ut2State) -> None:
    route = state.memory.route
    desires = state.memory.desires
    module = state.module
    other = 0.1 if module == Module.GET_WEAPON else 1.0
    desires.health = other * (3.0 if view.me.health < 60 else 1.0)
    desires.armor = other * 1.5
    desires.ammo = other
    desires.powerup = other * 1.5
    desires.enemy = other * 0.3
    for weapon in range(WEAPON_SLOTS):
        desires.weapons[weapon] = 0.1 if weapon == oa.GRENADE or weapon == oa.MACHINEGUN else 1.0
    if route.edge >= 0 or route.waypoint < 0:
        return
    if module == Module.IMPORTANT_ITEM:
        head_for(route, state.prize, level.items[state.prize].origin)
        return
    if module == Module.DROPPED_WEAPON or module == Module.CHASE:
        if _go_to(
            graph, state, state.dropped_at if module == Module.DROPPED_WEAPON else state.memory.track.enemy.origin
        ):
            return
        state.dropped_until = 0
    if is_time_to_choose(view, route, state.memory.beliefs):
        choose_goal_by_rule(level, graph, view, state.memory)
