"""The results of a team mode, as the simulator and a server both report them."""

from collections.abc import Sequence
from typing import Any

from neurofrag.arena.modes import TEAM_NAMES

FLAG_COLUMNS = ("captures", "takings", "returns", "carrier_kills")


def team_rows(scores: Sequence[int]) -> list[dict[str, Any]]:
    """Return a row for each team, given red's score and then blue's."""
    return [{"name": name, "score": score} for name, score in zip(TEAM_NAMES.values(), scores, strict=True)]
