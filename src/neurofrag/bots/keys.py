"""The plain actions: keys and mouse, with no navigation between them and the Command. Each takes -1 to 1."""

from enum import IntEnum

from neurofrag.bots.actions import action_names, resolve_actions
from neurofrag.bots.brain import MAX_CONTROLS, Brain, Memory
from neurofrag.bots.sensors import FULL_TURN
from neurofrag.compiled import kernel
from neurofrag.errors import UserError, suggestion
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.rules import WEAPON_SLOTS, Game
from neurofrag.game.scene import JUST_SPAWNED, Player, is_loaded

_FIRST = MAX_CONTROLS - 8  # their controls lie beyond the deathmatch controller's


class Key(IntEnum):
    FORWARD = _FIRST
    RIGHT = _FIRST + 1
    UP = _FIRST + 2
    TURN = _FIRST + 3
    LOOK = _FIRST + 4
    FIRE = _FIRST + 5
    WEAPON = _FIRST + 6


KEYS = tuple(key.name.lower() for key in Key)


def resolve_controls(names: list[str], game: Game) -> list[int]:
    """The control behind each name. They are all plain actions, or all the deathmatch controller's."""
    others = [name for name in names if name not in KEYS]
    if len(others) == len(names):
        return resolve_actions(names, game)
    if others and others[0] in action_names(game):
        raise UserError(f"{others[0]!r} cannot be mixed with the plain actions ({', '.join(KEYS)})")
    if others:
        raise UserError(f"there is no action called {others[0]!r}{suggestion(others[0], list(KEYS))}")
    return [Key[name.upper()] for name in names]


@kernel
def uses_keys(brain: Brain) -> bool:
    return len(brain.actions) > 0 and brain.actions[0] >= _FIRST


@kernel
def hold_keys(me: Player, memory: Memory, last_weapon: int, command: Command) -> None:
    controls = memory.controls
    intent = memory.intent
    aim(command, me.pitch + FULL_TURN * controls[Key.LOOK], me.yaw + FULL_TURN * controls[Key.TURN])
    command.forward = int(FULL_MOVE * controls[Key.FORWARD])
    command.right = int(FULL_MOVE * controls[Key.RIGHT])
    command.up = int(FULL_MOVE * controls[Key.UP])
    asked = min(int(WEAPON_SLOTS * controls[Key.WEAPON] + 0.5), WEAPON_SLOTS - 1)
    if asked > 0 and is_loaded(me, asked):
        intent.weapon = asked
    elif is_loaded(me, last_weapon):
        intent.weapon = last_weapon
    command.fire = controls[Key.FIRE] > 0.0 and not me.flags & JUST_SPAWNED
    command.weapon = intent.weapon
