"""Checking settings and files against Pydantic models, with errors that name the key."""

import functools
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetPydanticSchema, ValidationError, model_validator
from pydantic_core import core_schema

from neurofrag.errors import UserError, suggestion
from neurofrag.files import MAX_JSON_BYTES, read_json, write_atomic

M = TypeVar("M", bound=BaseModel)


class Schema(BaseModel):
    """The base of settings and file contents. Keys match in any letter case, and an unknown key is an error.

    One name or table stands for a list of one, so `[room]` does for `[[room]]`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    def __setstate__(self, state: dict[Any, Any]) -> None:
        type(self).model_rebuild()  # older Pydantic cannot serialise a deferred model that it has never validated
        super().__setstate__(state)

    @model_validator(mode="before")
    @classmethod
    def _normalise(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = normalise_keys(data)
        return fields | {key: [fields[key]] for key in _list_fields(cls) if isinstance(fields.get(key), str | dict)}


@functools.cache
def _list_fields(schema: type[BaseModel]) -> list[str]:
    """Return the names of a schema's fields that hold lists."""
    return [key for key, field in schema.model_fields.items() if get_origin(field.annotation) is list]


def normalise_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Return the table with its keys in lower case, and with underscores for hyphens and spaces."""
    fields = {normalise_name(str(key)).replace("-", "_").replace(" ", "_"): value for key, value in table.items()}
    if len(fields) < len(table):
        raise ValueError("a key is given twice, in different spellings")
    return fields


def normalise_name(value: Any) -> Any:
    """Return a name in lower case, without surrounding spaces. Other values pass unchanged."""
    return value.strip().lower() if isinstance(value, str) else value


def one_of(names: Iterable[str]) -> GetPydanticSchema:
    """Return an annotation that works as a `Literal` of names that are known only at run time."""
    schema = core_schema.literal_schema(list(names))
    return GetPydanticSchema(lambda source, handler: schema)


ANY_CASE = BeforeValidator(normalise_name)
Name = Annotated[str, ANY_CASE]


def stamped(kind: str, version: int, contents: dict[str, Any]) -> dict[str, Any]:
    """Return the contents of one of our own files, preceded by its format and version."""
    return {"format": f"neurofrag.{kind}", "version": version, **contents}


def unstamped(kind: str, version: int, data: dict[str, Any], source: object) -> dict[str, Any]:
    """Return the contents of a stamped file, which must be of this kind and no newer than `version`."""
    stamp = {
        normalise_name(key): normalise_name(value)
        for key, value in data.items()
        if normalise_name(key) in ("format", "version")
    }
    if stamp.get("format") != f"neurofrag.{kind}":
        raise UserError(f"{source} is not a neurofrag {kind} file (its format is {stamp.get('format')!r:.60})")
    if not any(stamp.get("version") in (known, str(known)) for known in range(1, version + 1)):
        raise UserError(
            f"{source} has {kind} format version {stamp.get('version')!r:.20}, "
            f"but this neurofrag reads up to version {version}"
        )
    return {key: value for key, value in data.items() if normalise_name(key) not in stamp}


def read_stamped(path: Path, kind: str, version: int, schema: type[M], limit: int = MAX_JSON_BYTES) -> M:
    return validated(schema, unstamped(kind, version, read_json(path, limit), path), path)


def write_stamped(path: Path, kind: str, version: int, contents: BaseModel, indent: int | None = None) -> None:
    data = stamped(kind, version, contents.model_dump(mode="json"))
    write_atomic(path, json.dumps(data, indent=indent, separators=None if indent else (",", ":")))


def validated(schema: type[M], data: Any, source: object) -> M:
    """Return `data` as a `schema`, or raise a UserError that names each wrong key with its section."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        problems = [_describe(schema, problem) for problem in error.errors()[:5]]
        raise UserError(f"{source}: {'; '.join(problems)}") from None


def _describe(schema: type[BaseModel], problem: Any) -> str:
    """Return one of Pydantic's problems in a user's words. List items count from 1."""
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in problem["loc"]).lstrip(".")
    if problem["type"] == "extra_forbidden":
        return f"unknown key {key!r:.120}{suggestion(str(problem['loc'][-1]), _keys_beside(schema, problem['loc']))}"
    if problem["type"] == "missing":
        return f"{key!r} is missing"
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] != "value_error" and isinstance(problem["input"], str | int | float):
        message += f", not {problem['input']!r:.40}"
    return f"{key}: {message[:1].lower()}{message[1:]}" if key else message


def _keys_beside(schema: Any, location: tuple[str | int, ...]) -> list[str]:
    """Return the valid keys of the section in which an unknown key was found."""
    for part in location[:-1]:
        if part in schema.model_fields:
            pending = [schema.model_fields[part].annotation]
            while pending and not hasattr(pending[-1], "model_fields"):
                pending += get_args(pending.pop())
            schema = pending[-1] if pending else schema
    return list(schema.model_fields)
