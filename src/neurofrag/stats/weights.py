"""What a player's deeds are worth, as fitness or as reward."""

from neurofrag.schemas import Schema


class TallyWeights(Schema):
    """For each unit that a player's `Tally` gains."""

    kills: float = 0
    deaths: float = 0
    suicides: float = 0
    damage_dealt: float = 0
    damage_taken: float = 0
    shots: float = 0
    hits: float = 0
    pickups: float = 0
