"""Solve a Gymnasium control task with NEAT. Needs: pip install 'neurofrag[gym]'"""

from statistics import mean

import gymnasium

from neurofrag.evolve import Neat

env = gymnasium.make("CartPole-v1")
goal = env.spec.reward_threshold


def play(network, seed):
    network.reset()
    observation, _ = env.reset(seed=seed)
    total, over = 0.0, False
    while not over:
        observation, reward, terminated, truncated, _ = env.step(int(network.activate(observation)[0] > 0.5))
        total, over = total + reward, terminated or truncated
    return total


population = Neat(inputs=4, outputs=1, size=50, seed=1)
for generation in range(50):
    for candidate in population.ask():
        for seed in (2 * generation, 2 * generation + 1):  # several scores are averaged
            population.tell(candidate.id, play(candidate.network, seed))
    best = population.best
    print(f"generation {generation}: best {best.score:.0f}")
    if best.score >= goal:  # it may have been lucky, so try starts that it has not seen
        score = mean(play(best.candidate.network, seed) for seed in range(1000, 1100))
        if score >= goal:
            print(f"solved: {score:.0f} over 100 unseen episodes")
            break
