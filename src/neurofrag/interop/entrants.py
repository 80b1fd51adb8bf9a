"""Loading whoever is named for a match or a tournament."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from neurofrag.bots import Bot, load_bot
from neurofrag.bots.entrant import Entrant, distinct_names
from neurofrag.files import find_file
from neurofrag.interop.dna import read_dna
from neurofrag.interop.nb_ini import NbIni, read_ini
from neurofrag.interop.opennero import is_team, load_team


def load_bot_or_brain(name: str) -> Bot:
    """Load a bot as `load_bot` does, or brain N of `F.dna:N`, with the settings of any F.ini or nb.ini beside it."""
    if not (parts := re.fullmatch(r"(?is)(.+\.dna)(?::(\d{1,9}))?", name)):
        return load_bot(name)
    path = Path(parts[1])
    number = int(parts[2] or 1)
    dna = read_dna(path)
    beside = map(find_file, (path.with_suffix(".ini"), path.with_name("nb.ini")))
    ini = next((read_ini(file)[0] for file in beside if file.exists()), NbIni())
    called = path.stem + (f":{number}" if number != 1 else "")
    return replace(dna.bot(number - 1, called, **ini.bot_settings()), file=path.absolute())


def load_entrants(names: list[str]) -> list[Entrant]:
    """Load each name as a team or as a bot, whichever it is."""
    entrants: list[Any] = [load_team(Path(name)) if is_team(name) else load_bot_or_brain(name) for name in names]
    return _told_apart(entrants)


def load_bots(names: list[str]) -> list[Bot]:
    """Load bots that are about to play. They are compiled now, not once a server is waiting."""
    bots = [load_bot_or_brain(name) for name in names]
    for bot in bots:
        if not bot.policy:
            bot.new_controller()
    return _told_apart(bots)


def _told_apart(entrants: list[Any]) -> list[Any]:
    return [replace(each, name=name) for each, name in zip(entrants, distinct_names(entrants), strict=True)]
