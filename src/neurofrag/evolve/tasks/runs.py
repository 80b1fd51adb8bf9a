"""Counting the evaluations that a population needs to solve a task."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from neurofrag.errors import UserError
from neurofrag.evolve.population import Population
from neurofrag.nets import Network


class Task(Protocol):
    """A problem that networks can be scored on."""

    @property
    def inputs(self) -> int: ...

    @property
    def outputs(self) -> int: ...

    @property
    def recurrent(self) -> bool:
        """Whether a solution needs memory."""

    def evaluate(self, network: Network) -> tuple[float, bool]:
        """Return a score to maximise, and whether this evaluation solved the task."""

    def passes(self, champion: Network) -> bool:
        """Return whether a champion solves the task by a further test."""


class Run(NamedTuple):
    """The result of one attempt to solve a task."""

    evaluations: int
    solution: Network | None  # None if the run reached its limit


def solve(task: Task, population: Population, limit: int, best_only: bool = False) -> Run:
    """Evolve until the task is solved or `limit` networks have been scored. Elites count each time.

    One champion a generation takes the further test. As in the reference code, it is that of the best species
    whose champion has not failed already. With `best_only`, other species never get a turn.
    """
    evaluations = 0
    failed = set()
    while evaluations < limit:
        champions: dict[int, tuple[float, Network]] = {}
        for id, network, species in population.ask()[: limit - evaluations]:
            score, solved = task.evaluate(network)
            evaluations += 1
            if solved:
                return Run(evaluations, network)
            population.tell(id, score)
            if species not in champions or score > champions[species][0]:
                champions[species] = score, network
        for _, champion in sorted(champions.values(), key=lambda pair: -pair[0])[: 1 if best_only else None]:
            wiring = (*champion.neurons(), *champion.links())
            if wiring not in failed:
                if task.passes(champion):
                    return Run(evaluations, champion)
                failed.add(wiring)
                break
    return Run(evaluations, None)


def benchmark(
    task: Task,
    factory: Callable[[Task, int], Population],
    seeds: Iterable[int],
    limit: int = 200_000,
    best_only: bool = False,
) -> list[Run]:
    """Run `solve` once for each seed, with the population `factory(task, seed)`."""
    return [solve(task, factory(task, seed), limit, best_only) for seed in seeds]


def check_shape(task: Task, network: Network) -> None:
    """Raise UserError unless the network has the task's numbers of inputs and outputs."""
    if (network.inputs, network.outputs) != (task.inputs, task.outputs):
        raise UserError(
            f"the task has {task.inputs} inputs and {task.outputs} output, "
            f"but the network has {network.inputs} and {network.outputs}"
        )
