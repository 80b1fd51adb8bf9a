import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from neurofrag.cli.interrupts import STOPPED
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
from neurofrag.cli.output import announce_compiling, emit, say
from neurofrag.cli.runs import assets_with, check_budget, chosen_recipe, folder_to_resume
from neurofrag.errors import UserError
from neurofrag.seeds import check_seed, some_seed

if TYPE_CHECKING:
    from neurofrag.train.checkpoint import Checkpoint


def train(
    recipe: RecipeName = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change a key of the recipe. Repeat for more."),
    ] = None,
    fitness: FitnessPlace = None,
    start: Annotated[
        str | None, typer.Option(metavar="BOT", help="Evolve onward from this bot, in the recipe's last phase.")
    ] = None,
    maps: Maps = None,
    time: Annotated[
        str | None, typer.Option(metavar="T", help="Wall time, like 90s or 10m; with --resume, how much more.")
    ] = None,
    generations: Annotated[int | None, typer.Option(min=0, metavar="N", help="Stop after this many in all.")] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    out: RunFolder = None,
    resume: Annotated[bool, typer.Option("--resume", help="Continue the run in --out.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the run in --out.")] = False,
    as_json: Json = False,
    sensors: SensorFiles = None,
    allow_code: AllowCode = False,
) -> None:
    """Evolve a bot. With no options it takes about a minute."""
    from neurofrag.cli.progress import TerminalProgress
    from neurofrag.train.folders import REPORT, RUNS
    from neurofrag.train.lifecycle import complete_run
    from neurofrag.train.systems import open_run, system_of
    from neurofrag.workers.opening import open_workers

    check_budget(time, generations)
    if resume and (overwrite or settings):
        raise UserError("--resume keeps the run and its recipe, so it cannot go with --overwrite or --set")
    if resume and start is not None:
        raise UserError("--resume goes on from the run's own networks, so it cannot go with --start")
    if resume:
        checkpoint = _resumed(folder_to_resume(out), recipe, maps, seed)
        if fitness and not checkpoint.own_fitness:
            raise UserError("a resumed run keeps its fitness; leave --fitness out, or start a new run")
    elif start is not None:
        checkpoint = _started(start, recipe, maps, seed, settings or [])
    else:
        checkpoint = _fresh(recipe, maps, seed, settings or [])
    assets = assets_with(fitness, allow_code or not resume)
    run = open_run(_budgeted(checkpoint, time, generations), out or Path(), assets)
    if cluster and run.live:
        raise UserError(f"{run.recipe.name} is one live match, which a cluster cannot share; a sweep of it can use one")
    announce_compiling()

    with_sensors = "".join(f" --sensors {_quoted(path)}" for path in sensors or [])

    def resume_command() -> str:
        code = (f" --fitness {_quoted(fitness)}" if fitness else "") + " --allow-code" * assets.has_run_code
        return f"neurofrag train --resume --out {_quoted(run.folder)}{with_sensors}{code}"

    def report_stop() -> None:
        if run.saved_generations is None:
            say(f"Stopped before anything was saved, so {run.folder} is as it was.")
        else:
            say(f"Stopped and saved. Continue from generation {run.saved_generations:,} with: {resume_command()}")

    with open_workers(workers, cluster) as pool, TerminalProgress(report_stop) as progress:
        new_folder_in = None if out else RUNS
        _, evaluation = complete_run(
            run, pool, progress, new_folder_in=new_folder_in, resume=resume, overwrite=overwrite
        )
    if evaluation is None:
        report_stop()
        raise typer.Exit(STOPPED)
    for remark in run.remarks():
        say(remark)
    if run.skipped:
        say(f"To fit the time, the earlier phases were cut short by {run.skipped:,} generations. More time would help.")
    next_step = system_of(run.recipe).next_step.format(
        product=_quoted(run.folder / run.product), map=_quoted(run.recipe.maps[0])
    )
    result = {
        "champion": str(run.folder / run.product),
        "report": str(run.folder / REPORT),
        "seed": run.seed,
        "generations": run.scored,
        "seconds": round(run.seconds, 2),
        "agent_steps": run.agent_steps,
        **evaluation.details,
    }
    emit(result, as_json, f"{run.scored:,} generations in {run.seconds:.0f} s. {evaluation.text}")
    say(
        f"\nNext:\n  open {_quoted(run.folder / REPORT)} in a browser\n"
        f"  neurofrag {next_step}{with_sensors}\n"
        f"  neurofrag studio{with_sensors}\n"
        f"  {resume_command()} --time 5m"
    )


def _quoted(path: Path | str) -> str:
    return shlex.quote(str(path))


def _fresh(name: str | None, maps: list[str] | None, seed: int | None, texts: list[str]) -> "Checkpoint":
    """Return the checkpoint from which a new run starts."""
    from neurofrag.train.checkpoint import Checkpoint
    from neurofrag.train.overrides import parse_settings

    settings = parse_settings(texts)
    for key, values in settings.items():
        if len(values) > 1:
            raise UserError(f"{key} takes one value here; a list goes in brackets, and `sweep` tries several")
    recipe = chosen_recipe(name, maps, {key: values[0] for key, values in settings.items()})
    return Checkpoint(recipe=recipe, seed=some_seed(seed))


def _started(start: str, name: str | None, maps: list[str] | None, seed: int | None, texts: list[str]) -> "Checkpoint":
    """Return the checkpoint of a new run that begins with a bot. By default, take a built-in recipe that fits."""
    from neurofrag.interop.entrants import load_bot_or_brain
    from neurofrag.train.deathmatch.starting import misfit, started_from
    from neurofrag.train.recipe_loader import DEFAULT_RECIPE, built_in_recipes, load_recipe

    bot = load_bot_or_brain(start)
    fitting = (each for each in [DEFAULT_RECIPE, *built_in_recipes()] if not misfit(bot, load_recipe(each)))
    return started_from(bot, _fresh(name or next(fitting, None), maps, seed, texts))


def _resumed(folder: Path, recipe: str | None, maps: list[str] | None, seed: int | None) -> "Checkpoint":
    """Return a saved run's checkpoint. Options may repeat what it was started with, but not change it."""
    from neurofrag.train.folders import load_checkpoint

    saved = load_checkpoint(folder)
    check_seed(saved.seed, f"the seed of the run in {folder}")
    asked = _fresh(recipe, maps, seed, [])
    options = {"name", "time", "maps"}
    changes = {
        "recipe": recipe and asked.recipe.model_dump(exclude=options) != saved.recipe.model_dump(exclude=options),
        "maps": maps and asked.recipe.maps != saved.recipe.maps,
        "seed": seed is not None and seed != saved.seed,
    }
    for what, changed in changes.items():
        if changed:
            raise UserError(f"a resumed run keeps its {what}; leave that option out, or start a new run")
    return saved


def _budgeted(checkpoint: "Checkpoint", time: str | None, generations: int | None) -> "Checkpoint":
    """Return a checkpoint with the budget that --time or --generations gives, if either does."""
    from neurofrag.durations import parse_duration

    if time is not None:
        recipe = checkpoint.recipe.model_copy(update={"time": checkpoint.seconds + parse_duration(time)})
        return checkpoint.model_copy(update={"recipe": recipe, "generations": None})
    if generations is not None:
        return checkpoint.model_copy(update={"generations": generations})
    return checkpoint
