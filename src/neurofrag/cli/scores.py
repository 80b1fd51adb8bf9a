"""The table that ends a match."""

from typing import Any

from neurofrag.cli.common import table


def _percent(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def scoreboard(players: list[dict[str, Any]]) -> str:
    rows = [
        [
            *(player[key] for key in ("name", "kills", "deaths", "suicides")),
            _percent(player["kills"], player["kills"] + player["deaths"]),
            _percent(player.get("hits", 0), player.get("shots", 0)),
            player.get("pickups", "-"),
        ]
        for player in players
    ]
    return table(["bot", "kills", "deaths", "suicides", "kill share", "hit rate", "pickups"], rows)
