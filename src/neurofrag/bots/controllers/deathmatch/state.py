"""The parameters and state of the `deathmatch` controller."""

from neurofrag.bots.core.actions import Choices, Controls
from neurofrag.bots.core.inputs import SensorParams
from neurofrag.bots.core.knowledge import Knowledge
from neurofrag.bots.core.memory import Memory
from neurofrag.bots.core.readings import Readings
from neurofrag.compiled import Struct, Table
from neurofrag.nets import FlatNetwork


class DeathmatchParams(Struct):
    sensors: SensorParams
    network: FlatNetwork
    choices: Choices
    actions: Table[int]  # the control that each output sets


class DeathmatchState(Struct):
    readings: Readings
    controls: Controls
    values: Table[float]  # of the network's inputs and neurons
    memory: Memory
    knowledge: Knowledge
