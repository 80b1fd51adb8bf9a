"""A bot as an ordinary network client."""

import logging
from collections import deque
from dataclasses import asdict, dataclass
from typing import Any

from neurofrag.bots import Bot
from neurofrag.errors import UserError
from neurofrag.game.command import Command
from neurofrag.game.kills import count_kills
from neurofrag.game.limits import Limits
from neurofrag.game.movement import move
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.scene import Player
from neurofrag.matches.policy_runner import fill_slot
from neurofrag.matches.slot import BotSlot, act, reset_slot
from neurofrag.online.levels import ServerLevels, observe_scene
from neurofrag.online.server_rules import unusual_mode, unusual_rules
from neurofrag.online.team_request import TeamRequest
from neurofrag.quake3 import entities as e
from neurofrag.quake3.connection import Connection
from neurofrag.quake3.messages import NOT_IN_GAME, RESTARTS, Gamestate, Snapshot, State
from neurofrag.quake3.session import FIRE, Usercmd
from neurofrag.quake3.snapshot_scene import SnapshotScene, new_obituaries

_notices = logging.getLogger(__name__)
_TICK_MS = OPENARENA.rules.tick_ms
_GIVE_UP_MS = 2000  # between requests, since a server ignores commands that come too fast
_MAX_LAG_MS = 500
_LAG_SMOOTHING = 0.1
_REPEATED = 3  # usercmds in each packet, so that one lost packet loses none


class UnplayableMapError(UserError):
    """The server is on a map that is missing or cannot be read."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


@dataclass
class Counts:
    """One client's totals, as far as its snapshots show them."""

    kills: int = 0
    deaths: int = 0
    suicides: int = 0
    shots: int = 0
    hits: int = 0  # ticks in which it hurt someone
    commands: int = 0
    late: int = 0  # commands that missed the frame that they were meant for


