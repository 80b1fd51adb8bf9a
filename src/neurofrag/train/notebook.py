"""How a notebook shows a run's progress and its result."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markupsafe import Markup

from neurofrag.stats.shares import Share
from neurofrag.train.lifecycle import Hooks
from neurofrag.train.run import AnyRun

_REDRAW_SECONDS = 0.5
_BAR = Markup('<progress value="{:.3f}"></progress> {}')


def in_notebook() -> bool:
    """Return whether this is a Jupyter kernel."""
    ipython = sys.modules.get("IPython")
    return bool(ipython and hasattr(ipython.get_ipython(), "kernel"))


class NotebookProgress(Hooks):
    """Hooks that keep one bar up to date below the cell. It needs no widgets."""

    def __init__(self) -> None:
        self._handle = sys.modules["IPython.display"].DisplayHandle()
        self._handle.display(self._bar(0, "Preparing. The first time, compiling takes a minute or two."), raw=True)
        self._shown_at = 0.0

    @staticmethod
    def _bar(share: float, text: str) -> dict[str, str]:
        return {"text/html": str(_BAR.format(share, text)), "text/plain": f"{share:.0%} {text}"}

    def on_progress(self, run: AnyRun, leader: Callable[[], Any]) -> None:
        if time.monotonic() - self._shown_at >= _REDRAW_SECONDS:
            self.on_end(run)

    def on_end(self, run: AnyRun) -> None:
        self._shown_at = time.monotonic()
        self._handle.update(self._bar(run.progress, run.progress_line()), raw=True)


def result_in_notebook(baselines: dict[str, Share], folder: Path) -> str:
    """Return the HTML of a run's shares against the baselines, and of its learning curve."""
    from matplotlib.figure import Figure  # slow to import

    from neurofrag.display.figures import svg
    from neurofrag.display.pages import Section, render_fragment
    from neurofrag.train.checkpoint import CHECKPOINT
    from neurofrag.train.folders import load_checkpoint
    from neurofrag.train.reports.charts import draw_fitness

    table = [["against", "share, on fresh seeds"], *([name, str(share)] for name, share in baselines.items())]
    section = Section("", f"The champion in {folder}", table=table)
    if (folder / CHECKPOINT).exists() and (history := load_checkpoint(folder).history):
        figure = Figure((7, 3), layout="constrained")
        axes = figure.subplots()
        draw_fitness(axes, history)
        axes.legend(frameon=False)
        section = section._replace(picture=svg(figure))
    return render_fragment([section])
