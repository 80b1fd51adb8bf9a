"""A UDP connection to a server: the handshake, resending, and the ways that it can end."""

import contextlib
import re
import secrets
import socket
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence

from neurofrag.errors import UserError
from neurofrag.quake3.bits import ProtocolError
from neurofrag.quake3.channel import Channel
from neurofrag.quake3.handshake import OUT_OF_BAND, connect_packet
from neurofrag.quake3.messages import Message
from neurofrag.quake3.pure import purity_command
from neurofrag.quake3.session import Session, Usercmd

DEFAULT_PORT = 27960
_BACKLOG = 16  # packets; a whole gamestate fits
SILENCE_SECONDS = 6.0  # a server that is silent for this long is given up
HANDSHAKE_SECONDS = 12.0  # before it has let the client in: it may first wait 5 s for an authorize server
_RESEND_SECONDS = 0.2
_RETRY_SECONDS = 1.05  # in the handshake, where a server answers an address once a second
_MAX_PROMPT_TRIES = 20  # after this many packets of handshake, a reply no longer gets an answer at once
_MAX_REASON = 200  # characters of a server's reason that are shown
_ADDRESS = re.compile(r"(?:\[(?P<v6>[^\]]+)\]|(?P<host>[^:\s]+))(?::(?P<port>\d{1,5}))?")
_UNWELCOME = re.compile(r"kick|\bban(ned)?\b|password", re.IGNORECASE)
DEFAULT_MODEL = "sarge"


class DisconnectedError(UserError):
    """A connection was refused or has ended. If it is `final`, trying again would be unwelcome or useless."""

    def __init__(self, message: str, final: bool = False) -> None:
        super().__init__(message)
        self.final = final


def open_socket(address: str) -> socket.socket:
    """Return a non-blocking UDP socket that is connected to `host` or `host:port`, over IPv4 if possible."""
    parts = _ADDRESS.fullmatch(address.strip())
    if not parts or not 0 < (port := int(parts["port"] or DEFAULT_PORT)) < 65_536:
        raise UserError(f"{address!r} is not an address; write it like 127.0.0.1:{DEFAULT_PORT}")
    try:
        found = socket.getaddrinfo(parts["v6"] or parts["host"], port, type=socket.SOCK_DGRAM)
        family, kind, _, _, target = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        udp = socket.socket(family, kind)
        udp.connect(target)
    except (OSError, UnicodeError) as error:
        raise DisconnectedError(f"cannot reach {address}: {getattr(error, 'strerror', error)}") from None
    udp.setblocking(False)
    return udp


def userinfo(name: str, password: str | None = None, model: str = DEFAULT_MODEL) -> dict[str, object]:
    """Return the settings that a client sends when it connects, after checking those that the user chose."""
    for what, value in [("name", name), ("password", password or "x"), ("model", model)]:
        if not re.fullmatch(r'[^\\";%\x00-\x1f\x7f-\U0010ffff]{1,35}', value):
            raise UserError(f'a {what} must be 1 to 35 plain ASCII characters, with none of \\ " ; %')
    info: dict[str, object] = {"name": name, "rate": 90_000, "snaps": 1000, "handicap": 100}
    info |= dict.fromkeys(["model", "headmodel", "team_model", "team_headmodel"], model)
    info |= {"cg_predictItems": 1, "cl_guid": secrets.token_hex(16).upper()}
    # Commands are stamped a frame ahead. Without the nudge, a server that compensates for lag would find nothing
    # to undo, and test bullets against players whose own commands happened to arrive first in their new places.
    info |= {"cg_delag": 1, "cg_cmdTimeNudge": -51}
    return info | ({"password": password} if password else {})


