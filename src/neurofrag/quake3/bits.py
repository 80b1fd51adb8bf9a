"""The bit stream of Quake III messages: low bit first, with whole bytes in a fixed Huffman code."""

import json
import struct
from pathlib import Path

TABLES = json.loads(Path(__file__).with_name("wire_tables.json").read_text())
MAX_MESSAGE = 16_384

_LONGEST = 11  # the bits in the longest Huffman code
_CODE_MASK = (1 << _LONGEST) - 1
_WHOLE_FLOAT_BITS = 13  # a float that is a small whole number is sent in this many bits, plus a bias
_WHOLE_FLOAT_BIAS = 1 << (_WHOLE_FLOAT_BITS - 1)
_CODES = [(int(code[::-1], 2), len(code)) for code in TABLES["huffman_codes"]]
_SYMBOLS = [(0, _LONGEST)] * (1 << _LONGEST)  # by the next bits; the one unused code reads as 0
for _symbol, (_code, _length) in enumerate(_CODES):
    _SYMBOLS[_code :: 1 << _length] = [(_symbol, _length)] * (1 << _LONGEST - _length)
_FLOAT = struct.Struct("<f")


class ProtocolError(ValueError):
    """A message that is damaged, or not one that this client understands."""


def signed(value: int, bits: int = 32) -> int:
    """Return the low `bits` of a number, read as two's complement."""
    value &= (1 << bits) - 1
    sign = value >> (bits - 1)
    return value - (sign << bits)


class Reader:
    """A reader of one message's bit stream."""

    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")
        self._left = 8 * len(data)

    def bit(self) -> int:
        """Read one bit. It does not check for the end of the message, which the next call of `bits` notices."""
        value = self._rest & 1
        self._rest >>= 1
        self._left -= 1
        return value

    def bits(self, count: int) -> int:
        """Read a number of `count` bits. It is unsigned, or signed if `count` is negative."""
        if count < 0:
            return signed(self.bits(-count), -count)
        used = count & 7
        window = self._rest & 0xFFFF_FFFF_FFFF  # four codes and the raw bits; small numbers are much faster
        value = window & (1 << used) - 1
        for shift in range(used, count, 8):
            symbol, length = _SYMBOLS[window >> used & _CODE_MASK]
            value |= symbol << shift
            used += length
        self._rest >>= used
        self._left -= used
        if self._left < 0:
            raise ProtocolError("the message ends too soon")
        return value

    def real(self) -> float:
        """Read a float."""
        if not self.bit():
            return float(self.bits(_WHOLE_FLOAT_BITS) - _WHOLE_FLOAT_BIAS)
        return _FLOAT.unpack(self.bits(32).to_bytes(4, "little"))[0]  # type: ignore[no-any-return]

    def text(self) -> str:
        """Read a string that ends with a zero byte."""
        return bytes(iter(lambda: self.bits(8), 0)).decode("latin-1")


class Writer:
    """A writer of one message's bit stream. `size` counts the bits written."""

    def __init__(self) -> None:
        self._value = 0
        self.size = 0

    def bits(self, value: int, count: int) -> None:
        """Write the low `count` bits of a number."""
        raw = count & 7
        self._value |= (value & (1 << raw) - 1) << self.size
        self.size += raw
        for shift in range(raw, count, 8):
            code, length = _CODES[value >> shift & 255]
            self._value |= code << self.size
            self.size += length

    def text(self, text: str) -> None:
        """Write a string, and a zero byte after it."""
        for byte in text.encode("latin-1") + b"\0":
            self.bits(byte, 8)

    def data(self) -> bytes:
        """Return what has been written, as bytes."""
        return self._value.to_bytes(self.size // 8 + 1, "little")
