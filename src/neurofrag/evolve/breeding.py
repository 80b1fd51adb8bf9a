"""Making genomes: the first ones, and the children of chosen parents."""

import math

import numpy as np
from numpy.typing import NDArray

from neurofrag.compiled import Struct, Table, kernel
from neurofrag.compiled.rng import reseed
from neurofrag.evolve.child import Child, Variation, append, prune
from neurofrag.evolve.crossover import cross
from neurofrag.evolve.genomes import BIAS, FIRST_OUTPUT, Gene, Genomes, Pool
from neurofrag.evolve.mutation import mutate
from neurofrag.evolve.settings import GenomeSettings
from neurofrag.nets import Activation


class Mating(Struct):
    """The parents of one child, by their indices, and whether the child is mutated."""

    fitter: int
    other: int  # the same as `fitter` for no crossover
    mutate: bool


def first_genomes(inputs: int, outputs: int, count: int, settings: GenomeSettings, rng: np.random.Generator) -> Genomes:
    """Return `count` genomes without hidden nodes, each with its own random choice of links."""
    possible = inputs * outputs
    genomes = []
    for _ in range(count):
        wanted = int(settings.initial_density * possible + rng.random())
        present = np.ones((outputs, 1 + inputs), bool)
        present[:, 1:] = (rng.permutation(possible) < wanted).reshape(outputs, inputs)
        targets, columns = np.nonzero(present)
        genes = np.zeros(len(targets), Gene.dtype)
        genes["target"] = FIRST_OUTPUT + targets
        genes["source"] = BIAS + columns
        spread = np.where(columns == 0, settings.bias_spread, settings.weight_spread)
        genes["weight"] = (spread * rng.normal(size=len(genes))).clip(-settings.max_weight, settings.max_weight)
        genes["activation"][columns == 0] = Activation[settings.output_activation.upper()]
        genomes.append(genes)
    return Genomes.joined(inputs, outputs, genomes)


def breed(parents: Genomes, matings: NDArray[np.void], settings: GenomeSettings, rng: np.random.Generator) -> Genomes:
    """Return one child for each row of `matings`, an array of `Mating.dtype`."""
    room = parents.lengths[matings["fitter"]]
    room += 2 * math.ceil(settings.add_node_rate) + math.ceil(settings.add_link_rate)
    if settings.unmatched_share > 0:
        room += parents.lengths[matings["other"]]
    longest = room.max()
    child = Child(
        inputs=parents.inputs,
        outputs=parents.outputs,
        genes=np.empty(longest, Gene.dtype),
        ids=np.empty(longest, np.int64),
        useful=np.empty(longest, bool),
    )
    genes = np.empty(room.sum(), Gene.dtype)
    starts = np.zeros(len(matings) + 1, np.int64)
    breeding = _Breeding(
        parents=parents.pool, children=Pool(genes=genes, starts=starts), matings=matings, variation=_variation(settings)
    )
    _breed(breeding, child, rng.integers(1 << 63))  # type: ignore[arg-type]
    return Genomes(parents.inputs, parents.outputs, genes[: starts[-1]], starts)


def _variation(settings: GenomeSettings) -> Variation:
    fields = {name: getattr(settings, name) for name in GenomeSettings.model_fields if name != "minimise"}
    for name in ("output_activation", "hidden_activation"):
        fields[name] = Activation[fields[name].upper()]
    return Variation(**fields)


class _Breeding(Struct):
    """The arguments of `_breed`: the parents, how to mate them, and room for the children."""

    parents: Pool
    children: Pool
    matings: Table[Mating]
    variation: Variation


@kernel
def _breed(breeding: _Breeding, child: Child, seed: int) -> None:
    """Make each child in the scratch genome `child`, and copy it into the pool of children."""
    parents = breeding.parents
    children = breeding.children
    variation = breeding.variation
    for k in range(len(breeding.matings)):
        mating = breeding.matings[k]
        reseed(child.rng, seed, k)
        if mating.other != mating.fitter:
            cross(child, parents, mating.fitter, mating.other, variation)
        else:
            child.length = 0
            for i in range(parents.starts[mating.fitter], parents.starts[mating.fitter + 1]):
                append(child, parents.genes[i])
        if mating.mutate:
            mutate(child, variation)
        prune(child)
        start = children.starts[k]
        for i in range(child.length):
            gene = child.genes[i]
            gene.weight = min(max(gene.weight, -variation.max_weight), variation.max_weight)
            children.genes[start + i] = gene
        children.starts[k + 1] = start + child.length
