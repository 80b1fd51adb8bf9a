"""Training a bot from Python, with a fitness function of your own if you like."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from neurofrag.bots import Bot, load_bot
from neurofrag.errors import UserError
from neurofrag.schemas import Schema, validated
from neurofrag.seeds import some_seed
from neurofrag.stats.shares import Share
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.starting import started_from
from neurofrag.train.folders import RUNS, holds_a_run, load_checkpoint
from neurofrag.train.lifecycle import Ending, complete_run
from neurofrag.train.notebook import NotebookProgress, in_notebook, result_in_notebook
from neurofrag.train.overrides import overridden
from neurofrag.train.own_fitness import FitnessFunction
from neurofrag.train.own_population import OWN
from neurofrag.train.recipe_loader import DEFAULT_RECIPE, load_recipe
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers


class Trained(NamedTuple):
    """The result of `train_bot`."""

    champion: Bot
    baselines: dict[str, Share]  # its kills and deaths against each, on fresh seeds
    folder: Path

    def _repr_html_(self) -> str:
        return result_in_notebook(self.baselines, self.folder)


class _Options(Schema):
    generations: int | None = Field(ge=0)
    seed: int | None = Field(ge=0)
    workers: int | None = Field(ge=1, le=1024)


def train_bot(
    recipe: str | Path = DEFAULT_RECIPE,
    *,
    fitness: FitnessFunction | None = None,
    settings: Mapping[str, Any] | None = None,
    generations: int | None = None,
    seed: int | None = None,
    out: str | Path | None = None,
    workers: int | None = None,
    resume: bool = False,
    start: Bot | str | Path | None = None,
    population: type | None = None,
) -> Trained:
    """Evolve for `generations` in all, or else for the recipe's time, and save the champion and a checkpoint.

    `fitness` stands in for every phase's weights. It takes one candidate's components by name, and returns a number
    to maximise, or for nsga2 one for each objective. `settings` changes the recipe, by dotted keys as for `--set`.
    With `resume`, the run in `out` keeps its recipe and seed. With `start`, a new run evolves onward from that bot.
    `population` is a class of your own, to use as the algorithm. In a notebook, a bar shows the progress.
    """
    given = validated(_Options, {"generations": generations, "seed": seed, "workers": workers}, "train_bot")
    if not (fitness is None or callable(fitness)):
        raise UserError(f"train_bot: fitness must be a function, not {fitness!r:.60}")
    if resume:
        if start is not None:
            raise UserError("train_bot: a resumed run goes on from its own networks, so it takes no `start`")
        if out is None:
            raise UserError("train_bot: resume needs `out`, the folder of the run")
        checkpoint = load_checkpoint(Path(out))
    elif out is not None and holds_a_run(Path(out)):
        raise UserError(f"{out} already holds a run. Pass resume=True to continue it, or choose another folder")
    else:
        changes = {**(settings or {}), **({"population.algorithm": OWN} if population else {})}
        checkpoint = Checkpoint(recipe=overridden(load_recipe(str(recipe)), changes), seed=some_seed(given.seed))
    if start is not None:
        checkpoint = started_from(start if isinstance(start, Bot) else load_bot(start), checkpoint)
    if given.generations is not None:
        checkpoint = checkpoint.model_copy(update={"generations": given.generations})
    run = open_run(checkpoint, Path(out or ""), RunAssets(fitness, not resume, population))
    if not run.takes_own_fitness:
        raise UserError(f"train_bot takes a deathmatch or ut2 recipe, and {run.recipe.name} is neither")
    hooks = NotebookProgress() if in_notebook() else None
    with Workers(given.workers) as pool:
        result = complete_run(
            run, pool, hooks, new_folder_in=RUNS if out is None else None, resume=resume, ending=Ending.BASELINES
        )
    assert result.evaluation  # nothing stops it early
    baselines = dict(reversed(result.evaluation.baselines.items()))  # weakest first
    return Trained(result.champion, baselines, run.folder)
