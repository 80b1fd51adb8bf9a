import math
from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.common import (
    ClusterAddress,
    Json,
    Maps,
    Seed,
    Workers,
    announce_compiling,
    emit,
    hire,
    say,
    some_seed,
    table,
)
from neurofrag.errors import UserError


def sweep(
    out: Annotated[Path, typer.Option(metavar="DIR", help="For results.csv, heatmap.png and a folder for each run.")],
    recipe: Annotated[str, typer.Argument(help="A TOML file or a built-in recipe.")] = "deathmatch",
    axes: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=A,B", help="A setting's values. Repeat for a grid.")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, metavar="N", help="Runs at each point.")] = 3,
    maps: Maps = None,
    time: Annotated[str | None, typer.Option(metavar="T", help="Wall time for each run, on one core.")] = None,
    generations: Annotated[int | None, typer.Option(min=0, metavar="N", help="For each run.")] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the sweep in --out, as it was planned.")] = False,
    as_json: Json = False,
) -> None:
    """Train a recipe on a grid of settings, over several seeds."""
    from neurofrag.arena import load_arena
    from neurofrag.train import sweep as sweeping
    from neurofrag.train.cookbook import anchored, load_recipe
    from neurofrag.train.design import parse_duration

    if time is not None and generations is not None:
        raise UserError("give --time or --generations, not both")
    if resume:
        plan = sweeping.load_sweep(out)
    elif (out / sweeping.PLAN).exists() or any(out.glob("point-*")):
        raise UserError(f"{out} already holds a sweep. Add --resume to finish it, or choose another folder")
    else:
        changes = ({"maps": anchored(maps, Path())} if maps else {}) | ({"time": parse_duration(time)} if time else {})
        grid, base = [sweeping.parse_axis(axis) for axis in axes or []], load_recipe(recipe).model_copy(update=changes)
        if len(dict(grid)) < len(grid):
            raise UserError("a setting is given twice")
        plan = sweeping.Sweep(recipe=base, axes=grid, seeds=seeds, first_seed=some_seed(seed), generations=generations)
        for name in {name for point in plan.points() for name in plan.recipe_at(point).maps}:
            load_arena(name)
        plan.save(out)
    announce_compiling()
    with hire(workers, cluster) as pool:
        rows = sweeping.run_sweep(plan, out, pool, lambda done, total: say(f"{done} of {total} runs done"))
    measure, means, reaches = sweeping.summarise(plan, rows)
    sweeping.draw_heat_map(plan, measure, means, out / "heatmap.png")
    keys, cells = [key for key, _ in plan.axes], list(zip(plan.points(), means.tolist(), reaches.tolist(), strict=True))
    points = [
        {
            **dict(zip(keys, point, strict=True)),
            "mean": mean,
            "interval": None if math.isnan(reach) else [mean - reach, mean + reach],
        }
        for point, mean, reach in cells
    ]
    text = table(
        [*keys, measure, "95% interval"], [[*point, f"{mean:.4g}", f"+-{reach:.2g}"] for point, mean, reach in cells]
    )
    emit(
        {"csv": str(out / "results.csv"), "heat_map": str(out / "heatmap.png"), "measure": measure, "points": points},
        as_json,
        text,
    )
    say(f"Wrote {out / 'results.csv'} and {out / 'heatmap.png'}")
