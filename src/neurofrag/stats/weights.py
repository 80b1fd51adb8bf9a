"""What a player's kills, deaths and other totals are worth, as fitness or as reward."""

from neurofrag.schemas import Schema


class TallyWeights(Schema):
    """The worth of one unit of each total in a player's `Tally`."""

    kills: float = 0
    deaths: float = 0
    suicides: float = 0
    damage_dealt: float = 0
    damage_taken: float = 0
    shots: float = 0
    hits: float = 0
    pickups: float = 0
