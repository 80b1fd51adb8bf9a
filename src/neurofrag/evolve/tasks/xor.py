"""Exclusive or."""

from neurofrag.evolve.tasks.runs import check_shape
from neurofrag.nets import Network

_CASES = [((0, 0), 0), ((0, 1), 1), ((1, 0), 1), ((1, 1), 0)]


class Xor:
    """The task of computing exclusive or.

    The score is (4 - total error) squared. It is solved when every output is on the right side of 0.5.
    """

    inputs = 2
    outputs = 1
    recurrent = False

    def evaluate(self, network: Network) -> tuple[float, bool]:
        check_shape(self, network)
        errors = 0.0
        solved = True
        for inputs, wanted in _CASES:
            network.reset()
            output = network.activate(inputs)[0]
            errors += abs(output - wanted)
            solved &= output > 0.5 if wanted else output < 0.5
        return max(4.0 - errors, 0.0) ** 2, solved

    def passes(self, champion: Network) -> bool:
        return False
