"""Kill share, and how sure it is."""

import math
from typing import NamedTuple

_Z = 1.959964  # 95%


class Share(NamedTuple):
    kills: int
    deaths: int

    @property
    def share(self) -> float | None:
        return self.kills / (self.kills + self.deaths) if self.kills + self.deaths else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Kills come in streaks, so the true one is somewhat wider."""
        count = self.kills + self.deaths
        if not count:
            return 0.0, 1.0
        centre = self.kills + _Z**2 / 2
        reach = _Z * math.sqrt(self.kills * self.deaths / count + _Z**2 / 4)
        return max(0.0, (centre - reach) / (count + _Z**2)), min(1.0, (centre + reach) / (count + _Z**2))

    def to_dict(self) -> dict[str, object]:
        return {"kills": self.kills, "deaths": self.deaths, "kill_share": self.share, "interval": list(self.interval)}

    def __str__(self) -> str:
        if self.share is None:
            return "no kills or deaths"
        return "{:.0%} ({}-{}; 95% interval {:.0%} to {:.0%})".format(self.share, *self, *self.interval)
