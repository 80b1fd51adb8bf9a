"""The life of a run: claim its folder, prepare, train, evaluate and report.

The command line, the Python API, sweeps and the studio all train through `complete_run`.
"""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Any, Generic, NamedTuple

from neurofrag.train.folders import clear_run, new_folder
from neurofrag.train.run import AnyRun, Evaluation, Product, Run
from neurofrag.workers.threads import Workers


class Hooks:
    """A caller's way to follow a run and to stop it. Each method is called on the thread that trains."""

    def on_start(self, run: AnyRun) -> None:
        """Note that the run has its folder and is compiled, and that training is about to begin."""

    def on_progress(self, run: AnyRun, leader: Callable[[], Any]) -> None:
        """Note the run's state before each generation. `leader()` returns the best bot or team so far.

        `run.history` is empty until one generation has been scored. Call `leader` only from within this method.
        """

    def should_stop(self) -> bool:
        """Return whether to save and stop, rather than begin the next generation."""
        return False

    def on_end(self, run: AnyRun) -> None:
        """Note that training has ended, whether it finished, was stopped or failed. Any evaluation comes after."""


class Ending(Enum):
    """What is done with the champion once the budget is spent."""

    BASELINES = auto()  # only play it against the baselines
    EVALUATION = auto()  # evaluate it in full
    REPORT = auto()  # evaluate it in full, and write the report


class RunResult(NamedTuple, Generic[Product]):
    champion: Product
    evaluation: Evaluation | None  # None if the run was stopped early; it is saved, and can be resumed


def complete_run(
    run: Run[Any, Any, Product],
    workers: Workers,
    hooks: Hooks | None = None,
    *,
    new_folder_in: Path | None = None,
    overwrite: bool = False,
    ending: Ending = Ending.REPORT,
) -> RunResult[Product]:
    """Take a run from `open_run` to its end, or to where the hooks stop it. Any thread may call this.

    The run is written to `run.folder`. With `new_folder_in`, that becomes a new, numbered folder there.
    With `overwrite`, the files of an earlier run in the folder are removed.
    """
    _claim_folder(run, new_folder_in, overwrite)
    context = run.prepare(workers)
    champion = _train(run, context, hooks or Hooks())
    if run.progress < 1:
        return RunResult(champion, None)
    if ending is Ending.BASELINES:
        return RunResult(champion, run.evaluate_against_baselines(context, champion))
    evaluation = run.evaluate(context, champion)
    if ending is Ending.REPORT:
        from neurofrag.train.reports.training import write_report  # Matplotlib is slow to import

        write_report(run, champion, evaluation)
    return RunResult(champion, evaluation)


def _claim_folder(run: AnyRun, new_folder_in: Path | None, overwrite: bool) -> None:
    """Make the folder this run's, by saving its checkpoint there. This is a run's first write."""
    if new_folder_in is not None:
        run.folder = new_folder(run.recipe.name, new_folder_in)
    run.checkpoint().save(run.folder)
    if overwrite:
        clear_run(run.folder)


def _train(run: Run[Any, Any, Product], context: Any, hooks: Hooks) -> Product:
    def keep_going() -> bool:
        hooks.on_progress(run, lambda: run.champion(context, final=False))
        return not hooks.should_stop()

    hooks.on_start(run)
    try:
        return run.train(context, keep_going)
    finally:
        hooks.on_end(run)
