"""What commands print."""

import functools
import json
import logging
import os
import sys
from collections.abc import Iterable, Sequence
from typing import Any

_TEAM_COLUMNS = ("team", "captures", "takings", "returns")


def say(message: str) -> None:
    """Print progress or a remark, to standard error."""
    print(message, file=sys.stderr, flush=True)


class _Warnings(logging.Handler):
    """Prints each different warning of the library's once."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._said = set[str]()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            say(f"warning: {printable(message)}")


def print_warnings() -> None:
    """Arrange for the warnings of matches and clients to be printed."""
    handler = _Warnings()
    for package in ("matches", "online"):
        logging.getLogger(f"neurofrag.{package}").addHandler(handler)


def announce_compiling() -> None:
    """Arrange to say so, once, if a kernel has to be compiled."""
    from neurofrag.bots.navigation.build import on_long_survey
    from neurofrag.compiled import on_compile
    from neurofrag.files import cache_folder

    @functools.cache
    def announce() -> None:
        if os.access(cache_folder() / "kernels", os.W_OK):
            say("Compiling for this machine. This happens once, and takes about half a minute.")
        else:
            say(f"Compiling in every run, as {cache_folder()} cannot be written. Set NEUROFRAG_CACHE to another.")

    on_compile(announce)
    on_long_survey(say)


def emit(result: dict[str, Any], as_json: bool, text: str) -> None:
    """Print a command's result, as JSON or as text."""
    print(json.dumps(result) if as_json else text, flush=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return rows as aligned text, with the first column to the left and the others to the right."""
    cells = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells)


def printable(value: object) -> str:
    """Return text from a file or a server, made harmless to a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(value))


def listing(facts: dict[str, Any]) -> str:
    """Return a line of `key: value` for each fact."""

    def plain(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key} {plain(part)}" for key, part in value.items())
        return ", ".join(map(plain, value)) if isinstance(value, list) else printable(value)

    return "\n".join(f"{key.replace('_', ' ')}: {plain(value)}" for key, value in facts.items())


def _percent(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def scoreboard(players: list[dict[str, Any]]) -> str:
    """Return a table of the players' scores in a match."""
    extras = [key for key in _TEAM_COLUMNS if any(key in player for player in players)]
    rows = [
        [
            *(player[key] for key in ("name", "kills", "deaths", "suicides")),
            _percent(player["kills"], player["kills"] + player["deaths"]),
            _percent(player.get("hits", 0), player.get("shots", 0)),
            player.get("pickups", "-"),
            *(player.get(key, "-") for key in extras),
        ]
        for player in players
    ]
    return table(["bot", "kills", "deaths", "suicides", "kill share", "hit rate", "pickups", *extras], rows)


def team_score_line(teams: list[dict[str, Any]]) -> str:
    return ", ".join(f"{team['name']} {team['score']}" for team in teams).capitalize()
