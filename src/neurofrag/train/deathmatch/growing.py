"""Giving a network further inputs, outputs, recurrent neurons and links, without changing what it does."""

from typing import Any

import numpy as np

from neurofrag.nets import Network
from neurofrag.train.deathmatch.recipe import BotDesign

_RETENTIONS = (0.6, 0.8, 0.9, 0.97)  # of a recurrent neuron's value from tick to tick: about 0.1 s to 2 s


def blank_network(inputs: int, outputs: int) -> Network:
    """Return a network with no links, whose outputs read 0."""
    return Network.from_weights(np.zeros((outputs, inputs)), activation="clamped")


def widened(network: Network, sensors: list[str], actions: list[str], design: BotDesign) -> Network:
    """Return the network of some of a design's sensors and actions as one of them all. New outputs read 0.

    They are softsign neurons, which have no clamp to get stuck in.
    """
    data = network.to_dict()
    inputs = len(design.sensors)
    moved = [design.sensors.index(name) for name in sensors] + list(range(inputs, inputs + len(data["neurons"])))
    neurons = [neuron | {"links": [[moved[s], w] for s, w in neuron["links"]]} for neuron in data["neurons"]]
    outputs = {name: moved[index] for name, index in zip(actions, data["outputs"], strict=True)}
    for name in design.actions:
        if name not in outputs:
            outputs[name] = inputs + len(neurons)
            neurons.append({"activation": "softsign", "bias": 0.0, "links": []})
    return Network.from_dict(
        {"inputs": inputs, "outputs": [outputs[name] for name in design.actions], "neurons": neurons}
    )


def recurrent_neurons(data: dict[str, Any]) -> dict[int, float]:
    """Return the value index of each hidden neuron that feeds itself, and the weight with which it does."""
    return {
        index: weight
        for index, neuron in enumerate(data["neurons"], data["inputs"])
        for source, weight in neuron["links"]
        if source == index and index not in data["outputs"]
    }


def add_memory(data: dict[str, Any], count: int) -> None:
    """Add hidden neurons that feed only themselves to a network's data, until it has this many."""
    for number in range(len(recurrent_neurons(data)), count):
        index = data["inputs"] + len(data["neurons"])
        retention = _RETENTIONS[number % len(_RETENTIONS)]
        data["neurons"].append({"activation": "clamped", "bias": 0.0, "links": [[index, retention]]})


def add_links(neuron: dict[str, Any], sources: set[int], spread: float, rng: np.random.Generator) -> None:
    """Give a neuron a link from each of these sources that it lacks, with a random weight of this spread."""
    missing = sorted(sources - {source for source, _ in neuron["links"]})
    neuron["links"] = sorted([*neuron["links"], *([source, spread * rng.normal()] for source in missing)])
