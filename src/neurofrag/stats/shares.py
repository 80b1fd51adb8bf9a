"""A player's kill share, and its confidence interval."""

import math
from typing import NamedTuple

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class Share(NamedTuple):
    """A count of kills and deaths, or of any other successes and failures."""

    kills: int
    deaths: int

    @property
    def share(self) -> float | None:
        """The kills as a share of kills and deaths together, or None if there were neither."""
        return self.kills / (self.kills + self.deaths) if self.kills + self.deaths else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share. Kills come in streaks, so the true interval is somewhat wider."""
        # SciPy has this, but importing scipy.stats would add about a second to every command that prints a share.
        count = self.kills + self.deaths
        if not count:
            return 0.0, 1.0
        centre = self.kills + _Z**2 / 2
        reach = _Z * math.sqrt(self.kills * self.deaths / count + _Z**2 / 4)
        low = (centre - reach) / (count + _Z**2)
        high = (centre + reach) / (count + _Z**2)
        return max(0.0, low), min(1.0, high)

    def to_dict(self) -> dict[str, object]:
        return {"kills": self.kills, "deaths": self.deaths, "kill_share": self.share, "interval": list(self.interval)}

    def __str__(self) -> str:
        if self.share is None:
            return "no kills or deaths"
        return "{:.0%} ({}-{}; 95% interval {:.0%} to {:.0%})".format(self.share, *self, *self.interval)
