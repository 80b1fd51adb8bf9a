"""Random numbers for kernels: SplitMix64, whose whole state is one word inside the struct that owns it."""

import math

import numpy as np

from neurofrag.compiled.kernels import kernel
from neurofrag.compiled.structs import U64, Struct

_STEP, _MIX_1, _MIX_2 = (np.uint64(n) for n in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


class Rng(Struct):
    state: U64


@kernel
def _next(rng: Rng) -> np.uint64:
    z = rng.state + _STEP
    rng.state = z  # type: ignore[assignment]
    z = (z ^ (z >> np.uint64(30))) * _MIX_1
    z = (z ^ (z >> np.uint64(27))) * _MIX_2
    return z ^ (z >> np.uint64(31))


@kernel
def reseed(rng: Rng, seed: int, stream: int) -> None:
    """Start the sequence that belongs to this seed and stream."""
    rng.state = seed
    rng.state = _next(rng) + np.uint64(stream)  # type: ignore[assignment]
    rng.state = _next(rng)  # type: ignore[assignment]


@kernel
def uniform(rng: Rng) -> float:
    """In [0, 1)."""
    return float(_next(rng) >> np.uint64(11)) * 2.0**-53


@kernel
def signed(rng: Rng) -> float:
    """In [-1, 1)."""
    return 2.0 * uniform(rng) - 1.0


@kernel
def below(rng: Rng, count: int) -> int:
    """One of 0 .. count - 1."""
    return int(uniform(rng) * count)


@kernel
def normal(rng: Rng) -> float:
    """Standard normal, by the polar method."""
    while True:
        x, y = signed(rng), signed(rng)
        radius = x * x + y * y
        if 0.0 < radius < 1.0:
            return x * math.sqrt(-2.0 * math.log(radius) / radius)
