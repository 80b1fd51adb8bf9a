"""Draw the picture that opens a system's page, into docs/images.

python tools/pictures.py SYSTEM...

`ut2` needs OpenArena's data, for a person's demo.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from neurofrag.arena import load_arena
from neurofrag.bench.nero_teams import wins
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.compiled import Array, as_array
from neurofrag.display.figures import BLUE, GREEN, ORANGE, RED, hide_frame, mark, png
from neurofrag.matches.match import Match
from neurofrag.matches.nero.battle import Battle
from neurofrag.matches.nero.field import DEFAULT_FIELD
from neurofrag.matches.plan import draw_plan
from neurofrag.quake3.demo import Demo
from neurofrag.recordings.motion import STEP_MS, demo_motion, replay_motion, yaw_changes
from neurofrag.recordings.replay import record
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.ctf.report import draw_roles
from neurofrag.train.ctf.roles import red_roles
from neurofrag.train.neuralbot.population import untrained_bots
from neurofrag.train.neuralbot.recipe import NeuralbotRecipe
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.train.reports.plans import draw_path
from neurofrag.train.systems import open_run
from neurofrag.workers.threads import Workers

ROOT = Path(__file__).resolve().parents[1]
DEMO = "demo088-test1.dm_71"
SEED = 1
SEQUENCE_SEED = 50_003  # of the seeds of `bench nero`, one in which the published sequence appears
BATTLE_SECONDS = 15
TRACE_STEPS = 300


def evolved(name: str, generations: int | None = None, seed: int = SEED, **changes: Any) -> Any:
    """Return the bot or team that a built-in recipe makes."""
    checkpoint = Checkpoint(recipe=overridden(load_recipe(name), changes), seed=seed, generations=generations)
    with tempfile.TemporaryDirectory() as folder, Workers() as workers:
        run = open_run(checkpoint, Path(folder))
        return run.train(run.prepare(workers))


def avoidance(figure: Figure) -> None:
    """Draw two minutes in the maze, at three stages of one evolution."""
    for axes, generations in zip(figure.subplots(1, 3), (0, 40, 500), strict=True):
        match = Match(load_arena("maze"), [evolved("avoidance", generations, maps=["maze"])], SEED)
        draw_plan(axes, match.nav_level)
        draw_path(axes, record(match, match.ticks_in(2)), lw=0.8)
        axes.set_title(f"generation {generations}")


def neuralbot(figure: Figure) -> None:
    """Draw two minutes among three untrained bots, with a line for each kill, before and after evolution."""
    recipe = load_recipe("neuralbot")
    assert isinstance(recipe, NeuralbotRecipe)
    untrained, *rivals = untrained_bots(recipe.ini, SEED, recipe.bot.rules)[:4]
    stages = {"untrained": untrained, "generation 2,000": evolved("neuralbot", 2000)}
    figure.set_figheight(4.2)
    for axes, (name, bot) in zip(figure.subplots(1, 2), stages.items(), strict=True):
        match = Match(load_arena(recipe.maps[0]), [bot, *rivals], SEED)
        draw_plan(axes, match.nav_level)
        replay = record(match, match.ticks_in(2))
        draw_path(axes, replay, lw=0.8)
        players = replay.players
        scored = np.diff(players["score"][:, :1], axis=0) > 0
        died = np.diff(players["health"] > 0, axis=0) & (players["health"][1:] <= 0)
        for tick, victim in np.argwhere(scored & died):
            axes.plot(*players["origin"][tick, [0, victim], :2].T, RED, lw=1, marker="x", markevery=[1])
        axes.set_title(f"{name}: {scored.sum()} kills")


def draw_battle(axes: Axes, teams: list[Team], colours: list[str]) -> None:
    """Draw the first seconds of a battle, with a dot for each agent that is left."""
    battle = Battle(load_arena(DEFAULT_FIELD), teams, 0)
    players = as_array(battle.world.scene.players)[: len(battle.members)]
    places = []
    for _ in range(battle.ticks_in(BATTLE_SECONDS / 60)):
        places.append(np.where(players["alive"][:, None], players["origin"], np.nan))
        battle.advance()
    for side, colour in enumerate(colours):
        paths = np.array(places)[:, side::2]
        axes.plot(paths[..., 0], paths[..., 1], colour, lw=0.4, alpha=0.5)
        mark(axes, paths[-1], c=colour, s=14, zorder=3, clip_on=False)
    low, high = battle.arena.geometry.mins, battle.arena.geometry.maxs
    axes.set(xlim=(low.x, high.x), ylim=(low.y, high.y), xticks=[], yticks=[], aspect="equal")


def nero(figure: Figure) -> None:
    """Draw the avoiders against the attackers, before and after those have trained at a wall."""
    figure.set_figheight(4.8)
    avoiders = evolved("nero-avoid", seed=SEQUENCE_SEED)
    rivals = [("nero-attack", "attackers", RED), ("nero-wall", "wall-fighters", ORANGE)]
    for axes, (recipe, name, colour) in zip(figure.subplots(1, 2), rivals, strict=True):
        teams = [evolved(recipe, seed=SEQUENCE_SEED), avoiders]
        draw_battle(axes, teams, [colour, BLUE])
        axes.set_title(f"{name} win {wins(teams, SEQUENCE_SEED)} of 10 against avoiders (blue)")


def first_turns(segments: list[Array]) -> Array:
    """Return the degrees a second that a view turns, in the first segment that is long enough."""
    segment = next(segment for segment in segments if len(segment) > TRACE_STEPS)
    return yaw_changes(segment)[:TRACE_STEPS] * 1000 / STEP_MS


def motion_of(bot: Bot) -> list[Array]:
    match = Match(load_arena("citadel"), [bot, load_bot("scripted")], SEED)
    return list(replay_motion(record(match, match.ticks_in(3)), slice(1)))


def ut2(figure: Figure) -> None:
    """Draw how the view turns for a person, for `ut2`, and for a bot that makes no effort to look human."""
    rows = {
        "a person": (list(demo_motion(Demo(DEMO), viewed_only=True)), GREEN),
        "ut2": (motion_of(load_bot("ut2")), BLUE),
        "champion": (motion_of(load_bot("champion")), RED),
    }
    for axes, (name, (segments, colour)) in zip(
        figure.subplots(3, sharex=True, sharey=True), rows.items(), strict=True
    ):
        axes.plot(np.arange(TRACE_STEPS) * STEP_MS / 1000, first_turns(segments), colour, lw=1)
        axes.set(ylim=(-800, 800), ylabel=name)
        hide_frame(axes)
    axes.set_xlabel("seconds")
    figure.supylabel("turn, in degrees a second", fontsize="medium")


def ctf(figure: Figure) -> None:
    """Draw the roles of three captains against three experts, on an arena that they never trained on."""
    match = Match(load_arena("bases-101", "ctf"), [load_bot("captain")] * 3 + [load_bot("expert")] * 3, SEED)
    replay = record(match, match.ticks_in(20))
    figure.set_figheight(6.5)
    draw_roles(figure, match.nav_level, replay, red_roles(match.nav_level, replay))


PICTURES: dict[str, Callable[[Figure], None]] = {draw.__name__: draw for draw in (avoidance, ctf, nero, neuralbot, ut2)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="+", choices=PICTURES)
    for system in parser.parse_args().systems:
        picture = Figure((9, 3.2), layout="constrained")
        PICTURES[system](picture)
        (ROOT / f"docs/images/{system}.png").write_bytes(png(picture))
