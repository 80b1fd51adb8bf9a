"""NERO's published claims, each over several seeds of training."""

import statistics
from collections.abc import Sequence
from typing import Any

from neurofrag.arena import load_arena
from neurofrag.bench.nero_teams import tested, trained, wins
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.compiled import as_array
from neurofrag.matches.nero.battle import Battle
from neurofrag.matches.nero.field import DEFAULT_FIELD
from neurofrag.train.assets import RunAssets
from neurofrag.train.nero.exercise import Sliders
from neurofrag.train.nero.trainer import NeroTrainer
from neurofrag.train.recipe_loader import nero_recipe

_NO_GROWTH = dict.fromkeys(["add_link_rate", "remove_link_rate", "add_node_rate", "remove_node_rate"], 0)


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


def at_the_boundary(teams: Sequence[Team], seed: int) -> float:
    """Return the share of the first team's survivors within 200 units of the boundary, ten seconds into a battle."""
    battle = Battle(load_arena(DEFAULT_FIELD), teams, seed)
    battle.finish(1 / 6)
    own = as_array(battle.world.scene.players)[: len(battle.members) : 2]
    out = abs(own["origin"][own["alive"], :2]).max(axis=1) > battle.arena.geometry.maxs.x - 200
    return float(out.mean()) if len(out) else 0.0


def _basic_skills(seed: int) -> dict[str, float]:
    seek, dodge, battle = (nero_recipe(f"nero-{name}") for name in ("seek", "dodge", "battle"))
    seekers = trained(seek, seed)
    lesson = seek.exercise[0]
    turned = trained(seek, seed, [lesson, lesson.model_copy(update={"sliders": Sliders(approach_enemy=-1)})])
    straight, round_about = (tested(team, dodge.exercise[-1], seed) for team in (seekers, trained(dodge, seed)))
    return {
        "seekers_reach_turret": straight.reached,
        "seekers_hits_on_the_way": straight.hits_on_the_way,
        "seekers_hits_in_a_life": straight.hits_taken,
        "dodgers_reach_turret": round_about.reached,
        "dodgers_hits_on_the_way": round_about.hits_on_the_way,
        "dodgers_hits_in_a_life": round_about.hits_taken,
        "battle_team_beats_seekers": wins([trained(battle, seed), seekers], seed),
        "distance_when_rewarded": tested(seekers, lesson, seed).enemy_distance,
        "distance_when_reversed": tested(turned, lesson, seed).enemy_distance,
    }


def _maze(seed: int) -> dict[str, float]:
    """Return the share that cross the maze, with networks that grow and with ones that keep their first shape."""
    growing = nero_recipe("nero-maze")
    fixed = growing.population.model_copy(
        update={"settings": growing.population.settings.model_copy(update=_NO_GROWTH)}
    )
    recipes = {"cross_maze": growing, "cross_maze_without_growth": growing.model_copy(update={"population": fixed})}
    return {key: tested(trained(recipe, seed), recipe.exercise[-1], seed).reached for key, recipe in recipes.items()}


def _walls(seed: int) -> dict[str, float]:
    """Return the figures on fighting at a wall. The control trains as long as the wall-fighters, but in the open."""
    avoid, attack, wall = (nero_recipe(f"nero-{name}") for name in ("avoid", "attack", "wall"))
    avoiders, attackers, wall_fighters = (trained(recipe, seed) for recipe in (avoid, attack, wall))
    at_wall = wall.exercise[-1]
    control = trained(
        attack, seed, [*attack.exercise, attack.exercise[-1].model_copy(update={"rounds": at_wall.rounds})]
    )
    before, after = (tested(team, at_wall, seed) for team in (attackers, wall_fighters))
    return {
        "avoiders_beat_attackers": wins([avoiders, attackers], seed),
        "avoiders_at_boundary": at_the_boundary([avoiders, attackers], seed),
        "attackers_hits_at_wall": before.hits_taken,
        "attackers_hits_dealt_at_wall": before.hits_dealt,
        "wall_fighters_hits_at_wall": after.hits_taken,
        "wall_fighters_hits_dealt_at_wall": after.hits_dealt,
        "wall_fighters_distance": after.enemy_distance,
        "wall_fighters_beat_avoiders": wins([wall_fighters, avoiders], seed),
        "control_beats_avoiders": wins([control, avoiders], seed),
    }


def claims(first_seed: int, runs: int) -> dict[str, Any]:
    """Return each claim's figure for each seed. Seeking has twice as many seeds, and wins are out of ten battles."""
    times = [seek_seconds(first_seed + run) for run in range(2 * runs)]
    rows = [_basic_skills(seed) | _maze(seed) | _walls(seed) for seed in range(first_seed, first_seed + runs)]
    result = {"seek_seconds": times, "mean_seek_seconds": statistics.mean(times)}
    return result | {key: [round(row[key], 2) for row in rows] for key in rows[0]}
