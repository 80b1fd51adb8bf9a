"""Score bots in duels on a set of maps: against the stock bots on a real server, or against any bot in the simulator.

python tools/duels.py BOT... [--maps SET...] [--against BOT] [--skill 5] [--minutes 10] [--rounds 1] [--keep FILE]

A round is four matches on each map: on the server, one against each of four characters. `--keep` stores the results in
a file, and plays only the matches that it lacks.
"""

import argparse
import itertools
import json
import multiprocessing
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from map_sets import MAP_SETS

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.cli.output import table
from neurofrag.online.spar import Plan, spar
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share
from neurofrag.workers.threads import cores

CHARACTERS = ("Sarge", "Major", "Grism", "Kyonshi")
Score = dict[str, Any]


class Duel(NamedTuple):
    bot: str
    map: str
    seed: int
    minutes: float
    against: str | int  # a bot in the simulator, or the stock bots' skill on the real server


def play(duel: Duel) -> Score:
    if isinstance(duel.against, str):
        match = Match(load_arena(duel.map), [load_bot(duel.bot), load_bot(duel.against)], duel.seed)
        return match.play(duel.minutes)[0]
    character = CHARACTERS[duel.seed % len(CHARACTERS)]
    result = spar(Plan([duel.bot], duel.map, [character], duel.against, duel.minutes, duel.seed))
    if result.ending:
        raise result.ending
    return result.players[0]


def play_all(
    player: Callable[[Any], Any], matches: Sequence[Any], keep: Path | None, on_servers: bool
) -> dict[str, Any]:
    """Return each match's result by its repr. Those that the file `keep` lacks are played on all cores, and added."""
    kept = json.loads(keep.read_text()) if keep and keep.exists() else {}
    missing = [match for match in matches if repr(match) not in kept]
    with ProcessPoolExecutor(cores() + on_servers, multiprocessing.get_context("spawn")) as pool:
        for match, result in zip(missing, pool.map(player, missing), strict=True):
            kept[repr(match)] = result
            if keep:
                keep.write_text(json.dumps(kept))
    return kept


def share_of(scores: list[Score]) -> Share:
    return Share.of_matches((score["kills"], score["deaths"]) for score in scores)


def summary(scores: list[Score], minutes: float) -> str:
    share = share_of(scores)
    causes = sum((Counter(score.get("deaths_by_cause", {})) for score in scores), Counter())
    figures = [
        "{:.1%} ({}-{}; 95% interval {:.1%} to {:.1%})".format(share.share or 0, *share, *share.interval),
        f"{share.kills / max(share.deaths, 1):.2f} kills a death",
        f"{share.kills / len(scores) / minutes:.2f} kills a minute",
        f"{sum(score['suicides'] for score in scores)} suicides",
        *(f"{cause} {count}" for cause, count in causes.most_common()),
    ]
    return ", ".join(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--maps", nargs="+", choices=MAP_SETS, default=["validation"])
    parser.add_argument("--against")
    parser.add_argument("--skill", type=int, default=5)
    parser.add_argument("--minutes", type=float, default=10.0)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    maps = [name for chosen in options.maps for name in MAP_SETS[chosen]]
    grid = itertools.product(range(options.rounds * len(CHARACTERS)), maps, options.bots)
    duels = [Duel(bot, name, seed, options.minutes, options.against or options.skill) for seed, name, bot in grid]
    kept = play_all(play, duels, options.keep, on_servers=not options.against)

    def scores(bot: str, names: list[str]) -> list[Score]:
        return [kept[repr(duel)] for duel in duels if duel.bot == bot and duel.map in names]

    rows = [[name, *("{}-{}".format(*share_of(scores(bot, [name]))) for bot in options.bots)] for name in maps]
    print(table(["map", *options.bots], rows))
    for bot in options.bots:
        print(f"{bot}: {summary(scores(bot, maps), options.minutes)}")


if __name__ == "__main__":
    main()
