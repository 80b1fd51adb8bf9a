"""The named actions, and how they become an Intent. Each takes -1 to 1."""

import math
from enum import IntEnum, auto
from typing import Annotated

from neurofrag.arena.casting import NOTHING
from neurofrag.bots.core.flag_goals import choose_goal_by_rule
from neurofrag.bots.core.goals import is_time_to_choose
from neurofrag.bots.core.knowledge import Knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.place_facts import FLAG_ACTIONS, ROUNDS, WEIGHTS, Fact
from neurofrag.bots.core.places import keep_choosing_places
from neurofrag.bots.core.sensors import FULL_TURN
from neurofrag.bots.core.tracking import is_engaged
from neurofrag.bots.navigation.follow import is_safe, keep_safe, leave_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.navigation.safety import keep_footing
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.bits import set_bits
from neurofrag.compiled.vectors import dot, flat, length, right_of, unit
from neurofrag.errors import UserError, suggestion
from neurofrag.game.level import Level
from neurofrag.game.rules import JUDGING_GUN, WEAPON_SLOTS, Game, GameType, Shot
from neurofrag.game.scene import Player, is_loaded, owned_weapons
from neurofrag.game.teams import carries_flag
from neurofrag.game.view import View

_RELUCTANCE = 0.1  # by which another weapon must beat the one in hand
MOST_RELUCTANCE = 0.25  # of a bot that sets its own. Evolution would take more, and never learn to change weapons
_MOST_LEAD = 2.0  # times the delay, or a missile's flight
_MOST_SHIFT = 64.0  # units
_LUNGE = 100.0  # beyond its reach, a weapon is still worth holding


class Action(IntEnum):
    """The place of each action in the Controls. `AIM_TURN` is named "aim.turn"."""

    AIM_TURN = WEIGHTS  # the weights by which places are scored come first
    AIM_LOOK = auto()
    AIM_FIRE = auto()
    MOVE_ADVANCE = auto()
    MOVE_STRAFE = auto()
    MOVE_FOLLOW = auto()
    MOVE_JUMP = auto()
    SEEK_HEALTH = auto()
    SEEK_ARMOR = auto()
    SEEK_AMMO = auto()
    SEEK_POWERUP = auto()
    SEEK_ENEMY = auto()
    AIM_LEAD = auto()
    AIM_FLIGHT = auto()
    AIM_HEIGHT = auto()
    AIM_SIDE = auto()
    AIM_WATCH = auto()
    USE_HELD = auto()


_USE = WEIGHTS + len(Action)  # the first of a `use` action for each weapon
_SEEK = _USE + WEAPON_SLOTS  # and of a `seek` action for each


class Choices(Struct):
    """What a bot chooses for itself, by having the actions for it. Hand-written rules choose the rest."""

    lead: bool
    weapon: bool
    place: bool
    watching: bool
    flags: bool  # its places in capture the flag too


class Controls(Struct):
    """The value of every action. One that a bot lacks stays 0."""

    values: Annotated[Table[float], _SEEK + WEAPON_SLOTS]


def action_names(game: Game) -> dict[str, int]:
    """Return the place in the Controls of each action that this game has."""
    names: dict[str, int] = {action.name.lower().replace("_", ".", 1): action for action in Action}
    names |= {f"place.{fact.name.lower()}": fact for fact in Fact}
    for weapon, number in game.weapons.items():
        names |= {f"use.{weapon}": _USE + number, f"seek.{weapon}": _SEEK + number}
        names[f"place.{weapon}"] = ROUNDS + number
    return names


def resolve_actions(names: list[str], game: Game) -> list[int]:
    """Look up actions by name."""
    known = action_names(game)
    for name in names:
        if name not in known:
            raise UserError(f"there is no action called {name!r}{suggestion(name, list(known))}")
    return [known[name] for name in names]


def choices_of(names: list[str]) -> Choices:
    """Return what a bot with these actions chooses for itself."""
    has_places = any(name.startswith("place.") for name in names)
    if has_places and (desires := [name for name in names if name.startswith("seek.")]):
        raise UserError(f"a bot that scores places by `place` actions cannot also have {desires[0]!r}")
    has_lead = not {"aim.lead", "aim.flight", "aim.height", "aim.side"}.isdisjoint(names)
    return Choices(
        lead=has_lead,
        weapon="use.held" in names,
        place=has_places,
        watching="aim.watch" in names,
        flags=not FLAG_ACTIONS.isdisjoint(names),
    )


@kernel
def prepare_knowledge(choices: Choices, knowledge: Knowledge, now: int) -> None:
    """Prepare zeroed knowledge for a match."""
    knowledge.opponent.born_at = now
    knowledge.is_needed = choices.place or choices.watching
    knowledge.lead.is_own = choices.lead


