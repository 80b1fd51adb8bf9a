"""The studio's own folders. The page names things from the catalogue, and never gives a path."""

import contextlib
import functools
import re
from pathlib import Path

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
    """Return a name that the user gave, or refuse it if it could not safely name a file."""
    if not re.fullmatch(r"[\w(][\w ().,+-]{0,79}", name) or name.endswith((".", " ")):
        raise UserError(
            "a name has up to 80 letters, digits, spaces and _ - + , . ( ), and starts with a letter or digit"
        )
    return name


def _parts(path: Path, kind: str) -> list[str]:
    """Return what follows a file's name for each thing of this kind in it. An unreadable file is listed once."""
    try:
        return _parts_as_of(path, kind, path.stat().st_mtime_ns)
    except (UserError, OSError):
        return [""]


@functools.lru_cache(1024)
def _parts_as_of(path: Path, kind: str, changed_at: int) -> list[str]:
    """Do the work of `_parts`. `changed_at` is only for the cache's key."""
    if path.suffix.lower() == ".toml":
        return [""] if is_arena(path) == (kind == "maps") else []
    return [f":{name}" for name in maps_in(path)] if is_archive(path.name) else [""]


class Library:
    """All that the studio can open. `root/studio` holds what it saves, and `root/runs` the runs of `train`."""

    def __init__(self, root: Path) -> None:
        self.folder = root / "studio"
        self.runs = root / "runs"
        self._demos = sorted({Path(file.name).name for file in installed_files(*DEMO_SUFFIXES)})
        self._maps = [*built_in_arenas(), "generated-1", "varied-1", "bases-1", "bases-2", *sorted(installed_maps())]

    def _built_in(self, kind: str) -> list[str]:
        """Return the names of the things of a kind that need no file in the studio's folders."""
        names = {
            "bots": [*built_in_bots(), *(f"ut2:{level}" for level in range(1, 6))],
            "teams": [RECRUITS],
            "replays": self._demos,
            "maps": self._maps,
            "recipes": list(built_in_recipes()),
        }
        return names.get(kind, [])

    def _own_paths(self, kind: str) -> list[Path]:
        """Return the files of a kind, or the runs' folders. Symbolic links, which may lead anywhere, are left out."""
        if kind == "runs":
            paths = [path.parent for path in sorted(self.runs.glob(f"*/{CHECKPOINT}"))]
        else:
            paths = sorted(self.folder.glob("*"))
            for pattern in ("*.replay", CHAMPION, TRAINED):
                paths += sorted(self.runs.glob(f"*/{pattern}"))
            paths = [path for path in paths if path.name.lower().endswith(_SUFFIXES[kind])]
        return [path for path in paths if not (path.is_symlink() or path.parent.is_symlink())]

    def _entries(self, kind: str) -> dict[str, str]:
        """Return what to give the loader for each thing of a kind, by the name that the page knows it by."""
        entries = {name: name for name in self._built_in(kind)}
        for path in self._own_paths(kind):
            label = path.relative_to(self.folder if path.parent == self.folder else self.runs).as_posix()
            for part in _parts(path, kind):
                entries[label + part] = f"{path}{part}"
        return entries

    def catalogue(self) -> dict[str, list[str]]:
        """Return the names of everything that can be opened, by kind."""
        return {kind: list(self._entries(kind)) for kind in (*_SUFFIXES, "runs")}

    def find(self, kind: str, name: str) -> str:
        """Return what to give the loader for a name in the catalogue, or for the whole path of a file in it."""
        entries = self._entries(kind)
        if name in entries.values():  # a recipe gives whole paths
            return name
        if name in entries:
            return entries[name]
        raise UserError(f"{name[:80]!r} is not among the studio's {kind}")

    def arena(self, name: str, mode: str = "ffa") -> Arena:
        """Return a map from the catalogue."""
        return load_arena(self.find("maps", name), mode)

    def arena_called(self, name: str) -> Arena:
        """Return the map that a recording names: one in the folder, or else a built-in or installed one."""
        own = self.own_map_called(name)
        return load_arena(own) if own else read_map(map_called(name))

    def own_map_called(self, name: str) -> str | None:
        """Return what to give the loader for the map of this name in the studio's folder, if there is one."""
        own_maps = [place for label, place in self._entries("maps").items() if label != place]
        for place in own_maps:
            with contextlib.suppress(UserError):
                if find_map(place).stem == name.lower():
                    return place
        return None

    def bot(self, name: str) -> Bot:
        """Return a bot from the catalogue."""
        return load_bot_or_brain(self.find("bots", name))

    def team(self, name: str) -> Team:
        """Return a NERO team from the catalogue."""
        if name == RECRUITS:
            return Team(RECRUITS, [candidate.network for candidate in nero_recipe().recruits(0).candidates])
        return load_team(Path(self.find("teams", name)))

    def free_path(self, name: str, suffix: str) -> Path:
        """Return a path to save at. Nothing is ever overwritten: a name that is taken gets a number."""
        path = self.folder / f"{checked_name(name)}{suffix}"
        number = 1
        while path.exists():
            number += 1
            path = self.folder / f"{name} {number}{suffix}"
        return path

    def store(self, name: str, data: bytes) -> str:
        """Save an upload, and return its name. Recipes are refused, since one may name any file on this machine."""
        suffixes = [suffix for own in _SUFFIXES.values() for suffix in own if suffix != ".toml"]
        suffix = next((suffix for suffix in suffixes if name.lower().endswith(suffix)), None)
        if not suffix:
            raise UserError(f"the studio takes files that end in {', '.join(suffixes)}")
        path = self.free_path(name[: -len(suffix)], suffix)
        write_atomic(path, data)
        return path.name
