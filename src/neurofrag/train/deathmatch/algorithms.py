"""The settings with which each algorithm evolves bots, unless a recipe gives others."""

from typing import Any

from neurofrag.evolve import CmaEs, Population, SteadyStateGa

Algorithm = type[CmaEs] | type[SteadyStateGa] | None

# Scores are noisy and aiming is delicate, so genomes start sparse, change little, and are averaged in crossing.
_GENOMES = {
    "output_activation": "clamped",
    "hidden_activation": "softsign",
    "initial_density": 0.15,
    "weight_spread": 0.7,
    "bias_spread": 0.05,
    "max_weight": 2,
    "add_link_rate": 0.8,
    "remove_link_rate": 0.5,
    "add_node_rate": 0.01,
    "remove_node_rate": 0.05,
    "weight_mutation_share": 0.15,
    "weight_mutation_power": 0.2,
    "power_range": 3,
    "weight_replace_share": 0,
    "blend_share": 0.7,
    "blend_reach": 0,
    "crossover_rate": 0.9,
}
_SPECIES = {"elitism": 2, "interspecies_rate": 0.3, "target_species": 3}
_ONE_LAYER = {"output_activation": "clamped", "hidden": []}
_GA = {"gene_mutation_rate": 0.15, "mutation_chance": 0, "exponent": 3, "turnover": 0.7}

BOT_SETTINGS: dict[str, dict[str, Any]] = {
    "neat": _GENOMES | _SPECIES | {"stagnation": 1_000_000},
    "rtneat": _GENOMES | _SPECIES,
    "nsga2": _GENOMES,
    "ga": _ONE_LAYER | _GA | {"first_weight": 0.3, "max_weight": 2, "mutation_step": 0.15},
    "cma": _ONE_LAYER | {"step": 0.2},
    "es": _ONE_LAYER,
}
REFINING: dict[str, Algorithm] = {"es": None, "cma": CmaEs, "ga": SteadyStateGa}  # those of a fixed topology
_IN_STEPS: dict[Algorithm, dict[str, Any]] = {
    CmaEs: {"step": 1, "max_full_genes": 0},
    SteadyStateGa: _GA | {"first_weight": 1, "max_weight": 60, "mutation_step": 2},
}


def stepping_population(algorithm: Algorithm, genes: int, size: int, seed: int) -> Population:
    """Return a population whose networks are only vectors, of how many steps each gene is moved."""
    assert algorithm
    return algorithm(genes, 1, max(size, 4), seed, hidden=(), bias=False, **_IN_STEPS[algorithm])
