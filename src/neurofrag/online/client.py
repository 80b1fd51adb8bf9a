"""Bots as ordinary network clients."""

import contextlib
import logging
import re
import select
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from neurofrag.arena import Arena, load_arena
from neurofrag.arena.archives import GameFile
from neurofrag.arena.library import built_in_arenas, installed_maps, read_map
from neurofrag.bots import Bot, load_bot
from neurofrag.compiled import kernel
from neurofrag.errors import UserError
from neurofrag.game.command import Command
from neurofrag.game.footing import measure_water
from neurofrag.game.kills import count_kills
from neurofrag.game.limits import Limits
from neurofrag.game.movement import move
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.scene import Player, Scene
from neurofrag.matches.levels import NavLevel, build_nav_level, traces_for
from neurofrag.matches.policy_runner import fill_slot
from neurofrag.matches.slot import BotSlot, act, observe, reset_slot
from neurofrag.online.server_rules import unusual_rules
from neurofrag.quake3 import entities as e
from neurofrag.quake3.connection import Connection
from neurofrag.quake3.demo import DemoWriter
from neurofrag.quake3.messages import NOT_IN_GAME, RESTARTS, Gamestate, Snapshot, State
from neurofrag.quake3.session import FIRE, Usercmd
from neurofrag.quake3.snapshot_scene import SnapshotScene, new_obituaries

_notices = logging.getLogger(__name__)
_TICK_MS = OPENARENA.rules.tick_ms
_GIVE_UP_MS = 2000  # between requests, since a server ignores commands that come too fast
_MAX_LAG_MS = 500
_LAG_SMOOTHING = 0.1
_REPEATED = 3  # usercmds in each packet, so that one lost packet loses none


@kernel
def _observe(nav_level: NavLevel, scene: Scene, me: Player, slot: BotSlot) -> None:
    measure_water(nav_level.level, me)  # which a snapshot does not say
    observe(nav_level.level, nav_level.graph, scene, me, slot)


class ServerLevels:
    """The levels of servers' maps, found among the user's files. Making one compiles all that a client needs."""

    def __init__(self, bots: Sequence[Bot] = (), own: Sequence[GameFile] = ()) -> None:
        self._bots = bots
        self._own = {file.stem: file for file in own}
        self._nav_levels: dict[str, NavLevel] = {}
        nav_level = build_nav_level(load_arena(next(iter(built_in_arenas()))), OPENARENA)
        scene = Scene()
        slot = BotSlot()
        fill_slot(slot, load_bot("random"), None)
        reset_slot(nav_level.level, slot, 0, 0, 0)
        SnapshotScene(nav_level.level, Gamestate({}, {}, 0, 0))
        me = scene.players[0]
        _observe(nav_level, scene, me, slot)
        act(nav_level.level, nav_level.graph, me, slot, Command())
        move(nav_level.level, scene, me, Command(), 1)

    def add(self, arena: Arena) -> None:
        nav_level = build_nav_level(arena, OPENARENA, traces_for(arena, self._bots))
        self._nav_levels = {arena.name: nav_level}  # one at a time is enough

    def get(self, name: str) -> NavLevel:
        if name.lower() not in self._nav_levels:
            if not (file := self._own.get(name.lower()) or installed_maps().get(name.lower())):
                raise UserError(
                    f"the server is playing the map {name[:64]!r}, which is not among your files. "
                    "Name its .pk3 with --map, or add its folder to NEUROFRAG_MAPS"
                )
            self.add(read_map(file))
        return self._nav_levels[name.lower()]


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
        self, bot: Bot, connection: Connection, nav_levels: ServerLevels, seed: int, limits: Limits | None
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
        self.maps: list[str] = []
        self.snapshot_scene: SnapshotScene | None = None
        self._last: Snapshot | None = None  # that it acted on
        self._newest: Snapshot | None = None  # that it received
        self._sent = deque[tuple[Usercmd, Command]](maxlen=10)
        self._behind_ms = 0.0
        self.answered = 0  # the time of the last snapshot
        self._due = 0  # the time of the next snapshot to act on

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
        name = info.get("mapname", "")
        self._nav_level = self._nav_levels.get(name)
        self.maps.append(name.lower())
        self.snapshot_scene = SnapshotScene(self._nav_level.level, gamestate)
        self.number = gamestate.client_number
        self._last = None
        self._newest = None
        self._gamestate = gamestate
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
        _observe(self._nav_level, snapshot_scene.scene, snapshot_scene.me, self.slot)
        if self._runner:
            self._runner.run()
        act(self._nav_level.level, self._nav_level.graph, snapshot_scene.me, self.slot, command)
        if state["pm_type"] in (e.INTERMISSION, e.SPECTATOR) or state["pm_flags"] & e.FOLLOWING:
            # In the intermission, pressing fire says that it is ready for the next map.
            command.fire = state["pm_type"] == e.INTERMISSION and snapshot.time // 500 % 2 == 0
            if state["pm_type"] != e.INTERMISSION and snapshot.time // 10_000 != last.time // 10_000:
                assert self.connection.session
                self.connection.session.queue("team free")
        if command.give_up and snapshot.time % _GIVE_UP_MS < _TICK_MS:
            assert self.connection.session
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
        if not self._has_checked_rules and me.alive and state["speed"] and not any(state["powerups"]):
            self._has_checked_rules = True
            if differences := unusual_rules(self._nav_level.level, self._gamestate, state):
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
            new = count_kills(obituaries)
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


