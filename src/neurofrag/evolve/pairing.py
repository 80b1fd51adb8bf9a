"""Choosing the genetic algorithm's parents and victims, for many matings from one ranking."""

from typing import NamedTuple

import numpy as np

from neurofrag.evolve.base import Reals
from neurofrag.evolve.selection import Roulette, best_first, non_negative


class Pairing(NamedTuple):
    """Two parents, and the members that their children overwrite."""

    parents: list[int]
    victims: list[int]


def choose_pairings(
    fitness: Reals, count: int, selection: str, exponent: float, victims: int, rng: np.random.Generator
) -> list[Pairing]:
    """Return `count` pairings, whose victims are the least fit that are no one's parents.

    Under three members, or two with a score, one parent serves twice.
    """
    order = best_first(fitness, rng)
    chances = non_negative(fitness)[order[: np.count_nonzero(~np.isnan(fitness)) or len(order)]]
    if selection == "rank":
        chances = np.maximum(np.count_nonzero(chances) - np.arange(len(chances)), 0.0)
    has_two = len(chances) > 1 and len(order) > 2
    everyone = Roulette(chances, exponent)
    one_fewer = Roulette(chances[1:], exponent)

    def places() -> list[int]:
        if selection == "best":
            return [0, int(has_two)]
        first = everyone.draw(rng)
        if not has_two:
            return [first, first]
        if selection == "roulette" and first and chances[0]:
            return [first, everyone.draw(rng, without=first)]
        second = one_fewer.draw(rng)
        return [first, second + (second >= first)]

    couples = [order[places()].tolist() for _ in range(count)]
    parents = {parent for couple in couples for parent in couple}
    others = [index for index in order[::-1][: count * (victims + 2)].tolist() if index not in parents]
    return [Pairing(couple, others[victims * k : victims * (k + 1)] or couple) for k, couple in enumerate(couples)]
