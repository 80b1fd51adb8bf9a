"""Making Ctrl-C prompt, even in the middle of compiled code, where Python cannot act on it."""

import os
import signal
import sys
import threading
from typing import NoReturn

STOPPED = 130  # the exit status
_PATIENCE_SECONDS = 1.2


def handle_interrupts() -> None:
    """Treat SIGTERM as Ctrl-C, and exit on either if the main thread stays in compiled code.

    Files are replaced in one step, so exiting at any moment leaves each of them whole.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if not hasattr(signal, "pthread_kill"):  # Windows
        return
    answered = threading.Event()
    signal.signal(signal.SIGURG, lambda number, frame: answered.set())
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    threading.Thread(target=_watch, args=(reader, threading.get_ident(), answered), daemon=True).start()


def _watch(signals: int, main_thread: int, answered: threading.Event) -> None:
    """After each interrupt, send the main thread a harmless signal, to see whether it can run a handler."""
    while True:
        if os.read(signals, 1)[0] in (signal.SIGINT, signal.SIGTERM):
            answered.clear()
            signal.pthread_kill(main_thread, signal.SIGURG)
            if not answered.wait(_PATIENCE_SECONDS):
                exit_now()


def exit_now() -> NoReturn:
    """Exit as stopped, without waiting for other threads, which may be compiling."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(STOPPED)
