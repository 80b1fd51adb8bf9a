"""A network as a Python object, and as JSON data."""

import itertools
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field, model_validator

from neurofrag.compiled import Array, Struct, Table, as_array, kernel
from neurofrag.errors import UserError
from neurofrag.nets.flat import Activation, ActivationName, FlatNetwork, Link, Neuron, activate
from neurofrag.nets.layers import dense_layers
from neurofrag.schemas import Schema, validated

MAX_INPUTS = 1 << 20

_Index = Annotated[int, Field(ge=0)]
_Weight = Annotated[float, Field(ge=-1e30, le=1e30, strict=True)]


class _NeuronData(Schema):
    activation: ActivationName
    bias: _Weight
    links: list[tuple[_Index, _Weight]]


class _NetworkData(Schema):
    inputs: int = Field(ge=1, le=MAX_INPUTS)
    outputs: list[_Index] = Field(min_length=1)
    neurons: list[_NeuronData]

    @model_validator(mode="after")
    def _check_indices(self) -> Self:
        size = self.inputs + len(self.neurons)
        if max(self.outputs) >= size:
            raise ValueError(f"an output reads value {max(self.outputs)}, but the last is {size - 1}")
        for number, neuron in enumerate(self.neurons, 1):
            for source, _ in neuron.links:
                if source >= size:
                    raise ValueError(f"neurons[{number}] reads value {source}, but the last is {size - 1}")
        return self


class _Running(Struct):
    """A network together with its values."""

    net: FlatNetwork
    values: Table[float]


@kernel
def _tick(running: _Running) -> None:
    activate(running.net, running.values)


@kernel
def _run(running: _Running, rows: NDArray[np.float32], results: NDArray[np.float32]) -> None:
    """Activate the network on each row in turn, and write its outputs to `results`."""
    net = running.net
    values = running.values
    for row in range(len(rows)):
        for i in range(net.inputs):
            values[i] = rows[row, i]
        activate(net, values)
        for k in range(results.shape[1]):
            results[row, k] = values[net.outputs[k]]


