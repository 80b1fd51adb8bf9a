"""The settings, decisions and spec of the `stock` controller."""

from typing import Any

import numpy as np
from pydantic import Field

from neurofrag.bots.controllers.stock.combat import BOLD, TIMID, aim_and_fire, choose_weapon, circle, courage
from neurofrag.bots.controllers.stock.items import collect
from neurofrag.bots.controllers.stock.state import THINK_MS, Mode, StockParams, StockState
from neurofrag.bots.core.controller import BotParts, ControllerSpec, Kernels
from neurofrag.bots.core.intent import write_command
from neurofrag.bots.core.team_memory import update_team_memory
from neurofrag.bots.navigation.follow import NO_GOAL, PURSUIT, follow, has_given_up, leave_route, pursue, reset_route
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import clear, kernel
from neurofrag.compiled.rng import below, reseed
from neurofrag.compiled.vectors import clamp, flat, length, wrap, yaw_of
from neurofrag.errors import UserError
from neurofrag.game import openarena as oa
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.limits import PRESETS
from neurofrag.game.rules import WEAPON_SLOTS, GameType
from neurofrag.game.scene import WAIST_DEEP
from neurofrag.game.teams import FLAG_POWERUPS, carries_flag
from neurofrag.game.view import Sighting, View
from neurofrag.schemas import Schema, validated

# Each trait at skills 1, 4 and 5, as the character Sarge has them. The game interpolates the others.
_DEFINED_SKILLS = (1, 4, 5)
_TRAITS = {
    "view_gain": (0.25, 0.9, 1.0),
    "top_turn": (12, 12, 18),
    "aim_skill": (0.5, 0.9, 1.0),
    "fire_share": (0.6, 0.7, 0.8),
}
_ACCURACY = {
    oa.MACHINEGUN: (0.7, 0.9, 0.9),
    oa.SHOTGUN: (0.5, 0.9, 1.0),
    oa.GRENADE: (0.5, 0.9, 1.0),
    oa.ROCKET: (0.6, 0.9, 1.0),
    oa.LIGHTNING: (0.7, 0.9, 1.0),
    oa.RAILGUN: (0.4, 0.9, 1.0),
    oa.PLASMA: (0.45, 0.9, 1.0),
    oa.BFG: (0.8, 0.9, 1.0),
}
_OTHER_ACCURACY = (0.25, 1.0, 1.0)
_HANDICAPS = {1: 50, 2: 30, 3: 10}
_SLOW_REACTION_MS = 1000  # below skill 5

_HALF_FIELD_OF_VIEW = 45.0  # at close range; it doubles by _WIDEST_AT
_WIDEST_AT = 810.0
_FIRING_MS = 300  # a player that fired this recently draws its eye, from any side
_CHASE_MS = 10_000
_CHASE_AIM_MS = 2000
_RETREAT_MS = 4000
_GLOAT_MS = 1000
_PACE = 0.88  # of full speed, along a route; fitted to the mean speed
_ROAMING_GAIN = 0.1
_ROAMING_TURN = 18.0


class _Settings(Schema):
    skill: int = Field(5, ge=1, le=5)


@kernel
def _reset(params: StockParams, state: StockState, level: Level, seed: int, stream: int, now: int) -> None:
    clear(state)
    reseed(state.rng, seed, stream)
    state.side = 2.0 * below(state.rng, 2) - 1.0
    state.think_at = now + level.rules.tick_ms * below(state.rng, 2)


@kernel
def _respawn(params: StockParams, state: StockState, view: View) -> None:
    reset_route(state.route, view)
    state.mode = Mode.ROAM
    state.goal_until = 0
    state.detour_until = 0
    state.ideal_pitch = 0.0
    state.ideal_yaw = view.me.yaw
    state.score = view.me.score
    state.intent.weapon = view.me.weapon
    state.intent.fire = False
    for index in range(len(state.avoided_until)):
        state.avoided_until[index] = 0


@kernel
def _observe(params: StockParams, state: StockState, level: Level, graph: Graph, view: View) -> None:
    for index in range(view.percept.player_count):
        if view.percept.players[index].fired:
            state.enemy_fired_at = view.time
    if level.rules.game_type == GameType.CTF:
        update_team_memory(state.team, level, graph, view)
    if state.mode != Mode.FIGHT or view.time >= state.think_at:
        follow(level, graph, view, state.route, state.rng)


@kernel
def _notices(view: View, state: StockState, other: Sighting) -> bool:
    """Return whether a roaming bot takes up an opponent. A timid one leaves alone whoever has not seen it."""
    me = view.me
    if me.health < state.health or view.time - state.enemy_fired_at < _FIRING_MS:
        return True
    offset = other.origin - me.origin
    distance = length(offset)
    if abs(wrap(yaw_of(offset) - me.yaw)) > _HALF_FIELD_OF_VIEW * (1.0 + min(distance / _WIDEST_AT, 1.0) ** 2):
        return False
    is_seen = abs(wrap(yaw_of(offset) + 180.0 - other.yaw)) < _HALF_FIELD_OF_VIEW
    return is_seen or distance < 100.0 or courage(me, other.origin, view.time) != TIMID


@kernel
def _look_for_enemy(view: View, state: StockState) -> None:
    """Attend to the nearest opponent that it notices. Once it has one, it sees all round."""
    nearest = 1e9
    state.sees_enemy = False
    for index in range(view.percept.player_count):
        other = view.percept.players[index]
        distance = length(other.origin - view.me.origin)
        if distance < nearest and (state.mode != Mode.ROAM or _notices(view, state, other)):
            nearest = distance
            state.enemy = other
            state.sees_enemy = True
            state.seen_at = view.time


