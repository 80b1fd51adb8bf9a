"""Sensing missiles."""

import math

from neurofrag.compiled import kernel
from neurofrag.compiled.vectors import clamp, dot, flat, length, right_of
from neurofrag.game.scene import heading_of
from neurofrag.game.view import View


@kernel
def missile_threat(view: View) -> tuple[float, float]:
    """Return the threat of the missile that will pass soonest and closest; and that again, negative if on the right."""
    age = (view.time - view.percept.time) / 1000.0
    worst = 0.0
    side = 0.0
    for index in range(view.percept.missile_count):
        missile = view.percept.missiles[index]
        offset = view.me.origin - missile.origin - missile.velocity * age
        seconds = max(0.0, dot(offset, missile.velocity) / max(dot(missile.velocity, missile.velocity), 1.0))
        escape = offset - missile.velocity * seconds
        threat = max(0.0, 1.0 - length(escape) / 200.0) * clamp(2.0 - seconds, 0.0, 1.0)
        if threat > worst:
            worst = threat
            side = dot(flat(escape), right_of(heading_of(view.me)))
    return worst, math.copysign(worst, side)
