"""Compiling on a second core. Numba holds one lock for all its work, so that takes a second process."""

import contextlib
import functools
import os
import subprocess
import sys
from collections.abc import Iterator

from neurofrag.compiled.cache import on_compile
from neurofrag.files import cache_folder


@contextlib.contextmanager
def compiling_helper(module: str, *arguments: str) -> Iterator[None]:
    """Run a module that fills the cache, from the first time that the block has to compile until it ends.

    The block must not depend on it: whatever is not in the cache when it is needed is compiled as usual.
    """
    with contextlib.ExitStack() as stack:

        @functools.cache
        def start() -> None:
            if os.access(cache_folder() / "kernels", os.W_OK):
                command = [sys.executable, "-P", "-m", module, *arguments]
                quiet = subprocess.DEVNULL
                with contextlib.suppress(OSError):
                    helper = stack.enter_context(subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet))
                    stack.callback(helper.kill)

        stack.callback(on_compile(start))
        yield
