"""A run's history, which stays within a fixed number of rows however long the run."""

from neurofrag.train.checkpoint import Generation

MAX_ROWS = 2000


def thinned(history: list[Generation]) -> list[Generation]:
    """Return rows that are evenly spread from the first generation, and the latest row."""
    stride = 1 << (history[-1].number // MAX_ROWS).bit_length()
    if stride == 1:
        return history
    first_of_each_stride = {(row.number - 1) // stride: row for row in reversed(history[:-1])}
    return [*reversed(first_of_each_stride.values()), history[-1]]