@kernel
def apply_controls(
    choices: Choices, given: Controls, level: Level, graph: Graph, view: View, memory: Memory, knowledge: Knowledge
) -> None:
    """Set the intent from the controls, and when it is time, choose a goal by them."""
    controls = given.values
    intent = memory.intent
    turn = controls[Action.AIM_TURN]
    look = controls[Action.AIM_LOOK]
    intent.turn = FULL_TURN * turn * abs(turn)
    intent.look = FULL_TURN * look * abs(look)
    intent.fire = controls[Action.AIM_FIRE] > 0.0
    _set_gaze(knowledge, controls)
    engaged = is_engaged(memory.track, view)
    if choices.weapon:
        intent.weapon = _preferred_weapon(level, view.me, 0.0, MOST_RELUCTANCE * controls[Action.USE_HELD], controls)
    else:
        distance = length(memory.track.enemy.origin - view.me.origin) if engaged else 0.0
        intent.weapon = _preferred_weapon(level, view.me, distance, _RELUCTANCE, controls)
    follow = 1.0 + controls[Action.MOVE_FOLLOW]
    advance = 2.0 * controls[Action.MOVE_ADVANCE]
    strafe = 2.0 * controls[Action.MOVE_STRAFE]
    is_under_orders = level.rules.game_type == GameType.CTF and not choices.flags
    blend = (
        Vec3(0.0, 0.25 * strafe, 1.0) if is_under_orders and carries_flag(view.me) else Vec3(advance, strafe, follow)
    )
    manoeuvre(level, graph, view, memory, blend, controls[Action.MOVE_JUMP] > 0.5)
    if choices.place and not is_under_orders:
        keep_choosing_places(level, graph, view, memory, knowledge, controls)
    elif is_time_to_choose(view, memory.route, memory.beliefs):
        _choose_by_desire(level, graph, view, memory, controls)


@kernel
def _set_gaze(knowledge: Knowledge, controls: Table[float]) -> None:
    """Set where the aim sensors will point in the next tick."""
    knowledge.is_watching = controls[Action.AIM_WATCH] > 0.0
    lead = knowledge.lead
    lead.delay = _MOST_LEAD * controls[Action.AIM_LEAD]
    lead.flight = _MOST_LEAD * controls[Action.AIM_FLIGHT]
    lead.height = _MOST_SHIFT * controls[Action.AIM_HEIGHT]
    lead.side = _MOST_SHIFT * controls[Action.AIM_SIDE]


@kernel
def _choose_by_desire(level: Level, graph: Graph, view: View, memory: Memory, controls: Table[float]) -> None:
    desires = memory.desires
    desires.health = _desire(controls[Action.SEEK_HEALTH])
    desires.armor = _desire(controls[Action.SEEK_ARMOR])
    desires.ammo = _desire(controls[Action.SEEK_AMMO])
    desires.enemy = _desire(controls[Action.SEEK_ENEMY])
    desires.powerup = _desire(controls[Action.SEEK_POWERUP])
    for weapon in range(WEAPON_SLOTS):
        desires.weapons[weapon] = _desire(controls[_SEEK + weapon])
    choose_goal_by_rule(level, graph, view, memory)


@kernel
def _desire(control: float) -> float:
    return math.exp(2.5 * control)


@kernel
def _preferred_weapon(level: Level, me: Player, distance: float, reluctance: float, controls: Table[float]) -> int:
    """Return the loaded weapon with the highest control. Melee, mines and whatever falls short come last."""
    best = me.weapon
    best_score = -9.0
    for weapon in set_bits(owned_weapons(me)):
        if is_loaded(me, weapon) and weapon != JUDGING_GUN:
            score = controls[_USE + weapon] + (reluctance if weapon == me.weapon else 0.0)
            kind = level.rules.weapons[weapon]
            score -= (
                4.0 if kind.shot == Shot.MELEE or kind.shot == Shot.MINE else 2.0 * (distance > kind.reach + _LUNGE)
            )
            if score > best_score:
                best = weapon
                best_score = score
    return best


@kernel
def manoeuvre(level: Level, graph: Graph, view: View, memory: Memory, blend: Vec3, jump: bool) -> None:
    """Follow the route. In a fight, blend moving toward the opponent (x), to the right (y) and along it (z)."""
    _blend_motion(graph, view, memory, blend, jump)
    keep_footing(level, graph, view, memory.route, memory.intent.motion)


@kernel
def _blend_motion(graph: Graph, view: View, memory: Memory, blend: Vec3, jump: bool) -> None:
    me = view.me
    route = memory.route
    motion = memory.intent.motion
    motion.wish = route.motion.wish
    motion.jump = route.motion.jump
    committed = (route.edge >= 0 and route.launched) or me.water_level > 1 or route.waypoint < 0
    if committed or not is_engaged(memory.track, view) or (me.ground == NOTHING and not is_safe(graph, route)):
        return
    if route.edge >= 0 and blend.z >= max(abs(blend.x), abs(blend.y)):
        return
    toward = unit(flat(memory.track.enemy.origin - me.origin))
    wish = unit(toward * blend.x + right_of(toward) * blend.y + route.motion.wish * blend.z)
    motion.wish = keep_safe(graph, route, me, wish)
    motion.jump = (jump or (route.is_at_a_step and dot(wish, route.motion.wish) > 0.7)) and is_safe(graph, route)
    leave_route(route, view.time)
