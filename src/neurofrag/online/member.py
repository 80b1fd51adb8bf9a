"""One bot's stay on a server, over any number of connections."""

import time
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from neurofrag.bots import Bot
from neurofrag.online.client import Client, Counts

_FIRST_WAIT_SECONDS = 1.0
_LONGEST_WAIT_SECONDS = 30.0
_SETTLED_MS = 10_000  # after playing for this long, a drop counts as the first again


class Member:
    """A bot of a pool, with its totals and its back-off. It has a `client` while it is on the server or joining."""

    def __init__(self, bot: Bot, settings: dict[str, object]) -> None:
        self.bot = bot
        self.settings = settings
        self.name = str(settings["name"])
        self.client: Client | None = None
        self.counts = Counts()
        self.is_out = False  # for good
        self.last_news = ""
        self.on_message: Callable[[int, bytes], None] | None = None
        self._earlier_ms = 0
        self._wait = 0.0
        self._retry_at = 0.0

    @property
    def played_ms(self) -> int:
        return self._earlier_ms + (self.client.played_ms if self.client else 0)

    @property
    def is_playing(self) -> bool:
        return bool(self.client and self.client.gamestate)

    @property
    def may_join(self) -> bool:
        return not self.client and not self.is_out and time.monotonic() >= self._retry_at

    def join(self, client: Client) -> None:
        client.counts = self.counts
        client.connection.on_message = self.on_message
        self.client = client

    def leave(self) -> None:
        """Close the connection, if there is one, and wait twice as long as the last time before another."""
        if client := self.client:
            self.name = self._name_on_server()
            self.client = None
            self._earlier_ms += client.played_ms
            client.connection.close()
            if client.played_ms >= _SETTLED_MS:
                self._wait = 0
        self._wait = min(max(2 * self._wait, _FIRST_WAIT_SECONDS), _LONGEST_WAIT_SECONDS)
        self._retry_at = time.monotonic() + self._wait

    def stop_waiting(self) -> None:
        self._wait = self._retry_at = 0

    def _name_on_server(self) -> str:
        gamestate = self.client.gamestate if self.client else None
        return (gamestate and gamestate.player_names.get(gamestate.client_number)) or self.name

    def result(self) -> dict[str, Any]:
        return {"name": self.bot.name, "player_name": self._name_on_server(), **asdict(self.counts)}
