"""Score the champions of Neuralbot runs against `scripted`, and four against four untrained bots.

python tools/neuralbot_matches.py RUN... [--map MAP] [--hours 2]

The duel is on the run's own map, and the match of eight on `--map`. Everyone has the run's free weapon.
"""

import argparse
from pathlib import Path

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.cli.output import table
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.neuralbot.population import untrained_bots
from neurofrag.train.neuralbot.recipe import NeuralbotRecipe

SIDE = 4
FIRST_SEED = 70_000
MINUTES = 10


def row(folder: Path, crowd_map: str, hours: int) -> list[str]:
    recipe = load_checkpoint(folder).recipe
    assert isinstance(recipe, NeuralbotRecipe)
    champion = load_bot(str(folder))
    seeds = range(FIRST_SEED, FIRST_SEED + hours * 60 // MINUTES)
    duel_arena, crowd_arena = load_arena(recipe.maps[0]), load_arena(crowd_map)
    duels = [Match(duel_arena, [champion, load_bot("scripted")], seed).play(MINUTES)[0] for seed in seeds]
    share = Share.of_matches((score["kills"], score["deaths"]) for score in duels)
    kills = [0, 0]
    for seed in seeds:
        bots = [champion] * SIDE + untrained_bots(recipe.ini, seed, recipe.bot.rules)[:SIDE]
        for seat, score in enumerate(Match(crowd_arena, bots, seed).play(MINUTES)):
            kills[seat // SIDE] += score["kills"]
    return [
        folder.name,
        "{:.0%} ({}-{}; {:.0%} to {:.0%})".format(share.share or 0, *share, *share.interval),
        f"{sum(score['hits'] for score in duels) / max(1, sum(score['shots'] for score in duels)):.0%}",
        *(f"{count / hours:.0f}" for count in kills),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path)
    parser.add_argument("--map", default="maze")
    parser.add_argument("--hours", type=int, default=2)
    options = parser.parse_args()
    heads = ["run", "against scripted", "hit rate", "kills an hour: four trained", "four untrained"]
    print(table(heads, [row(folder, options.map, options.hours) for folder in options.runs]))
