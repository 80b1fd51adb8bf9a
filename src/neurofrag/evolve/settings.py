"""Settings, in two layers: how genomes vary, and how generational NEAT selects among them."""

from typing import Annotated

from pydantic import Field

from neurofrag.files import Schema
from neurofrag.nets import ActivationName

Share = Annotated[float, Field(ge=0, le=1)]
Rate = Annotated[float, Field(ge=0, le=100)]  # expected count per child
Scale = Annotated[float, Field(ge=0, le=1e6)]
Count = Annotated[int, Field(ge=0, le=1 << 30)]


class GenomeSettings(Schema):
    """How genomes start, cross and mutate, whichever algorithm selects them."""

    recurrent: bool = False
    output_activation: ActivationName = "sigmoid"
    hidden_activation: ActivationName = "tanh"

    initial_density: Share = 1.0
    weight_spread: Scale = 1.0
    bias_spread: Scale = 0.6
    max_weight: Annotated[float, Field(gt=0, le=1e6)] = 30.0

    add_link_rate: Rate = 1.5
    remove_link_rate: Rate = 0.3
    add_node_rate: Rate = 0.25
    remove_node_rate: Rate = 0.05
    recurrent_share: Share = 0.25

    weight_mutation_rate: Share = 0.7
    weight_mutation_share: Share = 0.3
    weight_mutation_power: Scale = 0.35
    power_range: Annotated[float, Field(ge=1, le=1000)] = 5.0
    weight_replace_share: Share = 0.02

    blend_share: Share = 0.6
    blend_reach: Annotated[float, Field(ge=0, le=10)] = 0.9
    unmatched_share: Share = 0.0


class NeatSettings(GenomeSettings):
    """Everything about a `Neat` population but its shape, size and seed."""

    minimise: bool = False

    elitism: Count = 1
    species_elitism: Count = 1
    survival_share: Share = 0.25
    crossover_rate: Share = 0.75
    interspecies_rate: Share = 0.01

    target_species: Annotated[int, Field(ge=1, le=1 << 30)] = 6
    weight_distance: Scale = 0.4
    species_pressure: Annotated[float, Field(ge=0, le=20)] = 4.0
    stagnation: Annotated[int, Field(ge=1)] = 15