class ClientGroup:
    """Bots that join one server together. As a context manager, it leaves the server on the way out."""

    def __init__(
        self,
        address: str,
        bots: Sequence[Bot],
        nav_levels: ServerLevels,
        *,
        name: str | None = None,
        password: str | None = None,
        limits: Limits | None = None,
        seed: int = 0,
        record: Path | None = None,
    ) -> None:
        self._cleanup = contextlib.ExitStack()
        self.clients: list[Client] = []
        self.after_answers: Callable[[], None] | None = None
        writer = DemoWriter(record) if record else None
        names = [name or f"[BOT]{re.sub(r'[^A-Za-z0-9_/:-]', '', bot.name)[:24]}" for bot in bots]
        for index, bot in enumerate(bots):
            called = names[index] + (f" {index + 1}" if names.count(names[index]) > 1 else "")
            self.clients.append(Client(bot, Connection(address, called, password), nav_levels, seed, limits))
            self._cleanup.callback(self.clients[-1].connection.close)
        if writer:
            self.clients[0].connection.on_message = writer.write
            self._cleanup.callback(writer.close)

    def __enter__(self) -> "ClientGroup":
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    @property
    def minutes(self) -> float:
        """The minutes of game time that the first bot has played."""
        return self.clients[0].played_ms / 60_000

    def play_to_the_end(
        self, minutes: float | None, keep_going: Callable[[], bool] = lambda: True
    ) -> KeyboardInterrupt | UserError | None:
        """Play as `play` does, and return whatever cut it short, so that the scores so far can still be given."""
        try:
            self.play(minutes, keep_going)
        except (KeyboardInterrupt, UserError) as ending:
            return ending
        return None

    def play(self, minutes: float | None, keep_going: Callable[[], bool] = lambda: True) -> None:
        """Play until the first bot has played so many game minutes in all, or `keep_going` says no."""
        while (minutes is None or self.minutes < minutes) and keep_going():
            # Each joins once the one before is in, since a server rations handshakes.
            joined = next(
                (n for n, client in enumerate(self.clients, 1) if not client.snapshot_scene), len(self.clients)
            )
            for client in self.clients[:joined]:
                client.poll()
            if self.after_answers:
                self.after_answers()
            select.select([client.connection for client in self.clients[:joined]], [], [], 0.1)
