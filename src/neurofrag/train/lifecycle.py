"""The life of a run: check its folder, prepare, lock the folder, train, evaluate and report.

The command line, the Python API, sweeps and the studio all train through `complete_run`.
"""

import contextlib
import os
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Any, Generic, NamedTuple

from neurofrag.outputs import check_folder, check_not_in_use, only_writer
from neurofrag.train.folders import check_run_folder, files_of_the_run_in, holds_a_run, new_folder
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
    resume: bool = False,
    overwrite: bool = False,
    ending: Ending = Ending.REPORT,
) -> RunResult[Product]:
    """Take a run from `open_run` to its end, or to where the hooks stop it. Any thread may call this.

    The run is written to `run.folder`. With `new_folder_in`, that becomes a new, numbered folder there.
    Unless `resume` or `overwrite` is given, the folder may hold none of a run's files. A refusal changes nothing.
    """
    if new_folder_in is None:
        check_not_in_use(run.folder)
        check_run_folder(run, resume=resume, overwrite=overwrite)
    else:
        check_folder(new_folder_in)
    context = run.prepare(workers)
    if new_folder_in is not None:
        run.folder = new_folder(run.recipe.name, new_folder_in)
    with only_writer(run.folder):
        check_run_folder(run, resume=resume, overwrite=overwrite)  # another may have written there meanwhile
        if overwrite and holds_a_run(run.folder):
            _replace_at_first_save(run)
        else:
            run.save_checkpoint()
        champion = _train(run, context, hooks or Hooks())
        return RunResult(champion, _assess(run, context, champion, ending) if run.is_finished else None)


def _replace_at_first_save(run: AnyRun) -> None:
    """Arrange to remove the files of the run that was in the folder, once the new run has been saved over it."""
    earlier = {path: path.stat() for path in files_of_the_run_in(run.folder)}

    def remove_earlier() -> None:
        while earlier:
            path, status = earlier.popitem()
            with contextlib.suppress(OSError):
                if os.path.samestat(path.stat(), status):  # otherwise it is the new run's by now
                    path.unlink()

    run.after_save = remove_earlier


def _assess(run: Run[Any, Any, Product], context: Any, champion: Product, ending: Ending) -> Evaluation:
    if ending is Ending.BASELINES:
        return run.evaluate_against_baselines(context, champion)
    evaluation = run.evaluate(context, champion)
    if ending is Ending.REPORT:
        from neurofrag.train.reports.training import write_report  # Matplotlib is slow to import

        write_report(run, champion, evaluation)
        run.verdict = evaluation.text
        run.save_checkpoint()
    return evaluation


def _train(run: Run[Any, Any, Product], context: Any, hooks: Hooks) -> Product:
    def keep_going() -> bool:
        hooks.on_progress(run, lambda: run.champion(context, final=False))
        return not hooks.should_stop()

    hooks.on_start(run)
    try:
        return run.train(context, keep_going)
    finally:
        hooks.on_end(run)
