"""Balancing two poles on a cart, as in Stanley and Miikkulainen (2002) and their reference code."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from neurofrag.compiled import Struct, Table, as_array, kernel
from neurofrag.evolve.tasks.runs import check_shape
from neurofrag.nets import FlatNetwork, Network, activate

SUCCESS_STEPS = 100_000
SHORT_STEPS = 1_000
STARTS_NEEDED = 200  # of 625

_GRAVITY = -9.8
_CART_MASS = 1.0
_MASSES = (0.1, 0.01)
_HALF_LENGTHS = (0.5, 0.05)
_HINGE_FRICTION = 2e-6
_MAX_FORCE = 10.0
_TRACK = 2.4
_MAX_ANGLE = math.radians(36)
_TIME_STEP = 0.01  # two to each activation
_INPUT_SCALES = (4.8, 2.0, 0.52, 2.0, 0.52, 2.0)
_DAMPING_STEPS = 100
_START_RANGES = (2.16, 1.35, math.radians(3.6), math.radians(8.6))
_START_FRACTIONS = (0.05, 0.25, 0.5, 0.75, 0.95)

_Reals = NDArray[np.float64]


class _Trial(Struct):
    """A network that is being tried, with its values."""

    net: FlatNetwork
    values: Table[float]
    motion: Annotated[Table[float], _DAMPING_STEPS]  # how far from rest each of the latest steps was, in a ring


@dataclass(frozen=True)
class DoublePole:
    """The task of balancing two poles on a cart. The network's output, in (0, 1), is the force.

    With velocities, the score is the steps survived, and 100,000 solve the task. Without, it is Gruau's damping fitness
    over 1,000 steps. A champion must then last 100,000 steps, and 1,000 steps from 200 of 625 other starts.
    """

    velocities: bool = True
    tilt: float = 0.07  # radians, of the long pole at the start, as in the code; the paper says 1 degree
    outputs = 1

    @property
    def inputs(self) -> int:
        return 6 if self.velocities else 3

    @property
    def recurrent(self) -> bool:
        return not self.velocities

    def evaluate(self, network: Network) -> tuple[float, bool]:
        if self.velocities:
            steps, _ = self.balance(network, SUCCESS_STEPS)
            return steps, steps == SUCCESS_STEPS
        steps, motion = self.balance(network, SHORT_STEPS)
        damping = 0.75 / max(motion, 1e-30) if steps >= _DAMPING_STEPS else 0.0
        return 0.1 * steps / SHORT_STEPS + 0.9 * damping, False

    def passes(self, champion: Network) -> bool:
        return (
            not self.velocities
            and self.balance(champion, SUCCESS_STEPS)[0] == SUCCESS_STEPS
            and self.generalisation(champion) >= STARTS_NEEDED
        )

    def generalisation(self, network: Network) -> int:
        """Return from how many of the 625 starts the network lasts 1,000 steps."""
        axes = [[(2 * fraction - 1) * reach for fraction in _START_FRACTIONS] for reach in _START_RANGES]
        starts = itertools.product(*axes)
        return sum(self.balance(network, SHORT_STEPS, start)[0] == SHORT_STEPS for start in starts)

    def balance(self, network: Network, limit: int, start: Sequence[float] | None = None) -> tuple[int, float]:
        """Return the steps survived, up to `limit`, and the sum of |x| + |x'| + |a| + |a'| over the last 100.

        `start` is x, x', a and a': the cart's position and the long pole's angle, with their velocities.
        """
        check_shape(self, network)
        trial = _Trial(net=network.flat, values=np.zeros(network.size, np.float32))
        work = np.zeros((4, 6))
        work[0, :4] = (0.0, 0.0, self.tilt, 0.0) if start is None else start
        return _balance(trial, work, limit), float(as_array(trial.motion).sum())


@kernel
def _balance(trial: _Trial, work: _Reals, limit: int) -> int:
    """Let the network push the cart, and return the steps that it survives, up to `limit`.

    `work[0]` is the position and velocity of the cart and of each pole. The other rows are scratch.
    """
    net = trial.net
    values = trial.values
    state = work[0]
    stride = 6 // net.inputs
    for step in range(limit):
        for i in range(net.inputs):
            values[i] = state[i * stride] / _INPUT_SCALES[i * stride]
        activate(net, values)
        force = _MAX_FORCE * (2.0 * min(max(values[net.outputs[0]], 0.0), 1.0) - 1.0)
        for _ in range(2):
            _runge_kutta(work, force)
        if abs(state[0]) > _TRACK or abs(state[2]) > _MAX_ANGLE or abs(state[4]) > _MAX_ANGLE:
            return step
        trial.motion[step % _DAMPING_STEPS] = abs(state[0]) + abs(state[1]) + abs(state[2]) + abs(state[3])
    return limit


@kernel
def _runge_kutta(work: _Reals, force: float) -> None:
    """Advance the state in `work[0]` by one time step, by the fourth-order Runge-Kutta method."""
    state = work[0]
    probe = work[1]
    slope = work[2]
    total = work[3]
    for i in range(6):
        probe[i] = state[i]
        total[i] = 0.0
    for stage in range(4):
        _derivative(probe, force, slope)
        for i in range(6):
            total[i] += slope[i] * (1.0 if stage == 0 or stage == 3 else 2.0)
            probe[i] = state[i] + slope[i] * _TIME_STEP * (0.5 if stage < 2 else 1.0)
    for i in range(6):
        state[i] += total[i] * (_TIME_STEP / 6.0)


@kernel
def _derivative(state: _Reals, force: float, slope: _Reals) -> None:
    """Write the state's rate of change to `slope`."""
    mass = _CART_MASS
    for pole in range(2):
        m = _MASSES[pole]
        length = _HALF_LENGTHS[pole]
        at = 2 + 2 * pole
        sin = math.sin(state[at])
        cos = math.cos(state[at])
        angular_speed = state[at + 1]
        fall = _HINGE_FRICTION / (m * length) * angular_speed + _GRAVITY * sin
        force += m * length * angular_speed * angular_speed * sin + 0.75 * m * cos * fall
        mass += m * (1.0 - 0.75 * cos * cos)
        slope[at] = cos  # these two are held here until the cart's acceleration is known
        slope[at + 1] = fall
    slope[0] = state[1]
    slope[1] = force / mass
    for pole in range(2):
        at = 2 + 2 * pole
        slope[at + 1] = -0.75 / _HALF_LENGTHS[pole] * (slope[1] * slope[at] + slope[at + 1])
        slope[at] = state[at + 1]
