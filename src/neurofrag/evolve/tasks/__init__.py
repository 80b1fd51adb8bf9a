"""The benchmarks of the NEAT paper, for any population."""

from neurofrag.evolve.tasks.double_pole import DoublePole
from neurofrag.evolve.tasks.runs import Run, Task, benchmark, solve
from neurofrag.evolve.tasks.xor import Xor

__all__ = ["DoublePole", "Run", "Task", "Xor", "benchmark", "solve"]
