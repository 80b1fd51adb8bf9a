"""A client's half of an established connection, as bytes in and bytes out."""

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from neurofrag.quake3.bits import ProtocolError, Reader, Writer
from neurofrag.quake3.channel import Channel, scramble, text_hash
from neurofrag.quake3.messages import Message, Stream

FIRE = 1  # a bit of Usercmd.buttons

# The operations of a client's message.
_MOVE = 2
_MOVE_IN_FULL = 3
_COMMAND = 4
_END = 5

_WIDTHS = (16, 16, 16, 8, 8, 8, 16, 8)  # the bits in each of a usercmd's fields, after the time
_PLAIN_SERVER_BYTES = 4  # the legacy framing leaves this much of a message's start unscrambled
_PLAIN_CLIENT_BYTES = 12
_COMMANDS_KEPT = 64


class Usercmd(NamedTuple):
    """One command of a player, as the network protocol carries it."""

    time: int = 0
    pitch: int = 0  # in 65,536ths of a turn, before the server adds delta_angles
    yaw: int = 0
    roll: int = 0
    forward: int = 0
    right: int = 0
    up: int = 0
    buttons: int = 0
    weapon: int = 0


class Session:
    """The state of an established connection: what each side has sent, and what the other has acknowledged."""

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.stream = Stream()
        self.server_id = 0
        self.last_body = b""  # the last message's body, as a demo holds it
        self._client_commands = [""]  # reliable commands by number
        self._acknowledged = 0
        self._server_commands: dict[int, str] = {}
        self._has_base = False  # whether the last message had a snapshot, which the next may be a delta of

    def queue(self, command: str) -> None:
        """Repeat a command in every packet until the server has it."""
        self._client_commands.append(command)

    def receive(self, packet: bytes) -> Message | None:
        """Return the new message that a packet completes, if any. Raise ProtocolError if it is damaged."""
        if not (whole := self.channel.unwrap(packet)):
            return None
        sequence, body = whole
        acknowledged = Reader(body[:8]).bits(-32)
        if not 0 <= acknowledged < len(self._client_commands):
            raise ProtocolError("it acknowledges a command that was never sent")
        if not self.channel.modern:
            body = scramble(
                body, _PLAIN_SERVER_BYTES, self.channel.challenge ^ sequence, self._client_commands[acknowledged]
            )
        message = self.stream.read(sequence, body)
        self.channel.received = sequence
        self._acknowledged = acknowledged
        self.last_body = body
        self._has_base = message.snapshot is not None
        for number, text in message.commands:
            self._server_commands[number % _COMMANDS_KEPT] = text
        if self.stream.gamestate and (message.gamestate or message.commands):
            with contextlib.suppress(ValueError):
                self.server_id = int(self.stream.gamestate.system_info.get("sv_serverid", ""))
        return message

    def packet(self, usercmds: Sequence[Usercmd], in_full: bool = False, modern: bool | None = None) -> bytes:
        """Return the next packet to send, with these usercmds and the commands that the server does not have yet.

        `in_full` asks for a snapshot that is not a delta. `modern` is a guess at the framing, used until that is known.
        """
        received = self.channel.received
        latest = self._server_commands.get(self.stream.command_number % _COMMANDS_KEPT, "")
        writer = Writer()
        for word in (self.server_id, received, self.stream.command_number):
            writer.bits(word, 32)
        for number in range(self._acknowledged + 1, len(self._client_commands)):
            writer.bits(_COMMAND, 8)
            writer.bits(number, 32)
            writer.text(self._client_commands[number])
        if usercmds and self.stream.gamestate:
            writer.bits(_MOVE if self._has_base and not in_full else _MOVE_IN_FULL, 8)
            _write_usercmds(writer, usercmds, self.stream.gamestate.checksum_feed ^ received ^ text_hash(latest))
        writer.bits(_END, 8)
        if self.channel.modern is not None:
            modern = self.channel.modern
        if modern:
            return self.channel.wrap(writer.data(), True)
        key = self.channel.challenge ^ self.server_id ^ received
        return self.channel.wrap(scramble(writer.data(), _PLAIN_CLIENT_BYTES, key, latest), False)


def _write_usercmds(writer: Writer, usercmds: Sequence[Usercmd], key: int) -> None:
    """Write each usercmd as its changes from the one before, masked with `key`."""
    writer.bits(len(usercmds), 8)
    for before, usercmd in zip([Usercmd(), *usercmds], usercmds, strict=False):
        short = 0 <= usercmd.time - before.time < 256
        writer.bits(short, 1)
        if short:
            writer.bits(usercmd.time - before.time, 8)
        else:
            writer.bits(usercmd.time, 32)
        changed = usercmd[1:] != before[1:]
        writer.bits(changed, 1)
        if not changed:
            continue
        for old, new, width in zip(before[1:], usercmd[1:], _WIDTHS, strict=True):
            writer.bits(old != new, 1)
            if old != new:
                writer.bits(new ^ key ^ usercmd.time, width)
