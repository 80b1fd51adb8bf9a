from enum import StrEnum
from typing import Annotated, Any

import typer

from neurofrag.cli.common import Json, Map, announce_compiling, emit, listing, say


class Benchmark(StrEnum):
    SIMULATOR = "simulator"
    WORKERS = "workers"
    ENVS = "envs"


def bench(
    names: Annotated[
        list[Benchmark] | None, typer.Argument(case_sensitive=False, help="By default simulator and workers.")
    ] = None,
    map_name: Map = "aggressor",
    rounds: Annotated[int, typer.Option(min=1, max=100, help="Interleaved rounds; the median is given.")] = 5,
    as_json: Json = False,
) -> None:
    """Measure speed, beside a peer in the same run."""
    from neurofrag.bench import envs, speed

    announce_compiling()
    benchmarks = {
        Benchmark.SIMULATOR: lambda: speed.against_the_server(map_name, rounds),
        Benchmark.WORKERS: lambda: speed.against_one_worker(rounds),
        Benchmark.ENVS: lambda: envs.against_a_python_loop(map_name, rounds),
    }
    results: dict[str, Any] = {}
    for name in names or [Benchmark.SIMULATOR, Benchmark.WORKERS]:
        say(f"Measuring {name}...")
        results[name] = benchmarks[name]()
    emit(results, as_json, "\n\n".join(f"[{name}]\n{listing(result)}" for name, result in results.items()))
