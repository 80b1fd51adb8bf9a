"""The levels that clients play in, and their one kernel."""

from collections.abc import Sequence

from neurofrag.arena import Arena, load_arena
from neurofrag.arena.archives import GameFile
from neurofrag.arena.library import as_on_a_server, built_in_arenas, installed_maps, read_map
from neurofrag.arena.modes import Mode
from neurofrag.bots import Bot, load_bot
from neurofrag.compiled import kernel
from neurofrag.errors import UserError
from neurofrag.game.command import Command
from neurofrag.game.footing import measure_water
from neurofrag.game.movement import move
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.scene import Player, Scene
from neurofrag.matches.levels import NavLevel, build_nav_level, traces_for
from neurofrag.matches.policy_runner import fill_slot
from neurofrag.matches.slot import BotSlot, act, observe, reset_slot
from neurofrag.quake3.messages import Gamestate
from neurofrag.quake3.snapshot_scene import SnapshotScene


@kernel
def observe_scene(nav_level: NavLevel, scene: Scene, me: Player, slot: BotSlot) -> None:
    measure_water(nav_level.level, me)  # which a snapshot does not say
    observe(nav_level.level, nav_level.graph, scene, me, slot)


class ServerLevels:
    """The levels of servers' maps, found among the user's files. Making one compiles all that a client needs."""

    def __init__(self, bots: Sequence[Bot] = (), own: Sequence[GameFile] = ()) -> None:
        self._bots = bots
        self._own = {file.stem: file for file in own}
        self._nav_levels: dict[tuple[str, Mode], NavLevel] = {}
        nav_level = build_nav_level(load_arena(next(iter(built_in_arenas()))), OPENARENA)
        scene = Scene()
        slot = BotSlot()
        fill_slot(slot, load_bot("random"), None)
        reset_slot(nav_level.level, slot, 0, 0, 0)
        SnapshotScene(nav_level.level, Gamestate({}, {}, 0, 0))
        me = scene.players[0]
        observe_scene(nav_level, scene, me, slot)
        act(nav_level.level, nav_level.graph, me, slot, Command())
        move(nav_level.level, scene, me, Command(), 1)

    def add(self, arena: Arena, mode: Mode = "ffa") -> None:
        nav_level = build_nav_level(as_on_a_server(arena, mode), OPENARENA, traces_for(arena, self._bots))
        self._nav_levels = {(arena.name, mode): nav_level}  # one at a time is enough

    def get(self, name: str, mode: Mode = "ffa") -> NavLevel:
        if (name.lower(), mode) not in self._nav_levels:
            if not (file := self._own.get(name.lower()) or installed_maps().get(name.lower())):
                raise UserError(
                    f"the server is playing the map {name[:64]!r}, which is not among your files. "
                    "Name its .pk3 with --map, or add its folder to NEUROFRAG_MAPS"
                )
            self.add(read_map(file), mode)
        return self._nav_levels[name.lower(), mode]
