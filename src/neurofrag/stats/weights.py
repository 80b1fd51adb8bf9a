"""What a player's kills, deaths and other totals are worth, as fitness or as reward."""

from typing import Annotated

from pydantic import AfterValidator

from neurofrag.schemas import Schema

MAX_WEIGHT = 1e100  # so that sums and squares of fitness stay finite


def _within_limit(weight: float) -> float:
    if abs(weight) > MAX_WEIGHT:
        raise ValueError(f"a weight must lie between -{MAX_WEIGHT:g} and {MAX_WEIGHT:g}, not {weight:g}")
    return weight


Weight = Annotated[float, AfterValidator(_within_limit)]


class TallyWeights(Schema):
    """The worth of one unit of each total in a player's `Tally`."""

    kills: Weight = 0
    deaths: Weight = 0
    suicides: Weight = 0
    damage_dealt: Weight = 0
    damage_taken: Weight = 0
    shots: Weight = 0
    hits: Weight = 0
    pickups: Weight = 0


class PlayWeights(TallyWeights):
    """The same, and the worth of each total in a `FlagTally`."""

    captures: Weight = 0
    takings: Weight = 0
    returns: Weight = 0
    carrier_kills: Weight = 0
