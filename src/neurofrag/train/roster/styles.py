"""The measures by which a roster's bots differ, and plain words for them."""

import itertools
from typing import NamedTuple, Self

import numpy as np

from neurofrag.compiled import Array

WEAPONS = ("machinegun", "shotgun", "grenade", "rocket", "lightning", "railgun", "plasma")
RANGES = (750.0, 1250.0)  # the archive's extent, which suits the recipe's maps, and of which each word has a third
AGGRESSIONS = (-0.45, 0.6)
_RANGE_WORDS = {"near": "nearer than most", "middle": "at the usual range", "far": "further off than most"}
_AGGRESSION_WORDS = {"wary": "Backs away", "steady": "Holds its ground", "bold": "Closes in"}
_SPAWN_WEAPON_WEIGHT = 0.5  # everyone starts with a machinegun, so holding one says less
_CLEAR_RANGE = 100.0  # the least differences that make two styles
_CLEAR_AGGRESSION = 0.15

STYLE_NAMES = ["-".join(words) for words in itertools.product(_AGGRESSION_WORDS, _RANGE_WORDS, WEAPONS)]


def _word(value: float, extent: tuple[float, float], words: dict[str, str]) -> str:
    return list(words)[np.digitize(value, np.linspace(*extent, len(words) + 1)[1:-1])]


class BotStyle(NamedTuple):
    """How one bot fights."""

    range: float
    aggression: float
    weapon: int  # its favourite, in WEAPONS
    weapon_share: float

    @classmethod
    def each_of(cls, measures: dict[str, Array]) -> list[Self]:
        """Return the style of each candidate whose measures these are."""
        shares = np.column_stack([measures[f"weapon.{name}"] for name in WEAPONS])
        favourites = (shares * [_SPAWN_WEAPON_WEIGHT, *[1] * (len(WEAPONS) - 1)]).argmax(axis=1)
        columns = measures["range"], measures["aggression"], favourites, shares[np.arange(len(shares)), favourites]
        return list(itertools.starmap(cls, zip(*(column.tolist() for column in columns), strict=True)))

    @property
    def _words(self) -> tuple[str, str]:
        return _word(self.aggression, AGGRESSIONS, _AGGRESSION_WORDS), _word(self.range, RANGES, _RANGE_WORDS)

    @property
    def name(self) -> str:
        """One of STYLE_NAMES."""
        return "-".join([*self._words, WEAPONS[self.weapon]])

    @property
    def description(self) -> str:
        aggression, distance = self._words
        weapon = WEAPONS[self.weapon]
        return f"{_AGGRESSION_WORDS[aggression]}, fights {_RANGE_WORDS[distance]}, and favours the {weapon}."

    def differs_from(self, other: Self, margin: float = 1) -> bool:
        """Return whether two styles have other weapons, or are `margin` times a clear difference apart."""
        gaps = (self.range - other.range) / _CLEAR_RANGE, (self.aggression - other.aggression) / _CLEAR_AGGRESSION
        return self.weapon != other.weapon or float(np.hypot(*gaps)) >= margin
