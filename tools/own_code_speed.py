"""How fast the examples' own sensor and own optimiser train, as ratios to `train`, in interleaved rounds.

python tools/own_code_speed.py [--rounds 5] [--seconds 8]
"""

import argparse
import runpy
import statistics
import tempfile
import time
from pathlib import Path

import cma

from neurofrag.bots import load_bot
from neurofrag.train import Evaluator
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.starting import started_from
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

EXAMPLES = Path(__file__).parents[1] / "examples"


def train_speed(seconds: float, seed: int, sensors: list[str]) -> float:
    """Return the agent-steps a second of the default recipe's last phase, from `champion`."""
    recipe = overridden(load_recipe(), {"bot.more_sensors": sensors})
    checkpoint = started_from(load_bot("champion"), Checkpoint(recipe=recipe, seed=seed))
    with tempfile.TemporaryDirectory() as folder, Workers(None) as workers:
        run = open_run(checkpoint, Path(folder))
        scorer = run.prepare(workers)
        began = time.monotonic()
        run.train(scorer, lambda: time.monotonic() < began + seconds, final=False)
        return run.agent_steps / (time.monotonic() - began)


def optimiser_speed(seconds: float, seed: int) -> float:
    with Evaluator(start="champion", seed=seed) as evaluator:
        options = {"CMA_stds": evaluator.steps, "CMA_diagonal": True, "popsize": 64, "seed": seed, "verbose": -9}
        search = cma.CMAEvolutionStrategy(evaluator.weights, 1, options)
        began = time.monotonic()
        while time.monotonic() < began + seconds:
            vectors = search.ask()
            search.tell(vectors, list(-evaluator.evaluate(vectors).fitness))
        return evaluator.agent_steps / (time.monotonic() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=8)
    given = parser.parse_args()
    runpy.run_path(str(EXAMPLES / "own_sensor.py"))
    train_speed(1, 1, ["own.aimed_at"])  # compiles
    ratios: dict[str, list[float]] = {"own sensor": [], "own optimiser": []}
    for seed in range(1, given.rounds + 1):
        sensing = train_speed(given.seconds, seed, ["own.aimed_at"])
        usual = train_speed(given.seconds, seed, [])
        ratios["own sensor"].append(sensing / usual)
        ratios["own optimiser"].append(optimiser_speed(given.seconds, seed) / usual)
    for name, each in ratios.items():
        print(f"{name}: {statistics.median(each):.0%} of train's speed ({min(each):.0%} to {max(each):.0%})")


if __name__ == "__main__":
    main()
