"""Running Debian's `openarena-server`, on loopback and unlisted, for no longer than this process lives."""

import contextlib
import ctypes
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO, Self

from neurofrag.errors import UserError

HOST = "127.0.0.1"
_SETTINGS = {
    "g_gametype": 0,
    "fraglimit": 0,
    "capturelimit": 0,
    "timelimit": 0,
    "sv_maxclients": 32,
    "sv_pure": 0,
    "sv_floodProtect": 0,
    "bot_nochat": 1,
    "g_delagHitscan": 1,
    "g_lagLightning": 0,  # else the lightning gun is left out of that, which favours whoever joined first
    **{f"sv_master{number}": "" for number in range(1, 6)},
}
_PR_SET_PDEATHSIG = 1


def find_server() -> str:
    """Return the path of the dedicated server program."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    program = shutil.which(os.environ.get("NEUROFRAG_SERVER", "openarena-server"), path=search)
    if not program:
        raise UserError(
            "the OpenArena server is not installed. On Debian or Ubuntu: sudo apt-get install openarena-server. "
            "Elsewhere, get it from openarena.ws and set NEUROFRAG_SERVER to the dedicated server program"
        )
    return program


def _free_port(wanted: int) -> int:
    """Return the port that is wanted, which must be free, or for 0 any that is."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.bind((HOST, wanted))
        except OSError as error:
            raise UserError(f"cannot listen on port {wanted}: {error.strerror}") from None
        return int(probe.getsockname()[1])


class Server:
    """A dedicated server that runs for the length of a `with` block. `files` are put in its game folder."""

    def __init__(
        self,
        map_name: str,
        settings: Mapping[str, object] | None = None,
        files: Mapping[str, bytes] | None = None,
        cheats: bool = False,
        port: int = 0,
    ) -> None:
        self._program = find_server()
        self._files = dict(files or {})
        lines = [f'set {name} "{value}"\n' for name, value in {**_SETTINGS, **(settings or {})}.items()]
        self._files["neurofrag.cfg"] = "".join(lines).encode()
        self._start = ["+devmap" if cheats else "+map", map_name]
        self._log = list[str]()
        self._unfinished = ""
        self.port = port

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="neurofrag-")))
            self.game_folder = home / "baseoa"
            for name, data in self._files.items():
                (self.game_folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.game_folder / name).write_bytes(data)
            early = {
                "dedicated": 1,
                "net_ip": HOST,
                "net_enabled": 1,
                "net_port": _free_port(self.port),
                "fs_homepath": home,
            }
            early |= {"sv_master1": ""}  # Debian's wrapper names a public one on the command line
            arguments = [word for name, value in early.items() for word in ("+set", name, str(value) or '""')]
            # A file, not a pipe: nothing has to keep reading it, which would delay the clients.
            with (home / "output.txt").open("wb") as output:
                self._output = stack.enter_context((home / "output.txt").open(encoding="latin-1"))
                self._launch([self._program, *arguments, "+exec", "neurofrag.cfg", *self._start], output)
            stack.callback(self._stop)
            self.send("echo neurofrag is ready")
            self.wait_for("^neurofrag is ready")
            self.port = int(self.wait_for(r"^Opening IP socket: [\d.]+:(\d+)", last=True)[1])  # a busy one is skipped
            if not any(line.startswith("InitGame:") for line in self.log):
                raise self._failure(f"could not load the map {self._start[1]!r}")
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def _launch(self, command: list[str], output: BinaryIO) -> None:
        """Start the server's process. On Linux, the kernel kills it if this process dies."""
        prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            encoding="latin-1",
            start_new_session=True,  # Ctrl-C is ours to handle
            preexec_fn=(lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)) if prctl else None,
        )

    @property
    def log(self) -> list[str]:
        """The lines that the server has printed."""
        if not self._output.closed:
            *lines, self._unfinished = (self._unfinished + self._output.read()).split("\n")
            self._log += [line for line in lines if not line.startswith("Writing neurofrag-")]  # one for each frame
        return self._log

    def _stop(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self.process:
            pass  # closes its pipes and reaps it

    def _failure(self, what: str) -> UserError:
        return UserError(f"the OpenArena server {what}. It last printed: {' | '.join(self.log[-4:])}")

    def send(self, command: str) -> None:
        """Type a line on the server's console."""
        assert self.process.stdin
        try:
            self.process.stdin.write(command + "\n")
            self.process.stdin.flush()
        except OSError:
            raise self._failure("has stopped") from None

    def wait_for(self, pattern: str, since: int = 0, seconds: float = 30, last: bool = False) -> re.Match[str]:
        """Wait for a line of the log from number `since` on to match, and return the first (or `last`) match."""
        deadline = time.monotonic() + seconds
        while True:
            stopped = self.process.poll() is not None
            lines = self.log[since:]
            if found := [match for line in lines if (match := re.search(pattern, line))]:
                return found[-1 if last else 0]
            if stopped or time.monotonic() > deadline:
                raise self._failure("has stopped" if stopped else "did not answer in time")
            since += len(lines)
            time.sleep(0.005)

    def add_bot(self, character: str, skill: int, team: str = "") -> int:
        """Add a stock bot, in a team mode to the red or the blue team, and return its client number."""
        since = len(self.log)
        if re.fullmatch(r"[A-Za-z0-9_-]{1,32}", character):
            self.send(f"addbot {character} {skill} {team}")
            joined = self.wait_for(r"^ClientBegin: (\d+)|Bot '.*' not defined|Unable to add bot", since)
            if joined[1]:
                return int(joined[1])
            if joined[0].startswith("Unable"):
                raise UserError("the OpenArena server has no room for another bot")
        raise UserError(f"OpenArena has no character called {character!r}; try Sarge, Major, Grism or Kyonshi")

    def cpu_seconds(self) -> float:
        """Return the CPU time that the server has used. This works only on Linux."""
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9
