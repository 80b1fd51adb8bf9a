"""Running the Python files that users write: policies and fitness functions."""

import contextlib
import inspect
import re
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from neurofrag.errors import UserError, suggestion
from neurofrag.files import MAX_TOML_BYTES, decode_text, read_bytes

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
        """From `file.py` or `file.py:name`. Anything else gives None."""
        if not (parts := re.fullmatch(r"(?is)(.+\.py)(?::(\w+))?", place)):
            return None
        return cls(Path(parts[1]), parts[2], decode_text(read_bytes(Path(parts[1]), MAX_TOML_BYTES)))

    def run(self) -> dict[str, Any]:
        """Its variables. Each call runs it anew."""
        if (folder := str(self.path.resolve().parent)) not in sys.path:
            sys.path.append(folder)  # so that it can import its neighbours
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = str(self.path)
        with users_code(self.path):
            exec(compile(self.text, self.path, "exec"), vars(module))
        return vars(module)

    def pick(self, variables: dict[str, Any], name: str) -> Any:
        if name not in variables:
            raise UserError(f"{self.path} defines nothing called {name!r}{suggestion(name, list(variables))}")
        return variables[name]


def place_of(code: Any) -> str:
    """The file and line at which a function is defined."""
    found = getattr(inspect.unwrap(code), "__code__", None)
    return f"{found.co_filename}, line {found.co_firstlineno}" if found else repr(code)


@contextlib.contextmanager
def users_code(fallback: object) -> Iterator[None]:
    """Blame errors on the user's innermost line, and keep what it prints out of a command's result."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except SyntaxError as error:
        raise UserError(f"{error.filename}, line {error.lineno}: {type(error).__name__}: {error.msg}") from error
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not frame.filename.startswith(_LIBRARIES)]
        place = f"{own[-1].filename}, line {own[-1].lineno}" if own else fallback
        raise UserError(f"{place}: {type(error).__name__}: {error}") from error
