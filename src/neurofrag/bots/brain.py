"""A bot as kernels see it: the Brain, which never changes, and its Memory."""

from enum import IntEnum
from typing import Annotated

from neurofrag.bots.goals import Beliefs, Desires
from neurofrag.bots.navigation.follow import Route
from neurofrag.bots.navigation.steering import Motion
from neurofrag.bots.neuralbot.state import Recall, Wiring
from neurofrag.bots.tracking import Track
from neurofrag.bots.ut2.state import Manner, Thoughts
from neurofrag.compiled import Rng, Struct, Table
from neurofrag.nets import FlatNetwork

MAX_VALUES = 2048  # a network's inputs and neurons together
MAX_READINGS = 256
MAX_CONTROLS = 128


class Controller(IntEnum):
    RANDOM = 0
    SCRIPTED = 1
    EXPERT = 2
    DEATHMATCH = 3
    NEURALBOT = 4
    AVOIDANCE = 5
    UT2 = 6
    PERSON = 7  # its commands come from outside


class Ray(Struct):
    """A range finder, in degrees from the view's yaw and from level."""

    yaw: float
    pitch: float
    reach: float


class Brain(Struct):
    controller: int
    network: FlatNetwork
    sensors: Table[int]  # which reading feeds each input
    rays: Table[Ray]  # their readings follow the named ones
    actions: Table[int]  # which control each output sets
    neuralbot: Wiring
    ut2: Manner
    top_turn: float  # of an avoidance bot, in degrees a second


class Intent(Struct):
    """What a controller wants this tick."""

    turn: float  # degrees to the left
    look: float  # degrees down
    motion: Motion
    fire: bool
    human: bool  # the judging gun's verdict
    weapon: int


class Memory(Struct):
    rng: Rng
    lives: int  # of the body, when it last thought
    sway: float  # -1 or 1, changing at random
    sway_until: int
    jink: float  # likewise, but faster
    jink_until: int
    intent: Intent
    track: Track
    desires: Desires
    route: Route
    beliefs: Beliefs
    neuralbot: Recall
    ut2: Thoughts
    readings: Annotated[Table[float], MAX_READINGS]
    controls: Annotated[Table[float], MAX_CONTROLS]
    values: Annotated[Table[float], MAX_VALUES]
