"""Loading whoever is named for a match or a tournament."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from neurofrag.bots import Bot, load_bot
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.errors import UserError
from neurofrag.files import find_file
from neurofrag.interop.dna import read_dna
from neurofrag.interop.nb_ini import NbIni, read_ini
from neurofrag.interop.opennero import is_team, load_team

Entrant = TypeVar("Entrant", Bot, Team)


def load_bot_or_brain(name: str) -> Bot:
    """Also `F.dna`, for its first brain, and `F.dna:N`. Its free weapon is that of the nb.ini beside it, if any."""
    if not (parts := re.fullmatch(r"(?is)(.+\.dna)(?::(\d{1,9}))?", name)):
        return load_bot(name)
    path = Path(parts[1])
    number = int(parts[2] or 1)
    dna = read_dna(path)
    beside = find_file(path.parent / "nb.ini")
    ini = read_ini(beside)[0] if beside.exists() else NbIni()
    called = path.stem + (f":{number}" if number != 1 else "")
    return dna.bot(
        number - 1, called, freeweapon=ini.freeweapon, stagger_weapon_changes=bool(ini.stagger_weapon_changes)
    )


def load_entrants(names: list[str]) -> tuple[list[Bot], list[Team]]:
    """Bots or teams; the other list is empty."""
    teams = [load_team(Path(name)) for name in names if is_team(name)]
    if teams and len(teams) < len(names):
        raise UserError("a team can fight only another team, not a bot")
    return ([], _told_apart(teams, names)) if teams else (load_bots(names), [])


def load_bots(names: list[str]) -> list[Bot]:
    return _told_apart([load_bot_or_brain(name) for name in names], names)


def _told_apart(entrants: list[Entrant], names: list[str]) -> list[Entrant]:
    """Files of one name, such as the champions of two runs, are called after their folders too."""
    folders = [Path(name).parent.name for name in names]
    homes = Counter(called for called, _ in set(zip((each.name for each in entrants), folders, strict=True)))
    return [
        replace(each, name=f"{folder}/{each.name}") if folder and homes[each.name] > 1 else each
        for each, folder in zip(entrants, folders, strict=True)
    ]
