from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any

import typer

from neurofrag.cli.options import Json, Map
from neurofrag.cli.output import announce_compiling, emit, listing, say


class Benchmark(StrEnum):
    SIMULATOR = "simulator"
    VIZDOOM = "vizdoom"
    PROFILE = "profile"
    SCALING = "scaling"
    WORKERS = "workers"
    TRAINING = "training"
    CLUSTER = "cluster"
    ENVS = "envs"
    XOR = "xor"
    POLES = "poles"
    BREEDING = "breeding"
    NERO = "nero"
    STUCK = "stuck"


def bench(
    names: Annotated[
        list[Benchmark] | None, typer.Argument(case_sensitive=False, help="By default simulator and workers.")
    ] = None,
    map_name: Map = "aggressor",
    rounds: Annotated[int, typer.Option(min=1, max=100, help="Interleaved rounds; the median is given.")] = 5,
    runs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Of xor, poles, nero and stuck.")] = None,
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
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="BOT", help="For simulator and vizdoom; by default champion. Repeat for more."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Measure speed or learning, beside a peer in the same run."""
    from neurofrag.bench import breeding, envs, learning, nero, profile, speed, stuck, training

    def learn(task: str) -> dict[str, Any]:
        chosen = [name.lower() for name in algorithms or ("neat", "rtneat", "cma")]
        return learning.evaluations(task, chosen, runs, seed, limit)

    announce_compiling()
    benchmarks: dict[Benchmark, Callable[[], dict[str, Any]]] = {
        Benchmark.SIMULATOR: lambda: speed.against_peers(map_name, rounds, False, bots or ["champion"]),
        Benchmark.VIZDOOM: lambda: speed.against_peers(map_name, rounds, True, bots or ["champion"]),
        Benchmark.PROFILE: lambda: profile.step_profile(map_name),
        Benchmark.SCALING: lambda: speed.scaling(map_name),
        Benchmark.WORKERS: lambda: training.against_one_worker(rounds),
        Benchmark.TRAINING: training.simulating_share,
        Benchmark.CLUSTER: lambda: training.cluster_against_threads(rounds),
        Benchmark.ENVS: lambda: envs.against_a_python_loop(map_name, rounds),
        Benchmark.XOR: lambda: learn("xor"),
        Benchmark.POLES: lambda: {task: learn(task) for task in ("with_velocities", "without_velocities")},
        Benchmark.BREEDING: lambda: breeding.against_neat_python(sizes or (150, 1_000, 10_000), rounds),
        Benchmark.NERO: lambda: nero.claims(seed, runs or 5),
        Benchmark.STUCK: lambda: stuck.stuck_experiment(seed, runs or 30),
    }
    results: dict[str, Any] = {}
    for name in names or [Benchmark.SIMULATOR, Benchmark.WORKERS]:
        say(f"Measuring {name}...")
        results[name] = benchmarks[name]()
    emit(results, as_json, "\n\n".join(f"[{name}]\n{listing(result)}" for name, result in results.items()))
