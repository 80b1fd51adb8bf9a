"""Showing a pure server that the client has the same game files."""

import struct
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from neurofrag.arena.library import installed_files
from neurofrag.errors import UserError
from neurofrag.quake3.bits import signed
from neurofrag.quake3.messages import Gamestate

# The rounds of MD4. Each is a mixing function, a constant, the order of the words, and the rotations.
_ROUNDS: list[tuple[Callable[[int, int, int], int], int, Sequence[int], Sequence[int]]] = [
    (lambda x, y, z: x & y | ~x & z, 0, range(16), (3, 7, 11, 19)),
    (lambda x, y, z: x & y | x & z | y & z, 0x5A827999, [4 * (i % 4) + i // 4 for i in range(16)], (3, 5, 9, 13)),
    (lambda x, y, z: x ^ y ^ z, 0x6ED9EBA1, [int(f"{i:04b}"[::-1], 2) for i in range(16)], (3, 9, 11, 15)),
]


def md4(data: bytes) -> bytes:
    """Return the MD4 digest of RFC 1320. OpenSSL 3, and so hashlib, no longer offers it."""
    padded = data + b"\x80" + bytes(-(len(data) + 9) % 64) + struct.pack("<Q", 8 * len(data))
    state = [0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476]
    for words in struct.iter_unpack("<16I", padded):
        a, b, c, d = state
        for mix, constant, order, rotations in _ROUNDS:
            for step, index in enumerate(order):
                total = a + mix(b, c, d) + words[index] + constant & 0xFFFF_FFFF
                turn = rotations[step % 4]
                a, b, c, d = d, (total << turn | total >> 32 - turn) & 0xFFFF_FFFF, b, c
        state = [old + new & 0xFFFF_FFFF for old, new in zip(state, (a, b, c, d), strict=True)]
    return struct.pack("<4I", *state)


def _checksum(archive: Path, prefix: bytes) -> int:
    """Return the engine's checksum of a `.pk3`, which covers `prefix` and the CRCs of its members."""
    with zipfile.ZipFile(archive) as files:
        crcs = b"".join(struct.pack("<I", member.CRC) for member in files.infolist() if member.file_size)
    a, b, c, d = struct.unpack("<4I", md4(prefix + crcs))
    return signed(a ^ b ^ c ^ d)


def purity_command(gamestate: Gamestate, server_id: int) -> str:
    """Return the `cp` command, which names the archives that hold the client's game code."""
    # The archive that overrides all others comes first. Quake3e lists only those in use when it has many.
    theirs = (gamestate.system_info.get("sv_paks") or gamestate.system_info.get("sv_referencedpaks", "")).split()
    modules = [file for file in installed_files(".qvm") if file.path.suffix.lower() == ".pk3"]
    ours = {str(_checksum(path, b"")): path for path in {file.path for file in modules}}
    feed = gamestate.checksum_feed
    sums = []
    for module in ("vm/cgame.qvm", "vm/ui.qvm"):
        holders = {file.path for file in modules if file.name == module}
        archive = next((ours[checksum] for checksum in theirs if ours.get(checksum) in holders), None)
        if not archive:
            names = gamestate.system_info.get("sv_referencedpaknames", "")
            raise UserError(
                f"the server is pure, so clients need its game files ({names[:200]!r}), and yours differ. "
                "Add a folder that has them to NEUROFRAG_MAPS, or have the server set sv_pure 0"
            )
        sums.append(_checksum(archive, struct.pack("<i", feed)))
    cgame, ui = sums
    return f"cp {server_id} {cgame} {ui} @ {cgame} {feed ^ cgame ^ 1}"
