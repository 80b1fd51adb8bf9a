"""How much of a map an avoider's path covers."""

from neurofrag.compiled import Array

MOSTLY = 0.5  # a bot that circles from more than this share of starts is flagged
_SQUARE = 128
_LOOP_SQUARES = 16  # as many as a loop round one pillar can touch
_LOOP_SHARE = 0.25  # of the floor; on a map so small that a loop covers more, there is nowhere else to go


def squares(points: Array) -> set[tuple[int, ...]]:
    """Return the squares of the floor that some points lie in."""
    return set(map(tuple, (points[:, :2] // _SQUARE).astype(int).tolist()))


def ends_circling(path: Array, floor_squares: int) -> bool:
    """Return whether the second half of a path keeps to a small loop, or to one spot."""
    return len(squares(path[len(path) // 2 :])) <= min(_LOOP_SQUARES, _LOOP_SHARE * floor_squares)
