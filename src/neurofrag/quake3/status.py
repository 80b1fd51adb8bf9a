"""Asking a server what it is playing and for how many, which takes none of its slots."""

import contextlib
import secrets
import socket
from typing import NamedTuple

from neurofrag.errors import UserError
from neurofrag.quake3.connection import open_socket
from neurofrag.quake3.entities import MAX_CLIENTS
from neurofrag.quake3.handshake import OUT_OF_BAND, info_number, parse_info


class Status(NamedTuple):
    map_name: str
    clients: int  # with spectators, stock bots and those who are still connecting
    slots: int  # that need no password


class StatusQuery:
    """One request for a server's status. It never blocks, and may never be answered."""

    def __init__(self, address: str) -> None:
        self._challenge = secrets.token_hex(4)
        self._socket: socket.socket | None = None
        with contextlib.suppress(UserError, OSError):
            self._socket = open_socket(address)
            self._socket.send(OUT_OF_BAND + f"getstatus {self._challenge}".encode())

    def answer(self) -> Status | None:
        """Return the status, if it has arrived since the last call."""
        with contextlib.suppress(OSError, ValueError):
            packet = self._socket.recv(65_536) if self._socket else b""
            _, settings, *clients = packet.decode("latin-1").rstrip("\n").split("\n")
            info = parse_info(settings)
            if info.get("challenge") == self._challenge:
                slots = info_number(info, "sv_maxclients", MAX_CLIENTS) - info_number(info, "sv_privateclients")
                return Status(info.get("mapname", "").lower(), len(clients), slots)
        return None

    def close(self) -> None:
        if self._socket:
            self._socket.close()
