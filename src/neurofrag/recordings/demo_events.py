"""The events that a demo shows: every death and change of a flag, and the shots and pickups that the server sent."""

from collections.abc import Iterator
from typing import Any

from neurofrag.arena.modes import TEAM_NAMES
from neurofrag.compiled import Vec3
from neurofrag.compiled.vectors import facing
from neurofrag.game import openarena as oa
from neurofrag.game.collision import ray
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.game.scene import FlagStatus, Scene
from neurofrag.game.teams import FLAG_ITEMS, rival_of
from neurofrag.quake3 import entities as e
from neurofrag.quake3.messages import Snapshot
from neurofrag.quake3.snapshot_scene import new_obituary_entities
from neurofrag.sim.world import NOBODY, Cause, EventKind, FlagEvent

_Event = tuple[int, int, int, int, Any, Any]  # kind, actor, target, what, origin, end
_MEANS_OF_DEATH = (  # by the game's numbers, in which a weapon's splash follows the weapon
    *(0, oa.SHOTGUN, oa.GAUNTLET, oa.MACHINEGUN, oa.GRENADE, oa.GRENADE, oa.ROCKET, oa.ROCKET, oa.PLASMA, oa.PLASMA),
    *(oa.RAILGUN, oa.LIGHTNING, oa.BFG, oa.BFG, Cause.DROWNING, Cause.SLIME, Cause.LAVA, Cause.CRUSHING),
    *(Cause.TELEFRAG, Cause.FALLING, Cause.SUICIDE, 0, Cause.VOID, oa.NAILGUN, oa.CHAINGUN, oa.MINES),
)
_LONGEST_SHOT = 8192.0


class DemoEvents:
    """Finds the events between one snapshot and the next."""

    def __init__(self, level: Level, scene: Scene) -> None:
        self._level = level
        self._scene = scene
        self._before: Snapshot | None = None
        self._flags: dict[
            int, tuple[int, int, int]
        ] = {}  # each team's flag's status and carrier, and its rival's score

    def new_in(self, snapshot: Snapshot) -> list[_Event]:
        """Return the events of the snapshot that the scene now shows."""
        before = self._before or snapshot
        self._before = snapshot
        return [*self._shots(), *self._deaths(snapshot, before), *self._pickups(snapshot, before), *self._flag_events()]

    def _deaths(self, snapshot: Snapshot, before: Snapshot) -> Iterator[_Event]:
        for entity in new_obituary_entities(snapshot, before):
            killer = entity["otherEntityNum2"]
            place = e.vector(entity, "pos.trBase")
            is_seen = killer < e.MAX_CLIENTS and self._scene.players[killer].alive
            cause = dict(enumerate(_MEANS_OF_DEATH)).get(entity["eventParm"], 0)
            source = tuple(self._scene.players[killer].origin) if is_seen else place
            yield EventKind.KILL, killer, entity["otherEntityNum"], cause, source, place

    def _shots(self) -> Iterator[_Event]:
        """Yield each shot, as if it flew straight to the wall that its player faces."""
        for player in self._scene.players[: self._scene.player_count]:  # type: ignore[index,attr-defined]
            if player.alive and player.fired:
                weapon = self._level.rules.weapons[player.weapon]
                eye = player.origin + Vec3(0, 0, player.eye)
                way = facing(player.pitch, player.yaw) * (0 if weapon.speed else min(weapon.reach, _LONGEST_SHOT))
                end = eye + way * ray(self._level, self._scene.movers, eye, eye + way).fraction
                yield EventKind.SHOT, player.id, NOBODY, player.weapon, tuple(eye), tuple(end)

    def _pickups(self, snapshot: Snapshot, before: Snapshot) -> Iterator[_Event]:
        for client, event, item in e.new_player_events(snapshot, before):
            if event == e.ITEM_PICKUP and item not in FLAG_ITEMS.values():
                place = tuple(self._scene.players[client].origin)
                yield EventKind.PICKUP, client, NOBODY, item, place, place

    def _flag_events(self) -> Iterator[_Event]:
        """Yield each change of a flag's status. Its player is known only if the carrier was in sight."""
        for team in TEAM_NAMES if self._level.rules.game_type == GameType.CTF else ():
            flag = self._scene.teams[team]
            score = self._scene.teams[rival_of(team)].score
            status, carrier, earlier_score = self._flags.get(team, (flag.flag, NOBODY, score))
            place = tuple(flag.flag_at)
            if score > earlier_score:
                yield EventKind.FLAG, carrier, team, FlagEvent.CAPTURED, place, place
            elif flag.flag != status and flag.flag == FlagStatus.HOME:
                yield EventKind.FLAG, NOBODY, team, FlagEvent.RETURNED, place, place
            if flag.flag != status and flag.flag == FlagStatus.CARRIED:
                yield EventKind.FLAG, flag.carrier, team, FlagEvent.TAKEN, place, place
            elif flag.flag != status and flag.flag == FlagStatus.DROPPED:
                yield EventKind.FLAG, carrier, team, FlagEvent.DROPPED, place, place
            is_same_run = flag.flag == status == FlagStatus.CARRIED and flag.carrier < 0
            self._flags[team] = flag.flag, carrier if is_same_run else flag.carrier, score
