"""The battle module: the network picks a move relative to the opponent, and the action filters have the last word."""

from neurofrag.arena.casting import FIRST_MOVER, NOTHING
from neurofrag.bots.brain import Brain, Memory
from neurofrag.bots.navigation.follow import is_safe, keep_safe, leave_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.rays import nearness
from neurofrag.bots.ut2.senses import is_sniping, sense_battle
from neurofrag.bots.ut2.state import CLOSE, DECISION_MS, NEAR_WALL, Move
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
    return weapon.shot == Shot.MELEE or weapon.shot == Shot.GRENADE or weapon.spread >= 500.0


@kernel
def is_threatening(view: View, memory: Memory) -> bool:
    enemy = memory.track.enemy
    faces_me = dot(heading(enemy.yaw), unit(flat(view.me.origin - enemy.origin))) > 0.8
    return faces_me or view.time - memory.ut2.hurt_at < 1250


@kernel
def _walled(level: Level, view: View, bearing: float) -> bool:
    return nearness(level, view.movers, view.me, 0.0, bearing - view.me.yaw, NEAR_WALL) > 0.0


@kernel
def _filters(level: Level, view: View, memory: Memory) -> tuple[int, int]:
    """A bit for each banned move, and the move that is forced, or -1."""
    me = view.me
    thoughts = memory.ut2
    enemy = memory.track.enemy
    now = view.time
    weapon = level.rules.weapons[me.weapon]
    offset = enemy.origin - me.origin
    distance = length(offset)
    bearing = yaw_of(offset)
    sniping = is_sniping(weapon)
    on_lift = me.ground >= FIRST_MOVER
    threatened = is_threatening(view, memory)
    backed_up = _walled(level, view, bearing + 180.0)
    out_of_range = distance > (_ARMS_LENGTH if weapon.shot != Shot.MELEE else 0.0) and is_short_ranged(weapon)
    rockets = weapon.splash_radius > 50.0 and distance < 910.0 and dot(enemy.velocity, offset) <= 0.0
    banned = (thoughts.item < 0) << Move.GO_TO_ITEM.value | (backed_up or on_lift) << Move.RETREAT.value
    banned |= (distance < _ARMS_LENGTH or (sniping and distance < 1820.0) or rockets) << Move.ADVANCE.value
    banned |= (distance < CLOSE / 2.0) * (1 << Move.STRAFE_LEFT.value | 1 << Move.STRAFE_RIGHT.value)
    restless = thoughts.move == Move.STAND_STILL and now - thoughts.move_since > 10 * DECISION_MS
    restless |= now - thoughts.hurt_at < 1250 or is_sniping(level.rules.weapons[enemy.weapon]) or on_lift
    restless |= distance < (_ARMS_LENGTH if threatened else _TOO_NEAR) or abs(wrap(bearing - me.yaw)) > 30.0
    banned |= restless << Move.STAND_STILL.value
    for move in range(len(thoughts.banned_until)):
        banned |= (move != thoughts.move and now < thoughts.banned_until[move]) << move
    no_jump = sniping or thoughts.bumping or distance < CLOSE or _walled(level, view, yaw_of(me.velocity))
    banned |= no_jump << Move.JUMP.value
    if out_of_range:
        return banned, Move.ADVANCE.value
    if not backed_up and distance < _TOO_NEAR and sniping:
        return banned, Move.RETREAT.value
    return banned, Move.STAND_STILL.value if not (restless or threatened) and (sniping or distance < 700.0) else -1


@kernel
def choose_move(level: Level, graph: Graph, brain: Brain, view: View, memory: Memory) -> None:
    """With no network the moves are random, under the same filters."""
    thoughts = memory.ut2
    controls = memory.controls
    values = memory.values
    if len(brain.network.outputs):
        sense_battle(level, graph, view, memory)
        for index in range(len(brain.sensors)):
            values[index] = memory.readings[brain.sensors[index]]
        activate(brain.network, values)
    for index in range(Move.JUMP.value + 1):
        controls[index] = values[brain.network.outputs[index]] if len(brain.network.outputs) else signed(memory.rng)
    banned, move = _filters(level, view, memory)
    if move < 0:
        for other in range(Move.JUMP.value):
            if not banned >> other & 1 and (move < 0 or controls[other] > controls[move]):
                move = other
    move = (
        thoughts.move if move < 0 and thoughts.move < Move.GO_TO_ITEM else Move.STRAFE_LEFT.value if move < 0 else move
    )
    if move == Move.STRAFE_LEFT or move == Move.STRAFE_RIGHT:
        side = 90.0 if move == Move.STRAFE_LEFT else -90.0
        if _walled(level, view, yaw_of(memory.track.enemy.origin - view.me.origin) + side):
            move = Move.STRAFE_LEFT.value + Move.STRAFE_RIGHT.value - move
    if move != thoughts.move:
        thoughts.move = move
        thoughts.move_since = view.time
        if move < len(thoughts.banned_until):
            thoughts.banned_until[move] = view.time + _REPEAT_MS
    thoughts.jump = controls[Move.JUMP.value] > 0.0 and not banned >> Move.JUMP.value & 1 and move != Move.STAND_STILL


@kernel
def make_move(level: Level, graph: Graph, view: View, memory: Memory, move: int) -> None:
    me = view.me
    route = memory.route
    motion = memory.intent.motion
    if (
        (route.link >= 0 and route.launched)
        or (me.ground == NOTHING and not is_safe(graph, route))
        or me.water_level > 1
    ):
        return  # the route sees a jump or a swim through
    toward = unit(flat(memory.track.enemy.origin - me.origin))
    wish = ZERO
    if move == Move.GO_TO_ITEM and memory.ut2.item >= 0:
        wish = unit(flat(level.items[memory.ut2.item].origin - me.origin))
    elif move < Move.GO_TO_ITEM:
        way = (Vec3(1.0, 0.0, 0.0), Vec3(-1.0, 0.0, 0.0), Vec3(0.0, -1.0, 0.0), Vec3(0.0, 1.0, 0.0))[move]
        wish = toward * way.x + right_of(toward) * way.y
    motion.wish, motion.jump = keep_safe(graph, route, me, wish), memory.ut2.jump and is_safe(graph, route)
    leave_route(route, view.time)
