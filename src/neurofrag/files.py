"""Reading what users write, and writing what they keep."""

import codecs
import contextlib
import csv
import io
import json
import os
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar, get_args

import platformdirs
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from neurofrag.errors import UserError, suggestion

MAX_TOML_BYTES = 4 << 20
MAX_JSON_BYTES = 256 << 20
MAX_NESTING = 32

M = TypeVar("M", bound=BaseModel)


class Schema(BaseModel):
    """Settings or file contents. Keys match in any letter case, and an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        return folded_keys(data) if isinstance(data, dict) else data


def folded_keys(table: dict[str, Any]) -> dict[str, Any]:
    fields = {folded(str(key)).replace("-", "_"): value for key, value in table.items()}
    if len(fields) < len(table):
        raise ValueError("a key is given twice, in different spellings")
    return fields


def folded(value: Any) -> Any:
    """A name without regard to letter case or surrounding spaces. Other values pass unchanged."""
    return value.strip().lower() if isinstance(value, str) else value


def cache_folder() -> Path:
    """Where things that can be rebuilt are kept. It may not exist, or be writable."""
    return Path(os.environ.get("NEUROFRAG_CACHE") or platformdirs.user_cache_path("neurofrag"))


def find_file(path: Path) -> Path:
    """The file of this name in any letter case, or the path itself if there is none."""
    with contextlib.suppress(OSError):
        others = () if path.is_file() else sorted(path.parent.iterdir())
        return next((other for other in others if other.name.lower() == path.name.lower()), path)
    return path


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise UserError(f"{path} is larger than the limit of {limit >> 20} MB")
    return data


def decode_text(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 with a byte-order mark or Windows-1252, with any line ending."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")


def read_text(path: Path, limit: int) -> str:
    text = decode_text(read_bytes(path, limit))
    if not text.strip():
        raise UserError(f"{path} is empty")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_bytes(path, MAX_TOML_BYTES), path)


def parse_toml(data: bytes, source: object) -> dict[str, Any]:
    if len(data) > MAX_TOML_BYTES:
        raise UserError(f"{source} is larger than the limit of {MAX_TOML_BYTES >> 20} MB")
    if not (text := decode_text(data)).strip():
        raise UserError(f"{source} is empty")
    try:
        return _shallow(tomllib.loads(text), source)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{source} is not valid TOML: {error}") from None
    except RecursionError:
        raise _too_deep(source) from None


def read_json(path: Path) -> dict[str, Any]:
    text = read_text(path, MAX_JSON_BYTES)
    try:
        data = json.loads(text)
    except ValueError as error:
        raise UserError(f"{path} is damaged or is not JSON: {error}") from None
    except RecursionError:
        raise _too_deep(path) from None
    if not isinstance(data, dict):
        raise UserError(f"{path} does not hold a JSON object")
    return _shallow(data, path)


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


def stamped(kind: str, version: int, contents: dict[str, Any]) -> dict[str, Any]:
    """The contents of one of our own files, behind its format and version."""
    return {"format": f"neurofrag.{kind}", "version": version, **contents}


def unstamped(kind: str, version: int, data: dict[str, Any], source: object) -> dict[str, Any]:
    """The contents of a stamped file, if it is of this kind and no newer than `version`."""
    if data.get("format") != f"neurofrag.{kind}":
        raise UserError(f"{source} is not a neurofrag {kind} file (its format is {data.get('format')!r})")
    if data.get("version") not in range(1, version + 1):
        raise UserError(
            f"{source} has {kind} format version {data.get('version')!r}, "
            f"but this neurofrag reads up to version {version}"
        )
    return {key: value for key, value in data.items() if key not in ("format", "version")}


def validated(schema: type[M], data: Any, source: object) -> M:
    """`data` as a `schema`, or an error that names each wrong key with its section."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        problems = [_describe(schema, problem) for problem in error.errors()[:5]]
        raise UserError(f"{source}: {'; '.join(problems)}") from None


def _describe(schema: type[BaseModel], problem: Any) -> str:
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in problem["loc"]).lstrip(".")
    if problem["type"] == "extra_forbidden":
        return f"unknown key {key!r}{suggestion(problem['loc'][-1], _keys_beside(schema, problem['loc']))}"
    if problem["type"] == "missing":
        return f"{key!r} is missing"
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] != "value_error" and isinstance(problem["input"], str | int | float):
        message += f", not {problem['input']!r:.40}"
    return f"{key}: {message[0].lower()}{message[1:]}" if key else message


def _keys_beside(schema: Any, location: tuple[str | int, ...]) -> list[str]:
    for part in location[:-1]:
        if part in schema.model_fields:
            pending = [schema.model_fields[part].annotation]
            while pending and not hasattr(pending[-1], "model_fields"):
                pending += get_args(pending.pop())
            schema = pending[-1] if pending else schema
    return list(schema.model_fields)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text, risky = io.StringIO(), ("=", "+", "-", "@", "\t", "\r")
    for row in rows:
        csv.writer(text).writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(risky) else cell for cell in row
        )
    return text.getvalue()


def write_atomic(path: Path, data: bytes | str) -> None:
    """Replace `path` in one step, so that a crash leaves either the old file or the new."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(data.encode() if isinstance(data, str) else data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if os.path.lexists(partial):
            partial.unlink()
