"""The names that bots play under on a server."""

import re
from collections.abc import Sequence

from neurofrag.bots import Bot


def player_names(bots: Sequence[Bot], chosen: Sequence[str] = ()) -> list[str]:
    """Return a different name for each bot. One chosen name goes to all, and several go to the bots in order."""
    usual = [f"[BOT]{re.sub(r'[^A-Za-z0-9_/:-]', '', bot.name)[:24]}" for bot in bots]
    names = [*chosen] * len(bots) if len(chosen) == 1 else [*chosen, *usual[len(chosen) :]][: len(bots)]
    return [f"{name} {place}" if names.count(name) > 1 else name for place, name in enumerate(names, 1)]
