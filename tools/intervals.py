"""Check that the printed 95% interval of a kill share holds the long-run share as often as it should.

python tools/intervals.py [--repeats 200] [--map duel --map q3dm6ish]

`champion` plays `expert` again and again, scored once as `spar` does (one match, in blocks) and once as `train` does
(twelve matches). The long-run share is that of all the repeats together. It fails if fewer than 90% hold it.
"""

import argparse
import sys

import numpy as np

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.game.openarena import OPENARENA
from neurofrag.matches.levels import NavLevel, build_nav_level
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share
from neurofrag.workers.threads import Workers

SPELLS_A_MINUTE = 12
DESIGNS = [(1, 10), (1, 25), (1, 60), (12, 5)]  # matches, and the minutes of each


def share_of(pairing: tuple[Match, NavLevel], job: tuple[int, int, int]) -> Share:
    (model, nav_level), (repeat, matches, minutes) = pairing, job
    spells = []
    for seed in np.random.default_rng([repeat, matches, minutes]).integers(1 << 62, size=matches).tolist():
        match = Match(model.arena, model.bots, seed, nav_level=nav_level)
        totals = [match.play(1 / SPELLS_A_MINUTE)[0] for _ in range(minutes * SPELLS_A_MINUTE)]
        spells.append(np.diff([(0, 0), *((total["kills"], total["deaths"]) for total in totals)], axis=0))
    if matches == 1:
        return Share.of_one_match(spells[0].tolist(), minutes)
    return Share.of_matches(each.sum(axis=0) for each in spells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=200)
    parser.add_argument("--map", action="append")
    options = parser.parse_args()
    lowest = 1.0
    with Workers() as workers:
        for name in options.map or ["duel", "q3dm6ish"]:
            arena = load_arena(name)
            pairing = Match(arena, [load_bot("champion"), load_bot("expert")]), build_nav_level(arena, OPENARENA)
            for matches, minutes in DESIGNS:
                jobs = [(repeat, matches, minutes) for repeat in range(options.repeats)]
                shares = list(workers.map(share_of, pairing, jobs))
                long_run = Share.of_matches(shares).share
                lows, highs = np.transpose([share.interval for share in shares])
                held = np.mean((lows <= long_run) & (long_run <= highs))
                lowest = min(lowest, held)
                print(
                    f"{name}, {matches} x {minutes} minutes: {held:.1%} hold {long_run:.1%}, "
                    f"and are {100 * np.mean(highs - lows):.0f} points wide",
                    flush=True,
                )
    sys.exit(int(lowest < 0.9))


if __name__ == "__main__":
    main()
