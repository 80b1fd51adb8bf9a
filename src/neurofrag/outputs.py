"""Deciding, before any long work, whether a command may write where it was asked to; and one writer to a folder."""

import contextlib
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from neurofrag.errors import UserError
from neurofrag.files import read_json

LOCK = ".neurofrag.lock"
_MAX_NAME_BYTES = 255


class FolderInUseError(UserError):
    """Another process has the lock on a folder."""


class FileKind(NamedTuple):
    """A kind of file that a command writes, and how to know an older one."""

    name: str
    recognises: Callable[[Path], bool]


def stamped_kind(name: str, tag: str) -> FileKind:
    """Return the kind of JSON file whose `format` is neurofrag's `tag`."""

    as_written = kind_beginning(name, rb'{\s*"format": ?"neurofrag\.%b"' % tag.encode())  # even if it is damaged

    def recognises(path: Path) -> bool:
        if as_written.recognises(path):
            return True
        with contextlib.suppress(UserError):
            return read_json(path).get("format") == f"neurofrag.{tag}"
        return False

    return FileKind(name, recognises)


def kind_beginning(name: str, pattern: bytes) -> FileKind:
    """Return the kind of file whose first bytes match a regular expression."""

    def recognises(path: Path) -> bool:
        with path.open("rb") as file:
            return bool(re.match(pattern, file.read(256), re.DOTALL))

    return FileKind(name, recognises)


def check_output(path: Path, kind: FileKind, inputs: Iterable[Path] = ()) -> None:
    """Refuse a path that cannot be written, is one of the inputs, or holds anything but an older file of this kind."""
    check_folder(path.parent, path)
    if not os.path.exists(path):
        return
    if not path.is_file():
        raise UserError(f"cannot write {path}: it is not an ordinary file")
    if any(os.path.exists(source) and path.samefile(source) for source in inputs):
        raise UserError(f"{path} is the input, so it is left as it is; choose another name")
    if path.stat().st_size and not kind.recognises(path):
        raise UserError(f"{path} exists and is not {kind.name}, so it is left as it is; choose another name")


def check_folder(folder: Path, target: Path | None = None) -> None:
    """Refuse a folder that could not be made or written in, without changing anything. Errors name `target`."""
    target = target or folder
    if any(len(os.fsencode(part)) > _MAX_NAME_BYTES for part in target.parts):
        raise UserError(f"cannot write {target}: the name is too long")
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise UserError(f"cannot write {target}: {nearest.name} is not a folder")
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise UserError(f"cannot write {target}: {error.strerror}") from None


def check_not_in_use(folder: Path) -> None:
    """Refuse a folder that another writer has locked, without making it."""
    if os.path.exists(folder / LOCK):
        with only_writer(folder):
            pass


@contextlib.contextmanager
def only_writer(folder: Path) -> Iterator[None]:
    """Make a folder if need be, and keep other writers out of it. The system frees the lock of a killed process."""
    check_folder(folder)
    lock = FileLock(folder / LOCK, timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise FolderInUseError(
            f"another neurofrag is writing to {folder}; wait for it, or choose another folder"
        ) from None
    except OSError as error:
        raise UserError(f"cannot write {folder}: {error.strerror}") from None
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            (folder / LOCK).unlink()  # safe while it is held, since filelock never takes a lock on a removed file
        lock.release()
