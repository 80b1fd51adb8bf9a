"""A network as an ONNX model of one tick, for game engines and other runtimes."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from neurofrag import __version__
from neurofrag.errors import UserError, install_hint
from neurofrag.files import write_atomic
from neurofrag.nets import Network
from neurofrag.nets.flat import MAX_VALUE, SIGMOID_SLOPE
from neurofrag.outputs import kind_beginning

ONNX_FILE = kind_beginning("one of neurofrag's ONNX models", rb"\x08.\x12\x09neurofrag")  # its producer's name
OPSET = 13  # Unity Sentis 2.1 reads up to 15
_IR_VERSION = 7  # the one that came with that opset
_OPERATORS = {
    "softsign": "Softsign",
    "relu": "Relu",
    "sigmoid": "Sigmoid",
    "logistic": "Sigmoid",
    "tanh": "Tanh",
    "clamped": "Identity",  # the sum is clipped to 1 instead of MAX_VALUE
    "identity": "Identity",
}


class _Graph:
    """An ONNX graph under construction. Its tensors are known by their names."""

    def __init__(self, onnx: Any) -> None:
        self.onnx = onnx
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, values: Any, dtype: Any = np.float32) -> str:
        """Add a constant tensor, and return its name."""
        name = f"constant_{len(self.constants)}"
        self.constants.append(self.onnx.numpy_helper.from_array(np.asarray(values, dtype), name))
        return name

    def add(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        """Add a node, and return its output's name."""
        output = output or f"{operator.lower()}_{len(self.nodes)}"
        self.nodes.append(self.onnx.helper.make_node(operator, inputs, [output], **attributes))
        return output

    def columns(self, table: str, indices: Sequence[int], output: str = "") -> str:
        """Add a node that selects these columns of a tensor, and return its output's name."""
        return self.add("Gather", table, self.constant(indices, np.int64), output=output, axis=1)

    def port(self, name: str, width: int) -> Any:
        """Return the description of one of the model's inputs or outputs."""
        return self.onnx.helper.make_tensor_value_info(name, self.onnx.TensorProto.FLOAT, ["batch", width])

    def layer(self, values: str, weights: list[dict[int, float]], biases: list[float], activation: str) -> str:
        """Add neurons that read only `values`, each with its weights by column, and return their output's name."""
        sources = sorted(set().union(*weights)) or [0]
        matrix = [[incoming.get(source, 0.0) for incoming in weights] for source in sources]
        total = self.add("MatMul", self.columns(values, sources), self.constant(matrix))
        total = self.add("Add", total, self.constant(biases))
        limit = 1.0 if activation == "clamped" else MAX_VALUE
        total = self.add("Clip", total, self.constant(-limit), self.constant(limit))
        if activation == "sigmoid":
            total = self.add("Mul", total, self.constant(SIGMOID_SLOPE))
        return self.add(_OPERATORS[activation], total)


def to_onnx(network: Network, sensors: Sequence[str] = (), actions: Sequence[str] = ()) -> Any:
    """Return an `onnx.ModelProto` from `sensors` to `actions`, both [batch, n].

    A recurrent network also takes `state`, zeros at first, and gives `next_state`.
    """
    try:
        import onnx
    except ImportError:
        raise UserError(f"writing ONNX needs an extra. {install_hint('neurofrag[onnx]')}") from None

    incoming = defaultdict(list)
    for source, target, weight in network.links():
        incoming[target].append((source, weight))
    remembered = sorted({source for source, target, _ in network.links() if source >= target})
    depths = dict.fromkeys(range(network.inputs), 0)
    layers = defaultdict(list)
    for index, activation, bias in network.neurons():
        depths[index] = 1 + max((depths[source] for source, _ in incoming[index] if source < index), default=0)
        layers[depths[index], activation].append((index, bias))

    # `values` gains a column for each sensor, each remembered neuron, and then each neuron as it is computed.
    graph = _Graph(onnx)
    values = graph.add("Concat", "sensors", "state", axis=1) if remembered else "sensors"
    now = {index: index for index in range(network.inputs)}
    before = {index: column for column, index in enumerate(remembered, network.inputs)}
    for (_, activation), neurons in sorted(layers.items()):
        weights: list[dict[int, float]] = [defaultdict(float) for _ in neurons]
        for row, (index, _) in zip(weights, neurons, strict=True):
            for source, weight in incoming[index]:
                row[now[source] if source < index else before[source]] += weight
            now[index] = len(now) + len(before)
        layer = graph.layer(values, weights, [bias for _, bias in neurons], activation)
        values = graph.add("Concat", values, layer, axis=1)

    graph.columns(values, [now[index] for index in network.output_indices], "actions")
    inputs = [graph.port("sensors", network.inputs)]
    outputs = [graph.port("actions", network.outputs)]
    if remembered:
        graph.columns(values, [now[index] for index in remembered], "next_state")
        inputs.append(graph.port("state", len(remembered)))
        outputs.append(graph.port("next_state", len(remembered)))
    model = onnx.helper.make_model(
        onnx.helper.make_graph(graph.nodes, "network", inputs, outputs, graph.constants),
        opset_imports=[onnx.helper.make_opsetid("", OPSET)],
        ir_version=_IR_VERSION,
        producer_name="neurofrag",
        producer_version=__version__,
    )
    onnx.helper.set_model_props(model, {"sensors": json.dumps(list(sensors)), "actions": json.dumps(list(actions))})
    return model


def save_onnx(path: str | Path, network: Network, sensors: Sequence[str] = (), actions: Sequence[str] = ()) -> None:
    """Write the model of `to_onnx` to a file."""
    write_atomic(Path(path), to_onnx(network, sensors, actions).SerializeToString())
