"""The 60 outputs, of which 33 do something."""

from neurofrag.bots.controllers.neuralbot.layout import WEAPONS
from neurofrag.bots.controllers.neuralbot.state import NeuralbotParams, NeuralbotState
from neurofrag.compiled import Table, kernel
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.level import Level
from neurofrag.game.scene import JUMP_HELD, JUST_SPAWNED, is_loaded
from neurofrag.game.view import View

_THRESHOLD = 0.51
_WEAPON_LOCK_MS = 2000
_LOOK_STEPS = (4.0, 15.0, 50.0)  # degrees in 100 ms
_TURN_STEPS = (0.5, 5.0, 20.0, 60.0)

OUTPUT_NAMES = [
    *(f"use.{index + 1}" for index in range(10)),
    *(
        "fire",
        "duck",
        "jump",
        "forward",
        "back",
        "right",
        "left",
        "run",
        "unused.18",
        "unused.19",
        "unused.20",
        "level",
    ),
    *(f"look.{way}.{step:g}" for step in _LOOK_STEPS for way in ("up", "down")),
    *(f"turn.{way}.{step:g}" for step in _TURN_STEPS for way in ("left", "right")),
    *(f"unused.{index}" for index in range(36, 60)),
]
_FIRE = OUTPUT_NAMES.index("fire")
_DUCK = OUTPUT_NAMES.index("duck")
_JUMP = OUTPUT_NAMES.index("jump")
_FORWARD = OUTPUT_NAMES.index("forward")
_BACK = OUTPUT_NAMES.index("back")
_RIGHT = OUTPUT_NAMES.index("right")
_LEFT = OUTPUT_NAMES.index("left")
_RUN = OUTPUT_NAMES.index("run")
_LEVEL = OUTPUT_NAMES.index("level")
_LOOKS = OUTPUT_NAMES.index("look.up.4")  # up, then down, for each step
_TURNS = OUTPUT_NAMES.index("turn.left.0.5")  # left, then right, for each step


@kernel
def _on(values: Table[float], index: int) -> int:
    return values[index] > _THRESHOLD


@kernel
def apply_outputs(
    level: Level, view: View, params: NeuralbotParams, state: NeuralbotState, first: int, command: Command
) -> None:
    """Fill in the command from the outputs, which begin at `first` in the state's values."""
    values = state.values
    me = view.me
    share = level.rules.tick_ms / 100.0
    if view.time >= state.weapon_locked_until:
        for index in range(len(WEAPONS)):
            if _on(values, first + index) and is_loaded(me, WEAPONS[index]):
                state.weapon = WEAPONS[index]
                state.weapon_locked_until = view.time + _WEAPON_LOCK_MS * params.stagger_weapon_changes
    command.weapon = state.weapon if is_loaded(me, state.weapon) else level.rules.first_weapon
    command.fire = _on(values, first + _FIRE) > 0 and not me.flags & JUST_SPAWNED
    speed = FULL_MOVE if _on(values, first + _RUN) else FULL_MOVE * 2 // 3
    command.forward = speed * (_on(values, first + _FORWARD) - _on(values, first + _BACK))
    command.right = speed * (_on(values, first + _RIGHT) - _on(values, first + _LEFT))
    up = _on(values, first + _JUMP) - _on(values, first + _DUCK) * params.allow_crouch
    command.up = 0 if up > 0 and me.flags & JUMP_HELD else 20 * up

    pitch = me.pitch
    yaw = me.yaw
    for index in range(len(_LOOK_STEPS) * params.look_up_and_down):
        pair = first + _LOOKS + 2 * index
        pitch -= share * _LOOK_STEPS[index] * (values[pair] - values[pair + 1])
    for index in range(len(_TURN_STEPS)):
        pair = first + _TURNS + 2 * index
        yaw += share * _TURN_STEPS[index] * (values[pair] - values[pair + 1])
    aim(command, 0.0 if params.allow_center_view and _on(values, first + _LEVEL) else pitch, yaw)
