"""Stopping the jobs on a pool's threads, which Ctrl-C does not reach."""

import threading

from neurofrag.compiled import Struct, Table, kernel

_this_thread = threading.local()


class StoppedError(Exception):
    """Raised in place of the results of jobs that were told to stop."""


class StopFlag(Struct):
    is_set: bool


@kernel
def is_stopped(flag: Table[StopFlag]) -> bool:
    """Return whether a kernel should give up its work. An empty table never stops it."""
    return len(flag) > 0 and flag[0].is_set


def obey(flag: Table[StopFlag]) -> None:
    """Make this the flag that the present thread's jobs watch."""
    _this_thread.flag = flag


def stop_flag() -> Table[StopFlag]:
    """Return this thread's flag, in a table of one. A long kernel keeps it in a struct, and returns once it is set."""
    return getattr(_this_thread, "flag", None) or StopFlag.table(1)


def raise_if_stopped() -> None:
    """Raise StoppedError if this thread's jobs have been told to stop."""
    flag = getattr(_this_thread, "flag", None)
    if flag and flag[0].is_set:
        raise StoppedError
