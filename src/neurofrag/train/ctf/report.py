"""The sections of a capture-the-flag run's report."""

import numpy as np
from matplotlib.figure import Figure

from neurofrag.arena.modes import BLUE, RED
from neurofrag.bots import Bot, load_bot
from neurofrag.compiled import Array
from neurofrag.display.figures import svg
from neurofrag.display.pages import Section
from neurofrag.game.scene import FlagStatus
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.match import Match
from neurofrag.matches.plan import draw_plan
from neurofrag.recordings.replay import Replay, record
from neurofrag.train.ctf.roles import DEAD, Role, red_roles
from neurofrag.train.deathmatch.report import learning_sections
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.run import Evaluation

_SHOWN_MINUTES = 10
_SHOWN_MAPS = 2
_TICKS_TO_A_DOT = 10
_COLOURS = ("#f59e0b", "#db2777", "#16a34a", "#dc2626", "#2563eb", "#64748b")  # by Role
_LEGEND = (
    "No role is assigned. A bot is recovering near its own flag while that is away, and escorting near a mate who "
    "carries. Otherwise it is defending in its own third of the map, attacking in the other team's, or crossing."
)


def sections(run: DeathmatchRun, champion: Bot, evaluation: Evaluation) -> list[Section]:
    """Return how the champion did and learned, and the roles that a team of its copies takes."""
    size = run.recipe.phase[-1].team_size
    result = learning_sections(run, champion, evaluation)
    for arena in run.arenas[: min(_SHOWN_MAPS, len(run.recipe.maps))]:
        match = Match(arena, [champion] * size + [load_bot("expert")] * size, run.seed)
        replay = record(match, match.ticks_in(_SHOWN_MINUTES))
        roles = red_roles(match.nav_level, replay)
        score = "{}-{}".format(*replay.team_scores())
        caption = f"{_SHOWN_MINUTES} minutes as red against expert bots, which ended {score}. {_LEGEND}"
        figure = Figure((11, 7), layout="constrained")
        draw_roles(figure, match.nav_level, replay, roles)
        result.append(Section(f"Roles on {arena.name}", caption, picture=svg(figure), table=role_table(replay, roles)))
    return result


def role_table(replay: Replay, roles: Array) -> list[list[object]]:
    """Return the share of the red team's living time in each role, for each state of the two flags."""
    own_away, theirs_away = (replay.teams["flag"] != FlagStatus.HOME).T
    situations = {
        "both flags at home": ~own_away & ~theirs_away,
        "only their flag is away": ~own_away & theirs_away,
        "only its own flag is away": own_away & ~theirs_away,
        "both are away": own_away & theirs_away,
    }
    rows: list[list[object]] = [["when", "of the game", *(role.name.lower() for role in Role)]]
    for name, ticks in situations.items():
        living = roles[ticks][roles[ticks] != DEAD]
        shares = np.bincount(living, minlength=len(Role)) / max(len(living), 1)
        rows.append([name, *(f"{share:.0%}" for share in (ticks.mean(), *shares))])
    return rows


def draw_roles(figure: Figure, nav_level: NavLevel, replay: Replay, roles: Array) -> None:
    """Draw a plan of the map for each role, with a dot wherever a red player had it."""
    origins = replay.players["origin"][::_TICKS_TO_A_DOT, : roles.shape[1]]
    level = nav_level.level
    for role, axes in zip(Role, figure.subplots(3, 2).flat, strict=True):
        draw_plan(axes, nav_level, with_features=False)
        x, y, _ = origins[roles[::_TICKS_TO_A_DOT] == role].T
        axes.scatter(x, y, s=5, c=_COLOURS[role], alpha=0.5, linewidths=0, rasterized=True)
        for team, colour in ((RED, "#dc2626"), (BLUE, "#2563eb")):
            stand = level.items[level.flag_items[team]].origin
            axes.scatter(stand.x, stand.y, s=130, marker="*", c=colour, edgecolors="white", zorder=4)
        axes.set_title(f"{role.name.lower()}, {(roles == role).sum() / max((roles != DEAD).sum(), 1):.0%}", fontsize=11)
