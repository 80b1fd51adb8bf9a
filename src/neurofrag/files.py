"""Reading what users write, and writing what they keep."""

import codecs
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

import platformdirs

from neurofrag.errors import UserError

MAX_TOML_BYTES = 4 << 20
MAX_JSON_BYTES = 64 << 20
MAX_NESTING = 32
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{MAX_NESTING}}}[^\s.#]", re.MULTILINE)
_PARTIAL = ".partial"


def cache_folder() -> Path:
    """Where things that can be rebuilt are kept. It may not exist, or be writable."""
    return Path(os.environ.get("NEUROFRAG_CACHE") or platformdirs.user_cache_path("neurofrag"))


def find_file(path: Path) -> Path:
    """The file of this name in any letter case, or the path itself if there is none."""
    with contextlib.suppress(OSError, ValueError):
        others = () if path.exists() else sorted(path.parent.iterdir())
        return next((other for other in others if other.name.lower() == path.name.lower()), path)
    return path


def read_bytes(path: Path, limit: int) -> bytes:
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


def decode_text(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ending."""
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    if len(data) >= 4 and data[:4].count(0) == 2 and data[0:4:2].count(0) != 1:  # UTF-16 without the mark
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip("\x1a\0\ufeff")


def read_text(path: Path, limit: int) -> str:
    text = decode_text(read_bytes(path, limit))
    if not text.strip():
        raise UserError(f"{path} is empty")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_bytes(path, MAX_TOML_BYTES), path)


def parse_toml(data: bytes, source: object) -> dict[str, Any]:
    check_size(source, len(data), MAX_TOML_BYTES)
    if not (text := decode_text(data)).strip():
        raise UserError(f"{source} is empty")
    if _DEEP_KEY.search(text):  # tomllib's time grows with the square of a key's parts
        raise _too_deep(source)
    try:
        table = tomllib.loads(text)
    except ValueError as error:
        raise UserError(f"{source} is not valid TOML: {error}{_likely_slip(text, error)}") from None
    except RecursionError:
        raise _too_deep(source) from None
    return _shallow(table, source)


def read_json(path: Path, limit: int = MAX_JSON_BYTES) -> dict[str, Any]:
    return parse_json(read_text(path, limit), path)


def parse_json(text: str, source: object) -> dict[str, Any]:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise UserError(f"{source} is damaged or is not JSON: {error}{_likely_slip(text, error)}") from None
    except RecursionError:
        raise _too_deep(source) from None
    if not isinstance(data, dict):
        raise UserError(f"{source} does not hold a JSON object")
    return _shallow(data, source)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]!r:.60} is given twice")
    return table


def _likely_slip(text: str, error: ValueError) -> str:
    """The line that a parser complains of, and what is often wrong with one like it."""
    if not (place := re.search(r"line (\d+)", str(error))):
        return ""
    line = text.split("\n", int(place[1]))[int(place[1]) - 1].strip()[:100]
    slips = {
        "[\u2018\u2019\u201c\u201d]": "use straight quotes",
        r'"[^"]*\\': "write paths with /",
        r"=\s*(True|False|TRUE|FALSE)\b": "write true and false in lower case",
        r"=\s*\[?\s*(?!true|false)([^\W\d]|[\d.]+[a-z])": "put text in quotes",
        r"=\s*-?\d+,\d": "write numbers like 1000 or 0.5, and lists in brackets",
        r"(?<![\w.])\.\d": "write 0.5 for .5",
        r"^```": "remove that line",
        r"(^|[\s,])(//|/\*)": "JSON has no comments, and TOML's begin with #",
        r"^[\]}]|,\s*[\]}]": "look for a stray comma before the closing bracket",
    }
    advice = [f"; {cure}" for pattern, cure in slips.items() if re.search(pattern, line)]
    return f", in {line!r}{''.join(advice[:1])}" if line else ""


def _too_deep(path: object) -> UserError:
    return UserError(f"{path} is nested deeper than the limit of {MAX_NESTING} levels")


def _shallow(data: dict[str, Any], path: object) -> dict[str, Any]:
    level: list[Any] = [data]
    for _ in range(MAX_NESTING):
        children = (child for node in level for child in (node.values() if isinstance(node, dict) else node))
        level = [child for child in children if isinstance(child, dict | list)]
    if level:
        raise _too_deep(path)
    return data


def slug(name: str) -> str:
    """A name that is safe as a file's."""
    return "".join(letter if letter.isalnum() else "-" for letter in name[:60])


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    risky = ("=", "+", "-", "@", "\t", "\r")
    for row in rows:
        csv.writer(text).writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(risky) else cell for cell in row
        )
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
    """What processes that were killed in `write_atomic` have left."""
    with contextlib.suppress(OSError):
        for partial in folder.glob(f".{'[0-9a-f]' * 16}{_PARTIAL}"):
            partial.unlink()
