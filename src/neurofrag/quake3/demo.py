"""Demo files: a run of server messages, each after its sequence number and length."""

import os
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from neurofrag.arena.archives import GameFile, is_archive, members
from neurofrag.arena.library import installed_files
from neurofrag.errors import UserError
from neurofrag.outputs import check_output, kind_beginning
from neurofrag.quake3.bits import MAX_MESSAGE, ProtocolError
from neurofrag.quake3.messages import Gamestate, Snapshot, Stream

PROTOCOLS = (66, 67, 68, 70, 71)
SUFFIXES = tuple(f".dm_{protocol}" for protocol in PROTOCOLS)
DEMO_FILE = kind_beginning("a demo", rb"...\0..\0\0")  # a sequence number and a length, both small
_OTHER_DEMOS = {"dm2": "a Quake II demo", "dm3": "a demo of an early Quake III (protocol 43)"}
_HEAD = struct.Struct("<ii")  # a message's sequence number and length; both are -1 in the end mark


def is_demo(name: str) -> bool:
    """Return whether a file's name is that of a demo, of any protocol."""
    return bool(re.search(r"(?i)\.dm(_\d+|\d)$", name))


def _find(name: str) -> GameFile:
    """Return the demo that a user names: a file, `archive.pk3:name.dm_71`, or one of the installed game's demos."""
    archive, _, inner = name.rpartition(":")
    if is_archive(archive):
        files = members(Path(archive))
        wanted = inner.lower()
    else:
        files = [] if Path(name).exists() else installed_files(*SUFFIXES)
        wanted = name.lower()
    return next((file for file in reversed(files) if f"/{file.name}".endswith(f"/{wanted}")), GameFile(Path(name)))


class Demo:
    """A demo to read. Iterating yields each snapshot, with the gamestate in force, up to any damage."""

    def __init__(self, name: str) -> None:
        if not name.lower().endswith(SUFFIXES):
            suffix = name.rpartition(".")[2].lower()
            what = _OTHER_DEMOS.get(suffix) or f"a demo of protocol {suffix.removeprefix('dm').lstrip('_')}"
            raise UserError(f"{name} is {what}; only Quake III's protocols 66 to 68, 70 and 71 can be read")
        self.name = name
        self.protocol = int(name[-2:])
        self._data = _find(name).read()
        self.damage: str | None = None  # why reading stopped early

    def __iter__(self) -> Iterator[tuple[Gamestate, Snapshot]]:
        stream = Stream()
        offset = 0
        try:
            while offset + _HEAD.size <= len(self._data):
                sequence, length = _HEAD.unpack_from(self._data, offset)
                if length == -1:
                    break
                start = offset + _HEAD.size
                body = self._data[start : start + max(length, 0)]
                if not 0 <= length <= MAX_MESSAGE or len(body) < length:
                    raise ProtocolError("a message is cut short or has an impossible length")
                snapshot = stream.read(sequence, body).snapshot
                offset = start + length
                if snapshot and stream.gamestate:
                    yield stream.gamestate, snapshot
            else:
                raise ProtocolError("it ends without an end mark" if self._data else "it is empty")
        except ProtocolError as error:
            self.damage = f"at byte {offset:,}, {error}"
        if not stream.gamestate:
            raise UserError(f"{self.name} is not a readable demo: {self.damage or 'it has no gamestate'}")


def check_demo_path(path: Path) -> None:
    """Refuse a path at which a demo should not be written."""
    if not path.name.lower().endswith(SUFFIXES):
        raise UserError(f"a demo's name must end in .dm_71 (or .dm_68 for Quake III), which {path} does not")
    if not os.path.isdir(path.parent):
        raise UserError(f"cannot write {path}: there is no folder {path.parent}")
    check_output(path, DEMO_FILE)


class DemoWriter:
    """A demo that is written message by message, so that a crash leaves one that is only cut short."""

    def __init__(self, path: Path) -> None:
        check_demo_path(path)
        self._path = path
        self._file: BinaryIO | None = None

    def write(self, sequence: int, body: bytes) -> None:
        self._append(_HEAD.pack(sequence, len(body)) + body)

    def _append(self, data: bytes) -> None:
        try:
            self._file = self._file or self._path.open("wb", buffering=0)  # an old file stays until the first write
            self._file.write(data)
        except OSError as error:
            raise UserError(f"cannot write {self._path}: {error.strerror}") from None

    def close(self) -> None:
        if self._file:
            with self._file:
                self._append(_HEAD.pack(-1, -1))
