"""Look for versions of `champion` that fight in other ways, with pyribs: python own_archive.py [GENERATIONS]"""

import sys

from ribs.archives import GridArchive
from ribs.emitters import GaussianEmitter
from ribs.schedulers import Scheduler

from neurofrag.train import Evaluator

generations = int(sys.argv[1]) if sys.argv[1:] else 40
with Evaluator(start="champion", seed=1) as evaluator:
    archive = GridArchive(solution_dim=len(evaluator.weights), dims=[8, 8], ranges=[(250, 650), (-0.6, 0.6)], seed=1)
    emitter = GaussianEmitter(archive, sigma=evaluator.steps, x0=evaluator.weights, batch_size=32, seed=1)
    scheduler = Scheduler(archive, [emitter])
    for _ in range(generations):
        fitness, measures = evaluator.evaluate(scheduler.ask(), episodes=0)  # the same ones, so that all compare
        scheduler.tell(fitness, list(zip(measures["range"], measures["aggression"], strict=True)))
    elites = archive.data()
    boldest = elites["measures"][:, 1].argmax()
    evaluator.bot(elites["solution"][boldest]).save("boldest.bot.json")
print(f"{len(archive)} styles; the boldest has aggression {elites['measures'][boldest, 1]:.2f}")
