"""Neuralbot's settings file, `nb.ini`."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.files import MAX_TOML_BYTES, read_text
from neurofrag.schemas import Schema, validated

_SECTION = "gameparameters"
_WORDS = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}
_WHOLE = re.compile(r"([-+]?\d{1,18})(?:\.0{0,2})?(?![\d.]|[,_' :/ex]\d|e[-+]\d)", re.ASCII)
_Switch = Annotated[int, Field(ge=0, le=1)]
_Percent = Annotated[int, Field(ge=0, le=100)]
_Count = Annotated[int, Field(ge=0, le=1_000_000)]
_Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
_Seconds = Annotated[int, Field(ge=1, le=100_000)]


class NbIni(Schema):
    """The defaults are the original's built-in ones, which its shipped file changes."""

    num_bots: int = Field(16, ge=4, le=95)
    freeweapon: int = Field(-1, ge=-1, le=10)
    stagger_weapon_changes: _Switch = 1
    ga_type: int = Field(1, ge=1, le=2)
    crossover_type: int = Field(2, ge=1, le=2)
    parentselection_type: int = Field(1, ge=1, le=3)
    spinner_exponent_x1000: _Count = 1000
    evolve_period_ceiling: _Seconds = 300
    sumfitness_target: _Count = 0
    quickevolve: _Switch = 0
    quickevolve_threshold: _Count = 1
    mutate_chance: _Percent = 10
    num_synapses_to_mutate: _Count = 500
    con_mutate_prob_x1000000: _Count = 1000
    smallmutate: _Switch = 0
    small_mutate_amount_x1000: int = Field(200, ge=0, le=1000)
    frag_score: _Number = 10
    item_score: _Number = 0
    damagescore: _Number = 0
    explorescore: _Number = 0
    telefrag_points: _Switch = 1
    struct_evolve_on: _Switch = 0
    structure_evolve_period: _Seconds = 90
    structure_mutate_chance: _Percent = 10
    structure_num_synapses_to_mutate: _Count = 200
    initial_num_nosynapses: _Count = 0
    synapse_layers: int = Field(2, ge=1, le=4)
    hidden_neurons: int = Field(25, ge=1, le=60)
    messages: _Switch = 1
    autosave_period: _Count = 20
    cruise_speed: int = Field(150, ge=1, le=1_000_000)

    # Ours, for the author's wish list.
    plasticity_x1000000: _Count = 0  # the learning rate within a lifetime
    auto_refbots: int = Field(0, ge=0, le=16)  # the most that are added from the hall of fame

    # Without effect, as in the original, whose imitation learning was never finished.
    neuron_mutate_chance: int = 10
    num_neurons_to_mutate: int = 40
    max_weight_x100: int = 100
    min_weight_x100: int = -100
    max_charge_x100: int = 300
    threshold_x100: int = 100
    discharge_amount_x100: int = 100
    num_fsms: int = 10
    learning_rate_x1000: int = 100
    delay_frames: int = 10
    sample_frames: int = 1
    num_bp_runs_per_frame: int = 1
    upload_period_frames: int = 30

    def ga_settings(self) -> dict[str, Any]:
        """For `SteadyStateGa`."""
        return {
            "hidden": (self.hidden_neurons,) * (self.synapse_layers - 1),
            "bias": False,
            "hidden_activation": "logistic",
            "output_activation": "logistic",
            "absent_genes": self.initial_num_nosynapses,
            "selection": ("roulette", "best", "rank")[self.parentselection_type - 1],
            "exponent": self.spinner_exponent_x1000 / 1000,
            "crossover": ("linear", "vertical")[self.crossover_type - 1],
            "victims": 3 - self.ga_type,
            "mutation_chance": self.mutate_chance / 100,
            "mutation_genes": self.num_synapses_to_mutate,
            "gene_mutation_rate": self.con_mutate_prob_x1000000 / 1e6,
            "small_mutation": bool(self.smallmutate),
            "mutation_step": self.small_mutate_amount_x1000 / 1000,
            "structure_mutation_chance": self.structure_mutate_chance / 100,
            "structure_mutation_genes": self.structure_num_synapses_to_mutate,
        }


def read_ini(path: Path) -> tuple[NbIni, list[str]]:
    """The settings, and remarks on the lines that were ignored."""
    values: dict[str, int] = {}
    remarks = []
    section = _SECTION
    for number, raw in enumerate(read_text(path, MAX_TOML_BYTES).split("\n"), 1):
        line, place = re.split(r";|#|//", raw, maxsplit=1)[0].strip(), f"{path}, line {number}"
        key, *value = (part.strip() for part in re.split("[=:]", line.lower(), maxsplit=1))
        key = re.sub("[- ]", "_", key)
        if line.startswith("["):
            section = re.sub("[^a-z]", "", line.lower().partition("]")[0])
        elif section == _SECTION and value and key in NbIni.model_fields and key not in values:
            values[key] = _whole_number(value[0], f"{place}: {key}")
        elif line:
            why = "in another section" if section != _SECTION else "repeated" if key in values else "not a setting"
            remarks.append(f"{place}: ignored {line[:60]!r}, which is {why}")
    if remarks and not values:
        raise UserError(f"{remarks[0]}; and the file has no setting under [Game Parameters]")
    return validated(NbIni, values, path), remarks


def _whole_number(text: str, what: str) -> int:
    """As in the original, words may follow it. But `0.5` and `1,000` are refused, which it read as 0 and 1."""
    bare = text.strip("\"'\u201c\u201d\u2018\u2019")
    if digits := _WHOLE.match(bare):
        return int(digits[1])
    if bare not in _WORDS:
        raise UserError(f"{what} must be a whole number in plain digits, not {text[:40]!r}")
    return _WORDS[bare]
