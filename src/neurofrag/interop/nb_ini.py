"""Neuralbot's settings file, `nb.ini`."""

import configparser
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from neurofrag.errors import UserError
from neurofrag.files import MAX_TOML_BYTES, read_text, write_atomic
from neurofrag.outputs import kind_beginning
from neurofrag.schemas import Schema, validated

_FIRST_LINE = "; Written by neurofrag"
WRITTEN_INI = kind_beginning("a Neuralbot run's settings", _FIRST_LINE.encode())
_SECTION = "gameparameters"
_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_WHOLE_NUMBER = re.compile(
    r"""
    ([-+]?\d{1,18}) (?:\.0{0,2})?             # 8 or 8.0, but not 1.000, which may mean a thousand
    (?! [\d.] | [,_'\ :/ex]\d | e[-+]\d )     # and not the start of 0.5, 1,000, 1:30, 0x10 or 1e3
    """,
    re.ASCII | re.VERBOSE,
)
_Switch = Annotated[int, Field(ge=0, le=1)]
_Percent = Annotated[int, Field(ge=0, le=100)]
_Count = Annotated[int, Field(ge=0, le=1_000_000)]
_Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
_Seconds = Annotated[int, Field(ge=1, le=100_000)]


class NbIni(Schema):
    """Neuralbot's settings. The defaults are the original's built-in ones, which its shipped file changes."""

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

    # What the original sets only at its console.
    lookupanddown: _Switch = 1
    allowcrouch: _Switch = 1
    allowcenterview: _Switch = 0
    zap: _Switch = 0  # whether weights start at 0

    # Ours, for the author's wish list.
    plasticity_x1000000: _Count = 0  # the learning rate within a lifetime
    auto_refbots: int = Field(0, ge=0, le=16)  # the most that are added from the hall of fame

    # Ours, against bots that never stop firing.
    accuracy_exponent_x1000: int = Field(0, ge=0, le=10_000)  # frags are multiplied by this power of the hit rate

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

    def save(self, path: Path) -> None:
        lines = [_FIRST_LINE, "[Game Parameters]", *(f"{key}={value}" for key, value in self)]
        write_atomic(path, "\n".join(lines) + "\n")

    def bot_settings(self) -> dict[str, Any]:
        """Return the `NeuralbotSettings` that a `.dna` file does not hold."""
        return {
            "freeweapon": self.freeweapon,
            "stagger_weapon_changes": bool(self.stagger_weapon_changes),
            "look_up_and_down": bool(self.lookupanddown),
            "allow_crouch": bool(self.allowcrouch),
            "allow_center_view": bool(self.allowcenterview),
        }

    def ga_settings(self) -> dict[str, Any]:
        """Return these settings as the keywords of a `SteadyStateGa`."""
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


class _Entry(NamedTuple):
    """A line of an INI file that is neither blank, a comment nor a section's header."""

    number: int
    section: str
    key: str
    value: str | None  # None if the line has no = or :


class _Parser(configparser.ConfigParser):
    SECTCRE = re.compile(r"\[(?P<header>[^]]*)")  # the closing bracket may be missing


def read_ini(path: Path) -> tuple[NbIni, list[str]]:
    """Return the settings in a file, and remarks on the lines that were ignored."""
    lines = [line.strip() for line in read_text(path, MAX_TOML_BYTES).split("\n")]
    values: dict[str, int] = {}
    remarks = []
    for entry in _entries(lines):
        place = f"{path}, line {entry.number}"
        if reason := _why_ignored(entry, values):
            remarks.append(f"{place}: ignored {lines[entry.number - 1][:60]!r}, which is {reason}")
        else:
            values[entry.key] = _whole_number(entry.value or "", f"{place}: {entry.key}")
    if remarks and not values:
        raise UserError(f"{remarks[0]}; and the file has no setting under [Game Parameters]")
    return validated(NbIni, values, path), remarks


def _entries(lines: list[str]) -> list[_Entry]:
    """Return the entries in order, with names normalised. Those before any header are game parameters."""
    parser = _Parser(
        strict=False,
        allow_no_value=True,
        inline_comment_prefixes=(";", "#", "//"),
        interpolation=None,
        default_section="]",  # no header has this name, so [DEFAULT] is a section like any other
    )
    # configparser keeps only the last of a repeated key, and no line numbers. So each key is given its number.
    numbered = (line if line.startswith("[") else f"{number} {line}" for number, line in enumerate(lines, 1))
    parser.read_file([f"[{_SECTION}]", *numbered])
    entries = []
    for header in parser.sections():
        section = re.sub("[^a-z]", "", header.lower())
        for numbered_key, value in parser.items(header):
            number, _, key = numbered_key.partition(" ")
            if key or value is not None:
                entries.append(_Entry(int(number), section, re.sub("[- ]", "_", key), value))
    return sorted(entries)


def _why_ignored(entry: _Entry, earlier: dict[str, int]) -> str | None:
    """Return why an entry does not count, or None if it does."""
    if entry.section != _SECTION:
        return "in another section"
    if entry.key in earlier:
        return "repeated"
    if entry.value is None or entry.key not in NbIni.model_fields:
        return "not a setting"
    return None


def _whole_number(text: str, what: str) -> int:
    """Return the number that a value starts with, or 1 or 0 for a word such as `on` or `no`.

    As in the original, words may follow a number. But `0.5` and `1,000` are refused, which it read as 0 and 1.
    """
    uncommented = re.split(";|#|//", text)[0]  # configparser sees a comment only after a space
    bare = uncommented.strip().strip(_QUOTES).lower()
    if digits := _WHOLE_NUMBER.match(bare):
        return int(digits[1])
    if bare not in _Parser.BOOLEAN_STATES:
        raise UserError(f"{what} must be a whole number in plain digits, not {text[:40]!r}")
    return int(_Parser.BOOLEAN_STATES[bare])
