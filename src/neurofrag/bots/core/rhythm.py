"""Two signals that change sign at random moments, for strafing and dodging."""

from neurofrag.compiled import Rng, Struct, kernel
from neurofrag.compiled.rng import below


class Rhythm(Struct):
    """The two signals, each -1 or 1, and the times of their next changes."""

    sway: float
    sway_until: int
    jink: float  # the faster one
    jink_until: int


@kernel
def reset_rhythm(rhythm: Rhythm, rng: Rng) -> None:
    """Start a zeroed rhythm on a random side."""
    rhythm.sway = 2.0 * below(rng, 2) - 1.0


@kernel
def update_rhythm(rhythm: Rhythm, rng: Rng, now: int) -> None:
    """Change the sign of each signal whose time has come."""
    if now >= rhythm.sway_until:
        rhythm.sway = -rhythm.sway
        rhythm.sway_until = now + 250 + below(rng, 750)
    if now >= rhythm.jink_until:
        rhythm.jink = -1.0 if rhythm.jink > 0.0 else 1.0
        rhythm.jink_until = now + 150 + below(rng, 250)
