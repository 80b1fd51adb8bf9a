"""Reading what users write, and writing what they keep."""

import contextlib
import csv
import io
import json
import os
import re
import secrets
import tomllib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import charset_normalizer
import platformdirs

from neurofrag.errors import UserError

MAX_TOML_BYTES = 4 << 20
MAX_JSON_BYTES = 64 << 20
MAX_NESTING = 32
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{MAX_NESTING}}}[^\s.#]", re.MULTILINE)
_PARTIAL = ".partial"
# Lower is preferred where several fit, since a short text often looks as good in the wrong one.
# latin_1 is for the five bytes that Windows allows in 1252 and Python does not.
_ENCODING_RANKS = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "latin_1": 2, "utf_16_le": 3, "utf_16_be": 3}
_MAX_CHAOS = 2.0  # on charset-normalizer's scale, terse settings reach about 1, and UTF-16 misread as UTF-8 about 4


def cache_folder() -> Path:
    """Return the folder for things that can be rebuilt. It may not exist, or be writable."""
    return Path(os.environ.get("NEUROFRAG_CACHE") or platformdirs.user_cache_path("neurofrag"))


def find_file(path: Path) -> Path:
    """Return the file of this name in any letter case, or the path itself if there is none."""
    with contextlib.suppress(OSError, ValueError):
        others = () if path.exists() else sorted(path.parent.iterdir())
        return next((other for other in others if other.name.lower() == path.name.lower()), path)
    return path


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file's contents, or raise UserError if it is unreadable or larger than `limit` bytes."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = file.read((size or limit) + 1) if size <= limit else b""
    except (OSError, ValueError) as error:
        raise UserError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    check_size(path, max(size, len(data)), limit)
    return data


def check_size(source: object, size: int, limit: int) -> None:
    if size > limit:
        raise UserError(f"{source} is larger than the limit of {limit >> 20} MB")


def decode_text(data: bytes, source: object = "the file") -> str:
    """Return the text in UTF-8, UTF-16 or Windows-1252 bytes, with plain spaces and line endings."""
    readings = charset_normalizer.from_bytes(
        data, steps=1, threshold=_MAX_CHAOS, cp_isolation=list(_ENCODING_RANKS), preemptive_behaviour=False
    )
    if not readings:
        raise UserError(f"{source} is not text in UTF-8, UTF-16 or Windows-1252")
    text = str(min(readings, key=lambda reading: _ENCODING_RANKS[reading.encoding]))
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip("\x1a\0\ufeff")


def read_text(path: Path, limit: int) -> str:
    """Return a file's text, which must not be empty."""
    text = decode_text(read_bytes(path, limit), path)
    if not text.strip():
        raise UserError(f"{path} is empty")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_bytes(path, MAX_TOML_BYTES), path)


def parse_toml(data: bytes, source: object) -> dict[str, Any]:
    """Return the table in a TOML document. `source` names it in errors."""
    check_size(source, len(data), MAX_TOML_BYTES)
    text = decode_text(data, source)
    if not text.strip():
        raise UserError(f"{source} is empty")
    if _DEEP_KEY.search(text):  # tomllib's time grows with the square of a key's parts
        raise _too_deep(source)
    try:
        table = tomllib.loads(text)
    except ValueError as error:
        raise UserError(f"{source} is not valid TOML: {error}{_quoted_line(text, error)}") from None
    except RecursionError:
        raise _too_deep(source) from None
    return _checked_depth(table, source)


def read_json(path: Path, limit: int = MAX_JSON_BYTES) -> dict[str, Any]:
    return parse_json(read_text(path, limit), path)


def parse_json(text: str, source: object) -> dict[str, Any]:
    """Return the object in a JSON document, which must not repeat a key. `source` names it in errors."""
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise UserError(f"{source} is damaged or is not JSON: {error}{_quoted_line(text, error)}") from None
    except RecursionError:
        raise _too_deep(source) from None
    if not isinstance(data, dict):
        raise UserError(f"{source} does not hold a JSON object")
    return _checked_depth(data, source)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {repeated!r:.60} is given twice")
    return table


def _quoted_line(text: str, error: ValueError) -> str:
    """Return the line that a parser complains of, to append to its message."""
    if not (place := re.search(r"line (\d+),? column \d+[^']*$", str(error))):  # `lineno` needs Python 3.14
        return ""
    number = int(place[1])
    line = text.split("\n", number)[number - 1].strip()
    return f", in {line[:100]!r}" if line else ""


def _too_deep(path: object) -> UserError:
    return UserError(f"{path} is nested deeper than the limit of {MAX_NESTING} levels")


def _checked_depth(data: dict[str, Any], path: object) -> dict[str, Any]:
    """Return the data, or raise UserError if it is nested deeper than MAX_NESTING."""
    level: list[Any] = [data]
    for _ in range(MAX_NESTING):
        children = (child for node in level for child in (node.values() if isinstance(node, dict) else node))
        level = [child for child in children if isinstance(child, dict | list)]
    if level:
        raise _too_deep(path)
    return data


def slug(name: str) -> str:
    """Return a version of the name that is safe as a file's."""
    return "".join(letter if letter.isalnum() else "-" for letter in name[:60])


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Return rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text)
    risky = ("=", "+", "-", "@", "\t", "\r")
    for row in rows:
        writer.writerow(f"'{cell}" if isinstance(cell, str) and cell.startswith(risky) else cell for cell in row)
    return text.getvalue()


def write_atomic(path: Path, data: bytes | str) -> None:
    """Replace `path` in one step, so that a crash leaves either the old file or the new."""
    partial = path.parent / f".{secrets.token_hex(8)}{_PARTIAL}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("xb") as file:
            file.write(data.encode(errors="replace") if isinstance(data, str) else data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def remove_partials(folder: Path) -> None:
    """Remove the files left by processes that were killed inside `write_atomic`."""
    with contextlib.suppress(OSError):
        for partial in folder.glob(f".{'[0-9a-f]' * 16}{_PARTIAL}"):
            partial.unlink()
