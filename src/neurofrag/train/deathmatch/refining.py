"""Refining one network by an evolution strategy with mirrored sampling.

A duel says little, and NEAT tries a few new links at a time. Here every link that might help is perturbed at once,
so each duel is evidence on all of them, and those without support shrink back to nothing.
"""

from fnmatch import fnmatchcase
from typing import Any, Self

import numpy as np
from pydantic import Field

from neurofrag.compiled import Array
from neurofrag.errors import UserError
from neurofrag.evolve import Candidate
from neurofrag.nets import Activation, Link, Network, Neuron
from neurofrag.schemas import Schema, validated
from neurofrag.train.deathmatch.growing import add_links, add_memory, recurrent_neurons
from neurofrag.train.deathmatch.recipe import BotDesign, Refinement, matches_any, memory_names

_NEGLIGIBLE_WEIGHT = 0.02  # of a link with the usual step or more
_USUAL_STEP = 0.2
_NOISE_STREAM = 1 << 20  # apart from the run's own random streams
_MEMORY_STREAM = _NOISE_STREAM + 1
_NEW_SPREAD = 3.0  # of a new recurrent neuron's weights, in steps
_LEAST_LEAK = 0.02


class _State(Schema):
    generation: int = Field(ge=0)
    phase: int | None = None
    shape: dict[str, Any]
    steps: list[float]
    centre: list[float]
    average: list[float]


class Refiner:
    """The evolution strategy's state. Its genes are the links' weights, and then the neurons' biases."""

    def __init__(self, shape: Network, steps: Array, seed: int, phase: int | None) -> None:
        self.phase = phase  # that it was made for; a checkpoint of release 1 does not say
        self._shape = shape
        self._steps = steps
        self._seed = seed
        self._generation = 0
        self._links = np.array([(source, weight) for source, _, weight in shape.links()], Link.dtype)
        self._owners = np.array([target - shape.inputs for _, target, _ in shape.links()], int)
        self._neurons = np.array(
            [(0, bias, Activation[kind.upper()]) for _, kind, bias in shape.neurons()], Neuron.dtype
        )
        self._centre = np.concatenate([self._links["weight"], self._neurons["bias"]], dtype=float)
        self._average = self._centre.copy()

    @classmethod
    def around(cls, network: Network, design: BotDesign, plan: Refinement, seed: int, phase: int) -> Self:
        """Return a refiner of a network, with a new link wherever the plan allows one.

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
            patterns = [each for pattern, own in plan.links.items() if fnmatchcase(target, pattern) for each in own]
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
        return cls(shape, np.concatenate([link_steps, (steps * is_biased)[shape.inputs :]]), seed, phase)

    def _network(self, genes: Array, least: float = 0.0) -> Network:
        """Return the network of some genes, without the links that are no stronger than `least`."""
        weights, biases = np.split(genes, [len(self._links)])
        kept = np.abs(weights) > least * np.minimum(self._steps[: len(weights)] / _USUAL_STEP, 1)
        neurons = self._neurons.copy()
        links = self._links[kept]
        links["weight"] = weights[kept]
        neurons["bias"] = biases
        neurons["end"] = np.bincount(self._owners[kept], minlength=len(neurons)).cumsum()
        return Network(self._shape.inputs, neurons, links, np.array(self._shape.output_indices, np.int32))

    @property
    def networks(self) -> list[Network]:
        """The network at the centre, and its average over recent generations."""
        return [self._network(genes, _NEGLIGIBLE_WEIGHT) for genes in (self._centre, self._average)]

    def _noise(self, size: int) -> Array:
        """Return this generation's perturbations. The second half mirrors the first."""
        rng = np.random.default_rng([self._seed, _NOISE_STREAM, self._generation])
        half = rng.normal(size=(size // 2, len(self._steps)))
        return np.concatenate([half, -half])

    def ask(self, size: int) -> list[Candidate]:
        """Return this generation's candidates."""
        return [
            Candidate(n, self._network(self._centre + self._steps * row), 0) for n, row in enumerate(self._noise(size))
        ]

    def genes_of(self, outputs: list[int]) -> Array:
        """Return which genes are the weights and biases of the outputs with these numbers."""
        neurons = np.array(self._shape.output_indices)[outputs] - self._shape.inputs
        return np.isin(np.concatenate([self._owners, np.arange(len(self._neurons))]), neurons)

    def evidence(self, fitness: Array) -> Array:
        """Return each gene's correlation with the fitness of this generation's candidates, in standard errors."""
        z_scores = (fitness - fitness.mean()) / (fitness.std() or 1)
        return z_scores @ self._noise(len(fitness)) / np.sqrt(len(fitness))  # type: ignore[no-any-return]

    def move(self, evidence: Array, plan: Refinement) -> None:
        """End the generation: move each gene by its evidence, and shrink the weights."""
        slowing = 1 / (1 + self._generation / plan.halving) if plan.halving else 1
        stride = slowing * plan.rate * self._steps
        moved = self._centre + stride * evidence
        shrinkage = np.where(np.arange(len(moved)) < len(self._links), slowing * plan.shrinkage * stride, 0)
        shrunk = np.sign(moved) * np.maximum(np.abs(moved) - shrinkage, 0)
        self._centre = shrunk.clip(-plan.max_weight, plan.max_weight)
        self._generation += 1
        self._average += (self._centre - self._average) * min(1, 5 / self._generation)

    def state(self) -> dict[str, Any]:
        """Return the refiner as JSON data."""
        genes = {"steps": self._steps.tolist(), "centre": self._centre.tolist(), "average": self._average.tolist()}
        return {"generation": self._generation, "phase": self.phase, "shape": self._shape.to_dict(), **genes}

    @classmethod
    def from_state(cls, state: dict[str, Any], seed: int, source: object) -> Self:
        saved = validated(_State, state, source)
        self = cls(Network.from_dict(saved.shape, source), np.array(saved.steps), seed, saved.phase)
        if not len(self._centre) == len(saved.steps) == len(saved.centre) == len(saved.average):
            raise UserError(f"{source}: the refined network and its genes differ in size")
        self._generation = saved.generation
        self._centre = np.array(saved.centre)
        self._average = np.array(saved.average)
        return self
