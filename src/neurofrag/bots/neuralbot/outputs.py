"""The 60 outputs, of which 33 do something."""

from neurofrag.bots.neuralbot.state import WEAPONS, Recall, Wiring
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


@kernel
def _on(values: Table[float], index: int) -> int:
    return values[index] > _THRESHOLD


@kernel
def apply_outputs(
    level: Level, view: View, wiring: Wiring, recall: Recall, values: Table[float], first: int, command: Command
) -> None:
    me = view.me
    share = level.rules.tick_ms / 100.0
    if view.time >= recall.weapon_locked_until:
        for index in range(len(WEAPONS)):
            if _on(values, first + index) and is_loaded(me, WEAPONS[index]):
                recall.weapon = WEAPONS[index]
                recall.weapon_locked_until = view.time + _WEAPON_LOCK_MS * wiring.stagger_weapon_changes
    command.weapon = recall.weapon if is_loaded(me, recall.weapon) else level.rules.first_weapon
    command.fire = _on(values, first + 10) > 0 and not me.flags & JUST_SPAWNED
    speed = FULL_MOVE if _on(values, first + 17) else FULL_MOVE * 2 // 3
    command.forward = speed * (_on(values, first + 13) - _on(values, first + 14))
    command.right = speed * (_on(values, first + 15) - _on(values, first + 16))
    up = _on(values, first + 12) - _on(values, first + 11) * wiring.allow_crouch
    command.up = 0 if up > 0 and me.flags & JUMP_HELD else 20 * up

    pitch = me.pitch
    yaw = me.yaw
    for index in range(len(_LOOK_STEPS) * wiring.look_up_and_down):
        pitch -= share * _LOOK_STEPS[index] * (values[first + 22 + 2 * index] - values[first + 23 + 2 * index])
    for index in range(len(_TURN_STEPS)):
        yaw += share * _TURN_STEPS[index] * (values[first + 28 + 2 * index] - values[first + 29 + 2 * index])
    aim(command, 0.0 if wiring.allow_center_view and _on(values, first + 21) else pitch, yaw)
