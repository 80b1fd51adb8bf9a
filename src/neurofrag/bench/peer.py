"""neat-python, set up as in its XOR example."""

import tempfile
from pathlib import Path
from typing import Any

from neurofrag.errors import UserError, install_hint

_GENOME = {
    "num_hidden": 0,
    "feed_forward": True,
    "initial_connection": "full_direct",
    "compatibility_disjoint_coefficient": 1.0,
    "compatibility_weight_coefficient": 0.5,
    "conn_add_prob": 0.5,
    "conn_delete_prob": 0.5,
    "node_add_prob": 0.2,
    "node_delete_prob": 0.2,
    "single_structural_mutation": False,
    "structural_mutation_surer": "default",
    "enabled_default": True,
    "enabled_mutate_rate": 0.01,
    "enabled_rate_to_true_add": 0.0,
    "enabled_rate_to_false_add": 0.0,
    "activation_default": "sigmoid",
    "activation_options": "sigmoid",
    "activation_mutate_rate": 0.0,
    "aggregation_default": "sum",
    "aggregation_options": "sum",
    "aggregation_mutate_rate": 0.0,
}
_KEYS = (
    "init_mean",
    "init_stdev",
    "mutate_power",
    "mutate_rate",
    "replace_rate",
    "min_value",
    "max_value",
    "init_type",
)
_REALS = {
    "weight": (0, 1, 0.5, 0.8, 0.1, -30, 30, "gaussian"),
    "bias": (0, 1, 0.5, 0.7, 0.1, -30, 30, "gaussian"),
    "response": (1, 0, 0, 0, 0, -30, 30, "gaussian"),
}


def neat_python() -> Any:
    """Import and return the `neat` package, or raise UserError if it is not installed."""
    try:
        import neat.export
    except ImportError:
        raise UserError(f"this benchmark runs neat-python beside us. {install_hint('neat-python>=2')}") from None
    return neat


def peer_population(inputs: int, outputs: int, size: int, seed: int, **genome: Any) -> Any:
    """Return a `neat.Population`. Keywords change its genome settings."""
    neat = neat_python()
    reals = {f"{gene}_{key}": value for gene, row in _REALS.items() for key, value in zip(_KEYS, row, strict=True)}
    sections: dict[str, dict[str, Any]] = {
        "NEAT": {
            "pop_size": size,
            "fitness_criterion": "max",
            "fitness_threshold": 0,
            "no_fitness_termination": True,
            "reset_on_extinction": True,
        },
        "DefaultGenome": {"num_inputs": inputs, "num_outputs": outputs, **_GENOME, **reals, **genome},
        "DefaultSpeciesSet": {"compatibility_threshold": 3.0},
        "DefaultStagnation": {"species_fitness_func": "max", "max_stagnation": 20, "species_elitism": 2},
        "DefaultReproduction": {"elitism": 2, "survival_threshold": 0.2, "min_species_size": 2},
    }
    lines = [line for name, keys in sections.items() for line in (f"[{name}]", *(f"{k} = {keys[k]}" for k in keys))]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "config")
        path.write_text("\n".join(lines))
        parts = neat.DefaultGenome, neat.DefaultReproduction, neat.DefaultSpeciesSet, neat.DefaultStagnation
        return neat.Population(neat.Config(*parts, str(path)), seed=seed)
