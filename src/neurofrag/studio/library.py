"""The studio's own folders. The page names things from the catalogue, and never gives a path."""

import contextlib
import functools
import itertools
import os
import tempfile
from collections.abc import Iterator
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
from neurofrag.studio.run_states import state_of
from neurofrag.studio.uploads import CHECKS, checked_name, split_name
from neurofrag.train.checkpoint import CHECKPOINT
from neurofrag.train.recipe_loader import built_in_recipes, nero_recipe

RECRUITS = "recruits"  # an untrained team
BATTLE = ".battle.replay"
_SHOWPIECES = ("aggressor", "citadel")  # the first that is here opens the studio
_REMOVED = "removed"
_GRADED = ("champion", "stock", "ut2")  # bots that are offered at each difficulty
_SUFFIXES = {
    "bots": (".bot.json", ".dna"),
    "teams": (".team.json", ".pop", ".txt", ".gz"),
    "exercises": (".exercise.json",),
    "replays": (".replay", *DEMO_SUFFIXES),
    "maps": (".bsp", ".pk3", ".pak", ".toml"),
    "recipes": (".toml",),
}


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
        self.best_map = next(name for name in _SHOWPIECES if name in self._maps)

    def _built_in(self, kind: str) -> list[str]:
        """Return the names of the things of a kind that need no file in the studio's folders."""
        names = {
            "bots": [*built_in_bots(), *(f"{name}:{level}" for name in _GRADED for level in range(1, 6))],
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
            for pattern in ("*.replay", CHAMPION, TRAINED, "front-*.bot.json", "roster/*.bot.json"):
                paths += sorted(self.runs.glob(f"*/{pattern}"))
            paths = [path for path in paths if path.name.lower().endswith(_SUFFIXES[kind])]
        return [path for path in paths if not any(each.is_symlink() for each in (path, *self._below_runs(path)))]

    def _below_runs(self, path: Path) -> list[Path]:
        return [folder for folder in path.parents if folder == path.parent or self.runs in folder.parents]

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
        names = {kind: list(self._entries(kind)) for kind in (*_SUFFIXES, "runs")}
        battles = [name for name in names["replays"] if name.endswith(BATTLE) or name.startswith("battle")]
        return names | {"files": self.own_files(), "battles": battles}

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

    def arena_called(self, name: str, digest: str | None = None) -> Arena:
        """Return the map that a recording names. Of several with that name, it is the one with this digest.

        Without one, a built-in or installed map comes first, so that an added file never changes another's meaning.
        """
        arenas = []
        for place in [None, *self._own_maps_called(name)]:
            with contextlib.suppress(UserError):
                arenas.append(load_arena(place) if place else read_map(map_called(name)))
                if digest in (None, arenas[-1].digest):
                    return arenas[-1]
        return arenas[0] if arenas else read_map(map_called(name))

    def own_map_called(self, name: str) -> str | None:
        """Return what to give the loader for the map of this name in the studio's folder, if there is one."""
        return next(self._own_maps_called(name), None)

    def _own_maps_called(self, name: str) -> Iterator[str]:
        for label, place in self._entries("maps").items():
            with contextlib.suppress(UserError):
                if label != place and find_map(place).stem == name.lower():
                    yield place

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
        name = checked_name(name)
        path = self.folder / f"{name}{suffix}"
        number = 1
        while os.path.lexists(path):
            number += 1
            path = self.folder / f"{name} {number}{suffix}"
        return path

    def store(self, name: str, data: bytes) -> str:
        """Save an upload, if it can be opened, and return its name."""
        stem, suffix = split_name(name)
        with tempfile.TemporaryDirectory() as scratch:
            write_atomic(trial := Path(scratch, stem + suffix), data)
            try:
                CHECKS[suffix](trial)
            except UserError as error:
                raise UserError(str(error).replace(f"{scratch}{os.sep}", "")) from None
        path = self.free_path(stem, suffix)
        write_atomic(path, data)
        return path.name

    def own_files(self) -> list[str]:
        """Return the names of the files in the studio's folder that it can open."""
        return sorted({path.name for kind in _SUFFIXES for path in self._own_paths(kind) if path.parent == self.folder})

    def remove(self, name: str) -> Path:
        """Move one of `own_files` into the folder `removed`, and return where it now is."""
        if name not in self.own_files():
            raise UserError(f"{name[:80]!r} is not among the studio's files")
        paths = (self.folder / _REMOVED / f"{number or ''}" / name for number in itertools.count())
        path = next(path for path in paths if not os.path.lexists(path))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            return (self.folder / name).rename(path)
        except OSError as error:
            raise UserError(f"cannot remove {name}: {error.strerror}") from None

    def run_states(self) -> dict[str, str]:
        return {folder.name: state_of(folder) for folder in self._own_paths("runs")}
