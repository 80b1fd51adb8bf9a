"""Reading the networks that neat-python's `export_network_json` writes."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from neurofrag.bots.bot import Bot, bot_from_dict
from neurofrag.errors import UserError
from neurofrag.files import read_json
from neurofrag.nets import Network
from neurofrag.schemas import Schema, validated

_Links = list[tuple[int, float]]

_SCALED = {  # our activation, and the factor on its sum
    "sigmoid": ("logistic", 5.0),
    "tanh": ("tanh", 2.5),
    "relu": ("relu", 1.0),
    "identity": ("identity", 1.0),
    "clamped": ("clamped", 1.0),
}
_RELU_SUMS = {  # sums of weight * relu(factor * z + shift), as (weight, factor, shift)
    "abs": [(1.0, 1.0, 0.0), (1.0, -1.0, 0.0)],
    "lelu": [(1.0, 1.0, 0.0), (-0.005, -1.0, 0.0)],
    "hat": [(1.0, 1.0, 1.0), (-2.0, 1.0, 0.0), (1.0, 1.0, -1.0)],
}
_SELECTING = ("product", "max", "min", "maxabs", "median")  # of a single link, these are that link


class _Lenient(Schema):
    """A part of an export, whose other keys are ignored."""

    model_config = ConfigDict(extra="ignore")


class _Function(_Lenient):
    name: str
    custom: bool = False


class _Node(_Lenient):
    id: int
    activation: _Function
    aggregation: _Function
    bias: float
    response: float


class _Connection(_Lenient):
    source: int = Field(alias="from")
    to: int
    weight: float
    enabled: bool = True


class _Topology(_Lenient):
    input_keys: list[int] = Field(min_length=1)
    output_keys: list[int] = Field(min_length=1)


class _Export(_Lenient):
    format_version: str
    network_type: str
    topology: _Topology
    nodes: list[_Node]
    connections: list[_Connection]


def is_export(data: Any) -> bool:
    """Return whether JSON data looks like one of neat-python's exported networks."""
    return isinstance(data, dict) and "network_type" in data


def load_neat_python(path: str | Path) -> Network:
    """Return the network in a file that neat-python exported."""
    return from_neat_python(read_json(Path(path)), path)


def from_neat_python(data: Any, source: object = "export") -> Network:
    """Return a network with an export's outputs, to the precision of 32-bit floats. Errors begin with `source`."""
    if not is_export(data):
        raise UserError(f"{source} is not a network exported by neat-python: it has no network_type")
    export = validated(_Export, data, source)
    if export.format_version.partition(".")[0] != "1":
        raise UserError(f"{source} has neat-python's format version {export.format_version!r}; only 1.x is known")
    if export.network_type not in ("feedforward", "recurrent"):
        raise UserError(f"{source}: {export.network_type!r} networks cannot be read, only feedforward and recurrent")
    try:
        return Network.from_dict(_Translation(export).network(), "the translated network")
    except UserError as error:
        raise UserError(f"{source}: {error}") from None


def bot_from_neat_python(data: Any, source: object = "export") -> Bot:
    """Return a deathmatch bot, from an export whose metadata lists its `sensors` and `actions`."""
    network = from_neat_python(data, source)
    metadata = data.get("metadata")
    if not (isinstance(metadata, dict) and {"sensors", "actions"} <= metadata.keys()):
        raise UserError(f"{source} can become a bot only if its metadata lists its `sensors` and `actions`")
    blank = Bot("imported", "deathmatch", network=network, origin={"from": "neat-python"})
    return bot_from_dict(blank.to_dict() | {key: metadata[key] for key in ("sensors", "actions")}, blank.name, source)


class _Translation:
    """The rewriting of an export's nodes as neurons, of which one node may need several."""

    def __init__(self, export: _Export) -> None:
        self.recurrent = export.network_type == "recurrent"
        self.outputs = export.topology.output_keys
        self.inputs = {key: index for index, key in enumerate(export.topology.input_keys)}
        self.nodes = {node.id: node for node in export.nodes if node.id not in self.inputs}
        if len(self.inputs) < len(export.topology.input_keys) or len({n.id for n in export.nodes}) < len(export.nodes):
            raise UserError("a node id is used twice")
        self.incoming: dict[int, _Links] = defaultdict(list)
        for link in export.connections:
            if link.enabled:
                self.incoming[link.to].append((link.source, link.weight))
        self.neurons: list[dict[str, Any]] = []

    def network(self) -> dict[str, Any]:
        """Return the data for `Network.from_dict`. A node that is mentioned but not listed stays at 0."""
        sources = {key: [each for each, _ in self.incoming[key] if each in self.nodes] for key in self.nodes}
        values = dict(self.inputs)
        delays = {}
        if self.recurrent:  # all its nodes read the last tick, so they read copies that are taken before any updates
            delays = {key: self._add_neuron("identity", 0.0, []) for key in sorted(set().union(*sources.values()))}
        try:
            order = list(self.nodes if self.recurrent else TopologicalSorter(sources).static_order())
        except CycleError as error:
            raise UserError(f"the feedforward network has a cycle through nodes {error.args[1]}") from None
        readable = self.inputs | delays if self.recurrent else values
        for key in order:
            values[key] = self._add_node(self.nodes[key], readable)
        for key, index in delays.items():
            self.neurons[index - len(self.inputs)]["links"] = [(values[key], 1.0)]
        outputs = [values[key] if key in values else self._add_neuron("identity", 0.0, []) for key in self.outputs]
        return {"inputs": len(self.inputs), "outputs": outputs, "neurons": self.neurons}

    def _add_neuron(self, activation: str, bias: float, links: _Links, factor: float = 1.0, shift: float = 0.0) -> int:
        """Add a neuron whose sum is multiplied by `factor` and then shifted, and return its value's index."""
        links = [(index, factor * weight) for index, weight in links]
        self.neurons.append({"activation": activation, "bias": factor * bias + shift, "links": links})
        return len(self.inputs) + len(self.neurons) - 1

    def _add_node(self, node: _Node, readable: dict[int, int]) -> int:
        """Add the neurons that compute a node, and return its value's index. `readable` maps node ids to indices."""
        incoming = self.incoming[node.id]
        activation = node.activation.name
        aggregation = node.aggregation.name
        if node.activation.custom or activation not in _SCALED | _RELU_SUMS:
            known = ", ".join([*_SCALED, *_RELU_SUMS])
            raise UserError(f"node {node.id} has the activation {activation!r}; only the built-in {known} can be read")
        linear = aggregation in ("sum", "mean") or (aggregation in _SELECTING and len(incoming) <= 1)
        if node.aggregation.custom or not linear:
            raise UserError(f"node {node.id} has the aggregation {aggregation!r}; only sum and mean can be read")
        gain = node.response / (max(len(incoming), 1) if aggregation == "mean" else 1)
        bias = node.bias + (node.response if aggregation == "product" and not incoming else 0.0)
        links = [(readable[key], gain * weight) for key, weight in incoming if key in readable]
        if activation in _SCALED:
            ours, factor = _SCALED[activation]
            return self._add_neuron(ours, bias, links, factor)
        terms = [(self._add_neuron("relu", bias, links, *line), weight) for weight, *line in _RELU_SUMS[activation]]
        return self._add_neuron("identity", 0.0, terms)
