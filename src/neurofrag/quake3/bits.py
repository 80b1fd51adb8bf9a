"""The bit stream of Quake III messages: low bit first, with whole bytes in a fixed Huffman code."""

import json
import struct
from pathlib import Path

TABLES = json.loads(Path(__file__).with_name("wire_tables.json").read_text())
MAX_MESSAGE = 16_384

_LONGEST = 11
_CODES = [(int(code[::-1], 2), len(code)) for code in TABLES["huffman_codes"]]
_SYMBOLS = [(0, _LONGEST)] * (1 << _LONGEST)  # by the next bits; the one unused code reads as 0
for _symbol, (_code, _length) in enumerate(_CODES):
    _SYMBOLS[_code :: 1 << _length] = [(_symbol, _length)] * (1 << _LONGEST - _length)
_FLOAT = struct.Struct("<f")


class ProtocolError(ValueError):
    """A message that is damaged, or not one that this client understands."""


def signed(value: int, bits: int = 32) -> int:
    value &= (1 << bits) - 1
    return value - (value >> bits - 1 << bits)


class Reader:
    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")
        self._left = 8 * len(data)

    def bit(self) -> int:
        value = self._rest & 1
        self._rest >>= 1
        self._left -= 1
        return value

    def bits(self, count: int) -> int:
        """Unsigned, or signed if `count` is negative."""
        if count < 0:
            return signed(self.bits(-count), -count)
        used = count & 7
        window = self._rest & 0xFFFF_FFFF_FFFF  # four codes and the raw bits; small numbers are much faster
        value = window & (1 << used) - 1
        for shift in range(used, count, 8):
            symbol, length = _SYMBOLS[window >> used & 2047]
            value |= symbol << shift
            used += length
        self._rest >>= used
        self._left -= used
        if self._left < 0:
            raise ProtocolError("the message ends too soon")
        return value

    def real(self) -> float:
        if not self.bit():
            return float(self.bits(13) - 4096)
        return _FLOAT.unpack(self.bits(32).to_bytes(4, "little"))[0]  # type: ignore[no-any-return]

    def text(self) -> str:
        return bytes(iter(lambda: self.bits(8), 0)).decode("latin-1")


class Writer:
    def __init__(self) -> None:
        self._value = self.size = 0

    def bits(self, value: int, count: int) -> None:
        raw = count & 7
        self._value |= (value & (1 << raw) - 1) << self.size
        self.size += raw
        for shift in range(raw, count, 8):
            code, length = _CODES[value >> shift & 255]
            self._value |= code << self.size
            self.size += length

    def text(self, text: str) -> None:
        for byte in text.encode("latin-1") + b"\0":
            self.bits(byte, 8)

    def data(self) -> bytes:
        return self._value.to_bytes(self.size // 8 + 1, "little")
