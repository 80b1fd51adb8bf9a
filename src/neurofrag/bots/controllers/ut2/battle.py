"""The battle module: the network picks a move relative to the opponent, and the action filters have the last word."""

from neurofrag.arena.casting import FIRST_MOVER, NOTHING
from neurofrag.bots.controllers.ut2.sensors import is_sniping, sense_battle
from neurofrag.bots.controllers.ut2.state import CLOSE, DECISION_MS, NEAR_WALL, Move, Ut2Params, Ut2State
from neurofrag.bots.core.rays import nearness
from neurofrag.bots.navigation.follow import is_safe, keep_safe, leave_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import signed
from neurofrag.compiled.vectors import ZERO, dot, flat, heading, length, right_of, unit, wrap, yaw_of
from neurofrag.game.level import Level
from neurofrag.game.rules import Shot, Weapon
from neurofrag.game.view import View
from neurofrag.nets import activate

ACTIONS = [move.name.lower() for move in Move]
_REPEAT_MS = 2000
_ARMS_LENGTH = 440.0
_TOO_NEAR = 150.0


@kernel
def is_short_ranged(weapon: Weapon) -> bool:
    """Return whether a weapon is of use only near the opponent."""
    return weapon.shot == Shot.MELEE or weapon.shot == Shot.GRENADE or weapon.spread >= 500.0


@kernel
def is_threatening(view: View, state: Ut2State) -> bool:
    """Return whether the opponent faces the bot, or something has just hurt it."""
    enemy = state.memory.track.enemy
    faces_me = dot(heading(enemy.yaw), unit(flat(view.me.origin - enemy.origin))) > 0.8
    return faces_me or view.time - state.hurt_at < 1250


@kernel
def _walled(level: Level, view: View, bearing: float) -> bool:
    return nearness(level, view.movers, view.me, 0.0, bearing - view.me.yaw, NEAR_WALL) > 0.0


@kernel
def _is_restless(level: Level, view: View, state: Ut2State) -> bool:
    """Return whether standing still would look wrong now."""
    me = view.me
    enemy = state.memory.track.enemy
    offset = enemy.origin - me.origin
    still_for_long = state.move == Move.STAND_STILL and view.time - state.move_since > 10 * DECISION_MS
    in_danger = view.time - state.hurt_at < 1250 or is_sniping(level.rules.weapons[enemy.weapon])
    too_near = length(offset) < (_ARMS_LENGTH if is_threatening(view, state) else _TOO_NEAR)
    looking_away = abs(wrap(yaw_of(offset) - me.yaw)) > 30.0
    return still_for_long or in_danger or too_near or looking_away or me.ground >= FIRST_MOVER


@kernel
def _filters(level: Level, view: View, state: Ut2State) -> tuple[int, int]:
    """Return a bit for each banned move, and the move that is forced, or -1."""
    me = view.me
    enemy = state.memory.track.enemy
    weapon = level.rules.weapons[me.weapon]
    offset = enemy.origin - me.origin
    distance = length(offset)
    sniping = is_sniping(weapon)
    backed_up = _walled(level, view, yaw_of(offset) + 180.0)
    restless = _is_restless(level, view, state)
    rockets = weapon.splash_radius > 50.0 and distance < 910.0 and dot(enemy.velocity, offset) <= 0.0
    no_jump = sniping or state.bumping or distance < CLOSE or _walled(level, view, yaw_of(me.velocity))

    banned = (distance < _ARMS_LENGTH or (sniping and distance < 1820.0) or rockets) << Move.ADVANCE.value
    banned |= (backed_up or me.ground >= FIRST_MOVER) << Move.RETREAT.value
    banned |= (distance < CLOSE / 2.0) << Move.STRAFE_LEFT.value
    banned |= (distance < CLOSE / 2.0) << Move.STRAFE_RIGHT.value
    banned |= (state.item < 0) << Move.GO_TO_ITEM.value
    banned |= restless << Move.STAND_STILL.value
    banned |= no_jump << Move.JUMP.value
    for move in range(len(state.banned_until)):
        banned |= (move != state.move and view.time < state.banned_until[move]) << move

    if is_short_ranged(weapon) and distance > (0.0 if weapon.shot == Shot.MELEE else _ARMS_LENGTH):
        return banned, Move.ADVANCE.value
    if not backed_up and distance < _TOO_NEAR and sniping:
        return banned, Move.RETREAT.value
    if not (restless or is_threatening(view, state)) and (sniping or distance < 700.0):
        return banned, Move.STAND_STILL.value
    return banned, -1


