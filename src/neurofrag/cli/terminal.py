"""Neuralbot's console at a terminal, where the match runs while commands are typed."""

import contextlib
import signal
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from neurofrag.arena import Arena
from neurofrag.errors import UserError
from neurofrag.files import cache_folder
from neurofrag.train.neuralbot.commands import Console

_STEP_SECONDS = 0.5  # of game time; the match is played in multiples of this
_MAX_OWED_SECONDS = 60  # so that a command never waits long for the match


class TerminalConsole(Console):
    """A console with a prompt, history and completion, whose match plays on a thread of its own."""

    prompt = "] "

    def __init__(self, arena: Arena, folder: Path, seed: int, rules: str) -> None:
        super().__init__(arena, folder, seed, self._print_above_prompt, rules)
        self._lock = threading.Lock()
        self._done = threading.Event()

    def interact(self) -> None:
        """Take commands until `quit` or the end of the input. Ctrl-C interrupts only the present command."""
        player = threading.Thread(target=self._keep_playing, daemon=True)
        player.start()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # or it would be taken for Ctrl-C
        print("Neuralbot's console. Start with addbot; help lists the commands.")
        with _history():
            while not self._done.is_set():
                try:
                    self.cmdloop()
                except KeyboardInterrupt:
                    print("\ninterrupted; quit leaves")
        player.join()

    def postloop(self) -> None:
        self._done.set()

    def onecmd(self, line: str) -> bool:
        if line == "EOF":  # how `cmdloop` reports the end of the input
            return True
        try:
            with self._lock:
                return bool(line.strip()) and super().onecmd(line)
        except UserError as error:
            print(f"error: {error}")
            return False

    def _keep_playing(self) -> None:
        owed = 0.0
        before = time.monotonic()
        while not self._done.wait(0.002):
            now = time.monotonic()
            owed = min(owed + (now - before) * float(self.speed), _MAX_OWED_SECONDS)
            before = now
            steps, owed = divmod(owed, _STEP_SECONDS)
            if steps:
                with self._lock:
                    self.play(steps * _STEP_SECONDS)

    def _print_above_prompt(self, text: str) -> None:
        """Print a message, and then put back the line that is being typed."""
        output = f"\r\x1b[K{text}\n"
        readline = sys.modules.get("readline")
        if readline and threading.current_thread() is not threading.main_thread():
            typed = readline.get_line_buffer()
            output += self.prompt if typed.endswith("\n") else self.prompt + typed
        print(output, end="", flush=True)


@contextlib.contextmanager
def _history() -> Iterator[None]:
    """Keep typed lines from one use to the next, where Python has readline."""
    try:
        import readline
    except ImportError:
        yield
        return
    if "libedit" in (readline.__doc__ or ""):
        readline.parse_and_bind("bind ^I rl_complete")  # `cmd` knows this spelling only from Python 3.13
    path = cache_folder() / "console_history"
    readline.set_history_length(1000)
    with contextlib.suppress(OSError):
        readline.read_history_file(path)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            readline.write_history_file(path)
