"""The maps and bots that a run names. Once loaded they travel with it, so a worker needs no files."""

from neurofrag.arena import Arena, load_arena
from neurofrag.bots import Bot, load_bot


class Supplies:
    def __init__(self) -> None:
        self._arenas: dict[str, Arena] = {}
        self._bots: dict[str, Bot] = {}

    def arena(self, name: str) -> Arena:
        if name not in self._arenas:
            self._arenas[name] = load_arena(name)
        return self._arenas[name]

    def bot(self, name: str) -> Bot:
        if name not in self._bots:
            self._bots[name] = load_bot(name)
        return self._bots[name]
