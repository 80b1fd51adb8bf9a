"""Human traces from a demo's viewed player."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from neurofrag.arena.library import map_called, read_map
from neurofrag.compiled import kernel
from neurofrag.game.level import Level, build_level
from neurofrag.game.limits import PRESETS
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.perception import Senses, perceive, reset_senses
from neurofrag.game.scene import Player, Scene
from neurofrag.game.view import View
from neurofrag.play.traces import Recording, cut_traces
from neurofrag.quake3 import entities as e
from neurofrag.quake3.demo import Demo
from neurofrag.quake3.mirror import Mirror


@kernel
def _is_alone(level: Level, scene: Scene, me: Player, senses: Senses, view: View) -> bool:
    reset_senses(senses)
    perceive(level, scene, me, senses, view)
    return me.alive and view.percept.player_count == 0


def traces_in(demo: Demo) -> Iterator[Recording]:
    """One recording for each map. Whether the viewed player is a person is for the caller to know."""
    senses, view = Senses(limits=PRESETS["human"].model_copy(update={"reaction_ms": 0}).compiled()), View()
    for _, pairs in groupby(demo, lambda pair: id(pair[0])):
        mirror, samples = None, []
        for gamestate, snapshot in pairs:
            if not mirror:
                arena = read_map(map_called(gamestate.server_info.get("mapname", "")))
                level = build_level(arena, OPENARENA)
                mirror = Mirror(level, gamestate)
            mirror.update(snapshot)
            on_ground = snapshot.player["groundEntityNum"] != e.NONE
            x, y, z = mirror.me.origin
            samples.append((x, y, z, on_ground, _is_alone(level, mirror.scene, mirror.me, senses, view)))
        yield Recording(map=arena.name, source=Path(demo.name).name, traces=list(cut_traces(samples)))
