import contextlib
import os
import signal
import sys
import threading
import time
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from neurofrag.cli.options import Map, Seed
from neurofrag.cli.output import announce_compiling, say
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed

if TYPE_CHECKING:
    from neurofrag.train.neuralbot.commands import Console

_PROMPT = "] "


class Rules(StrEnum):
    QUAKE2 = "quake2"
    OPENARENA = "openarena"


def console(
    map_name: Map = "duel",
    rules: Annotated[Rules, typer.Option(case_sensitive=False, help="Whose weapons and movement.")] = Rules.QUAKE2,
    seed: Seed = None,
) -> None:
    """Neuralbot's console, with nb.ini and .dna files in this folder. It also reads a script from standard input."""
    from neurofrag.arena import load_arena
    from neurofrag.train.neuralbot.commands import Console

    announce_compiling()
    interactive = sys.stdin.isatty()
    shell = Console(load_arena(map_name), Path(), some_seed(seed), _interject if interactive else print, rules.value)
    if interactive:
        _converse(shell)
    else:
        _run_script(shell)


def _run_script(shell: "Console") -> None:
    """Time passes only in `wait`. A failed command is reported, and the rest still run."""
    from neurofrag.files import MAX_TOML_BYTES, check_size, decode_text

    failed = False
    script = sys.stdin.buffer.read(MAX_TOML_BYTES + 1)
    check_size("the script", len(script), MAX_TOML_BYTES)
    lines = decode_text(script).split("\n")
    with contextlib.suppress(EOFError):
        for number, line in enumerate(map(str.strip, lines), 1):
            try:
                if line and not line.startswith(("#", "//", ";")):
                    print(shell.run(line), flush=True)
            except UserError as error:
                failed = True
                say(f"error: line {number}: {error}")
    raise typer.Exit(failed)


def _interject(text: str) -> None:
    """Print above the line that is being typed."""
    readline = sys.modules.get("readline")
    typing = readline and threading.current_thread() is not threading.main_thread()
    typed = readline.get_line_buffer() if readline else ""
    sys.stdout.write(f"\r\x1b[K{text}\n" + (_PROMPT + ("" if typed.endswith("\n") else typed) if typing else ""))
    sys.stdout.flush()


def _converse(shell: "Console") -> None:
    lock = threading.Lock()
    done = threading.Event()

    def keep_playing() -> None:
        owed = 0.0
        before = time.monotonic()
        while not done.wait(0.002):
            now = time.monotonic()
            owed = min(owed + (now - before) * float(shell.speed), 60)
            before = now
            if owed >= 0.5:
                with lock:
                    shell.play(owed // 0.5 * 0.5)
                owed %= 0.5

    player = threading.Thread(target=keep_playing, daemon=True)
    player.start()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Ctrl-C does not leave the console
    print("Neuralbot's console. Start with addbot; help lists the commands.")
    with _line_editing(shell), contextlib.suppress(EOFError):
        while True:
            try:
                if line := input(_PROMPT).strip():
                    with lock:
                        print(shell.run(line))
            except UserError as error:
                print(f"error: {error}")
            except KeyboardInterrupt:
                print("\ninterrupted; quit leaves")
    done.set()
    player.join()


def _line_editing(shell: "Console") -> contextlib.ExitStack:
    """History, and completion of commands and .dna files, where Python has readline."""
    from neurofrag.files import cache_folder

    stack = contextlib.ExitStack()
    history = cache_folder() / "console_history"
    try:
        import readline
    except ImportError:
        return stack

    def complete(text: str, index: int) -> str | None:
        first = readline.get_line_buffer()[: readline.get_begidx()].lower().split() in ([], ["sv"], ["help"])
        words = shell.names() if first else [name[:-4] for name in os.listdir() if name.lower().endswith(".dna")]
        return [*(word for word in words if word.lower().startswith(text.lower())), None][index]

    readline.set_completer(complete)
    readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")
    readline.set_history_length(1000)
    with contextlib.suppress(OSError):
        readline.read_history_file(history)
    stack.enter_context(contextlib.suppress(OSError))
    stack.callback(readline.write_history_file, history)
    return stack
