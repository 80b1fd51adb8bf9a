"""Making the charts that the page draws beside the game."""

import math
from collections.abc import Mapping, Sequence

from neurofrag.studio.protocol import SPECIES_BANDS, Chart

MAX_POINTS = 400


def chart(title: str, x: Sequence[float], series: Mapping[str, Sequence[float]], stacked: bool = False) -> Chart:
    """Return a chart of these series, thinned to at most MAX_POINTS."""
    step = max(1, math.ceil(len(x) / MAX_POINTS))
    thinned = {label: values[::step] for label, values in series.items()}
    return Chart(title=title, x=x[::step], series=thinned, stacked=stacked)


def species_chart(x: Sequence[float], censuses: Sequence[dict[int, int]]) -> Chart:
    """Return a stacked chart of the species' sizes. Species that share a colour share a band."""
    bands = [[0] * len(censuses) for _ in range(SPECIES_BANDS)]
    for point, census in enumerate(censuses):
        for species, size in census.items():
            bands[species % SPECIES_BANDS][point] += size
    return chart("Species", x, {str(number): band for number, band in enumerate(bands)}, stacked=True)
