"""Bots that play one match on a server together, which ends if any of them drops."""

import contextlib
import select
from collections.abc import Callable, Sequence
from pathlib import Path

from neurofrag.bots import Bot
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits
from neurofrag.online.client import Client
from neurofrag.online.levels import ServerLevels
from neurofrag.online.names import player_names
from neurofrag.quake3.connection import Connection, userinfo
from neurofrag.quake3.demo import DemoWriter


class ClientGroup:
    """Bots that join one server together. As a context manager, it leaves the server on the way out."""

    def __init__(
        self,
        address: str,
        bots: Sequence[Bot],
        nav_levels: ServerLevels,
        *,
        limits: Limits | None = None,
        seed: int = 0,
        record: Path | None = None,
        team: str | None = None,
    ) -> None:
        self._cleanup = contextlib.ExitStack()
        self.clients: list[Client] = []
        self.after_answers: Callable[[], None] | None = None
        writer = DemoWriter(record) if record else None
        for bot, name in zip(bots, player_names(bots), strict=True):
            self.clients.append(Client(bot, Connection(address, userinfo(name)), nav_levels, seed, limits, team))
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
