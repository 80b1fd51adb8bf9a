"""Seeds for runs that were given none."""

import secrets

MAX_SEED = (1 << 63) - 1


def some_seed(seed: int | None) -> int:
    """Return the seed, or if there is none, a random one that is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed
