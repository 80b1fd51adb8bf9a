"""Connectionless packets, and the adaptive Huffman code that only `connect` uses."""

from dataclasses import dataclass, field

OUT_OF_BAND = b"\xff\xff\xff\xff"


def parse_info(text: str) -> dict[str, str]:
    r"""Return the pairs of an info string, `\key\value\key\value`, with the keys in lower case."""
    words = text.removeprefix("\\").split("\\")
    return dict(zip(map(str.lower, words[::2]), words[1::2], strict=False))


def info_number(info: dict[str, str], key: str, default: int = 0) -> int:
    """Return a value of an info string as a whole number, or the default if it is not one."""
    text = info.get(key, "")[:10]
    return int(text) if text.isdecimal() else default


def connect_packet(userinfo: dict[str, object]) -> bytes:
    """Return the packet that asks a server for a connection."""
    text = "".join(f"\\{key}\\{value}" for key, value in userinfo.items())
    return OUT_OF_BAND + b"connect " + _compress(f'"{text}"'.encode("latin-1"))


@dataclass(eq=False)
class _Node:
    """A node of an adaptive Huffman tree."""

    parent: "_Node | None"
    weight: int = 0
    children: list["_Node"] = field(default_factory=list)

    def code(self) -> list[int]:
        """Return the bits that lead from the root to this node."""
        return [*self.parent.code(), self.parent.children.index(self)] if self.parent else []


def _compress(data: bytes) -> bytes:
    """Return data in the adaptive Huffman code, after its length."""
    escape = _Node(None)  # its code announces a byte that has not been seen yet
    ranks = [escape]  # every node, heaviest first
    leaves: dict[int, _Node] = {}
    bits: list[int] = []
    for byte in data:
        if byte in leaves:
            bits += leaves[byte].code()
        else:
            bits += escape.code() + [byte >> shift & 1 for shift in range(7, -1, -1)]
            escape.children = [_Node(escape), _Node(escape)]
            escape, leaves[byte] = escape.children
            ranks += [leaves[byte], escape]
        _increment(leaves[byte], ranks)
    packed = sum(bit << place for place, bit in enumerate(bits))
    return len(data).to_bytes(2, "big") + packed.to_bytes(len(bits) // 8 + 1, "little")


def _increment(node: _Node | None, ranks: list[_Node]) -> None:
    """Add one to the weight of a leaf and of its ancestors, first moving each ahead of its equals."""
    while node:
        leader = next(other for other in ranks if other.weight == node.weight and other is not node.parent)
        if leader is not node and leader.parent and node.parent:
            mine = node.parent.children.index(node)
            theirs = leader.parent.children.index(leader)
            node.parent.children[mine] = leader
            leader.parent.children[theirs] = node
            node.parent, leader.parent = leader.parent, node.parent
            mine = ranks.index(node)
            theirs = ranks.index(leader)
            ranks[mine] = leader
            ranks[theirs] = node
        node.weight += 1
        node = node.parent
