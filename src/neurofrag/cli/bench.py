from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any

import typer

from neurofrag.cli.common import Json, Map, announce_compiling, emit, listing, say


class Benchmark(StrEnum):
    SIMULATOR = "simulator"
    WORKERS = "workers"
    ENVS = "envs"
    XOR = "xor"
    POLES = "poles"
    BREEDING = "breeding"


def bench(
    names: Annotated[
        list[Benchmark] | None, typer.Argument(case_sensitive=False, help="By default simulator and workers.")
    ] = None,
    map_name: Map = "aggressor",
    rounds: Annotated[int, typer.Option(min=1, max=100, help="Interleaved rounds; the median is given.")] = 5,
    runs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Of xor and poles; by default the paper's.")
    ] = None,
    algorithms: Annotated[
        list[str] | None,
        typer.Option(
            "--algorithm", metavar="A", help="For xor and poles; by default neat, rtneat and cma. Repeat for more."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="Of the first run.")] = 50_000,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="Evaluations after which a run has failed.")] = 100_000,
    sizes: Annotated[
        list[int] | None,
        typer.Option(
            "--size",
            min=2,
            max=100_000,
            metavar="N",
            help="For breeding; by default 150, 1000 and 10000. Repeat for more.",
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Measure speed or learning, beside a peer in the same run."""
    from neurofrag.bench import breeding, envs, learning, speed

    def learn(task: str) -> dict[str, Any]:
        chosen = [name.lower() for name in algorithms or ("neat", "rtneat", "cma")]
        return learning.evaluations(task, chosen, runs, seed, limit)

    announce_compiling()
    benchmarks: dict[Benchmark, Callable[[], dict[str, Any]]] = {
        Benchmark.SIMULATOR: lambda: speed.against_the_server(map_name, rounds),
        Benchmark.WORKERS: lambda: speed.against_one_worker(rounds),
        Benchmark.ENVS: lambda: envs.against_a_python_loop(map_name, rounds),
        Benchmark.XOR: lambda: learn("xor"),
        Benchmark.POLES: lambda: {task: learn(task) for task in ("with_velocities", "without_velocities")},
        Benchmark.BREEDING: lambda: breeding.against_neat_python(sizes or (150, 1_000, 10_000), rounds),
    }
    results: dict[str, Any] = {}
    for name in names or [Benchmark.SIMULATOR, Benchmark.WORKERS]:
        say(f"Measuring {name}...")
        results[name] = benchmarks[name]()
    emit(results, as_json, "\n\n".join(f"[{name}]\n{listing(result)}" for name, result in results.items()))
