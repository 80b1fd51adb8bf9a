"""What each ingredient of the deathmatch recipe is worth: change one, train at equal CPU, and play on unseen maps.

python tools/ingredients.py [--seconds 110] [--seeds 1 2 3] [VARIANT...]
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.recipe_loader import load_recipe, recipe_from
from neurofrag.workers.threads import Workers

UNSEEN = ("aggressor", "q3dm6ish", "am_galmevish", "oa_dm2", "oa_dm5", "kaos2")
EXTRA_SENSORS = ["item.due", "missile.near", "ledge.near", "enemy.splash", "enemy.above", "enemy.closing"]
Data = dict[str, Any]


def no_curriculum(recipe: Data) -> None:
    last = recipe["phase"][-1]
    recipe["phase"] = [last | {"refine": None, "generations": 25}, last]


def fewer_sensors(recipe: Data) -> None:
    recipe["bot"]["sensors"] = [name for name in recipe["bot"]["sensors"] if name not in EXTRA_SENSORS]


def cma_es(recipe: Data) -> None:
    recipe["population"] |= {"algorithm": "cma", "size": 32, "settings": {"output_activation": "clamped"}}
    recipe["phase"][-1]["refine"] = None


VARIANTS: dict[str, Callable[[Data], object]] = {
    "recipe": lambda recipe: None,
    "fewer-sensors": fewer_sensors,
    "league": lambda recipe: recipe["phase"][-1].update(opponents=["scripted", "expert", "league"]),
    "random-delay": lambda recipe: recipe["phase"][-1].update(lag_ms=50),
    "one-map": lambda recipe: recipe.update(maps=["duel"]),
    "no-refining": lambda recipe: recipe["phase"][-1].update(refine=None),
    "racing": lambda recipe: recipe["phase"][-1].update(refine=None, duels=1, racing=2),
    "no-curriculum": no_curriculum,
    "recurrent": lambda recipe: recipe["population"]["settings"].update(recurrent=True),
    "cma-es": cma_es,
}


def evolve(variant: str, seed: int, seconds: float) -> Bot:
    data = load_recipe().model_dump() | {"time": 1e9}
    VARIANTS[variant](data)
    with tempfile.TemporaryDirectory() as folder, Workers(1) as workers:
        run = DeathmatchRun(Checkpoint(recipe=recipe_from(data), seed=seed), Path(folder))
        scorer = run.prepare(workers)
        end = time.process_time() + seconds
        return run.train(scorer, lambda: time.process_time() < end)


def against_expert(bot: Bot) -> Share:
    scores = [Match(load_arena(name), [bot, load_bot("expert")], 1000).play(60)[0] for name in UNSEEN]
    return Share.of_matches((score["kills"], score["deaths"]) for score in scores)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--seconds", type=float, default=110, help="of CPU, for each run")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    options = parser.parse_args()
    for variant in options.variants:
        for seed in options.seeds:
            print(variant, seed, against_expert(evolve(variant, seed, options.seconds)), flush=True)