@kernel
def _next_mode(level: Level, view: View, state: StockState) -> int:
    me = view.me
    if not state.sees_enemy and state.mode == Mode.ROAM:
        return Mode.ROAM
    nerve = courage(me, state.enemy.origin, view.time)
    if level.rules.game_type == GameType.CTF:  # it keeps to its task, unless it meets a carrier
        nerve = BOLD if state.enemy.powerups & FLAG_POWERUPS and not carries_flag(me) else TIMID
    unseen_ms = view.time - state.seen_at
    if me.score > state.score and not state.sees_enemy:
        return state.mode if unseen_ms < _GLOAT_MS and state.mode == Mode.FIGHT else Mode.ROAM
    if state.sees_enemy:
        return Mode.RETREAT if nerve == TIMID or (state.mode == Mode.RETREAT and nerve != BOLD) else Mode.FIGHT
    if nerve == BOLD:
        has_arrived = state.mode == Mode.CHASE and state.route.goal != PURSUIT
        return Mode.ROAM if has_arrived or unseen_ms > _CHASE_MS else Mode.CHASE
    return Mode.RETREAT if state.mode != Mode.FIGHT and unseen_ms < _RETREAT_MS else Mode.ROAM


@kernel
def _think(params: StockParams, state: StockState, level: Level, graph: Graph, view: View) -> None:
    """Decide what to do until the next decision."""
    me = view.me
    now = view.time
    route = state.route
    _look_for_enemy(view, state)
    mode = _next_mode(level, view, state)
    if mode != state.mode:
        if state.mode == Mode.ROAM:
            state.noticed_at = now
        if mode == Mode.CHASE:
            pursue(graph, route, state.enemy.origin)
        elif state.mode == Mode.CHASE:
            route.goal = NO_GOAL
        if mode == Mode.FIGHT:
            state.goal_until = 0
        state.mode = mode
    if mode == Mode.ROAM or state.sees_enemy:
        state.score = me.score
    state.health = me.health
    state.intent.fire = False
    if me.switching == 0:
        state.intent.weapon = choose_weapon(me, length(flat(state.enemy.origin - me.origin)) if state.seen_at else 0.0)
    if mode == Mode.FIGHT:
        circle(params, graph, view, state)
    elif mode != Mode.CHASE:
        collect(level, graph, view, state)
    if mode != Mode.ROAM and (mode != Mode.CHASE or now - state.seen_at < _CHASE_AIM_MS):
        aim_and_fire(params, level, view, state)
    elif length(flat(route.ahead - me.origin)) > 24.0:
        state.ideal_pitch = 0.0
        state.ideal_yaw = yaw_of(route.ahead - me.origin)


@kernel
def _turn(speed: float, error: float, gain: float, top: float) -> float:
    """Return this tick's turn: a share of the error, and much of the last turn unless the gain is high."""
    return clamp(0.9 * (1.0 - gain) * speed + gain * error, -top, top)


@kernel
def _act(params: StockParams, state: StockState, level: Level, graph: Graph, view: View, command: Command) -> None:
    me = view.me
    intent = state.intent
    intent.motion.jump = False
    if view.time >= state.think_at:
        state.think_at = view.time + THINK_MS
        _think(params, state, level, graph, view)
    if state.mode == Mode.FIGHT and me.water_level < WAIST_DEEP:
        intent.motion.wish = state.combat_wish
        leave_route(state.route, view.time)
    else:
        intent.motion = state.route.motion
        if state.route.edge < 0 and me.water_level < WAIST_DEEP:
            intent.motion.wish *= _PACE
    gain, top = (_ROAMING_GAIN, _ROAMING_TURN) if state.mode == Mode.ROAM else (params.view_gain, params.top_turn)
    intent.look = _turn(intent.look, state.ideal_pitch - me.pitch, gain, top)
    intent.turn = _turn(intent.turn, wrap(state.ideal_yaw - me.yaw), gain, top)
    intent.give_up = has_given_up(state.route, view.time)
    write_command(intent, view, command)


class StockSpec(ControllerSpec[StockParams, StockState]):
    name = "stock"
    params_type = StockParams
    state_type = StockState
    kernels = Kernels(reset=_reset, respawn=_respawn, observe=_observe, act=_act)
    built_in = True
    is_baseline = False
    ignores_objects = True
    limits = PRESETS["none"].model_copy(update={"hearing": 0})  # the model has limits of its own

    def build(self, parts: BotParts) -> StockParams:
        if parts.network or parts.sensors or parts.actions:
            raise UserError("the stock controller has no sensors, actions or network")
        skill = validated(_Settings, parts.settings, "settings").skill

        def at_skill(values: tuple[float, float, float]) -> float:
            return float(np.interp(skill, _DEFINED_SKILLS, values))

        return StockParams(
            **{name: at_skill(values) for name, values in _TRAITS.items()},
            accuracy=tuple(at_skill(_ACCURACY.get(weapon, _OTHER_ACCURACY)) for weapon in range(WEAPON_SLOTS)),
            handicap=_HANDICAPS.get(skill, 0),
            reaction_ms=_SLOW_REACTION_MS * (skill < 5),
            strafes=skill > 1,
        )

    def handicap(self, params: StockParams) -> int:
        return params.handicap

    def settings_for_difficulty(self, level: int) -> dict[str, Any]:
        return {"skill": level}

    def describe(self, state: StockState) -> dict[str, str]:
        return {"mode": Mode(state.mode).name.lower()}
