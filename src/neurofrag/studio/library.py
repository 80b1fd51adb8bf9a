"""The studio's own folders. The page names things from the catalogue, and never gives a path."""

import contextlib
import functools
import re
from pathlib import Path
from typing import Any

from neurofrag.arena import Arena, load_arena
from neurofrag.arena.archives import is_archive
from neurofrag.arena.handmade import is_arena
from neurofrag.arena.library import (
    built_in_arenas,
    find_map,
    installed_files,
    installed_maps,
    map_called,
    maps_in,
    read_map,
)
from neurofrag.bots import Bot
from neurofrag.bots.controllers.nero.team import TRAINED, Team
from neurofrag.bots.library import CHAMPION, built_in_bots
from neurofrag.errors import UserError
from neurofrag.files import write_atomic
from neurofrag.interop.entrants import load_bot_or_brain
from neurofrag.interop.opennero import load_team
from neurofrag.quake3.demo import SUFFIXES as DEMO_SUFFIXES
from neurofrag.train.checkpoint import CHECKPOINT
from neurofrag.train.recipe_loader import built_in_recipes, nero_recipe

RECRUITS = "recruits"  # an untrained team
MAX_UPLOAD = 64 << 20
_SUFFIXES = {
    "bots": (".bot.json", ".dna"),
    "teams": (".team.json", ".pop", ".txt", ".gz"),
    "exercises": (".exercise.json",),
    "replays": (".replay", *DEMO_SUFFIXES),
    "maps": (".bsp", ".pk3", ".pak", ".toml"),
    "recipes": (".toml",),
}


def checked_name(name: str) -> str:
    if not re.fullmatch(r"[\w(][\w ().,+-]{0,79}", name) or name.endswith((".", " ")):
        raise UserError(
            "a name has up to 80 letters, digits, spaces and _ - + , . ( ), and starts with a letter or digit"
        )
    return name


def _parts(path: Path, kind: str) -> list[str]:
    """What follows a file's name for each thing of this kind in it. A file that cannot be read is listed once."""
    try:
        return _parts_as_of(path, kind, path.stat().st_mtime_ns)
    except (UserError, OSError):
        return [""]


@functools.lru_cache(1024)
def _parts_as_of(path: Path, kind: str, changed: int) -> list[str]:
    if path.suffix.lower() == ".toml":
        return [""] if is_arena(path) == (kind == "maps") else []
    return [f":{name}" for name in maps_in(path)] if is_archive(path.name) else [""]


class Library:
    """`root/studio` holds what the studio saves, and `root/runs` the runs of `train`."""

    def __init__(self, root: Path) -> None:
        self.folder = root / "studio"
        self.runs = root / "runs"
        self._demos = sorted({Path(file.name).name for file in installed_files(*DEMO_SUFFIXES)})
        self._maps = [*built_in_arenas(), "generated-1", *sorted(installed_maps())]

    def _entries(self, kind: str) -> dict[str, str]:
        """What the page calls each, and what its loader does."""
        built_in = {
            "bots": [*built_in_bots(), *(f"ut2:{level}" for level in range(1, 6))],
            "teams": [RECRUITS],
            "replays": self._demos,
            "maps": self._maps,
            "recipes": list(built_in_recipes()),
        }
        own = sorted(self.folder.glob("*")) + sorted(self.runs.glob("*/*.replay"))
        own += sorted(self.runs.glob(f"*/{CHAMPION}")) + sorted(self.runs.glob(f"*/{TRAINED}"))
        files = [path for path in own if path.name.lower().endswith(_SUFFIXES.get(kind, ()))]
        files = [path.parent for path in sorted(self.runs.glob(f"*/{CHECKPOINT}"))] if kind == "runs" else files
        inside = [path for path in files if not (path.is_symlink() or path.parent.is_symlink())]
        labels = {path.relative_to(self.folder if path.parent == self.folder else self.runs): path for path in inside}
        own_entries = {
            label.as_posix() + part: f"{path}{part}" for label, path in labels.items() for part in _parts(path, kind)
        }
        return {name: name for name in built_in.get(kind, [])} | own_entries

    def catalogue(self) -> dict[str, Any]:
        return {kind: list(self._entries(kind)) for kind in (*_SUFFIXES, "runs")}

    def find(self, kind: str, name: str) -> str:
        """A recipe names a file by its whole path, which counts if the catalogue has that file."""
        entries = self._entries(kind)
        if (found := (entries | {path: path for path in entries.values()}).get(name)) is None:
            raise UserError(f"{name[:80]!r} is not among the studio's {kind}")
        return found

    def arena(self, name: str) -> Arena:
        return load_arena(self.find("maps", name))

    def arena_called(self, name: str) -> Arena:
        """The map that a recording names: one in the folder, or else a built-in or installed one."""
        for place in (place for label, place in self._entries("maps").items() if label != place):
            with contextlib.suppress(UserError):
                if (file := find_map(place)).stem == name.lower():
                    return read_map(file)
        return read_map(map_called(name))

    def bot(self, name: str) -> Bot:
        return load_bot_or_brain(self.find("bots", name))

    def team(self, name: str) -> Team:
        if name == RECRUITS:
            return Team(RECRUITS, [candidate.network for candidate in nero_recipe().recruits(0).candidates])
        return load_team(Path(self.find("teams", name)))

    def free_path(self, name: str, suffix: str) -> Path:
        """Nothing is ever overwritten: a name that is taken gets a number."""
        path = self.folder / f"{checked_name(name)}{suffix}"
        number = 1
        while path.exists():
            number += 1
            path = self.folder / f"{name} {number}{suffix}"
        return path

    def store(self, name: str, data: bytes) -> str:
        """An upload. A recipe may name any file on this machine, so it must be put in the folder by hand."""
        suffixes = [suffix for own in _SUFFIXES.values() for suffix in own if suffix != ".toml"]
        suffix = next((suffix for suffix in suffixes if name.lower().endswith(suffix)), None)
        if not suffix:
            raise UserError(f"the studio takes files that end in {', '.join(suffixes)}")
        write_atomic(path := self.free_path(name[: -len(suffix)], suffix), data)
        return path.name
