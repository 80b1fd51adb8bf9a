"""Files inside `.pk3` (zip) and `.pak` archives. Member names match in any letter case."""

import itertools
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from neurofrag.errors import UserError
from neurofrag.files import check_size, read_bytes

_SUFFIXES = (".pk3", ".pak")
MAX_FILE_BYTES = 256 << 20
_MAX_PAK_MEMBERS = 65_536
_PAK_ENTRY = struct.Struct("<56sII")  # a member's name, offset and size


@dataclass(frozen=True)
class GameFile:
    """A loose file, or with `member` a file inside the archive at `path`."""

    path: Path
    member: str = ""

    def __str__(self) -> str:
        return f"{self.member} in {self.path}" if self.member else str(self.path)

    @property
    def name(self) -> str:
        """The file's path as the game would write it, in lower case."""
        return (self.member or self.path.name).lower().replace("\\", "/")

    @property
    def stem(self) -> str:
        """The file's name, without its folders or its suffix."""
        return self.name.rpartition("/")[2].rpartition(".")[0]

    def read(self) -> bytes:
        if not self.member:
            return read_bytes(self.path, MAX_FILE_BYTES)
        [data] = _read_members(self.path, [self])
        return data


def read_all(files: Iterable[GameFile]) -> Iterator[bytes]:
    """Yield each file's contents. An archive's directory is read once for each run of its members."""
    for archive, run in itertools.groupby(files, lambda file: file.path if file.member else None):
        if archive:
            yield from _read_members(archive, run)
        else:
            yield from map(GameFile.read, run)


def _read_members(path: Path, files: Iterable[GameFile]) -> Iterator[bytes]:
    with archive_errors(path):
        if _is_pak(path):
            directory = _pak_directory(path)
            with path.open("rb") as pak:
                for file in files:
                    offset, size = directory[file.member]
                    check_size(file, size, MAX_FILE_BYTES)
                    pak.seek(offset)
                    yield pak.read(size)
        else:
            with zipfile.ZipFile(path) as archive:
                yield from (unzip(archive, file.member, MAX_FILE_BYTES, file) for file in files)


def is_archive(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


def unzip(archive: zipfile.ZipFile, name: str, limit: int, source: object) -> bytes:
    """Return one member of a zip file, if it is at most `limit` bytes. Call this within `archive_errors`."""
    info = archive.getinfo(name)
    check_size(source, info.file_size, limit)
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack without a bound
        raise UserError(f"{source} is not stored or deflated, as the game requires; zip it again")
    with archive.open(info) as member:
        return member.read(info.file_size)


def members(path: Path) -> list[GameFile]:
    """Return every file inside an archive."""
    with archive_errors(path):
        if _is_pak(path):
            return [GameFile(path, name) for name in _pak_directory(path)]
        with zipfile.ZipFile(path) as archive:
            return [GameFile(path, name) for name in archive.namelist()]


@contextmanager
def archive_errors(path: Path, what: str = "an archive") -> Iterator[None]:
    """Turn whatever reading a damaged archive can raise into a UserError that names the file."""
    try:
        yield
    except UserError:
        raise
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror or error}") from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        struct.error,
        EOFError,
        KeyError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise UserError(f"{path} is cut short, damaged or not {what}: {error}") from None


def _is_pak(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"PACK"


def _pak_directory(path: Path) -> dict[str, tuple[int, int]]:
    """Return the offset and size of each member of a `.pak`, by name."""
    with path.open("rb") as file:
        offset, size = struct.unpack("<4xII", file.read(12))
        if size > _PAK_ENTRY.size * _MAX_PAK_MEMBERS:
            raise ValueError(f"it lists more than {_MAX_PAK_MEMBERS:,} files")
        file.seek(offset)
        directory = file.read(size)
    if len(directory) < size:
        raise ValueError("its directory runs past the end")
    entries = _PAK_ENTRY.iter_unpack(directory)
    return {name.partition(b"\0")[0].decode("latin-1"): (start, length) for name, start, length in entries if name[0]}