class Client:
    """One bot on one connection."""

    def __init__(
        self,
        bot: Bot,
        connection: Connection,
        nav_levels: ServerLevels,
        seed: int,
        limits: Limits | None,
        team: str | None = None,
    ) -> None:
        self.bot = bot
        self.connection = connection
        self._nav_levels = nav_levels
        self._seed = seed
        self.slot = BotSlot()
        self._runner = fill_slot(self.slot, bot, limits)
        self.counts = Counts()
        self.played_ms = 0
        self.number = -1
        self.gamestate: Gamestate | None = None
        self._team_request = TeamRequest(team)
        self.snapshot_scene: SnapshotScene | None = None
        self._last: Snapshot | None = None  # that it acted on
        self._newest: Snapshot | None = None  # that it received
        self._sent = deque[tuple[Usercmd, Command]](maxlen=10)
        self._behind_ms = 0.0
        self.answered = 0  # the time of the last snapshot
        self._due = 0  # the time of the next snapshot to act on

    @property
    def is_in_the_game(self) -> bool:
        """Whether it has begun to play, on the team that it asked for."""
        return bool(self.played_ms) and self._team_request.is_granted

    def poll(self) -> None:
        """Read what the server has sent, and answer the newest snapshot."""
        latest = None
        for message in self.connection.poll():
            if message.gamestate:
                self._enter(message.gamestate)
            if message.snapshot and self.snapshot_scene:
                self._count_kills(message.snapshot)
                latest = message.snapshot  # after a stall, only the newest is worth an answer
        if latest and self.snapshot_scene:
            if not latest.flags & NOT_IN_GAME:
                self._act_on(self.snapshot_scene, latest)
            self.connection.send([usercmd for usercmd, _ in self._sent][-_REPEATED:] or [Usercmd()])
            self.answered = latest.time

    def _enter(self, gamestate: Gamestate) -> None:
        info = gamestate.server_info
        try:
            self._nav_level = self._nav_levels.get(gamestate.map_name, gamestate.mode)
        except UserError as error:
            raise UnplayableMapError(str(error), gamestate.map_name) from None
        if remark := unusual_mode(self._nav_level.level, gamestate):
            _notices.warning("%s", remark)
        self.snapshot_scene = SnapshotScene(self._nav_level.level, gamestate)
        self.number = gamestate.client_number
        self._last = None
        self._newest = None
        self.gamestate = gamestate
        self._team_request.begin_map(gamestate, self.played_ms)
        self._is_synchronous = gamestate.system_info.get("g_synchronousclients") == "1"
        self._is_delagged = info.get("g_delaghitscan") == "1"
        self._has_checked_rules = False
        self._sent.clear()
        self.connection.send([Usercmd()])  # any usercmd enters the game

    def _act_on(self, snapshot_scene: SnapshotScene, snapshot: Snapshot) -> None:
        last = self._last
        state = snapshot.player
        if not last or (last.flags ^ snapshot.flags) & RESTARTS or snapshot.time < last.time:
            reset_slot(self._nav_level.level, self.slot, self._seed, self.number, snapshot.time)
            self._sent.clear()
            last = snapshot
            self._due = snapshot.time
        if snapshot.time < self._due:  # a server may send more than 20 snapshots a second
            return
        self._due = max(self._due + _TICK_MS, snapshot.time + 1)
        self._last = snapshot
        hits = snapshot_scene.me.hits
        self.played_ms += min(snapshot.time - last.time, 1000)
        snapshot_scene.update(snapshot)
        self._count(snapshot_scene, snapshot, hits)
        if state["delta_angles[1]"] == last.player["delta_angles[1]"]:  # else it has just spawned or teleported
            self._catch_up(snapshot_scene, state["commandTime"])

        self._allow_for_lag(snapshot.time - state["commandTime"])
        self._check_rules(snapshot_scene.me, state)

        command = Command()
        observe_scene(self._nav_level, snapshot_scene.scene, snapshot_scene.me, self.slot)
        if self._runner:
            self._runner.run()
        act(self._nav_level.level, self._nav_level.graph, snapshot_scene.me, self.slot, command)
        if state["pm_type"] in (e.INTERMISSION, e.SPECTATOR) or state["pm_flags"] & e.FOLLOWING:
            # In the intermission, pressing fire says that it is ready for the next map.
            command.fire = state["pm_type"] == e.INTERMISSION and snapshot.time // 500 % 2 == 0
        assert self.connection.session and self.gamestate
        if request := self._team_request.due(self.gamestate, self.played_ms):
            self.connection.session.queue(request)
        if command.give_up and snapshot.time % _GIVE_UP_MS < _TICK_MS:
            self.connection.session.queue("kill")
        pitch = command.pitch - state["delta_angles[0]"] & 65_535
        yaw = command.yaw - state["delta_angles[1]"] & 65_535
        keys = command.forward, command.right, command.up, FIRE * command.fire, command.weapon
        self._sent.append((Usercmd(snapshot.time + _TICK_MS, pitch, yaw, 0, *keys), command))

    def _allow_for_lag(self, behind_ms: int) -> None:
        """Tell the bot where the server will test its bullets. `behind_ms` is the round trip, in whole frames.

        Unless the server compensates for lag, that is one frame before the command arrives.
        """
        self._behind_ms += (min(max(behind_ms, 0), _MAX_LAG_MS) - self._behind_ms) * _LAG_SMOOTHING
        if self._is_delagged:
            lag_ms = 0.0
        elif self._is_synchronous:
            lag_ms = -self._behind_ms
        else:
            lag_ms = _TICK_MS - min(max(self.connection.round_trip_ms, self._behind_ms), self._behind_ms + _TICK_MS)
        self.slot.own_view.hitscan_lag_ms = round(lag_ms)

    def _check_rules(self, me: Player, state: State) -> None:
        """Once on each map, warn of the server's settings that bots are not made for."""
        assert self.gamestate
        if not self._has_checked_rules and me.alive and state["speed"] and not any(state["powerups"]):
            self._has_checked_rules = True
            if differences := unusual_rules(self._nav_level.level, self.gamestate, state):
                _notices.warning("the server's %s, so bots may misjudge jumps or damage", "; ".join(differences))

    def _catch_up(self, snapshot_scene: SnapshotScene, time: int) -> None:
        """Apply the commands that the server has yet to run, as the game's own client does."""
        for usercmd, command in self._sent:
            if usercmd.time > time and snapshot_scene.me.alive:
                ms = min(usercmd.time - time, 66)
                move(self._nav_level.level, snapshot_scene.scene, snapshot_scene.me, command, ms)
                time = usercmd.time

    def _count_kills(self, snapshot: Snapshot) -> None:
        """Count the deaths that a snapshot announces. They last 300 ms, so even skipped snapshots must be read."""
        if obituaries := new_obituaries(snapshot, self._newest or snapshot):
            new = count_kills(obituaries, self.gamestate.teams if self.gamestate else None)
            self.counts.kills += new.kills[self.number]
            self.counts.deaths += new.deaths[self.number]
            self.counts.suicides += new.suicides[self.number]
        self._newest = snapshot

    def _count(self, snapshot_scene: SnapshotScene, snapshot: Snapshot, hits: int) -> None:
        counts = self.counts
        counts.shots += snapshot_scene.me.fired
        counts.hits += snapshot_scene.me.hits > hits
        if self._sent and snapshot_scene.me.alive:
            counts.commands += 1
            counts.late += snapshot.player["commandTime"] < snapshot.time

    def result(self) -> dict[str, Any]:
        return {"name": self.bot.name, **asdict(self.counts)}
