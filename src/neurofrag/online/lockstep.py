"""Fast-forwarding a local server by exactly one frame each time that its clients have answered the last.

A server never waits for a client, so at a fixed high speed every hiccup makes a command late. Here it is made to wait:
after each frame it is told to write its settings to a named pipe, which blocks it until the pipe is read. It then idles
for a millisecond, with its bots paused, to read the clients' commands. So the stock bots think once in each frame, and
after the clients have moved, just as they do in real time. A busy machine makes this slower, but changes no result.
"""

import itertools
import os
import select
import time

from neurofrag.errors import UserError
from neurofrag.online.group import ClientGroup
from neurofrag.quake3.server import Server

SETTINGS = {"timedemo": 1, "fixedtime": 1}  # for the server, which also needs cheats
IS_POSSIBLE = hasattr(os, "mkfifo")
_HALT = "bot_pause 1; fixedtime 1; writeconfig {}; wait; fixedtime 1"  # a `wait` with nothing after it is put off
_FRAME = "bot_pause 0; fixedtime 49; wait"
_DRAIN = "sv_fps 1000; wait; sv_fps 20"  # uses up the part of a frame that has passed, so that 1 + 49 ms make the next
_PATIENCE_SECONDS = 3  # for a snapshot, which may have been lost
_SILENCE_SECONDS = 30


class Lockstep:
    """A callback for `ClientGroup.after_answers` that steps the server."""

    def __init__(self, server: Server, group: ClientGroup) -> None:
        self._server = server
        self._group = group
        for client in group.clients:  # the first few frames may bring no snapshot, and each of those is waited for
            client.connection.silence_seconds = _SILENCE_SECONDS
        pipes = [server.game_folder / f"neurofrag-{name}.cfg" for name in "ab"]  # in turn, so none is passed twice
        for pipe in pipes:
            os.mkfifo(pipe)
        self._pipes = itertools.cycle(pipes)
        self._pipe = next(self._pipes)
        self._answered = 0
        self._stepped_at = time.monotonic()
        since = len(server.log)
        server.send(f"{_DRAIN}; echo neurofrag lockstep; {_HALT.format(self._pipe.name)}")
        server.wait_for("^neurofrag lockstep", since)  # so that the first step is not taken on an old snapshot

    def __call__(self) -> None:
        answered = min(client.answered for client in self._group.clients)
        if answered != self._answered or time.monotonic() - self._stepped_at > _PATIENCE_SECONDS:
            self._answered = answered
            self._step()
            self._stepped_at = time.monotonic()

    def _step(self) -> None:
        """Queue the next frame, and let the server past the pipe that it waits at."""
        waiting_at = self._pipe
        self._pipe = next(self._pipes)
        self._server.send(f"{_FRAME}; {_HALT.format(self._pipe.name)}")
        deadline = time.monotonic() + _SILENCE_SECONDS
        with open(os.open(waiting_at, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as pipe:
            while not (select.select([pipe], [], [], 0.5)[0] and pipe.read(1)):
                if self._server.process.poll() is not None or time.monotonic() > deadline:
                    raise UserError("the OpenArena server has stopped answering")
            os.set_blocking(pipe.fileno(), True)
            pipe.read()
