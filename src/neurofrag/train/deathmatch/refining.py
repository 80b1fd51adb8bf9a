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
from neurofrag.train.deathmatch.recipe import BotDesign, Refinement, matches_any

_NEGLIGIBLE_WEIGHT = 0.02
_NOISE_STREAM = 1 << 20  # apart from the run's own random streams


class _State(Schema):
    generation: int = Field(ge=0)
    shape: dict[str, Any]
    steps: list[float]
    centre: list[float]
    average: list[float]


class Refiner:
    """The evolution strategy's state. Its genes are the links' weights, and then the neurons' biases."""

    def __init__(self, shape: Network, steps: Array, seed: int) -> None:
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
    def around(cls, network: Network, design: BotDesign, plan: Refinement, seed: int) -> Self:
        """Return a refiner of a network, with a new link of weight 0 wherever the plan allows one."""
        data = network.to_dict()
        steps = np.full(network.size, plan.other_step)
        for action, index in zip(design.actions, network.output_indices, strict=True):
            links = data["neurons"][index - network.inputs]["links"]
            patterns = [each for pattern, own in plan.links.items() if fnmatchcase(action, pattern) for each in own]
            wanted = {source for source, sensor in enumerate(design.sensors) if matches_any(sensor, patterns)}
            missing = wanted - {source for source, _ in links}
            links += [[source, 0.0] for source in sorted(missing)]
            steps[index] = plan.step if patterns else plan.other_step
        shape = Network.from_dict(data)
        link_steps = steps[[target for _, target, _ in shape.links()]]
        bias_steps = steps[shape.inputs :]
        return cls(shape, np.concatenate([link_steps, bias_steps]), seed)

    def _network(self, genes: Array, least: float = 0.0) -> Network:
        """Return the network of some genes, without the links that are no stronger than `least`."""
        weights, biases = np.split(genes, [len(self._links)])
        kept = np.abs(weights) > least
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

    def tell(self, fitness: Array, plan: Refinement) -> None:
        """Move each gene by its correlation with fitness, in standard errors, and shrink the weights."""
        z_scores = (fitness - fitness.mean()) / (fitness.std() or 1)
        evidence = z_scores @ self._noise(len(fitness)) / np.sqrt(len(fitness))
        stride = plan.rate * self._steps
        moved = self._centre + stride * evidence
        shrinkage = np.where(np.arange(len(moved)) < len(self._links), plan.shrinkage * stride, 0)
        shrunk = np.sign(moved) * np.maximum(np.abs(moved) - shrinkage, 0)
        self._centre = shrunk.clip(-plan.max_weight, plan.max_weight)
        self._generation += 1
        self._average += (self._centre - self._average) * min(1, 5 / self._generation)

    def state(self) -> dict[str, Any]:
        """Return the refiner as JSON data."""
        genes = {"steps": self._steps.tolist(), "centre": self._centre.tolist(), "average": self._average.tolist()}
        return {"generation": self._generation, "shape": self._shape.to_dict(), **genes}

    @classmethod
    def from_state(cls, state: dict[str, Any], seed: int, source: object) -> Self:
        saved = validated(_State, state, source)
        self = cls(Network.from_dict(saved.shape, source), np.array(saved.steps), seed)
        if not len(self._centre) == len(saved.steps) == len(saved.centre) == len(saved.average):
            raise UserError(f"{source}: the refined network and its genes differ in size")
        self._generation = saved.generation
        self._centre = np.array(saved.centre)
        self._average = np.array(saved.average)
        return self
