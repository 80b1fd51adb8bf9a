"""Neuralbot's fitness components."""

from typing import Annotated

import numpy as np

from neurofrag.arena.casting import blocker
from neurofrag.compiled import Array, Struct, Table, Vec3, as_array, kernel
from neurofrag.compiled.vectors import length
from neurofrag.game.level import Level
from neurofrag.game.scene import Scene, eye_of
from neurofrag.interop.nb_ini import NbIni
from neurofrag.sim.world import World

CHECK_MS = 500  # between tests of the GA's triggers
_MARK_MS = 2000
_ORIGINAL_TICK_MS = 100  # the original paid its reward this often


class Trail(Struct):
    """Where a bot has been lately, and what it has earned by getting away from there."""

    earned: float
    count: int
    marks: Annotated[Table[Vec3], 5]


class Trails(Struct):
    trails: Table[Trail]


@kernel
def reward_exploring(level: Level, scene: Scene, trails: Trails) -> None:
    """Reward each bot for being far from its marks, and out of their sight. Call this every CHECK_MS."""
    for index in range(len(trails.trails)):
        trail = trails.trails[index]
        eye = eye_of(scene.players[index])
        if not scene.players[index].alive:
            trail.count = 0
            continue
        for mark in range(min(trail.count, len(trail.marks))):
            hidden = blocker(level.geometry, eye, trail.marks[mark], -1) >= 0
            trail.earned += CHECK_MS / _ORIGINAL_TICK_MS * (1e-6 * length(trail.marks[mark] - eye) + 1e-4 * hidden)
        if scene.time % _MARK_MS == 0:
            trail.marks[trail.count % len(trail.marks)] = eye
            trail.count += 1


def totals(ini: NbIni, world: World, trails: Trails) -> Array:
    """Return the bots' totals since the match began, in four rows: scores for frags, other scores, shots and hits."""
    tallies = as_array(world.tallies)[: ini.num_bots]
    telefrags = as_array(world.telefrags)[: ini.num_bots]
    frags = tallies["kills"] - tallies["suicides"] - telefrags * (1 - ini.telefrag_points)
    parts = [tallies["pickups"], tallies["damage_dealt"], as_array(trails.trails)["earned"]]
    others = np.dot([ini.item_score, ini.damagescore, ini.explorescore], np.array(parts, float))
    return np.array([ini.frag_score * frags, others, tallies["shots"], tallies["hits"]])


def fitness_of(ini: NbIni, gains: Array) -> Array:
    """Return each bot's fitness, given how much its `totals` have grown since the GA last ran."""
    frags, others, shots, hits = gains
    hit_rates = np.minimum(hits / np.maximum(shots, 1), 1)
    return np.maximum(frags * hit_rates ** (ini.accuracy_exponent_x1000 / 1000) + others, 0)  # type: ignore[no-any-return]
