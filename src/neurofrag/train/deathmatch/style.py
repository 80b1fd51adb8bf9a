"""How a bot fights, whether well or badly: from what range, how eagerly, and with which weapon."""

from typing import Annotated

import numpy as np

from neurofrag.compiled import Array, Struct, Table, kernel
from neurofrag.compiled.vectors import dot, flat, length, unit
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.view import View

_SPEED = OPENARENA.rules.physics.speed


class Style(Struct):
    """Sums over the ticks in which a living bot has an opponent in sight."""

    range: float  # to the nearest
    aggression: float  # its own speed toward that one, as a share of running speed
    weapons: Annotated[Table[float], WEAPON_SLOTS]  # the ticks for which it held each


STYLE_SUMS = 2 + WEAPON_SLOTS


@kernel
def measure_style(view: View, style: Style) -> None:
    """Add one tick to a style."""
    me = view.me
    percept = view.percept
    if not (me.alive and percept.player_count):
        return
    offset = percept.players[0].origin - me.origin
    for index in range(1, percept.player_count):
        if length(percept.players[index].origin - me.origin) < length(offset):
            offset = percept.players[index].origin - me.origin
    style.range += length(offset)
    style.aggression += dot(me.velocity, unit(flat(offset))) / _SPEED
    style.weapons[me.weapon] += 1.0


def style_measures(sums: Array) -> dict[str, Array]:
    """Return each measure by name, from rows that hold the fields of a Style. With no fight, all are 0."""
    ticks = np.maximum(sums[..., 2:].sum(axis=-1), 1e-9)
    shares = {f"weapon.{name}": sums[..., 2 + number] / ticks for name, number in OPENARENA.weapons.items()}
    return {"range": sums[..., 0] / ticks, "aggression": sums[..., 1] / ticks, **shares}
