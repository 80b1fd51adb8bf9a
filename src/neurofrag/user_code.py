"""Running the Python files that users write: policies, fitness functions, sensors and populations."""

import contextlib
import inspect
import re
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from neurofrag.errors import UserError, suggestion
from neurofrag.files import MAX_TOML_BYTES, read_bytes

MODULE = "neurofrag_user_code"  # such a file's __name__
_LIBRARIES = (str(Path(__file__).parent), "<", *map(sysconfig.get_path, ("stdlib", "purelib")))


@dataclass(frozen=True)
class Script:
    """A file that has been read but not run, and perhaps a name in it. It can travel to another machine."""

    path: Path
    name: str | None
    text: str

    @classmethod
    def read(cls, place: str) -> Self | None:
        """Read the script at `file.py` or `file.py:name`. Return None for a place of any other form."""
        if not (parts := re.fullmatch(r"(?is)(.+\.py)(?::(\w+))?", place)):
            return None
        path = Path(parts[1])
        data = read_bytes(path, MAX_TOML_BYTES)
        try:
            text = decode_source(data)  # as `tokenize.open` and Python itself would
        except (SyntaxError, UnicodeError, LookupError) as error:
            raise UserError(f"{path} is not in an encoding that Python reads ({error}); save it as UTF-8") from None
        return cls(path, parts[2], text)

    def run(self) -> dict[str, Any]:
        """Run the file anew, and return its variables."""
        if (folder := str(self.path.resolve().parent)) not in sys.path:
            sys.path.append(folder)  # so that it can import its neighbours
        module = ModuleType(MODULE)
        module.__file__ = str(self.path)
        sys.modules[MODULE] = module
        with users_code(self.path):
            exec(compile(self.text, self.path, "exec"), vars(module))
        return vars(module)

    def pick(self, variables: dict[str, Any], name: str) -> Any:
        """Return the variable of this name, or raise UserError if the file defined none."""
        if name not in variables:
            raise UserError(f"{self.path} defines nothing called {name!r}{suggestion(name, list(variables))}")
        return variables[name]


def is_library(file: str) -> bool:
    """Return whether a source file is Python's, neurofrag's or an installed package's, and so not the user's."""
    return file.startswith(_LIBRARIES)


def place_of(code: Any) -> str:
    """Return the file and line at which a function is defined."""
    found = getattr(inspect.unwrap(code), "__code__", None)
    return f"{found.co_filename}, line {found.co_firstlineno}" if found else repr(code)


@contextlib.contextmanager
def users_code(fallback: object) -> Iterator[None]:
    """Blame errors on the user's innermost line, and keep what it prints out of a command's result."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except SyntaxError as error:
        place = f"{error.filename}, line {error.lineno}" if error.filename else fallback
        raise UserError(f"{place}: {type(error).__name__}: {error.msg}") from error
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not is_library(frame.filename)]
        place = f"{own[-1].filename}, line {own[-1].lineno}" if own else fallback
        raise UserError(f"{place}: {type(error).__name__}: {error}") from error
