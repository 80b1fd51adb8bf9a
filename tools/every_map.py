"""Play two `expert` bots on every installed map, and list the maps on which they seldom meet or often die alone.

python tools/every_map.py [--minutes 20] [MAP...]

It fails if they make a kill a minute on fewer than 90% of the maps.
"""

import argparse
import sys

from neurofrag.arena import load_arena
from neurofrag.arena.library import installed_maps
from neurofrag.bots import load_bot
from neurofrag.play.match import Match
from neurofrag.workers.threads import Workers


def rates_on(minutes: float, name: str) -> tuple[float, float]:
    """Return the kills and the suicides in a minute, of both bots together."""
    scores = Match(load_arena(name), [load_bot("expert")] * 2, seed=1).play(minutes)
    return sum(score["kills"] for score in scores) / minutes, sum(score["suicides"] for score in scores) / minutes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*")
    parser.add_argument("--minutes", type=float, default=20)
    options = parser.parse_args()
    names = options.maps or sorted(installed_maps())
    lively = 0
    with Workers() as workers:
        for name, (kills, suicides) in zip(names, workers.map(rates_on, options.minutes, names), strict=True):
            lively += kills >= 1
            if kills < 1.3 or suicides > 0.4:
                print(f"{name}: {kills:.2f} kills and {suicides:.2f} suicides a minute", flush=True)
    print(f"A kill a minute on {lively} of {len(names)} maps.")
    sys.exit(lively < 0.9 * len(names))


if __name__ == "__main__":
    main()
