"""Everything about a population but its shape, size and seed. docs/evolve.md describes each setting."""

from typing import Annotated, Literal

from pydantic import Field

from neurofrag.nets import ActivationName
from neurofrag.schemas import ANY_CASE, Schema

Share = Annotated[float, Field(ge=0, le=1)]
Rate = Annotated[float, Field(ge=0, le=100)]  # expected count per child
Scale = Annotated[float, Field(ge=0, le=1e6)]
Positive = Annotated[float, Field(gt=0, le=1e6)]
Sizes = Annotated[tuple[Annotated[int, Field(ge=1, le=1 << 16)], ...], Field(max_length=100)]
Count = Annotated[int, Field(ge=0, le=1 << 30)]


class Settings(Schema):
    """The settings that every algorithm has."""

    minimise: bool = False
    recurrent: bool = False
    output_activation: ActivationName = "sigmoid"
    hidden_activation: ActivationName = "tanh"


class GenomeSettings(Settings):
    """How genomes start, cross and mutate, whichever algorithm selects them."""

    initial_density: Share = 1.0
    weight_spread: Scale = 1.0
    bias_spread: Scale = 0.6
    max_weight: Positive = 30.0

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
    """The settings of `Neat`."""

    elitism: Count = 1
    species_elitism: Count = 1
    survival_share: Share = 0.25
    crossover_rate: Share = 0.75
    interspecies_rate: Share = 0.01

    target_species: Annotated[int, Field(ge=1, le=1 << 30)] = 6
    weight_distance: Scale = 0.4
    species_pressure: Annotated[float, Field(ge=0, le=20)] = 4.0
    stagnation: Annotated[int, Field(ge=1)] = 15


class RtNeatSettings(GenomeSettings):
    """The settings of `RtNeat`."""

    maturity: Annotated[int, Field(ge=1, le=1 << 30)] = 1
    ineligible_share: Annotated[float, Field(gt=0, le=1)] = 0.5
    forgetting: Annotated[float, Field(ge=1, le=1e9)] = 2.0

    elitism: Count = 1
    survival_share: Share = 0.25
    crossover_rate: Share = 0.75
    interspecies_rate: Share = 0.01

    target_species: Annotated[int, Field(ge=1, le=1 << 30)] = 4
    weight_distance: Scale = 0.4
    threshold: Positive = 4.0
    threshold_step: Scale = 0.3
    min_threshold: Positive = 0.3
    milestone_share: Share = 0.1


class NsgaSettings(GenomeSettings):
    """The settings of `NsgaNeat`."""

    crossover_rate: Share = 0.75


class LayerSettings(Settings):
    """The settings of an algorithm whose networks are dense layers of a fixed shape."""

    hidden: Sizes = (8,)
    bias: bool = True


class SteadyStateSettings(LayerSettings):
    """The settings of `SteadyStateGa`."""

    max_weight: Positive = 1.0
    first_weight: Positive | None = None
    absent_genes: Annotated[int, Field(ge=0, le=1 << 24)] = 0

    selection: Annotated[Literal["roulette", "best", "rank"], ANY_CASE] = "rank"
    exponent: Scale = 2.0
    crossover: Annotated[Literal["linear", "vertical"], ANY_CASE] = "linear"
    victims: Annotated[int, Field(ge=1, le=2)] = 2
    turnover: Share = 0.5

    mutation_chance: Share = 0.5
    mutation_genes: Annotated[int, Field(ge=0, le=1 << 24)] = 10
    gene_mutation_rate: Share = 0.02
    small_mutation: bool = True
    mutation_step: Scale = 0.3

    structure_mutation_chance: Share = 0.3
    structure_mutation_genes: Annotated[int, Field(ge=0, le=1 << 24)] = 10


class CmaSettings(LayerSettings):
    """The settings of `CmaEs`."""

    hidden: Sizes = (4,)
    step: Annotated[float, Field(ge=1e-6, le=1e6)] = 1.0
    max_spread: Annotated[float, Field(gt=1, le=1e6)] = 10.0
    max_full_genes: Annotated[int, Field(ge=0, le=5000)] = 300


class StrategySettings(LayerSettings):
    """The settings of `EvolutionStrategy`."""

    hidden: Sizes = (4,)
    step: Annotated[float, Field(ge=1e-6, le=1e6)] = 0.1
    rate: Annotated[float, Field(gt=0, le=10)] = 0.3
    shrinkage: Annotated[float, Field(ge=0, le=10)] = 0.0
    halving: Annotated[int, Field(ge=1)] | None = None
    max_weight: Positive = 30.0
