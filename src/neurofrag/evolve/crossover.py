"""Crossover of two genomes, aligned by their genes' markings."""

from neurofrag.compiled import kernel
from neurofrag.compiled.rng import uniform
from neurofrag.evolve.child import Child, Variation, append
from neurofrag.evolve.genomes import BIAS, Pool, compare, has_node


@kernel
def cross(child: Child, pool: Pool, fitter: int, other: int, variation: Variation) -> None:
    """Write the child of two genomes. It may have dead ends, for `prune`.

    Matching weights come from either parent at random or, in a blend, from one point on the line through
    both, centred on the fitter. Blends follow the valleys along which a species has spread.
    """
    genes = pool.genes
    rng = child.rng
    blend = uniform(rng) < variation.blend_share
    along = variation.blend_reach * (2.0 * uniform(rng) - 1.0)
    i = pool.starts[fitter]
    i_end = pool.starts[fitter + 1]
    j = pool.starts[other]
    j_end = pool.starts[other + 1]
    child.length = 0
    while i < i_end or j < j_end:
        if i == i_end:
            order = 1
        elif j == j_end:
            order = -1
        else:
            order = compare(genes[i], genes[j].target, genes[j].source)
        if order == 0:
            append(child, genes[i])
            if blend:
                child.genes[child.length - 1].weight += along * (genes[j].weight - genes[i].weight)
            elif uniform(rng) < 0.5:
                child.genes[child.length - 1].weight = genes[j].weight
        elif order < 0:
            _inherit(child, pool, i, other, 1.0 - variation.unmatched_share)
        else:
            _inherit(child, pool, j, fitter, variation.unmatched_share)
        if order <= 0:
            i += 1
        if order >= 0:
            j += 1
    if variation.unmatched_share > 0.0:
        _drop_loose_links(child)


@kernel
def _inherit(child: Child, pool: Pool, at: int, mate: int, chance: float) -> None:
    """Perhaps take a gene that `mate` lacks. The links of a node that it lacks go wherever that node goes."""
    if chance == 0.0:
        return
    gene = pool.genes[at]
    low = pool.starts[mate]
    high = pool.starts[mate + 1]
    follows_node = gene.source != BIAS and not (
        has_node(pool.genes, low, high, gene.source) and has_node(pool.genes, low, high, gene.target)
    )
    if follows_node or uniform(child.rng) < chance:
        append(child, gene)


@kernel
def _drop_loose_links(child: Child) -> None:
    """Remove the links whose target, and then those whose source, the child did not inherit."""
    genes = child.genes
    length = child.length
    node = BIAS
    child.length = 0
    for i in range(length):
        if genes[i].source == BIAS:
            node = genes[i].target
        if genes[i].target == node:
            append(child, genes[i])
    length = child.length
    for i in range(length):
        child.useful[i] = has_node(genes, 0, length, genes[i].source)
    child.length = 0
    for i in range(length):
        if child.useful[i]:
            append(child, genes[i])
