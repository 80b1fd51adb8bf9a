"""The names that users give to files, and checking a file before it is added."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from neurofrag.arena import load_arena
from neurofrag.arena.archives import is_archive
from neurofrag.arena.handmade import is_arena
from neurofrag.arena.library import maps_in
from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.interop.dna import read_dna
from neurofrag.interop.opennero import load_team
from neurofrag.quake3.demo import SUFFIXES as DEMO_SUFFIXES
from neurofrag.quake3.demo import Demo
from neurofrag.recordings.replay import load_replay
from neurofrag.train.nero.exercise import read_exercise

MAX_UPLOAD = 64 << 20
_MAX_NAME_BYTES = 200
_RESERVED = '/\\:*?"<>|'  # by one system or another


def checked_name(name: str) -> str:
    """Return a name that the user gave, with its accents composed, or refuse it if it could not safely name a file."""
    name = unicodedata.normalize("NFC", name).strip()
    is_unusable = any(letter in _RESERVED or unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if is_unusable or name.startswith(".") or not name:
        raise UserError(f"a name cannot be empty, begin with a dot, or have any of {' '.join(_RESERVED)}")
    if len(name.encode()) > _MAX_NAME_BYTES:
        raise UserError("that name is too long; please shorten it")
    return name


def _check_map(path: Path) -> None:
    if path.suffix == ".toml" and not is_arena(path):
        raise UserError(f"{path} is not an arena. A recipe can name any file, so put it in the studio's folder by hand")
    inner = min(maps_in(path), default="") if is_archive(path.name) else ""
    load_arena(f"{path}:{inner}" if inner else path)


def _check_demo(path: Path) -> None:
    if not next(iter(Demo(str(path))), None):
        raise UserError(f"{path} has nothing to show")


CHECKS: dict[str, Callable[[Path], object]] = {
    ".bot.json": load_bot,
    ".dna": read_dna,
    **dict.fromkeys((".team.json", ".pop", ".txt", ".gz"), load_team),
    ".exercise.json": read_exercise,
    ".replay": load_replay,
    **dict.fromkeys(DEMO_SUFFIXES, _check_demo),
    **dict.fromkeys((".bsp", ".pk3", ".pak", ".toml"), _check_map),
}


def split_name(name: str) -> tuple[str, str]:
    """Return an upload's name and its suffix. A browser's numbering, as in `a.bot (1).json`, goes with the name."""
    name = re.sub(r"(?i)(\.(?:bot|team|exercise))( ?\(\d+\)| \d+| copy| - copy)(\.json)$", r"\2\1\3", name)
    if not (suffix := next((suffix for suffix in CHECKS if name.lower().endswith(suffix)), None)):
        raise UserError(f"the studio takes files that end in {', '.join(CHECKS)}")
    return checked_name(name[: -len(suffix)]), suffix