class Connection:
    """A client's connection to one server.

    It never blocks: call `poll` when the socket is readable, and at least five times a second.
    """

    def __init__(self, address: str, settings: dict[str, object]) -> None:
        self.address = address
        self._userinfo = settings
        self.socket = open_socket(address)
        self.session: Session | None = None
        self.wants_full_snapshot = False
        self.on_message: Callable[[int, bytes], None] | None = None
        self._qport = 1 + secrets.randbelow(65_535)
        self._nonce = secrets.randbelow(1 << 31)
        self._game = "Quake3Arena"
        self._protocol = 68
        self._challenge: int | None = None
        self._usercmds: Sequence[Usercmd] = ()
        self._sent_at = -_RETRY_SECONDS
        self._heard_at = 0.0
        self.silence_seconds: float | None = None  # in place of the usual limit
        self._tries = 0
        self.round_trip_ms = 0.0  # as the handshake's last step measured it

    def fileno(self) -> int:
        return self.socket.fileno()

    def poll(self) -> Iterator[Message]:
        """Yield the new messages, and resend what is due. Raise DisconnectedError on a refusal or an ending."""
        self._heard_at = self._heard_at or time.monotonic()
        packets, is_closed = self._receive()
        for packet in packets:
            if packet.startswith(OUT_OF_BAND):
                self._handle_text(packet.removeprefix(OUT_OF_BAND).decode("latin-1"))
            elif self.session and (message := self._handle_packet(self.session, packet)):
                yield message
                self._heard_at = time.monotonic()  # after it was dealt with, which may mean loading a map
        now = time.monotonic()
        limit = self.silence_seconds or (SILENCE_SECONDS if self.session else HANDSHAKE_SECONDS)
        if is_closed or now - self._heard_at > limit:
            raise self._lost_error()
        if now - self._sent_at > (_RESEND_SECONDS if self.session else _RETRY_SECONDS):
            self._resend()

    def send(self, usercmds: Sequence[Usercmd]) -> None:
        """Send these usercmds, and repeat them in any packet that is resent."""
        assert self.session
        self._usercmds = usercmds
        self._transmit(self.session.packet(usercmds, self.wants_full_snapshot))

    def close(self) -> None:
        """Tell the server that the client is leaving, three times in case of loss, and close the socket."""
        with self.socket, contextlib.suppress(UserError):
            if self.session:
                self.session.queue("disconnect")
                for _ in range(3):
                    self.send(())

    def _lost_error(self) -> DisconnectedError:
        if self.session:
            return DisconnectedError(f"the connection to {self.address} was lost")
        return DisconnectedError(f"no server answers at {self.address}")

    def _receive(self) -> tuple[deque[bytes], bool]:
        """Return the newest packets, and whether the server has gone. Older ones are dropped, so as to catch up."""
        packets = deque[bytes](maxlen=_BACKLOG)
        try:
            while True:
                packets.append(self.socket.recv(65_536))
        except OSError as error:
            return packets, not isinstance(error, BlockingIOError)

    def _transmit(self, packet: bytes) -> None:
        self._sent_at = time.monotonic()
        try:
            self.socket.send(packet)
        except BlockingIOError:
            pass  # one more lost packet
        except OSError:
            raise self._lost_error() from None

    def _resend(self) -> None:
        """Send the packet that the present stage of the connection calls for."""
        self._tries += 1
        if self.session:
            # The protocol number does not tell the framing. A modern server ignores legacy packets, so try those first.
            guess_modern = self._tries % 3 == 0
            self._transmit(self.session.packet(self._usercmds, self.wants_full_snapshot, guess_modern))
        elif self._challenge is None:
            self._transmit(OUT_OF_BAND + f"getchallenge {self._nonce} {self._game}".encode("latin-1"))
        else:
            details = {"protocol": self._protocol, "qport": self._qport, "challenge": self._challenge}
            self._transmit(connect_packet(self._userinfo | details))

    def _handle_text(self, text: str) -> None:
        """Take the handshake one step further, by a connectionless packet from the server."""
        if self.session:
            return  # anyone could forge these; a real ending comes as a command, or as silence
        reply = re.match(r"challengeResponse (-?\d{1,10})(?: -?\d+ (\d{1,4}))?", text)
        if reply and self._challenge is None:
            self._challenge = int(reply[1])
            self._protocol = int(reply[2] or self._protocol)
        elif text.startswith("connectResponse") and self._challenge is not None:
            self.round_trip_ms = 1000 * (time.monotonic() - self._sent_at)
            self.session = Session(Channel(self._challenge, self._qport))
            self._tries = 0
        elif (game := re.search(r"This is a (\S{1,64}) server", text)) and game[1] != self._game:
            self._game = game[1]
        elif (version := re.search(r"uses protocol version (\d{1,4})", text)) and int(version[1]) != self._protocol:
            self._protocol = int(version[1])
        elif text.startswith("print"):
            reason = text.removeprefix("print")[:_MAX_REASON].strip()
            raise DisconnectedError(
                f"{self.address} refused the connection: {reason!r}", bool(_UNWELCOME.search(reason))
            )
        else:
            return
        if self._tries < _MAX_PROMPT_TRIES:
            self._heard_at = time.monotonic()
            self._resend()

    def _handle_packet(self, session: Session, packet: bytes) -> Message | None:
        """Return the message that a packet completes, if any, after acting on a disconnection or a new gamestate."""
        try:
            message = session.receive(packet)
        except ProtocolError:
            return None  # as good as lost
        if not message:
            return None
        if self.on_message:
            self.on_message(session.channel.received, session.last_body)
        for _, command in message.commands:
            if command.startswith("disconnect"):
                reason = command.removeprefix("disconnect")[:_MAX_REASON].strip(' "\n') or "no reason given"
                raise DisconnectedError(
                    f"{self.address} ended the connection: {reason!r}", bool(_UNWELCOME.search(reason))
                )
        if message.gamestate:
            self._usercmds = ()
            if message.gamestate.system_info.get("sv_pure", "0") != "0":
                session.queue(purity_command(message.gamestate, session.server_id))
        return message