@kernel
def _set_preferences(level: Level, graph: Graph, params: Ut2Params, view: View, state: Ut2State) -> None:
    """Rate each move by the network, or with no network, at random."""
    outputs = params.network.outputs
    if len(outputs):
        sense_battle(level, graph, view, state)
        for index in range(len(params.sensors)):
            state.values[index] = state.readings[params.sensors[index]]
        activate(params.network, state.values)
    for move in range(len(state.preferences)):
        state.preferences[move] = state.values[outputs[move]] if len(outputs) else signed(state.memory.rng)


@kernel
def _best_allowed(state: Ut2State, banned: int) -> int:
    """Return the most preferred move that is not banned. If all are, keep moving as before, or else strafe."""
    best = -1
    for move in range(Move.JUMP.value):
        if not banned >> move & 1 and (best < 0 or state.preferences[move] > state.preferences[best]):
            best = move
    if best >= 0:
        return best
    return state.move if state.move < Move.GO_TO_ITEM else Move.STRAFE_LEFT.value


@kernel
def choose_move(level: Level, graph: Graph, params: Ut2Params, view: View, state: Ut2State) -> None:
    """Set the move and the jump that hold until the next decision."""
    _set_preferences(level, graph, params, view, state)
    banned, forced = _filters(level, view, state)
    move = forced if forced >= 0 else _best_allowed(state, banned)
    bearing = yaw_of(state.memory.track.enemy.origin - view.me.origin)
    if move == Move.STRAFE_LEFT and _walled(level, view, bearing + 90.0):
        move = Move.STRAFE_RIGHT.value
    elif move == Move.STRAFE_RIGHT and _walled(level, view, bearing - 90.0):
        move = Move.STRAFE_LEFT.value
    if move != state.move:
        state.move = move
        state.move_since = view.time
        if move < len(state.banned_until):
            state.banned_until[move] = view.time + _REPEAT_MS
    may_jump = not banned >> Move.JUMP.value & 1 and move != Move.STAND_STILL
    state.jump = may_jump and state.preferences[Move.JUMP.value] > 0.0


@kernel
def make_move(level: Level, graph: Graph, view: View, state: Ut2State, move: int) -> None:
    """Set this tick's motion for a move, keeping away from deadly edges."""
    me = view.me
    route = state.memory.route
    motion = state.memory.intent.motion
    if (
        (route.edge >= 0 and route.launched)
        or (me.ground == NOTHING and not is_safe(graph, route))
        or me.water_level > 1
    ):
        return  # the route sees a jump or a swim through
    toward = unit(flat(state.memory.track.enemy.origin - me.origin))
    wish = ZERO
    if move == Move.GO_TO_ITEM and state.item >= 0:
        wish = unit(flat(level.items[state.item].origin - me.origin))
    elif move < Move.GO_TO_ITEM:
        way = (Vec3(1.0, 0.0, 0.0), Vec3(-1.0, 0.0, 0.0), Vec3(0.0, -1.0, 0.0), Vec3(0.0, 1.0, 0.0))[move]
        wish = toward * way.x + right_of(toward) * way.y
    motion.wish = keep_safe(graph, route, me, wish)
    motion.jump = state.jump and is_safe(graph, route)
    leave_route(route, view.time)
