"""The packet layer: sequence numbers, fragments, and the two framings."""

import struct

from neurofrag.quake3.bits import MAX_MESSAGE, ProtocolError

_FRAGMENT = 1300
_IS_FRAGMENT = 1 << 31
_WORD = 0xFFFF_FFFF


def _plain(text: str) -> bytes:
    return bytes(46 if byte == 37 or byte > 127 else byte for byte in text.encode("latin-1"))


def text_hash(text: str) -> int:
    """Of a server command, for the usercmd key."""
    total = sum(byte * (119 + index) for index, byte in enumerate(_plain(text[:32])))
    return total ^ total >> 10 ^ total >> 20


def scramble(body: bytes, start: int, key: int, text: str) -> bytes:
    """The legacy framing's XOR. It is its own inverse."""
    letters = _plain(text) or b"\0"
    result = bytearray(body)
    for offset in range(start, len(body)):
        key ^= letters[(offset - start) % len(letters)] << (offset & 1)
        result[offset] ^= key & 255
    return bytes(result)


class Channel:
    """`modern` packets carry a checksum; legacy ones are scrambled by the layer above. None: not known yet."""

    def __init__(self, challenge: int, qport: int, modern: bool | None = None) -> None:
        self.challenge = challenge
        self._qport = qport
        self.modern = modern
        self.sent = self.received = 0
        self._fragments_of = 0
        self._fragments = b""

    def _checksum(self, sequence: int) -> bytes:
        return struct.pack("<I", (self.challenge ^ sequence * self.challenge) & _WORD)

    def wrap(self, body: bytes, modern: bool) -> bytes:
        self.sent += 1
        return struct.pack("<IH", self.sent, self._qport) + (self._checksum(self.sent) if modern else b"") + body

    def unwrap(self, packet: bytes) -> tuple[int, bytes] | None:
        """A whole message and its sequence number, or None for an old packet or part of a message."""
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
        body = body[4:] if self.modern else body
        if not word & _IS_FRAGMENT:
            return sequence, body
        offset = int.from_bytes(body[:2], "little")
        length = int.from_bytes(body[2:4], "little")
        if length > len(body) - 4 or offset + length > MAX_MESSAGE:
            raise ProtocolError("a fragment of impossible length")
        if sequence != self._fragments_of:
            self._fragments_of = sequence
            self._fragments = b""
        if offset != len(self._fragments):
            return None
        self._fragments += body[4 : 4 + length]
        return (sequence, self._fragments) if length < _FRAGMENT else None
