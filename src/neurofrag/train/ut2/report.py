"""The sections of a ut2 run's report."""

from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib.figure import Figure

from neurofrag.bots import Bot
from neurofrag.compiled import Array
from neurofrag.display.figures import GREY, ORANGE, RED, hide_frame, mark, svg
from neurofrag.display.pages import Section
from neurofrag.train.deathmatch import report as deathmatch
from neurofrag.train.run import Evaluation
from neurofrag.train.ut2.run import Ut2Run


def sections(run: Ut2Run, champion: Bot, evaluation: Evaluation) -> list[Section]:
    """Return a deathmatch run's sections, with the Pareto front after the first."""
    headline, *others = deathmatch.sections(run, champion, evaluation)
    caption = "Each point is a network, scored on fresh episodes. The numbers are those of the front-N.bot.json files."
    return [headline, Section("The Pareto front", caption, picture=_pareto_front(evaluation.details)), *others]


def _points(networks: list[dict[str, Any]]) -> Array:
    """Return the place of each network in the chart."""
    return np.array([[network["damage_taken"], network["damage_dealt"]] for network in networks]).reshape(-1, 2)


def _pareto_front(details: dict[str, Any]) -> Markup:
    figure = Figure((11, 6), layout="constrained")
    axes = figure.subplots()
    mark(axes, _points(details["first_generation"]), c=GREY, s=20, label="first generation")
    mark(axes, _points([details["random_moves"]]), c=RED, marker="X", s=90, label="random moves")
    mark(axes, _points([details["chosen"]]), facecolors="none", edgecolors=ORANGE, s=320, lw=2, label="champion")
    front = _points(details["front"])
    collisions = np.array([network["collisions"] for network in details["front"]])
    dots = mark(axes, front, c=collisions, s=80, label="last front")
    figure.colorbar(dots, label="wall collisions a minute")
    for number, (x, y) in enumerate(front, 1):
        axes.annotate(str(number), (x, y), (9, 5), textcoords="offset points")
    axes.set(xlabel="damage taken a minute", ylabel="damage dealt a minute")
    hide_frame(axes)
    axes.legend(frameon=False)
    return svg(figure)
