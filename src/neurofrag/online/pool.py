"""Keeping bots on someone's server, where each has its own connection and its own fate."""

import itertools
import select
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from neurofrag.bots import Bot
from neurofrag.game.limits import Limits
from neurofrag.online.client import Client, UnplayableMapError
from neurofrag.online.levels import ServerLevels
from neurofrag.online.member import Member
from neurofrag.online.names import player_names
from neurofrag.quake3.connection import DEFAULT_MODEL, Connection, DisconnectedError, userinfo
from neurofrag.quake3.demo import DemoWriter
from neurofrag.quake3.messages import Gamestate
from neurofrag.quake3.status import Status, StatusQuery

_STATUS_SECONDS = 2.0  # between queries. A server answers an address once a second, handshakes included
_IDLE_SECONDS = 0.1


class JoinOptions(NamedTuple):
    """The options of `join`."""

    names: Sequence[str] = ()
    models: Sequence[str] = ()  # which the bots take in turn
    password: str | None = None
    team: str | None = None
    stay: bool = False  # whether a bot that drops comes back
    players: int | None = None  # the most that the bots fill the server to
    limits: Limits | None = None
    seed: int = 0
    record: Path | None = None


class BotPool:
    """Bots on one server. As a context manager, it leaves the server on the way out.

    `on_news` is given a line for each map, and each time that a bot joins or leaves.
    """

    def __init__(
        self,
        address: str,
        bots: Sequence[Bot],
        nav_levels: ServerLevels,
        options: JoinOptions,
        on_news: Callable[[str], None],
    ) -> None:
        self._address = address
        self._nav_levels = nav_levels
        self._options = options
        self._on_news = on_news
        looks = zip(bots, player_names(bots, options.names), itertools.cycle(options.models or [DEFAULT_MODEL]))
        self.members = [Member(bot, userinfo(name, options.password, model)) for bot, name, model in looks]
        self.maps: list[str] = []
        self._map_key: tuple[str, int] | None = None
        self._writer = DemoWriter(options.record) if options.record else None
        self.members[0].on_message = self._writer.write if self._writer else None
        self._room: int | None = None if options.players else len(bots)  # for bots, once the server has been asked
        self._status: Status | None = None  # without our bots
        self._unplayable = ""  # the name of a map
        self._query: StatusQuery | None = None
        self._asked_at: float | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._forget_query()
        for member in self.members:
            member.leave()
        if self._writer:
            self._writer.close()

    @property
    def minutes(self) -> float:
        """The most minutes of game time that any bot has played."""
        return max(member.played_ms for member in self.members) / 60_000

    @property
    def _connected(self) -> list[Member]:
        return [member for member in self.members if member.client]

    def play(self, minutes: float | None, keep_going: Callable[[], bool] = lambda: True) -> None:
        """Play for so many `minutes` in all, or until `keep_going` says no. Raise the error that leaves no bot."""
        while (minutes is None or self.minutes < minutes) and keep_going():
            for member in self._connected:
                self._poll(member)
            if all(member.is_playing for member in self._connected):  # one joins at a time: servers ration handshakes
                self._watch_status()
                self._fill()
            if sockets := [member.client.connection for member in self.members if member.client]:
                select.select(sockets, [], [], _IDLE_SECONDS)
            else:
                time.sleep(_IDLE_SECONDS)

    def _poll(self, member: Member) -> None:
        client = member.client
        assert client
        before = client.gamestate
        try:
            client.poll()
        except (DisconnectedError, UnplayableMapError) as error:
            self._drop(member, error)
            return
        if client.gamestate and client.gamestate is not before:
            self._note_map(client.gamestate)
            if not before:
                self._tell(member, "has joined")

    def _note_map(self, gamestate: Gamestate) -> None:
        key = gamestate.map_name, gamestate.checksum_feed  # which a server draws anew at each load
        if key != self._map_key:
            self._map_key = key
            self.maps.append(gamestate.map_name)
            scores = ", ".join(f"{each.name} {each.counts.kills}-{each.counts.deaths}" for each in self.members)
            self._on_news(f"The map is {gamestate.map_name}." + f" So far: {scores}." * bool(self.minutes))

    def _tell(self, member: Member, news: str) -> None:
        """Give news of a bot with its score, unless it only repeats the last."""
        if news != member.last_news:
            member.last_news = news
            score = f" ({member.counts.kills}-{member.counts.deaths})" * bool(member.played_ms)
            self._on_news(f"{member.name}{score} {news}.")

    def _drop(self, member: Member, error: DisconnectedError | UnplayableMapError) -> None:
        self._forget_query()
        member.leave()
        if isinstance(error, UnplayableMapError):
            self._unplayable = error.name
        member.is_out = not self._options.stay or (isinstance(error, DisconnectedError) and error.final)
        if all(each.is_out for each in self.members) or (member.is_out and not self.maps):
            raise error
        self._tell(member, f"{'is out' if member.is_out else 'is waiting to join'}: {error}")

    def _forget_query(self) -> None:
        """Give up any query, whose count would be out of date."""
        if self._query:
            self._query.close()
            self._query = None

    def _watch_status(self) -> None:
        """Ask for the server's status now and then, while it may matter."""
        if self._query and (status := self._query.answer()):
            self._forget_query()
            self._take_status(status)
        matters = self._options.players or any(not each.client and not each.is_out for each in self.members)
        if self._asked_at is not None and time.monotonic() - self._asked_at < _STATUS_SECONDS:
            return
        if self._query:  # the server is down, or keeps its status to itself
            self._forget_query()
            self._status = None
            if self._room is None:
                self._room = self._options.players
                return
        if matters:
            self._query = StatusQuery(self._address)
            self._asked_at = time.monotonic()

    def _take_status(self, status: Status) -> None:
        status = status._replace(clients=status.clients - len(self._connected))
        if status != self._status:
            for member in self.members:
                member.stop_waiting()
        self._status = status
        if status.map_name != self._unplayable:
            self._unplayable = ""
        if self._options.players:
            self._room = max(min(self._options.players, status.slots - 1) - status.clients, 0)

    def _fill(self) -> None:
        """Have one bot leave or join, if there are too many or too few."""
        connected = self._connected
        if self._room is None:
            return
        ready = [member for member in self.members if member.may_join]
        is_unplayable = self._status and self._status.map_name == self._unplayable
        if len(connected) > self._room:
            self._forget_query()
            connected[-1].leave()
            self._tell(connected[-1], "has left to make room")
        elif ready and len(connected) < self._room and not is_unplayable:
            self._admit(ready[0])

    def _admit(self, member: Member) -> None:
        self._forget_query()
        options = self._options
        try:
            connection = Connection(self._address, member.settings)
        except DisconnectedError as error:
            self._drop(member, error)
        else:
            member.join(Client(member.bot, connection, self._nav_levels, options.seed, options.limits, options.team))