class Network:
    """A network with a state of its own. Values are numbered inputs first, then neurons in update order.

    The constructor trusts its arrays, of `Neuron.dtype`, `Link.dtype` and int32. `from_dict` checks its data.
    """

    def __init__(self, inputs: int, neurons: Array, links: Array, outputs: NDArray[np.int32]) -> None:
        self._inputs = inputs
        self._neurons = neurons
        self._links = links
        self._outputs = outputs

    @property
    def inputs(self) -> int:
        """The number of inputs."""
        return self._inputs

    @property
    def outputs(self) -> int:
        """The number of outputs."""
        return len(self._outputs)

    @property
    def size(self) -> int:
        """The number of values: one for each input and one for each neuron."""
        return self._inputs + len(self._neurons)

    @property
    def output_indices(self) -> list[int]:
        """The index of the value that each output reads."""
        return [int(index) for index in self._outputs]

    @cached_property
    def flat(self) -> FlatNetwork:
        """This network in the form that kernels run."""
        return FlatNetwork(
            inputs=self._inputs,
            neuron_count=len(self._neurons),
            neurons=self._neurons,
            links=self._links,
            outputs=self._outputs,
            **dense_layers(self._inputs, self._neurons, self._links),
        )

    @cached_property
    def _running(self) -> _Running:
        return _Running(net=self.flat, values=np.zeros(self.size, np.float32))

    @cached_property
    def _values(self) -> NDArray[np.float32]:
        return as_array(self._running.values)

    def neurons(self) -> list[tuple[int, ActivationName, float]]:
        """Return the value index, activation and bias of each neuron."""
        rows = enumerate(self._neurons.tolist(), self._inputs)
        names: Any = [activation.name.lower() for activation in Activation]
        return [(index, names[activation], bias) for index, (_, bias, activation) in rows]

    def links(self) -> list[tuple[int, int, float]]:
        """Return the source value index, target value index and weight of each link."""
        targets = np.repeat(np.arange(self._inputs, self.size), np.diff(self._neurons["end"], prepend=0))
        rows = zip(self._links.tolist(), targets.tolist(), strict=True)
        return [(source, target, weight) for (source, weight), target in rows]

    @property
    def link_table(self) -> Array:
        """The links, as an array of `Link.dtype` that must not be changed."""
        return self._links

    def reset(self) -> None:
        """Forget all earlier ticks."""
        self._values.fill(0.0)

    def activate(self, inputs: Sequence[float] | Array) -> list[float]:
        """Run the network for one tick, and return its outputs."""
        values = self._values
        try:
            if len(inputs) != self._inputs:
                raise ValueError(f"got {len(inputs)}")
            values[: self._inputs] = inputs
        except (TypeError, ValueError) as error:
            raise UserError(f"the network takes {self._inputs} numbers as inputs: {error}") from None
        _tick(self._running)
        outputs: list[float] = values.take(self._outputs).tolist()
        return outputs

    def activate_many(self, rows: ArrayLike) -> NDArray[np.float32]:
        """Run `activate` on each row in turn, in one compiled call, and return a row of outputs for each."""
        try:
            table = np.require(rows, np.float32, ["C", "W"])
            if table.shape[1:] != (self._inputs,):
                raise ValueError(f"got the shape {table.shape}")
        except (TypeError, ValueError) as error:
            raise UserError(f"the network takes rows of {self._inputs} numbers: {error}") from None
        results = np.empty((len(table), self.outputs), np.float32)
        _run(self._running, table, results)
        return results

    def to_dict(self) -> dict[str, Any]:
        """Return the network as JSON data, in which a neuron's links are [source value index, weight]."""
        links = list(map(list, zip(self._links["source"].tolist(), _shortest(self._links["weight"]), strict=True)))
        spans = itertools.pairwise([0, *self._neurons["end"].tolist()])
        biases = _shortest(self._neurons["bias"])
        neurons = [
            {"activation": activation, "bias": bias, "links": links[start:end]}
            for (_, activation, _), bias, (start, end) in zip(self.neurons(), biases, spans, strict=True)
        ]
        return {"inputs": self._inputs, "outputs": self.output_indices, "neurons": neurons}

    @classmethod
    def from_dict(cls, data: Any, source: object = "network") -> Self:
        """Return the network that `to_dict` made this data from. Errors begin with `source`."""
        checked = validated(_NetworkData, data, source)
        neurons = []
        links = []
        for neuron in checked.neurons:
            links += neuron.links
            neurons.append((len(links), neuron.bias, Activation[neuron.activation.upper()]))
        return cls(
            checked.inputs,
            np.array(neurons, Neuron.dtype),
            np.array(links, Link.dtype),
            np.array(checked.outputs, np.int32),
        )

    @classmethod
    def from_weights(cls, weights: ArrayLike, biases: ArrayLike = 0.0, activation: ActivationName = "tanh") -> Self:
        """Return a network of one layer, from a row of weights for each output."""
        try:
            matrix = np.array(weights, np.float32)
            outputs, inputs = matrix.shape
            neurons = np.zeros(outputs, Neuron.dtype)
            neurons["bias"] = biases
            neurons["activation"] = Activation[activation.upper()]
            if not (matrix.size and np.isfinite(matrix).all() and np.isfinite(neurons["bias"]).all()):
                raise ValueError("they must be finite")
        except (TypeError, ValueError, KeyError, AttributeError) as error:
            wanted = "a row of weights for each output, a bias for each, and an activation"
            raise UserError(f"from_weights takes {wanted}: {error}") from None
        neurons["end"] = np.count_nonzero(matrix, axis=1).cumsum()
        links = np.zeros(neurons["end"][-1], Link.dtype)
        links["source"] = matrix.nonzero()[1]
        links["weight"] = matrix[matrix != 0]
        return cls(inputs, neurons, links, np.arange(inputs, inputs + outputs, dtype=np.int32))

    def __reduce__(self) -> tuple[Any, ...]:
        """Leave the values out, so that copies, and networks sent to other processes, start reset."""
        return type(self), (self._inputs, self._neurons, self._links, self._outputs)

    def _repr_html_(self) -> str | None:
        from neurofrag.nets.diagram import network_in_notebook  # Matplotlib is slow to import

        return network_in_notebook(self)

    def __repr__(self) -> str:
        counts = f"{len(self._neurons)} neurons, {len(self._links)} links"
        return f"<Network of {self._inputs} inputs, {self.outputs} outputs, {counts}>"


def _shortest(values: NDArray[np.float32]) -> list[float]:
    """Return the shortest decimal that reads back as each of these 32-bit floats."""
    short = np.array(list(map(float, values.astype("S").tolist())))
    exact = np.where(short.astype(np.float32) == values, short, values)
    return list((exact + 0.0).tolist())  # no negative zero
