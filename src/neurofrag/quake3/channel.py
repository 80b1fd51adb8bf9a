"""The packet layer: sequence numbers, fragments, and the two framings."""

import struct

from neurofrag.quake3.bits import MAX_MESSAGE, ProtocolError

_FRAGMENT = 1300  # the length of every fragment of a message but the last
_IS_FRAGMENT = 1 << 31
_WORD = 0xFFFF_FFFF


def _plain(text: str) -> bytes:
    """Return text as the engine stores it, with a full stop for each percent sign and each byte beyond ASCII."""
    return bytes(ord(".") if byte == ord("%") or byte > 127 else byte for byte in text.encode("latin-1"))


def text_hash(text: str) -> int:
    """Return the engine's hash of a server command, which is part of the key that usercmds are masked with."""
    total = sum(byte * (119 + index) for index, byte in enumerate(_plain(text[:32])))
    return total ^ total >> 10 ^ total >> 20


def scramble(body: bytes, start: int, key: int, text: str) -> bytes:
    """Return a body with the legacy framing's XOR applied from byte `start` on. This is its own inverse."""
    letters = _plain(text) or b"\0"
    result = bytearray(body)
    for offset in range(start, len(body)):
        key ^= letters[(offset - start) % len(letters)] << (offset & 1)
        result[offset] ^= key & 255
    return bytes(result)


class Channel:
    """The packets of one connection, like the engine's `netchan_t`.

    In the `modern` framing, packets carry a checksum; in the legacy one, the layer above scrambles them. `modern` is
    None until the first packet shows which the server uses.
    """

    def __init__(self, challenge: int, qport: int, modern: bool | None = None) -> None:
        self.challenge = challenge
        self._qport = qport
        self.modern = modern
        self.sent = 0  # the sequence numbers of the last packet sent, and of the last message read
        self.received = 0
        self._fragments_of = 0
        self._fragments = b""

    def _checksum(self, sequence: int) -> bytes:
        return struct.pack("<I", (self.challenge ^ sequence * self.challenge) & _WORD)

    def wrap(self, body: bytes, modern: bool) -> bytes:
        """Return the next packet to send, with this body."""
        self.sent += 1
        header = struct.pack("<IH", self.sent, self._qport)
        if modern:
            header += self._checksum(self.sent)
        return header + body

    def unwrap(self, packet: bytes) -> tuple[int, bytes] | None:
        """Return a whole message's sequence number and body, or None for an old packet or for part of a message."""
        word = int.from_bytes(packet[:4], "little")
        sequence = word & ~_IS_FRAGMENT
        body = packet[4:]
        if sequence <= self.received:
            return None
        checked = body[:4] == self._checksum(sequence)
        if self.modern is None:
            self.modern = checked
        if self.modern and not checked:
            raise ProtocolError("wrong checksum")
        if self.modern:
            body = body[4:]
        if not word & _IS_FRAGMENT:
            return sequence, body
        offset = int.from_bytes(body[:2], "little")
        length = int.from_bytes(body[2:4], "little")
        fragment = body[4:]
        if length > len(fragment) or offset + length > MAX_MESSAGE:
            raise ProtocolError("a fragment of impossible length")
        if sequence != self._fragments_of:
            self._fragments_of = sequence
            self._fragments = b""
        if offset != len(self._fragments):
            return None
        self._fragments += fragment[:length]
        return (sequence, self._fragments) if length < _FRAGMENT else None
