"""The Intent: a turn, a motion and a weapon, from which a Command's keys follow."""

from neurofrag.bots.navigation.steering import Motion, press_keys
from neurofrag.compiled import Struct, kernel
from neurofrag.compiled.vectors import clamp
from neurofrag.game.command import Command, aim
from neurofrag.game.level import Level
from neurofrag.game.scene import JUST_SPAWNED
from neurofrag.game.view import View


class Intent(Struct):
    """What a controller wants this tick."""

    turn: float  # degrees to the left
    look: float  # degrees down
    motion: Motion
    fire: bool
    weapon: int
    give_up: bool


@kernel
def write_command(intent: Intent, view: View, command: Command) -> None:
    """Fill in the command that carries out an intent."""
    me = view.me
    turn = clamp(intent.turn, -view.max_turn, view.max_turn)  # so that the keys suit the turn that is made
    aim(command, me.pitch + intent.look, me.yaw + turn)
    press_keys(command, me, me.yaw + turn, intent.motion)
    command.fire = intent.fire and not me.flags & JUST_SPAWNED
    command.weapon = intent.weapon
    command.give_up = intent.give_up


@kernel
def ask_to_respawn(level: Level, view: View, command: Command) -> None:
    """Fill in a dead player's command. Firing asks for a new life."""
    aim(command, view.me.pitch, view.me.yaw)
    command.fire = True
    command.weapon = level.rules.first_weapon
