"""A match against the stock bots, on a local server."""

import contextlib
import itertools
import os
import re
import select
import time
from collections import Counter
from typing import NamedTuple

from neurofrag.arena.archives import GameFile, members
from neurofrag.arena.library import installed_files
from neurofrag.errors import UserError
from neurofrag.game.kills import KillCounts, count_kills
from neurofrag.online.client import ClientGroup, Counts
from neurofrag.quake3.entities import MAX_CLIENTS
from neurofrag.quake3.server import Server
from neurofrag.stats.shares import Share

PACED = {"timedemo": 1, "fixedtime": 1}  # settings for a Pacer, which also needs cheats
_SPELL_MS = 5000
_KILL = re.compile(r"Kill: (\d+) (\d+) (\d+):")
_ITEM = re.compile(r"Item: (\d+) ")


def server_files(file: GameFile, stock_bots: bool) -> dict[str, bytes]:
    """Return the files that a server needs to play this map, whether or not it has it already."""
    if not file.name.endswith(".bsp") or file.read()[:8] != b"IBSP.\0\0\0":
        raise UserError(f"a real server plays only Quake III maps, and {file.stem!r} is not one; try aggressor")
    if not re.fullmatch(r"[\w.-]{1,48}", file.stem, re.ASCII):
        raise UserError(f"the server cannot load a map called {file.stem!r}; use only letters, digits, _ and -")
    beside = members(file.path) if file.member else map(GameFile, file.path.parent.iterdir())
    routes = [other for other in [*installed_files(".aas"), *beside] if other.stem == file.stem]
    routes = [other for other in routes if other.name.endswith(".aas")]
    if stock_bots and not routes:
        raise UserError(f"the stock bots cannot play {file.stem!r}, since it has no .aas file")
    return {f"maps/{file.stem}{each.name[-4:]}": each.read() for each in [file, *routes[-1:]]}


class Sparring(NamedTuple):
    """The result of a match on a local server."""

    tallies: dict[int, dict[str, int]]  # by client number
    share: Share  # the first bot's
    ending: KeyboardInterrupt | UserError | None  # whatever cut it short


def play_scored(server: Server, group: ClientGroup, minutes: float, paced: bool) -> Sparring:
    """Start afresh once everyone is in, play until the time is up or it is cut short, and score from the log."""

    def mark(command: str) -> int:
        """Have the server run a command, and return the length of its log at that point."""
        start = len(server.log)
        server.send(f"{command}; echo neurofrag mark")
        group.play(None, lambda: "neurofrag mark" not in server.log[start:])
        return server.log.index("neurofrag mark", start)

    group.play(None, lambda: not group.clients[-1].played_ms)
    first = mark("map_restart 0")  # until now, the stock bots had the map to themselves
    group.after_answers = Pacer(server, group) if paced else None
    for client in group.clients:
        client.counts = Counts()
        client.played_ms = 0
    cuts = [first]  # the length of the log at the start of each spell

    def note_spell() -> bool:
        if group.clients[0].played_ms >= len(cuts) * _SPELL_MS:
            cuts.append(len(server.log))
        return True

    ending = group.play_to_the_end(minutes, note_spell)
    last = len(server.log) if ending else mark("")  # before leaving, which counts as a suicide
    spells = [_count_kills(server.log[start:end]) for start, end in itertools.pairwise([*cuts, last])]
    number = group.clients[0].number
    share = Share.of_one_match([(spell.kills[number], spell.deaths[number]) for spell in spells], group.minutes)
    return Sparring(_read_log(server.log[first:last]), share, ending)


def _count_kills(lines: list[str]) -> KillCounts:
    return count_kills((int(kill[1]), int(kill[2])) for kill in map(_KILL.match, lines) if kill)


def _read_log(lines: list[str]) -> dict[int, dict[str, int]]:
    """Return kills, deaths, suicides and pickups, by client number."""
    kills = _count_kills(lines)
    pickups = Counter(int(item[1]) for item in map(_ITEM.match, lines) if item)
    return {number: kills.of(number) | {"pickups": pickups[number]} for number in range(MAX_CLIENTS)}


class Pacer:
    """Fast-forwards a server by one frame each time that the clients have answered the last.

    A server never waits for a client, so at a fixed 50 times real time every hiccup makes a command late. Instead it
    runs in real time, a millisecond at a time, and is told to stretch one millisecond into a frame.
    """

    def __init__(self, server: Server, group: ClientGroup) -> None:
        self._server = server
        self._group = group
        self._answered = 0
        self._late = 0
        self._stepped_at = time.monotonic()
        with contextlib.suppress(OSError, AttributeError):  # it spins while it waits, which must not hold a client up
            os.setpriority(os.PRIO_PROCESS, server.process.pid, 5)

    def __call__(self) -> None:
        answered = {client.answered for client in self._group.clients}
        if len(answered) == 1 and (latest := answered.pop()) != self._answered:
            if self._is_a_step_ahead():
                self._answered = latest
                return
            now = time.monotonic()
            # Milliseconds spent waiting count toward a frame too. Take them off, or one would come unasked.
            waited = min(max(int(1000 * (now - self._stepped_at)) - 2, latest // 50 % 10 == 0), 4)
            self._server.send(f"fixedtime {50 - waited}; wait; fixedtime 1")
            self._answered = latest
            self._stepped_at = now

    def _is_a_step_ahead(self) -> bool:
        """Return whether a frame came unasked, so that the one asked for is still to come.

        Another step would then race every answer.
        """
        clients = self._group.clients
        before = self._late
        self._late = sum(client.counts.late for client in clients)
        return self._late > before and bool(select.select([clients[0].connection], [], [], 0.003)[0])
