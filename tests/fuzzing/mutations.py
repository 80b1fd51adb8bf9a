"""Ways to damage data. Each knows enough of its format to get past the first checks."""

import base64
import contextlib
import copy
import io
import re
import struct
import zipfile
import zlib

INTEGERS = [0, 1, -1, 2, 3, 63, 64, 127, 128, 129, 255, 1023, 1024, 65_535, 65_536, 1 << 20, (1 << 31) - 1, -(1 << 31)]
REALS = [0.0, 1.0, -1.0, 0.5, 1e-30, 1e-3, 1e5, -131_072.0, 1e30, float("inf"), float("nan")]
VALUES = [*INTEGERS, *REALS, 1 << 64, 1e308, None, True, "", "x", "\0", "\ud800", "nan", "../x", [], [[]], [0], {}]
WORDS = [*map(str, [*INTEGERS, *REALS]), "9" * 5000, "", '"', '""', "[", "]", "{", "}", "\n", "\0", "*1", "/*", "\xb2"]


def few(rng):
    return range(rng.choice([1, 1, 1, 2, 3, 8]))


def in_bytes(data, rng, start=0, end=None):
    """Within a stretch, which keeps its length."""
    data, end = bytearray(data), len(data) if end is None else min(end, len(data))
    for _ in few(rng) if end - start >= 4 else ():
        at, size = rng.randrange(start, end - 3), rng.choice([1, 4, 40])
        other = rng.randrange(start, end)
        aligned = start + (at - start) // 4 * 4
        at, new = rng.choice(
            [
                (at, bytes([data[at] ^ 1 << rng.randrange(8)])),
                (at, rng.randbytes(size)),
                (at, data[other : other + size]),
                (rng.choice([at, aligned]), struct.pack("<i", rng.choice(INTEGERS))),
                (aligned, struct.pack("<f", rng.choice(REALS))),
            ]
        )
        data[at : min(at + len(new), end)] = new[: end - at]
    return bytes(data)


def cut_or_changed(data, rng):
    at, luck = rng.randrange(len(data) + 1), rng.random()
    return data[:at] if luck < 0.1 else data[:at] + data[rng.randint(0, at) :] if luck < 0.2 else in_bytes(data, rng)


def in_text(text, rng):
    """Words are swapped, lost and repeated. Numbers mostly stay numbers."""
    words = re.findall(r"-?[\d.]+|[\w*]+|\s+|.", text)
    numbers = [index for index, word in enumerate(words) if word[-1].isdigit()]
    for _ in few(rng):
        at, luck = rng.randrange(len(words)), rng.random()
        if luck < 0.5 and numbers:
            words[rng.choice(numbers)] = str(rng.choice([*INTEGERS, *REALS, rng.randint(-2000, 2000)]))
        else:
            repeated, stretch = words[at][:9] * 300, "".join(words[at:][:200])[:5000]
            words[at] = rng.choice([rng.choice(WORDS), rng.choice(words), repeated, stretch])
    return "".join(words)


def in_json(data, rng):
    data = copy.deepcopy(data)
    for _ in few(rng):
        parent, key, node = None, None, data
        while isinstance(node, dict | list) and node and (parent is None or rng.random() < 0.9):
            parent, key = node, rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            node = parent[key]
        if parent is None:
            break
        luck = rng.random()
        if luck < 0.15:
            del parent[key]
        else:
            parent[key] = copy.deepcopy(rng.choice(VALUES)) if luck < 0.6 else _of_its_kind(node, rng)
    return data


def _of_its_kind(node, rng):
    if isinstance(node, str):
        with contextlib.suppress(ValueError, zlib.error):  # a packed array
            return base64.b64encode(zlib.compress(in_bytes(zlib.decompress(base64.b64decode(node)), rng))).decode()
        return in_text(node or "x", rng)
    if isinstance(node, list):
        return copy.deepcopy(rng.choice([node[1:], node[::-1], node * 2]))
    return node + rng.choice([-1, 1]) if isinstance(node, int | float) else {}


def in_bsp(data, rng):
    for _ in range(rng.choice([1, 1, 2])):
        lump = rng.choice([0, 0, 0, *range(19)])
        start, length = struct.unpack_from("<II", data, 8 + 8 * lump)
        if rng.random() < 0.1:
            data = in_bytes(data, rng, 0, 160)
        elif lump or not 0 < length < len(data) - start:
            data = in_bytes(data, rng, start, start + length)
        else:
            text = in_text(data[start : start + length].decode("latin-1"), rng).encode("latin-1")
            data = data[:8] + struct.pack("<II", len(data), len(text)) + data[16:] + text
    return data


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def packed(files):
    """A .pak archive."""
    body, directory = b"", b""
    for name, data in files.items():
        directory += struct.pack("<56sII", name.encode(), 12 + len(body), len(data))
        body += data
    return b"PACK" + struct.pack("<II", 12 + len(body), len(directory)) + body + directory
