"""A player's kill share, and its confidence interval.

Fights within a match are not independent: whoever holds the best weapon goes on winning, on some maps for minutes.
So the interval comes from the spread between independent matches, or between long blocks of one match.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations
_FEWEST_BLOCKS = 4
_BLOCK_MINUTES = 10


def headings_of(mode: str) -> tuple[str, str, str]:
    """Return what a mode's share counts for a side and against it, and the share's own name."""
    return ("captures", "conceded", "capture share") if mode == "ctf" else ("kills", "deaths", "kill share")


class _Totals(NamedTuple):
    kills: int
    deaths: int


class Share(_Totals):
    """Kills and deaths, or any other successes and failures, and the independent parts that they are the sum of."""

    parts: Sequence[tuple[int, int]] = ()

    @classmethod
    def of_matches(cls, matches: Iterable[Sequence[float]]) -> Self:
        """Add up the kills and deaths of independent matches."""
        parts = [(int(kills), int(deaths)) for kills, deaths in matches]
        share = cls(sum(kills for kills, _ in parts), sum(deaths for _, deaths in parts))
        share.parts = parts
        return share

    @classmethod
    def of_one_match(cls, spells: Sequence[Sequence[float]], minutes: float) -> Self:
        """Add up the kills and deaths in consecutive, equal spells of one match, joining them into long blocks."""
        count = min(max(_FEWEST_BLOCKS, int(minutes / _BLOCK_MINUTES)), max(len(spells), 1))
        return cls.of_matches(block.sum(axis=0) for block in np.array_split(np.reshape(spells, (-1, 2)), count))

    @property
    def share(self) -> float | None:
        """The kills as a share of kills and deaths together, or None if there were neither."""
        return self.kills / (self.kills + self.deaths) if self.kills + self.deaths else None

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval for the share. With fewer than two parts, nothing is known, so it runs from 0 to 1.

        It is Wilson's interval, for the number of independent fights that would give the spread between the parts
        (Korn and Graubard's effective sample size).
        """
        from scipy.special import stdtrit  # scipy.stats has more, but takes a second to import

        share = self.share
        count = len(self.parts)
        if share is None or count < 2:
            return 0.0, 1.0
        fights = self.kills + self.deaths
        squares = sum((kills - share * (kills + deaths)) ** 2 for kills, deaths in self.parts)
        variance = squares * count / (count - 1) / fights**2
        measured = variance * fights / (share * (1 - share)) if variance else 1
        assumed = 1 + 2 / (min(self) + 1)  # a handful of deaths is too few to show whether they come in runs
        effective = fights / max(measured, assumed)
        return _wilson(share, effective * (_Z / float(stdtrit(count - 1, 0.975))) ** 2)

    def to_dict(self, mode: str = "ffa") -> dict[str, object]:
        """Return the share as JSON data, under the names of what a mode counts."""
        keys = (heading.replace(" ", "_") for heading in headings_of(mode))
        return dict(zip(keys, (*self, self.share), strict=True)) | {"interval": list(self.interval)}

    def text(self, mode: str) -> str:
        return "no captures" if self.share is None and mode == "ctf" else str(self)

    def __str__(self) -> str:
        if self.share is None:
            return "no kills or deaths"
        return "{:.0%} ({}-{}; 95% interval {:.0%} to {:.0%})".format(self.share, *self, *self.interval)


def difference_interval(first: Share, second: Share) -> tuple[float, float]:
    """Return the 95% interval for the first share less the second, whose parts are pairs of like matches.

    It is Student's t over the pairs, on each pair's effect on the difference. Too little play gives -1 to 1.
    """
    from scipy.special import stdtrit

    count = len(first.parts)
    if first.share is None or second.share is None or count < 2:
        return -1.0, 1.0

    def effects(share: Share) -> NDArray[np.float64]:
        parts = np.array(share.parts, float)
        return (parts[:, 0] - parts[:, 0].sum() / parts.sum() * parts.sum(axis=1)) / parts.sum()  # type: ignore[no-any-return]

    variance = np.square(effects(first) - effects(second)).sum() * count / (count - 1)
    if first.parts != second.parts:  # one more or fewer of a handful of deaths is always possible
        variance = max(variance, 1 / sum(first) ** 2 + 1 / sum(second) ** 2)
    reach = float(stdtrit(count - 1, 0.975)) * math.sqrt(variance)
    return max(first.share - second.share - reach, -1.0), min(first.share - second.share + reach, 1.0)


def _wilson(share: float, count: float) -> tuple[float, float]:
    centre = share * count + _Z**2 / 2
    reach = _Z * math.sqrt(share * (1 - share) * count + _Z**2 / 4)
    return max(0.0, (centre - reach) / (count + _Z**2)), min(1.0, (centre + reach) / (count + _Z**2))
