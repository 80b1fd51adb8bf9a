"""How a notebook shows a match."""

from typing import Any

from matplotlib.figure import Figure

from neurofrag.display.figures import BLUE, RED, svg
from neurofrag.display.pages import Section, render_fragment
from neurofrag.game.scene import Scene
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.plan import draw_plan


def match_in_notebook(caption: str, scores: list[dict[str, Any]], nav_level: NavLevel, scene: Scene) -> str:
    """Return the HTML of a scoreboard, and of a plan with where the players are."""
    figure = Figure((6, 4), layout="constrained")
    axes = figure.subplots()
    draw_plan(axes, nav_level)
    for player, score in zip(scene.players, scores, strict=False):
        place = player.origin.x, player.origin.y
        colour = RED if score.get("team") == "red" else BLUE
        axes.scatter(*place, s=70, c=colour, marker="o" if player.alive else "X", edgecolors="white", zorder=4)
        box = {"facecolor": "white", "linewidth": 0, "pad": 1}
        axes.annotate(score["name"], place, (7, 5), textcoords="offset points", bbox=box, parse_math=False)
    table = [[key.replace("_", " ") for key in scores[0]], *(list(score.values()) for score in scores)]
    return render_fragment([Section("", caption, table=table, picture=svg(figure))])
