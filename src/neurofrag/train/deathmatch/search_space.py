"""The genes that a phase's `refine` lets vary, and how far each is stepped."""

from fnmatch import fnmatchcase
from typing import NamedTuple

import numpy as np

from neurofrag.bots.core.inputs import OWN_PREFIX
from neurofrag.compiled import Array
from neurofrag.evolve.genes import Genes
from neurofrag.nets import Network
from neurofrag.train.deathmatch.growing import add_links, add_memory, recurrent_neurons
from neurofrag.train.deathmatch.recipe import BotDesign, Refinement, matches_any, memory_names

_NEGLIGIBLE_WEIGHT = 0.02  # of a link with the usual step or more
_USUAL_STEP = 0.2
_MEMORY_STREAM = (1 << 20) + 1  # apart from the run's own random streams
_NEW_SPREAD = 3.0  # of a new recurrent neuron's weights, in steps
_LEAST_LEAK = 0.02


class SearchSpace(NamedTuple):
    """A network's genes, with a step for each. Those whose step is 0 stay as they are."""

    genes: Genes
    steps: Array

    def network(self, free: Array) -> Network:
        """Return the network in which the genes that may vary have these values."""
        values = self.genes.start.copy()
        values[self.steps > 0] = free
        return self.genes.network(values)

    def pruned(self, values: Array) -> Network:
        """Return the network of a whole vector, without the links that are too weak to matter."""
        return self.genes.network(values, _NEGLIGIBLE_WEIGHT * np.minimum(self.steps / _USUAL_STEP, 1))


def _patterns_for(target: str, plan: Refinement) -> list[str]:
    """Return the patterns of what may feed a neuron. Unless the plan places the user's own sensors, they feed all."""
    patterns = [each for pattern, own in plan.links.items() if fnmatchcase(target, pattern) for each in own]
    is_placed = any(OWN_PREFIX in each for own in plan.links.values() for each in own)
    return [*patterns, f"*{OWN_PREFIX}*"] if patterns and not is_placed else patterns


def space_around(network: Network, design: BotDesign, plan: Refinement, seed: int, phase: int) -> SearchSpace:
    """Return the genes of a network, with a new link wherever the plan allows one.

    New links into outputs have weight 0. Those into recurrent neurons that feed nothing yet are random.
    """
    data = network.to_dict()
    kept = recurrent_neurons(data)
    add_memory(data, plan.memory)
    retentions = recurrent_neurons(data)
    memory = dict(zip(memory_names(plan.memory), retentions, strict=False))
    sources = [*enumerate(design.sensors), *((index, name) for name, index in memory.items())]
    rng = np.random.default_rng([seed, _MEMORY_STREAM, phase])
    steps = np.full(data["inputs"] + len(data["neurons"]), plan.other_step)
    is_biased = np.ones(len(steps), bool)
    for target, index in [*zip(design.actions, network.output_indices, strict=True), *memory.items()]:
        patterns = _patterns_for(target, plan)
        usual = plan.step if patterns else plan.other_step
        step = next((own for pattern, own in plan.steps.items() if fnmatchcase(target, pattern)), usual)
        steps[index] = step * max(1 - abs(retentions.get(index, 0)), _LEAST_LEAK)
        wanted = {source for source, name in sources if matches_any(name, patterns)}
        if matches_any(target, plan.unbiased):
            is_biased[index] = False
            data["neurons"][index - network.inputs]["bias"] = 0.0
        is_new = index in retentions and index not in kept
        add_links(data["neurons"][index - network.inputs], wanted, _NEW_SPREAD * steps[index] * is_new, rng)
    shape = Network.from_dict(data)
    link_steps = steps[[target for _, target, _ in shape.links()]]
    return SearchSpace(Genes(shape), np.concatenate([link_steps, (steps * is_biased)[shape.inputs :]]))
