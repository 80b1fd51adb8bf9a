"""The speed of breeding and of activation, beside neat-python's in the same run."""

import json
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from neurofrag.bench.peer import neat_python, peer_population
from neurofrag.evolve import Neat
from neurofrag.interop.neat_python import from_neat_python

_INPUTS = 40  # each is linked to every output
_OUTPUTS = 8
_ROWS = 5_000
_MAX_TRACED_PEER = 150  # tracing neat-python's allocations takes many times as long as its breeding

_Work = Callable[[], object]


def _ours(size: int) -> _Work:
    """Return a function that breeds one generation on random scores, with speciation and decoding."""
    population = Neat(_INPUTS, _OUTPUTS, size, seed=1)
    rng = random.Random(1)

    def generation() -> None:
        for candidate in population.candidates:
            population.tell(candidate.id, rng.random())
        population.ask()

    return generation


def _theirs(size: int) -> _Work:
    """Return a function that breeds one of neat-python's generations on random scores, without decoding."""
    population = peer_population(_INPUTS, _OUTPUTS, size, seed=1)
    rng = random.Random(1)

    def score(genomes: list[tuple[int, Any]], config: Any) -> None:
        for _, genome in genomes:
            genome.fitness = rng.random()

    return lambda: population.run(score, 1)


def _medians(ours: _Work, theirs: _Work, rounds: int) -> tuple[float, float]:
    """Run two functions in turn, and return the median CPU seconds of each."""
    times: tuple[list[float], list[float]] = [], []
    for _ in range(rounds):
        for work, taken in zip((ours, theirs), times, strict=True):
            start = time.process_time()
            work()
            taken.append(max(time.process_time() - start, 1e-9))
    return statistics.median(times[0]), statistics.median(times[1])


def _peak_megabytes(make: Callable[[int], _Work], size: int) -> float:
    """Return the most memory allocated while making a population and breeding it once."""
    tracemalloc.start()
    try:
        make(size)()
        return round(tracemalloc.get_traced_memory()[1] / 1e6, 1)
    finally:
        tracemalloc.stop()


def _breeding(size: int, rounds: int) -> dict[str, Any]:
    """Compare the time and memory that a generation of this size takes."""
    ours, theirs = _medians(_ours(size), _theirs(size), rounds)
    result = {"seconds": round(ours, 5), "neat_python_seconds": round(theirs, 3), "ratio": round(theirs / ours, 1)}
    result["megabytes"] = _peak_megabytes(_ours, size)
    if size <= _MAX_TRACED_PEER:
        result["neat_python_megabytes"] = _peak_megabytes(_theirs, size)
    return result


def _activation(rounds: int) -> dict[str, Any]:
    """Compare the speed of one of neat-python's networks with that of its import, on the same rows."""
    neat = neat_python()
    population = peer_population(_INPUTS, _OUTPUTS, 2, seed=1)
    peer = neat.nn.FeedForwardNetwork.create(next(iter(population.population.values())), population.config)
    network = from_neat_python(json.loads(neat.export.export_network_json(peer)))
    rows = np.random.default_rng(1).uniform(-1, 1, (_ROWS, _INPUTS)).astype(np.float32)
    lists = rows.tolist()
    network.activate_many(rows[:1])
    ours, theirs = _medians(lambda: network.activate_many(rows), lambda: list(map(peer.activate, lists)), rounds)
    rates = {"per_second": round(_ROWS / ours), "neat_python_per_second": round(_ROWS / theirs)}
    return rates | {"ratio": round(theirs / ours, 1)}


def against_neat_python(sizes: Sequence[int], rounds: int) -> dict[str, Any]:
    """Compare activation, and breeding at each population size, with neat-python's."""
    neat_python()
    _ours(10)()  # compiles
    return {"activation": _activation(rounds)} | {f"population_{size}": _breeding(size, rounds) for size in sizes}
