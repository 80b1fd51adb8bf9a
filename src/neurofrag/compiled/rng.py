"""Random numbers for kernels: SplitMix64, whose whole state is one word inside the struct that owns it."""

import math

import numpy as np

from neurofrag.compiled.kernels import kernel
from neurofrag.compiled.structs import U64, Struct

_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIX_1 = np.uint64(0xBF58476D1CE4E5B9)
_MIX_2 = np.uint64(0x94D049BB133111EB)


class Rng(Struct):
    """The state of one sequence of random numbers."""

    state: U64


@kernel
def _next(rng: Rng) -> np.uint64:
    """Advance the sequence, and return 64 random bits."""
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
    """Return a uniform random number in [0, 1)."""
    return float(_next(rng) >> np.uint64(11)) * 2.0**-53


@kernel
def signed(rng: Rng) -> float:
    """Return a uniform random number in [-1, 1)."""
    return 2.0 * uniform(rng) - 1.0


@kernel
def below(rng: Rng, count: int) -> int:
    """Return a random whole number from 0 to `count` - 1."""
    return int(uniform(rng) * count)


@kernel
def two_normals(rng: Rng) -> tuple[float, float]:
    """Return two independent standard normal random numbers, by the polar method."""
    while True:
        x = signed(rng)
        y = signed(rng)
        radius = x * x + y * y
        if 0.0 < radius < 1.0:
            scale = math.sqrt(-2.0 * math.log(radius) / radius)
            return x * scale, y * scale


@kernel
def normal(rng: Rng) -> float:
    """Return a standard normal random number."""
    first, _ = two_normals(rng)
    return first
