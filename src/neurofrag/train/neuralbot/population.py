"""The population's genes, and their way to and from `.dna` files and bots."""

from typing import Any

import numpy as np

from neurofrag.bots import Bot
from neurofrag.bots.controllers.neuralbot.layout import RULE_TERMS, WIDTH, layer_sizes
from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve import SteadyStateGa
from neurofrag.interop.dna import Dna
from neurofrag.interop.nb_ini import NbIni


class NeuralbotPopulation:
    """The genes of every bot in a Neuralbot game.

    With plasticity, the Hebbian rules are the weights of four more inputs, so they breed like any other gene.
    """

    def __init__(self, ini: NbIni, seed: int, state: dict[str, Any] | None = None, source: object = "") -> None:
        self.layers = ini.synapse_layers
        self.hidden = ini.hidden_neurons
        terms = RULE_TERMS * (ini.plasticity_x1000000 > 0)
        second = layer_sizes(self.layers, self.hidden)[1]
        self.ga = SteadyStateGa(WIDTH + terms, WIDTH, ini.num_bots, seed, **ini.ga_settings())
        if ini.zap:
            self.ga.weights[:] = 0
        if state:
            fresh = self.ga
            self.ga = SteadyStateGa.from_state(state, source)
            if (self.ga.size, self.ga.layers) != (fresh.size, fresh.layers):
                raise UserError(f"{source}: its population does not have the shape that its settings give")
        self._is_rule = np.zeros(self.ga.layers.genes, bool)
        self._is_rule[WIDTH * second : (WIDTH + terms) * second] = True

    def expressed(self, slot: int) -> tuple[Array, Array]:
        """Return one bot's weights, with 0 for absent synapses, and its Hebbian rules."""
        genes = self.ga.weights[slot] * self.ga.present[slot]
        return genes[~self._is_rule], genes[self._is_rule]

    def dna(self) -> Dna:
        """Return the population as a `.dna` file holds it, which is without the Hebbian rules."""
        ga = self.ga
        own = ~self._is_rule
        counts = ga.generation, ga.structure_generation, ga.mutant_successes, ga.mutant_failures
        return Dna(self.layers, self.hidden, ga.weights[:, own], ga.present[:, own], *counts)

    def bot(self, slot: int, name: str, rules: str, settings: dict[str, Any]) -> Bot:
        """Return one member as a bot."""
        return self.dna().bot(slot, name, rules, **settings | {"rules": self.expressed(slot)[1].tolist()})

    def take(self, dna: Dna) -> None:
        """Fill slots in order from a file, with its counts. Where layers differ in size, take what overlaps."""
        theirs = layer_sizes(dna.layers, dna.hidden)
        start = 0
        ga = self.ga
        count = min(self.ga.size, len(dna.weights))
        for layer, places in enumerate(ga.layers.blocks(np.arange(ga.layers.genes))[: dna.layers]):
            block = start + np.arange(theirs[layer] * theirs[layer + 1]).reshape(theirs[layer], -1)
            rows, columns = np.minimum(block.shape, places.shape)
            for ours, given in [(ga.weights, dna.weights), (ga.present, dna.present)]:
                ours[:count, places[:rows, :columns].ravel()] = given[:count, block[:rows, :columns].ravel()]
            start += block.size
        ga.generation = dna.generation
        ga.structure_generation = dna.structure_generation
        ga.mutant_successes = dna.mutant_successes
        ga.mutant_failures = dna.mutant_failures


def untrained_bots(ini: NbIni, seed: int, rules: str) -> list[Bot]:
    """Return a population's worth of bots with random weights, and no Hebbian rules."""
    dna = NeuralbotPopulation(ini.model_copy(update={"zap": 0}), seed).dna()
    return [dna.bot(slot, "untrained", rules, **ini.bot_settings()) for slot in range(ini.num_bots)]
