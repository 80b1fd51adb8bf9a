"""The plain actions: keys and mouse, with no navigation between them and the Command. Each takes -1 to 1."""

from enum import IntEnum
from typing import Annotated

from neurofrag.bots.core.intent import Intent
from neurofrag.bots.core.sensors import FULL_TURN
from neurofrag.compiled import Struct, Table, kernel
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.scene import JUST_SPAWNED, Player, is_loaded


class Key(IntEnum):
    """The place of each plain action in the KeyControls."""

    FORWARD = 0
    RIGHT = 1
    UP = 2
    TURN = 3
    LOOK = 4
    FIRE = 5
    WEAPON = 6


KEYS = tuple(key.name.lower() for key in Key)


class KeyControls(Struct):
    """The value of every plain action. One that a bot lacks stays 0."""

    values: Annotated[Table[float], len(Key)]


@kernel
def hold_keys(given: KeyControls, me: Player, intent: Intent, last_weapon: int, command: Command) -> None:
    """Fill in the command from the keys. Unless they ask for a loaded weapon, the last is kept while it has ammo."""
    keys = given.values
    aim(command, me.pitch + FULL_TURN * keys[Key.LOOK], me.yaw + FULL_TURN * keys[Key.TURN])
    command.forward = int(FULL_MOVE * keys[Key.FORWARD])
    command.right = int(FULL_MOVE * keys[Key.RIGHT])
    command.up = int(FULL_MOVE * keys[Key.UP])
    asked = min(int(WEAPON_SLOTS * keys[Key.WEAPON] + 0.5), WEAPON_SLOTS - 1)
    if asked > 0 and is_loaded(me, asked):
        intent.weapon = asked
    elif is_loaded(me, last_weapon):
        intent.weapon = last_weapon
    command.fire = keys[Key.FIRE] > 0.0 and not me.flags & JUST_SPAWNED
    command.weapon = intent.weapon
