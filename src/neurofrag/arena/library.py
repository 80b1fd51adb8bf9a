"""Finding a map by name or path, and loading it."""

import contextlib
import copyreg
import hashlib
import os
import re
from dataclasses import replace
from pathlib import Path

from neurofrag.arena.archives import ARCHIVE_SUFFIXES, GameFile, members
from neurofrag.arena.assembly import Arena, assemble
from neurofrag.arena.bsp import read_bsp
from neurofrag.arena.generated import generate
from neurofrag.arena.handmade import read_arena
from neurofrag.errors import UserError, suggestion

DEFAULT_ARENA = "duel"
_BUILT_IN = Path(__file__).with_name("builtin")
_INSTALLED = [
    "/usr/share/games/openarena/baseoa",
    "/usr/share/openarena/baseoa",
    "/opt/openarena/baseoa",
    "~/.openarena/baseoa",
    "~/Library/Application Support/OpenArena/baseoa",
    "~/AppData/Roaming/OpenArena/baseoa",
]


class _Generated(GameFile):
    def read(self) -> bytes:
        return generate(int(self.stem.partition("-")[2])).encode()


def built_in_arenas() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_BUILT_IN.glob("*.toml"))}


def game_folders() -> list[Path]:
    """Where game data are looked for: OpenArena's usual homes, then the folders in NEUROFRAG_MAPS."""
    added = os.environ.get("NEUROFRAG_MAPS", "").split(os.pathsep)
    folders = (os.path.expanduser(folder) for folder in [*_INSTALLED, *added] if folder)
    return [Path(folder) for folder in folders if os.path.isdir(folder)]


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir(), key=lambda path: path.name.lower())
    except OSError:
        return []


def installed_files(*suffixes: str) -> list[GameFile]:
    """Game files with these suffixes. As in the game, a later one overrides an earlier one of its name."""
    found = []
    for folder in game_folders():
        paths = _listing(folder)
        for archive in (path for path in paths if path.suffix.lower() in ARCHIVE_SUFFIXES):
            with contextlib.suppress(UserError):  # one broken download must not hide every other map
                found += members(archive)
        for inner in (path for path in paths if path.name.lower() == "maps"):
            found += map(GameFile, _listing(inner))
        found += map(GameFile, paths)
    return [file for file in found if file.name.endswith(suffixes)]


def installed_maps() -> dict[str, GameFile]:
    return {file.stem: file for file in installed_files(".bsp", ".toml")}


def find_map(name: str) -> GameFile:
    """A built-in arena, `generated-N`, an installed map, a file, or `archive.pk3:map` for one map among several."""
    if name.lower() in built_in_arenas():
        return GameFile(built_in_arenas()[name.lower()])
    if re.fullmatch(r"generated-\d{1,9}", name.lower(), re.ASCII):
        return _Generated(Path(f"{name.lower()}.toml"))
    archive, _, inner = name.rpartition(":")
    if archive.lower().endswith(ARCHIVE_SUFFIXES):
        return _map_in(Path(archive), inner)
    if name.lower().endswith(ARCHIVE_SUFFIXES):
        return _map_in(Path(name), "")
    is_file = name.lower().endswith((".bsp", ".toml"))
    if is_file and (os.path.exists(name) or os.path.dirname(name)):
        return GameFile(Path(name))
    installed, stem = installed_maps(), GameFile(Path(name)).stem if is_file else name.lower()
    if stem not in installed:
        raise UserError(
            f"there is no map called {name!r}{suggestion(stem, [*built_in_arenas(), *installed])}. "
            "`neurofrag show` lists the maps, and NEUROFRAG_MAPS adds folders"
        )
    return installed[stem]


def _map_in(archive: Path, wanted: str) -> GameFile:
    maps = {file.stem: file for file in members(archive) if file.name.endswith(".bsp")}
    if not maps:
        raise UserError(f"{archive} holds no .bsp map")
    if len(maps) == 1 and not wanted:
        return maps.popitem()[1]
    stem = (wanted or archive.stem).lower()
    if stem not in maps:
        raise UserError(f"{archive} holds the maps {', '.join(sorted(maps))}; choose one, as {archive}:{min(maps)}")
    return maps[stem]


def load_arena(name: str = DEFAULT_ARENA) -> Arena:
    """Load a map. `name` is as for `find_map`."""
    return read_map(find_map(name))


def read_map(file: GameFile) -> Arena:
    return parse_map(file.stem, file.read(), not file.name.endswith(".toml"), str(file))


def parse_map(name: str, data: bytes, is_bsp: bool, source: str) -> Arena:
    blueprint = read_bsp(data, source) if is_bsp else read_arena(data, source)
    return replace(assemble(blueprint, name, hashlib.sha256(data).hexdigest(), source), data=data)


# An arena travels to another process as its file.
copyreg.pickle(Arena, lambda arena: (parse_map, (arena.name, arena.data, arena.data[:4] == b"IBSP", arena.name)))
