"""The parameters and state of the controllers that are steered from outside."""

from neurofrag.bots.core.actions import Choices, Controls
from neurofrag.bots.core.inputs import SensorParams
from neurofrag.bots.core.keys import KeyControls
from neurofrag.bots.core.knowledge import Knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.readings import Readings
from neurofrag.compiled import Struct, Table
from neurofrag.game.command import Command


class ExternalParams(Struct):
    sensors: SensorParams
    choices: Choices
    actions: Table[int]  # the control that each action sets
    plain_keys: bool  # whether those controls are keys, not named actions


class ExternalState(Struct):
    observation: Table[float]  # for Python to read: a value for each sensor
    action: Table[float]  # for Python to write: a value for each action
    readings: Readings
    controls: Controls
    keys: KeyControls
    memory: Memory
    knowledge: Knowledge


class PersonState(Struct):
    command: Command  # for Python to write
