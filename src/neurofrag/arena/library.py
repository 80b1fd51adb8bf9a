"""Finding a map by name or path, and loading it."""

import contextlib
import copyreg
import hashlib
import os
import re
from dataclasses import replace
from pathlib import Path

from neurofrag.arena.archives import GameFile, is_archive, members
from neurofrag.arena.assembly import Arena, assemble
from neurofrag.arena.bsp import read_bsp
from neurofrag.arena.handmade import read_arena
from neurofrag.arena.modes import Mode, mode_called
from neurofrag.errors import UserError, suggestion
from neurofrag.files import find_file

DEFAULT_ARENA = "duel"
DEFAULT_ARENAS: dict[Mode, str] = {"ffa": DEFAULT_ARENA, "tdm": "citadel", "ctf": "bases-1"}
_BUILT_IN = Path(__file__).with_name("builtin")
_INSTALLED = [
    "/usr/share/games/openarena/baseoa",
    "/usr/share/openarena/baseoa",
    "/opt/openarena/baseoa",
    "/Applications/OpenArena/baseoa",
    "C:/Program Files/OpenArena/baseoa",
    "C:/Program Files (x86)/OpenArena/baseoa",
    "~/.openarena/baseoa",
    "~/Library/Application Support/OpenArena/baseoa",
    "~/AppData/Roaming/OpenArena/baseoa",
]


class _Generated(GameFile):
    """A stand-in for the file of `generated-N`, `varied-N` or `bases-N`, whose text is made when it is read."""

    def read(self) -> bytes:
        from neurofrag.arena import generated, varied  # here, so that editing them recompiles no kernel
        from neurofrag.arena.varied import bases

        family, _, number = self.stem.partition("-")
        generate = {"generated": generated.generate, "varied": varied.generate, "bases": bases.generate}[family]
        return generate(int(number)).encode()


def built_in_arenas() -> dict[str, Path]:
    """Return the files of the arenas that come with the package, by name."""
    return {path.stem: path for path in sorted(_BUILT_IN.glob("*.toml"))}


def game_folders() -> list[Path]:
    """Return the folders to search for game data: OpenArena's usual ones, then those in NEUROFRAG_MAPS."""
    added = os.environ.get("NEUROFRAG_MAPS", "").split(os.pathsep)
    server = os.path.dirname(os.environ.get("NEUROFRAG_SERVER", ""))
    beside_server = server and os.path.join(server, "baseoa")  # where a download keeps the base archives
    folders = (os.path.expanduser(folder) for folder in [beside_server, *_INSTALLED, *added] if folder)
    return [Path(folder) for folder in folders if os.path.isdir(folder)]


def _listing(folder: Path) -> list[Path]:
    """Return a folder's entries in the game's order, which compares capitals, or none if it cannot be read."""
    try:
        return sorted(folder.iterdir(), key=lambda path: path.name.upper())
    except OSError:
        return []


def installed_files(*suffixes: str) -> list[GameFile]:
    """Return the game files with these suffixes. As in the game, a later one overrides an earlier one of its name."""
    found = []
    for folder in game_folders():
        paths = _listing(folder)
        for path in paths:
            if is_archive(path.name):
                with contextlib.suppress(UserError):  # one broken download must not hide every other map
                    found += members(path)
            elif path.name.lower().endswith(".pk3dir"):  # a mapper's unpacked archive
                found += _loose_files(_listing(path))
        found += _loose_files(paths)
    return [file for file in found if file.name.endswith(suffixes)]


def _loose_files(paths: list[Path]) -> list[GameFile]:
    """Return the files in the `maps` folder among these paths, and then the paths themselves."""
    in_maps = [inner for path in paths if path.name.lower() == "maps" for inner in _listing(path)]
    return list(map(GameFile, [*in_maps, *paths]))


def installed_maps() -> dict[str, GameFile]:
    """Return the maps in the game folders, by name."""
    return {file.stem: file for file in installed_files(".bsp", ".toml")}


