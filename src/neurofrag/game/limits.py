"""The limits that make a bot's play comparable with a person's."""

import math
from typing import Any

from pydantic import Field

from neurofrag.compiled import F64, Rng, Struct, kernel
from neurofrag.compiled.rng import two_normals
from neurofrag.compiled.vectors import clamp, wrap
from neurofrag.errors import UserError
from neurofrag.game.command import Command, aim, to_degrees
from neurofrag.game.scene import Player
from neurofrag.schemas import Schema, normalise_name, validated

MAX_REACTION_MS = 750
_LEAST_TURN = 0.01  # degrees; a command's angles are rounded by less


class Limits(Schema):
    """The defaults are the `human` limits."""

    field_of_view: float = Field(110, gt=0, le=360)  # degrees
    reaction_ms: int = Field(150, ge=0, le=MAX_REACTION_MS)
    hearing: float = Field(1000, ge=0, le=1e6)  # units
    hearing_resolution: float = Field(45, ge=0, le=360)  # degrees
    turn_rate: float = Field(720, gt=0, le=1e6)  # degrees a second
    aim_noise: float = Field(0.3, ge=0, le=90)  # degrees
    aim_noise_share: float = Field(0.05, ge=0, le=10)  # further noise, as a share of each turn
    still_view: bool = Field(False, exclude_if=lambda value: not value)  # an axis that is not turned gets no noise

    def compiled(self) -> "LimitParams":
        """Return these limits in the form that kernels read."""
        return LimitParams(**self.model_dump(), min_cosine=math.cos(math.radians(self.field_of_view / 2)) - 1e-6)


class LimitParams(Struct):
    """The fields of `Limits`, in the form that kernels read."""

    field_of_view: float
    reaction_ms: int
    hearing: float
    hearing_resolution: float
    turn_rate: float
    aim_noise: float
    aim_noise_share: float
    still_view: bool
    min_cosine: F64  # of half the field of view, less a margin for rounding


PRESETS = {
    "human": Limits(),
    "none": Limits(
        field_of_view=360, reaction_ms=0, hearing_resolution=0, turn_rate=1e6, aim_noise=0, aim_noise_share=0
    ),
}


def parse_limits(text: Any) -> Any:
    """Return the Limits that text such as "human,reaction_ms=250" names: a preset, and any changes to it.

    A value that is not text is returned unchanged, so that this can serve as a Pydantic validator.
    """
    if not isinstance(text, str):
        return text
    values = PRESETS["human"].model_dump()
    for part in normalise_name(text).split(","):
        key, is_change, value = map(str.strip, part.partition("="))
        if not is_change and key not in PRESETS:
            raise UserError(f"there are no limits called {key!r}; use {' or '.join(PRESETS)}, or KEY=VALUE")
        if is_change:
            values[key.replace("-", "_")] = value
        else:
            values = PRESETS[key].model_dump()
    return validated(Limits, values, "limits")


@kernel
def _noise(limits: LimitParams, turn: float) -> float:
    """Return the standard deviation of the noise on a turn of this size."""
    return 0.0 if limits.still_view and turn < _LEAST_TURN else limits.aim_noise + limits.aim_noise_share * turn


@kernel
def apply_limits(limits: LimitParams, player: Player, command: Command, ms: int, rng: Rng) -> None:
    """Cap the turn that a command asks for, and add noise to its aim."""
    max_turn = limits.turn_rate * ms * 0.001
    pitch_change = clamp(to_degrees(command.pitch) - player.pitch, -max_turn, max_turn)
    yaw_change = clamp(wrap(to_degrees(command.yaw) - player.yaw), -max_turn, max_turn)
    pitch_error, yaw_error = two_normals(rng)
    pitch_change += pitch_error * _noise(limits, abs(pitch_change))
    yaw_change += yaw_error * _noise(limits, abs(yaw_change))
    aim(command, player.pitch + pitch_change, player.yaw + yaw_change)
