"""The limit on seeds, and seeds for runs that were given none."""

import secrets

from neurofrag.errors import UserError

MAX_SEED = (1 << 63) - 1


def check_seed(seed: int, source: object = "the seed") -> None:
    """Refuse a seed that does not fit in the 64 bits that kernels take."""
    if not -MAX_SEED - 1 <= seed < 1 << 64:
        raise UserError(f"{source} is too large: it may be at most {MAX_SEED}")


def some_seed(seed: int | None) -> int:
    """Return the seed, or if there is none, a random one that is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed
