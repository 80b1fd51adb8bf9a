"""Hearing the shots of players who are out of sight."""

import math
from typing import Annotated

from neurofrag.arena.clusters import Clusters, cluster_at, find_clusters, may_see_any
from neurofrag.compiled import F64, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import truncated, wrap, yaw_of
from neurofrag.game.collision import body_box
from neurofrag.game.level import Level
from neurofrag.game.scene import MAX_PLAYERS, Scene
from neurofrag.game.view import Percept


class _Shot(Struct):
    """A shot that an unseen player fired within hearing."""

    shooter: int
    distance: F64


class AudibleShots(Struct):
    """The shots within one player's hearing, in one tick."""

    count: int
    shots: Annotated[Table[_Shot], MAX_PLAYERS]


class ShotClusters(Struct):
    """A cache of each shooter's visibility clusters, which all the listeners in one tick share."""

    known: Annotated[Table[bool], MAX_PLAYERS]
    clusters: Annotated[Table[Clusters], MAX_PLAYERS]


@kernel
def forget_clusters(cache: ShotClusters) -> None:
    """Empty the cache, as each tick must."""
    for index in range(MAX_PLAYERS):
        cache.known[index] = False


@kernel
def add_shot(audible: AudibleShots, shooter: int, distance: float) -> None:
    audible.shots[audible.count].shooter = shooter
    audible.shots[audible.count].distance = distance
    audible.count += 1


@kernel
def hear(
    level: Level,
    scene: Scene,
    eye: Vec3,
    resolution: float,
    audible: AudibleShots,
    cache: ShotClusters,
    percept: Percept,
) -> None:
    """Add to the percept the nearest audible shot whose shooter a real server would have sent."""
    cluster = cluster_at(level.geometry, eye)
    shots = audible.shots
    for _ in range(audible.count):
        nearest = 0
        for index in range(1, audible.count):
            if shots[index].distance < shots[nearest].distance:
                nearest = index
        shooter = shots[nearest].shooter
        shots[nearest].distance = math.inf  # so that the next round takes the next nearest
        origin = truncated(scene.players[shooter].origin)
        if not cache.known[shooter]:
            cache.known[shooter] = True
            centre, half = body_box(level, scene.players[shooter])
            find_clusters(level.geometry, origin + centre, half, cache.clusters[shooter])
        if may_see_any(level.geometry, cluster, cache.clusters[shooter]):
            yaw = yaw_of(origin - eye)
            if resolution:
                yaw = wrap(math.floor(yaw / resolution + 0.5) * resolution)
            percept.heard = True
            percept.heard_yaw = yaw
            return
