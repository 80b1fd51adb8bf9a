"""Making copies of a network in which some parts no longer work."""

from collections.abc import Mapping, Sequence
from typing import Any

from neurofrag.nets.network import Network


def with_inputs_held(network: Network, values: Mapping[int, float]) -> Network:
    """Return a copy that acts as if these inputs always had these values."""
    data = network.to_dict()
    for neuron in data["neurons"]:
        neuron["bias"] += sum(weight * values[source] for source, weight in neuron["links"] if source in values)
        neuron["links"] = [link for link in neuron["links"] if link[0] not in values]
    data["outputs"] = [_constant(data, values[index]) if index in values else index for index in data["outputs"]]
    return Network.from_dict(data)


def with_outputs_held(network: Network, values: Mapping[int, float]) -> Network:
    """Return a copy in which the outputs with these numbers always give these values."""
    data = network.to_dict()
    for number, value in values.items():
        data["outputs"][number] = _constant(data, value)
    return Network.from_dict(data)


def with_outputs(network: Network, numbers: Sequence[int]) -> Network:
    """Return a copy that has only the outputs with these numbers."""
    return Network.from_dict(network.to_dict() | {"outputs": [network.output_indices[number] for number in numbers]})


def without_recurrence(network: Network) -> Network:
    """Return a copy without the links that read the last tick."""
    data = network.to_dict()
    for index, neuron in enumerate(data["neurons"], network.inputs):
        neuron["links"] = [link for link in neuron["links"] if link[0] < index]
    return Network.from_dict(data)


def _constant(data: dict[str, Any], value: float) -> int:
    """Add a neuron of a fixed value to a network's data, and return its value index."""
    data["neurons"].append({"activation": "identity", "bias": value, "links": []})
    return int(data["inputs"] + len(data["neurons"]) - 1)
