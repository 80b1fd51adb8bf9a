from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.options import (
    AllowCode,
    ClusterAddress,
    FitnessPlace,
    Json,
    Maps,
    RecipeName,
    RunFolder,
    Seed,
    SensorFiles,
    Workers,
)
from neurofrag.cli.output import announce_compiling, emit, say, table
from neurofrag.cli.runs import assets_with, check_budget, chosen_recipe, folder_to_resume
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed


def sweep(
    recipe: RecipeName = None,
    axes: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=A,B", help="A setting's values. Repeat for a grid.")
    ] = None,
    seeds: Annotated[
        int | None, typer.Option(min=1, max=10_000, metavar="N", help="Runs at each point; by default 3.")
    ] = None,
    fitness: FitnessPlace = None,
    maps: Maps = None,
    time: Annotated[str | None, typer.Option(metavar="T", help="Wall time for each run, on one core.")] = None,
    generations: Annotated[int | None, typer.Option(min=0, metavar="N", help="For each run.")] = None,
    seed: Seed = None,
    measure: Annotated[str | None, typer.Option(metavar="NAME", help="The column of results.csv to compare.")] = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    out: RunFolder = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the sweep in --out, as it was planned.")] = False,
    as_json: Json = False,
    sensors: SensorFiles = None,
    allow_code: AllowCode = False,
) -> None:
    """Train a recipe on a grid of settings, over several seeds, and compare the results."""
    from neurofrag.outputs import only_writer
    from neurofrag.train.folders import new_folder
    from neurofrag.train.overrides import parse_settings
    from neurofrag.train.reports.sweep import HEAT_MAP, RESULTS, summarise, write_results
    from neurofrag.train.sweep import Sweep, load_sweep, run_sweep
    from neurofrag.workers.opening import open_workers

    check_budget(time, generations)
    assets = assets_with(fitness, allow_code or not resume)
    if resume:
        out = folder_to_resume(out)
        plan = load_sweep(out)
        if any(each is not None for each in (axes, seeds, time, generations, seed, maps, recipe)):
            raise UserError("a resumed sweep keeps its plan; give only --out, and any --fitness, --measure or workers")
        if plan.own_fitness != bool(fitness):
            raise UserError(f"the sweep in {out} was begun {'with' if plan.own_fitness else 'without'} --fitness")
    else:
        _check_new_folder(out)
        plan = Sweep(
            recipe=chosen_recipe(recipe, maps, {"time": time} if time else {}),
            axes=list(parse_settings(axes or []).items()),
            seeds=seeds or 3,
            first_seed=some_seed(seed),
            generations=generations,
            own_fitness=bool(fitness),
        )
    announce_compiling()
    with open_workers(workers, cluster) as pool:
        if not resume:
            plan.check(assets)
        out = out or new_folder(f"{plan.recipe.name}-sweep")
        with only_writer(out):
            if not resume:
                _check_new_folder(out)  # another may have written there meanwhile
                plan.save(out)
            say(f"Sweeping {plan.recipe.name} in {out}")
            measures = run_sweep(plan, out, pool, assets, lambda done, total: say(f"{done} of {total} runs done"))
            write_results(plan, out, measures)
            measure = measure or next(iter(measures[0]))
            points = summarise(plan, out, measures, measure)
    result = {"csv": str(out / RESULTS), "heat_map": str(out / HEAT_MAP), "measure": measure, "points": points}
    header = [*dict(plan.axes), measure, "95% interval", "p against the first"]
    emit(result, as_json, table(header, map(_row, points)))
    say(f"Wrote {out / RESULTS}, and pictures beside it")


def _check_new_folder(folder: Path | None) -> None:
    """Refuse a folder that cannot be written, or in which a new sweep would replace something."""
    from neurofrag.outputs import check_folder
    from neurofrag.train.folders import RUNS
    from neurofrag.train.reports.sweep import CURVES, HEAT_MAP, RESULTS
    from neurofrag.train.sweep import PLAN

    check_folder(folder or RUNS)
    if not folder:
        return
    if (folder / PLAN).exists() or any(folder.glob("point-*")):
        raise UserError(f"{folder} already holds a sweep. Add --resume to finish it, or choose another folder")
    for name in (RESULTS, HEAT_MAP, CURVES):
        if (folder / name).exists():
            raise UserError(f"{folder} already holds a {name}, which a sweep would replace; choose another folder")


def _row(point: dict[str, Any]) -> list[object]:
    """Return the cells of one point's line in the printed table."""
    *settings, mean, interval, p = point.values()
    return [
        *settings,
        f"{mean:.4g}",
        "{:.4g} to {:.4g}".format(*interval) if interval else "-",
        f"{p:.2g}" if p else "-",
    ]
