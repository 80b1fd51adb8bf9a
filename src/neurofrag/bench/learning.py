"""How many evaluations each algorithm needs on the NEAT paper's tasks, with its default settings."""

import statistics
from collections.abc import Sequence
from typing import Any

from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS
from neurofrag.evolve.tasks import DoublePole, Task, Xor, solve

# The paper's number of runs, and NEAT's mean evaluations in them.
_TASKS: dict[str, tuple[Task, int, int]] = {
    "xor": (Xor(), 100, 4_755),
    "with_velocities": (DoublePole(), 50, 3_600),
    "without_velocities": (DoublePole(velocities=False), 20, 33_184),
}


def evaluations(task_name: str, algorithms: Sequence[str], runs: int | None, seed: int, limit: int) -> dict[str, Any]:
    """Return each algorithm's counts of evaluations on a task, over runs with consecutive seeds.

    `mean` is all evaluations, those of failed runs included, per solution.
    """
    for name in algorithms:
        if name not in ALGORITHMS:
            raise UserError(f"there is no algorithm called {name!r}; choose from {', '.join(ALGORITHMS)}")
    task, usual_runs, paper = _TASKS[task_name]
    seeds = range(seed, seed + (runs or usual_runs))
    results: dict[str, Any] = {"paper_mean": paper}
    for name in algorithms:
        done = [
            solve(task, ALGORITHMS[name](task.inputs, task.outputs, seed=each, recurrent=task.recurrent), limit)
            for each in seeds
        ]
        counts = [run.evaluations for run in done]
        solved = sum(run.solution is not None for run in done)
        results[name] = {
            "runs": len(done),
            "solved": solved,
            "mean": round(sum(counts) / solved) if solved else None,
            "median": round(statistics.median(counts)),
            "worst": max(counts),
        }
    return results
