"""Human traces from a demo's viewed player."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from neurofrag.arena.library import map_called, read_map
from neurofrag.bots.navigation.trace_files import TraceSet, cut_traces
from neurofrag.compiled import kernel, local
from neurofrag.game.hearing import ShotClusters, forget_clusters
from neurofrag.game.level import Level, build_level
from neurofrag.game.limits import PRESETS
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.perception import PerceptionState, perceive, reset_perception
from neurofrag.game.scene import Player, Scene
from neurofrag.game.view import View
from neurofrag.quake3 import entities as e
from neurofrag.quake3.demo import Demo
from neurofrag.quake3.snapshot_scene import SnapshotScene


@kernel
def _is_alone(level: Level, scene: Scene, me: Player, perception: PerceptionState, view: View) -> bool:
    reset_perception(perception)
    cache = local(ShotClusters)
    forget_clusters(cache)
    perceive(level, scene, me, perception, cache, view)
    return me.alive and view.percept.player_count == 0


def traces_in(demo: Demo) -> Iterator[TraceSet]:
    """Yield a set of traces for each map. Whether the viewed player is a person is for the caller to know."""
    perception = PerceptionState(limits=PRESETS["human"].model_copy(update={"reaction_ms": 0}).compiled())
    view = View()
    for _, pairs in groupby(demo, lambda pair: id(pair[0])):
        snapshot_scene = None
        samples: list[tuple[float, float, float, bool, bool]] = []
        for gamestate, snapshot in pairs:
            if not snapshot_scene:
                arena = read_map(map_called(gamestate.server_info.get("mapname", "")))
                level = build_level(arena, OPENARENA)
                snapshot_scene = SnapshotScene(level, gamestate, viewed=True)
            viewed = snapshot_scene.me.id
            snapshot_scene.update(snapshot)
            on_ground = snapshot.player["groundEntityNum"] != e.NONE
            x, y, z = snapshot_scene.me.origin
            alone = _is_alone(level, snapshot_scene.scene, snapshot_scene.me, perception, view)
            samples.append((x, y, z, on_ground, alone and (not samples or viewed == snapshot_scene.me.id)))
        yield TraceSet(map=arena.name, source=Path(demo.name).name, traces=list(cut_traces(samples)))
