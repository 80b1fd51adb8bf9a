"""What each ingredient of the deathmatch recipe is worth: change one, train at equal CPU, and play on unseen maps.

python tools/ingredients.py [--seconds 240] [--seeds 1 2 3] [VARIANT...]
"""

import argparse
import itertools
import multiprocessing
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from map_sets import MAP_SETS

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch import run as deathmatch
from neurofrag.train.recipe_loader import load_recipe, recipe_from
from neurofrag.workers.threads import Workers, cores

Data = dict[str, Any]


def no_curriculum(recipe: Data) -> None:
    recipe["phase"] = recipe["phase"][-1:]


VARIANTS: dict[str, Callable[[Data], object]] = {
    "recipe": lambda recipe: None,
    "no-curriculum": no_curriculum,
    "one-map": lambda recipe: recipe.update(maps=["duel"]),
    "one-opponent": lambda recipe: recipe["phase"][-1].update(opponents=["expert"]),
    "random-delay": lambda recipe: recipe["phase"][-1].update(lag_ms=50),
}


def evolve(variant: str, seed: int, seconds: float) -> Bot:
    data = load_recipe().model_dump() | {"time": 1e9}
    VARIANTS[variant](data)
    with tempfile.TemporaryDirectory() as folder, Workers(1) as workers:
        run = deathmatch.DeathmatchRun(Checkpoint(recipe=recipe_from(data), seed=seed), Path(folder))
        scorer = run.prepare(workers)
        end = time.process_time() + seconds
        return run.train(scorer, lambda: time.process_time() < end)


def measure(variant: str, seed: int, seconds: float) -> Share:
    """Return the kill share against `stock:5`, in an hour on each validation map, of a bot evolved by a variant."""
    bots = [evolve(variant, seed, seconds), load_bot("stock:5")]
    grid = itertools.product(MAP_SETS["validation"], range(1000, 1006))
    scores = [Match(load_arena(name), bots, match_seed).play(10)[0] for name, match_seed in grid]
    return Share.of_matches((score["kills"], score["deaths"]) for score in scores)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--seconds", type=float, default=240, help="of CPU, for each run")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    options = parser.parse_args()
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        runs = itertools.product(options.variants, options.seeds)
        for (variant, seed), result in {run: pool.submit(measure, *run, options.seconds) for run in runs}.items():
            print(variant, seed, result.result(), flush=True)
