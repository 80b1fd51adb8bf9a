"""A hand on a mouse. It rests, or makes short overlapping strokes that each speed up and slow down smoothly."""

import math

from neurofrag.bots.controllers.ut2.state import STROKE_TICKS, Hand
from neurofrag.compiled import Rng, Vec3, kernel
from neurofrag.compiled.rng import normal, uniform
from neurofrag.compiled.vectors import ZERO, clamp, length


@kernel
def _progress(time: float) -> float:
    """Return the share of a minimum-jerk stroke that is done after this share of its time."""
    return time**3 * (10.0 - 15.0 * time + 6.0 * time * time)


@kernel
def reach_for(hand: Hand, rng: Rng, now: int, error: Vec3, tolerance: float, haste: float) -> None:
    """Begin a stroke if the hand is free, and the strokes under way would leave more than `tolerance` of an error.

    `haste` is the number of strokes in 60 ms. Above 1, it shortens them too.
    """
    for step in range(STROKE_TICKS):
        error -= hand.steps[step]
    size = length(error)
    if now < hand.free_at or size <= tolerance:
        return
    usual = 2.0 + 0.45 * math.log2(1.0 + size / 3.0) + 1.5 * uniform(rng)  # Fitts's law
    ticks = int(clamp(usual / max(haste, 1.0), 1.0, STROKE_TICKS))
    across = Vec3(-error.y, error.x, 0.0)
    stroke = error * (0.95 + 0.1 * normal(rng)) + across * (0.04 * normal(rng))
    for step in range(ticks):
        hand.steps[step] += stroke * (_progress((step + 1) / ticks) - _progress(step / ticks))
    hand.free_at = now + int(60.0 / haste * (0.5 + uniform(rng)))


@kernel
def next_step(hand: Hand) -> Vec3:
    """Return this tick's part of the strokes under way, and move on to the next."""
    first = hand.steps[0]
    for step in range(1, STROKE_TICKS):
        hand.steps[step - 1] = hand.steps[step]
    hand.steps[STROKE_TICKS - 1] = ZERO
    return first
