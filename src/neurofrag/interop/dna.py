"""Neuralbot's population file, `.dna`, in the original layout."""

import itertools
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neurofrag.bots import Bot
from neurofrag.bots.controllers.neuralbot.inputs import INPUT_NAMES
from neurofrag.bots.controllers.neuralbot.layout import MAX_LAYERS, WIDTH, layer_sizes
from neurofrag.bots.controllers.neuralbot.outputs import OUTPUT_NAMES
from neurofrag.bots.controllers.neuralbot.settings import LIMITS, NeuralbotSettings
from neurofrag.errors import UserError
from neurofrag.evolve.layers import Layers
from neurofrag.evolve.settings import LayerSettings
from neurofrag.files import read_bytes, write_atomic
from neurofrag.outputs import kind_beginning

VERSION = 5.5
DNA_FILE = kind_beginning("a Neuralbot population", rb".{8}.\0\0\0.\0\0\0...[?@]")  # layers, width, a version
_ABSENT = 666.0
_HEADER = struct.Struct("<4i3fi")
_NEURON = struct.pack("<16xi4x", 14)  # all zero, with the rule that means none
_MAX_BYTES = 64 << 20
_MAX_COUNT = (1 << 31) - 1  # where a counter in the header stops


@dataclass
class Dna:
    """The contents of a `.dna` file: a population's weights, and its GA's counters."""

    layers: int
    hidden: int
    weights: NDArray[np.float32]  # [brain, gene]; genes run by layer, source and destination
    present: NDArray[np.bool_]
    generation: int = 0
    structure_generation: int = 0
    mutant_successes: int = 0
    mutant_failures: int = 0
    version: float = VERSION

    def save(self, path: Path) -> None:
        counters = self.generation, self.structure_generation, self.mutant_successes, self.mutant_failures
        main, structure, successes, failures = (min(count, _MAX_COUNT) for count in counters)
        parts = [
            _HEADER.pack(main, structure, self.layers, self.hidden, VERSION, successes, failures, len(self.weights))
        ]
        for genes in np.where(self.present, self.weights, _ABSENT).astype("<f4"):
            parts += [struct.pack("<i", len(genes)), genes.tobytes()]
        neurons = len(self.weights) * sum(layer_sizes(self.layers, self.hidden))
        write_atomic(path, b"".join([*parts, struct.pack("<i", len(_NEURON)), _NEURON * neurons]))

    def bot(self, brain: int, name: str, rules: str = "quake2", /, **settings: Any) -> Bot:
        """Return a bot of one brain, counted from 0, with any `NeuralbotSettings`."""
        if not 0 <= brain < len(self.weights):
            raise UserError(f"{name} has {len(self.weights)} brains, so there is no number {brain + 1}")
        hidden = tuple(layer_sizes(self.layers, self.hidden)[1:-1])
        shape = LayerSettings(hidden=hidden, bias=False, hidden_activation="logistic", output_activation="logistic")
        return Bot(
            name,
            "neuralbot",
            rules,
            LIMITS,
            sensors=INPUT_NAMES,
            actions=OUTPUT_NAMES,
            network=Layers(WIDTH, WIDTH, shape).network(self.weights[brain] * self.present[brain]),
            origin={"generations": self.generation},
            settings=NeuralbotSettings(**settings | {"layers": self.layers, "hidden": self.hidden}).model_dump(),
        )


def read_dna(path: Path) -> Dna:
    data = read_bytes(path, _MAX_BYTES)
    if len(data) < _HEADER.size:
        raise UserError(f"{path} is cut short: it has no whole header")
    generation, structure, layers, hidden, version, successes, failures, brains = _HEADER.unpack_from(data)
    sound = 1 <= layers <= MAX_LAYERS and 1 <= hidden <= WIDTH and brains > 0 and min(generation, structure) >= 0
    if not (sound and 0 <= successes < 1e12 and 0 <= failures < 1e12):
        raise UserError(
            f"{path} is not a .dna file: it claims {brains} brains of {layers} layers and {hidden} hidden neurons"
        )
    sizes = layer_sizes(layers, hidden)
    record = np.dtype([("count", "<i4"), ("genes", "<f4", sum(a * b for a, b in itertools.pairwise(sizes)))])
    end = _HEADER.size + brains * record.itemsize
    ours = data[end : end + 4] == struct.pack("<i", len(_NEURON))  # another record size means only weights
    if len(data) < (needed := end + 4 + ours * brains * sum(sizes) * len(_NEURON)):
        raise UserError(f"{path} is cut short: its {brains} brains need {needed:,} bytes, but it has {len(data):,}")
    records = np.frombuffer(data, record, brains, _HEADER.size)
    if (records["count"] != records["genes"].shape[1]).any() or not (np.abs(records["genes"]) <= 1e6).all():
        raise UserError(f"{path} is damaged: its weights are not numbers that fit its layers")
    present = records["genes"] != _ABSENT
    weights = records["genes"] * present
    return Dna(layers, hidden, weights, present, generation, structure, int(successes), int(failures), version)
