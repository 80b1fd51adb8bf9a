"""Evolve a bot from zero weights with the `cma` package: python own_optimiser.py [GENERATIONS IN EACH PHASE]"""

import sys

import cma

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.play.match import Match
from neurofrag.train import Evaluator

generations = int(sys.argv[1]) if sys.argv[1:] else 60
bot = None
for phase in (1, 2, 3):  # the default recipe's: aiming, fighting, whole duels
    with Evaluator(phase=phase, start=bot, seed=1) as evaluator:
        options = {"CMA_stds": evaluator.steps, "CMA_diagonal": True, "popsize": 64, "seed": 1, "verbose": -9}
        search = cma.CMAEvolutionStrategy(evaluator.weights, 1, options)
        for _ in range(generations):
            vectors = search.ask()
            fitness = evaluator.evaluate(vectors).fitness
            search.tell(vectors, list(-fitness))  # cma minimises
        bot = evaluator.bot(search.result.xfavorite)
        print(f"phase {phase}: {len(evaluator.weights)} weights, mean fitness {fitness.mean():.0f}")

bot.save("cma.bot.json")
mine, _ = Match(load_arena("citadel"), [bot, load_bot("scripted")], seed=1).play(minutes=30)
print(f"against scripted: {mine['kills']} kills, {mine['deaths']} deaths")
