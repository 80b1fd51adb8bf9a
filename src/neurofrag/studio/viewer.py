"""One open page, and the messages that wait to be sent to it."""

from collections import deque

from neurofrag.studio.protocol import NOBODY, Notice, encode

_MAX_NOTICES = 50


class Viewer:
    """An open page. Only the newest message of each type waits for it, so a slow page holds nothing up."""

    def __init__(self, identity: str) -> None:
        self.identity = identity  # survives a reload
        self.selected = NOBODY  # the player that it inspects
        self.waiting = 0  # requests of its own that the engine has yet to read
        self._latest: dict[str, str] = {}
        self._notices = deque[str](maxlen=_MAX_NOTICES)

    def post(self, kind: str, text: str) -> None:
        """Queue an encoded message, in place of any unsent one of its kind."""
        self._latest[kind] = text

    def tell(self, text: str, error: bool = False) -> None:
        """Queue a notice for the user."""
        self._notices.append(encode("notice", Notice(text=text, error=error)))

    def collect(self) -> list[str]:
        """Remove and return the waiting messages. The state goes first, since the others refer to it."""
        kinds = list(self._latest)  # copied in one step, as the engine's thread may be adding to it
        kinds.sort(key=lambda kind: kind != "state")
        messages = [self._latest.pop(kind) for kind in kinds]
        notices = [self._notices.popleft() for _ in range(len(self._notices))]
        return messages + notices