def find_map(name: str) -> GameFile:
    """Return the file of the map that a user names.

    The name is that of a built-in arena or an installed map, `generated-N`, `varied-N`, `bases-N`, a file's path,
    or `archive.pk3:map` for one map among several.
    """
    archive, _, inner = name.rpartition(":")
    if is_archive(archive):
        return _map_in(find_file(Path(archive)), inner)
    if is_archive(name):
        return _map_in(find_file(Path(name)), "")
    if not name.lower().endswith((".bsp", ".toml")):
        return map_called(name)
    file = GameFile(find_file(Path(name)))
    return file if os.path.exists(file.path) or os.path.dirname(name) else map_called(file.stem)


def map_called(name: str) -> GameFile:
    """Return the file of the map with this name. It is never taken for a path, so it may come from a server."""
    stem = name.strip().lower()
    if stem in built_in_arenas():
        return GameFile(built_in_arenas()[stem])
    if re.fullmatch(r"(generated|varied|bases)-\d{1,9}", stem, re.ASCII):
        return _Generated(Path(f"{stem}.toml"))
    if stem not in (installed := installed_maps()):
        raise UserError(
            f"there is no map called {name!r:.100}{suggestion(stem, [*built_in_arenas(), *installed])}. "
            "`neurofrag show` lists the maps, and NEUROFRAG_MAPS adds folders"
        )
    return installed[stem]


def maps_in(archive: Path) -> dict[str, GameFile]:
    """Return the maps inside an archive, by name."""
    files = (file for file in members(archive) if not file.stem.startswith("._"))  # macOS adds those
    return {file.stem: file for file in files if file.name.endswith(".bsp")}


def _map_in(archive: Path, wanted: str) -> GameFile:
    """Return the map called `wanted` in an archive. Without a name, take its only map, or the one named like it."""
    if not (maps := maps_in(archive)):
        raise UserError(f"{archive} holds no .bsp map")
    if len(maps) == 1 and not wanted:
        return maps.popitem()[1]
    stem = (wanted or archive.stem).lower()
    if stem not in maps:
        raise UserError(f"{archive} holds the maps {', '.join(sorted(maps))}; choose one, as {archive}:{min(maps)}")
    return maps[stem]


def load_arena(name: str | Path = DEFAULT_ARENA, mode: str = "ffa") -> Arena:
    """Load a map, to be played in a mode: ffa, tdm or ctf. `name` is as for `find_map`."""
    return read_map(find_map(str(name)), mode_called(mode))


def read_map(file: GameFile, mode: Mode = "ffa") -> Arena:
    """Read a map's file, and return its arena."""
    arena = parse_map(file.stem, file.read(), not file.name.endswith(".toml"), str(file), mode)
    return replace(arena, archive=file.path if file.member else None)


def parse_map(name: str, data: bytes, is_bsp: bool, source: str, mode: Mode = "ffa") -> Arena:
    """Return the arena that the bytes of a BSP or TOML file describe. Errors begin with `source`."""
    blueprint = read_bsp(data, source) if is_bsp else read_arena(data, source)
    return replace(assemble(blueprint, name, hashlib.sha256(data).hexdigest(), source, mode), data=data)


def arena_in_mode(arena: Arena, mode: Mode) -> Arena:
    """Return the same map, to be played in a mode."""
    return arena if arena.mode == mode else replace(parse_map(*_parts_of(arena), mode), archive=arena.archive)


def as_on_a_server(arena: Arena, mode: Mode) -> Arena:
    """Return a map as a server plays it in a mode. Without flags, capture the flag is a plain fight between teams."""
    try:
        return arena_in_mode(arena, mode)
    except UserError:
        return arena_in_mode(arena, "tdm")


def _parts_of(arena: Arena) -> tuple[str, bytes, bool, str]:
    return arena.name, arena.data, arena.data[:4] == b"IBSP", arena.name


# An arena is pickled as the bytes of its file, and parsed again when it is unpickled.
copyreg.pickle(Arena, lambda arena: (parse_map, (*_parts_of(arena), arena.mode)))
