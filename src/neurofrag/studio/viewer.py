"""One open page."""

import json
from collections import deque
from typing import Any


def encode(kind: str, contents: dict[str, Any]) -> str:
    return json.dumps({"type": kind, **contents}, separators=(",", ":"))


class Viewer:
    """Only the newest message of each type waits for it, so a slow page holds nothing up."""

    def __init__(self, identity: str) -> None:
        self.identity = identity  # survives a reload
        self.selected = -1  # the player that it inspects
        self.waiting = 0  # messages of its own that the engine has yet to read
        self._latest: dict[str, str] = {}
        self._notices = deque[str](maxlen=50)

    def post(self, kind: str, text: str) -> None:
        self._latest[kind] = text

    def tell(self, text: str, error: bool = False) -> None:
        self._notices.append(encode("notice", {"text": text, "error": error}))

    def collect(self) -> list[str]:
        """The state goes first, since the other messages refer to it."""
        kinds = sorted(list(self._latest), key=lambda kind: kind != "state")  # noqa: C414 (one step, for the threads)
        return [*map(self._latest.pop, kinds), *(self._notices.popleft() for _ in range(len(self._notices)))]
