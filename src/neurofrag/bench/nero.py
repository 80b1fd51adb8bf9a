"""NERO's published claims, each over several seeds of training."""

import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from neurofrag.arena import load_arena
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.compiled import as_array
from neurofrag.matches.nero.battle import Battle
from neurofrag.matches.nero.field import DEFAULT_FIELD
from neurofrag.train.assets import RunAssets
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.nero.exercise import Enemy, Exercise, Sliders
from neurofrag.train.nero.recipe import NeroRecipe, ScheduledExercise
from neurofrag.train.nero.run import NeroRun, exercise_stats_of
from neurofrag.train.nero.trainer import ExerciseStats, NeroTrainer
from neurofrag.train.recipe_loader import nero_recipe

_TURRET = [Enemy(kind="turret", at=(0, 500))]
_AVOIDING = ScheduledExercise(rounds=20, sliders=Sliders(approach_enemy=-0.6, hit_target=1), enemies=_TURRET)
_SEEKING = ScheduledExercise(rounds=20, sliders=Sliders(approach_enemy=0.6, hit_target=1), enemies=_TURRET)
_BATTLES = 10


def seek_seconds(seed: int, limit: int = 600) -> int:
    """Return the game time until 90% of a new team's last lives reached a standing enemy, or else `limit`."""
    recipe = nero_recipe()
    trainer = NeroTrainer(
        load_arena(DEFAULT_FIELD), recipe.recruits(seed), recipe.exercise[0].exercise(), seed, RunAssets().team
    )
    for second in range(1, limit):
        trainer.train(trainer.ticks_in(1 / 60))
        if trainer.stats().reached >= 0.9:
            return second
    return limit


def _trained(recipe: NeroRecipe, seed: int, lessons: Sequence[ScheduledExercise] = ()) -> Team:
    """Return a team that is trained by a recipe, with `lessons` in place of its exercises if they are given."""
    recipe = recipe.model_copy(update={"exercise": list(lessons or recipe.exercise)})
    with tempfile.TemporaryDirectory() as folder:
        return NeroRun(Checkpoint(recipe=recipe, seed=seed), Path(folder)).train(None)


def _wins(teams: Sequence[Team], seed: int) -> int:
    """Return how many of ten battles the first team wins."""
    arena = load_arena(DEFAULT_FIELD)
    return sum(Battle(arena, teams, _BATTLES * seed + game).finish()["winner"] == 0 for game in range(_BATTLES))


def _at_the_boundary(teams: Sequence[Team], seed: int) -> float:
    """Return the share of the first team's survivors within 200 units of the boundary, ten seconds into a battle."""
    battle = Battle(load_arena(DEFAULT_FIELD), teams, seed)
    battle.finish(1 / 6)
    own = as_array(battle.world.scene.players)[: len(battle.members) : 2]
    out = abs(own["origin"][own["alive"], :2]).max(axis=1) > battle.arena.geometry.maxs.x - 200
    return float(out.mean()) if len(out) else 0.0


def _one_seed(seed: int) -> dict[str, float]:
    """Train the teams that the claims are about, and return one seed's figure for each claim."""
    seek, dodge, maze, battle = (nero_recipe(f"nero-{name}") for name in ("seek", "dodge", "maze", "battle"))

    def stats(team: Team, exercise: Exercise) -> ExerciseStats:
        return exercise_stats_of(team, exercise, load_arena(DEFAULT_FIELD), seed + 1_000_000, RunAssets().team)

    seekers = _trained(seek, seed)
    lesson = seek.exercise[0]
    turned = _trained(seek, seed, [lesson, lesson.model_copy(update={"sliders": Sliders(approach_enemy=-1)})])
    straight, round_about = (stats(team, dodge.exercise[-1]) for team in (seekers, _trained(dodge, seed)))
    avoiders, attackers = (_trained(seek, seed, [each]) for each in (_AVOIDING, _SEEKING))
    wall_fighters = _trained(seek, seed, [_SEEKING, battle.exercise[-1]])
    return {
        "seekers_reach_turret": straight.reached,
        "seekers_hits_on_the_way": straight.hits_on_the_way,
        "seekers_hits_in_a_life": straight.hits_taken,
        "dodgers_reach_turret": round_about.reached,
        "dodgers_hits_on_the_way": round_about.hits_on_the_way,
        "dodgers_hits_in_a_life": round_about.hits_taken,
        "cross_maze": stats(_trained(maze, seed), maze.exercise[-1]).reached,
        "battle_team_beats_seekers": _wins([_trained(battle, seed), seekers], seed),
        "distance_when_rewarded": stats(seekers, lesson).enemy_distance,
        "distance_when_reversed": stats(turned, lesson).enemy_distance,
        "avoiders_beat_attackers": _wins([avoiders, attackers], seed),
        "avoiders_at_boundary": _at_the_boundary([avoiders, attackers], seed),
        "attackers_hits_at_wall": stats(attackers, battle.exercise[-1]).hits_taken,
        "wall_fighters_hits_at_wall": stats(wall_fighters, battle.exercise[-1]).hits_taken,
        "wall_fighters_distance": stats(wall_fighters, battle.exercise[-1]).enemy_distance,
        "wall_fighters_beat_avoiders": _wins([wall_fighters, avoiders], seed),
    }


def claims(first_seed: int, runs: int) -> dict[str, Any]:
    """Return each claim's figure for each seed. Seeking has twice as many seeds, and wins are out of ten battles."""
    times = [seek_seconds(first_seed + run) for run in range(2 * runs)]
    rows = [_one_seed(first_seed + run) for run in range(runs)]
    result = {"seek_seconds": times, "mean_seek_seconds": statistics.mean(times)}
    return result | {key: [round(row[key], 2) for row in rows] for key in rows[0]}
