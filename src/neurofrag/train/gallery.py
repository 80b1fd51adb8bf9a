"""A tournament's folder: its results as JSON and CSV, and a static site to share."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from html import escape
from pathlib import Path

from neurofrag.bots import Bot
from neurofrag.bots.nero.team import Team
from neurofrag.files import csv_text, write_atomic
from neurofrag.play.tournament import Results
from neurofrag.train.pages import page, section
from neurofrag.train.plots import network_diagram

COLUMNS = ["name", "rating", "uncertainty", "wins", "draws", "losses", "kills", "deaths"]


def _table(rows: Iterable[Sequence[object]]) -> str:
    def line(row: Sequence[object], tag: str) -> str:
        return (
            "<tr>"
            + "".join(
                f"<{each}>{escape(str(cell))}</{each}>"
                for cell, each in zip(row, ["th"] + [tag] * len(row), strict=False)
            )
            + "</tr>"
        )

    return f"<table>{''.join(line(row, 'td' if number else 'th') for number, row in enumerate(rows))}</table>"


def write_gallery(folder: Path, results: Results, bots: Sequence[Bot] | Sequence[Team], summary: str) -> None:
    standings = [COLUMNS, *([row[key] for key in COLUMNS] for row in results.standings)]
    matrix: list[list[object]] = [
        ["wins against", *results.names],
        *([name, *row] for name, row in zip(results.names, results.wins, strict=True)),
    ]
    write_atomic(folder / "results.json", json.dumps(asdict(results), indent=1))
    write_atomic(folder / "standings.csv", csv_text(standings))
    write_atomic(folder / "wins.csv", csv_text(matrix))
    sections = [
        section("Standings", "Ratings are OpenSkill's; the uncertainty is one standard deviation.", _table(standings)),
        section("Wins", "How often each row beat each column.", _table(matrix)),
    ]
    for place, row in enumerate(results.standings, 1):
        entrant, body = bots[row["entry"]], ""
        stem = f"bots/{place}-{''.join(c if c.isascii() and c.isalnum() else '-' for c in row['name'][:60])}"
        bot, file = (
            (entrant.leader, f"{stem}.team.json") if isinstance(entrant, Team) else (entrant, f"{stem}.bot.json")
        )
        if not bot.policy:
            entrant.save(folder / file)
            body = f'<a href="{file}" download>Download</a>' + (network_diagram(bot) if bot.network else "")
        kind = f"A network, under the {bot.controller} controller." if bot.network else "Written by hand."
        sections.append(section(f"{place}. {row['name']}", kind, body))
    write_atomic(folder / "index.html", page("neurofrag tournament", summary, sections))
