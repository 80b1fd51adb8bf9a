"""`expert` fights as `scripted` does, but leads missiles, runs the map for items, and plays for the flags."""

from neurofrag.bots.controllers.baselines.common import BaselineSpec, approach, fight
from neurofrag.bots.core.actions import manoeuvre
from neurofrag.bots.core.controller import Kernels, NoParams
from neurofrag.bots.core.flag_goals import choose_goal_by_rule
from neurofrag.bots.core.goals import Desires, is_time_to_choose, set_usual_desires
from neurofrag.bots.core.intent import write_command
from neurofrag.bots.core.memory import Memory, forget_last_life, reset_memory, update_memory
from neurofrag.bots.navigation.graph import Graph
from neurofrag.compiled import Vec3, clear, kernel
from neurofrag.compiled.vectors import flat, length, yaw_of
from neurofrag.game import openarena as oa
from neurofrag.game.command import Command
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import Player
from neurofrag.game.teams import FLAG_POWERUPS, carries_flag
from neurofrag.game.view import View


@kernel
def _reset(params: NoParams, memory: Memory, level: Level, seed: int, stream: int, now: int) -> None:
    clear(memory)
    reset_memory(memory, level, seed, stream, now)


@kernel
def _respawn(params: NoParams, memory: Memory, view: View) -> None:
    forget_last_life(memory, view)


@kernel
def _observe(params: NoParams, memory: Memory, level: Level, graph: Graph, view: View) -> None:
    update_memory(memory, level, graph, view)


@kernel
def _set_desires(desires: Desires, me: Player, fit_to_fight: bool) -> None:
    set_usual_desires(desires, me, fit_to_fight)
    desires.enemy = 1.0 if fit_to_fight else 0.1
    desires.weapons[oa.LIGHTNING] = 4.0


@kernel
def _act(params: NoParams, memory: Memory, level: Level, graph: Graph, view: View, command: Command) -> None:
    me = view.me
    route = memory.route
    sway = memory.rhythm.sway
    onward = flat(route.ahead - me.origin)
    idle_yaw = yaw_of(onward) if length(onward) > 24.0 else me.yaw + 10.0
    distance = fight(level, view, memory.track, memory.intent, True, idle_yaw)
    fit_to_fight = me.weapon > oa.MACHINEGUN and me.health > 50
    blend = Vec3(approach(me, distance), sway, 0.6) if fit_to_fight else Vec3(0.0, 0.5 * sway, 1.0)
    if level.rules.game_type == GameType.CTF and (carries_flag(me) or memory.track.enemy.powerups & FLAG_POWERUPS):
        blend = Vec3(0.0, 0.5 * sway, 1.0)
    manoeuvre(level, graph, view, memory, blend, False)
    if is_time_to_choose(view, route, memory.beliefs):
        _set_desires(memory.desires, me, fit_to_fight)
        choose_goal_by_rule(level, graph, view, memory)
    write_command(memory.intent, view, command)


class ExpertSpec(BaselineSpec[Memory]):
    name = "expert"
    state_type = Memory
    kernels = Kernels(reset=_reset, respawn=_respawn, observe=_observe, act=_act)
