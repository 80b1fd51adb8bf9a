"""A run's history, which stays within a fixed number of rows however long the run."""

from neurofrag.outputs import kind_beginning
from neurofrag.train.checkpoint import Generation

MAX_ROWS = 2000
HISTORY_FILE = kind_beginning("a run's history", rb"(\xef\xbb\xbf)?generation,phase,")


def thinned(history: list[Generation]) -> list[Generation]:
    """Return rows that are evenly spread from the first generation, and the latest row."""
    stride = 1 << (history[-1].number // MAX_ROWS).bit_length()
    if stride == 1:
        return history
    first_of_each_stride = {(row.number - 1) // stride: row for row in reversed(history[:-1])}
    return [*reversed(first_of_each_stride.values()), history[-1]]


def history_table(history: list[Generation]) -> list[list[object]]:
    """Return headings, and a row for each generation. Phases count from 1, and components are the best candidate's."""
    components = list(dict.fromkeys(name for row in history for name in row.components))
    table: list[list[object]] = [
        ["generation", "phase", "seconds", "best", "mean", "species", "links", "hidden", *components]
    ]
    for row in history:
        common = row.number, row.phase + 1, row.seconds, row.best, row.mean, len(row.species), row.links, row.hidden
        table.append([*common, *(row.components.get(name, "") for name in components)])
    return table
