"""A tournament's folder: its results as JSON and CSV, and a static site to share."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from html import escape
from pathlib import Path

from neurofrag.bots.entrant import Entrant
from neurofrag.files import csv_text, slug, write_atomic
from neurofrag.matches.tournament import Results
from neurofrag.train.reports.diagram import network_diagram
from neurofrag.train.reports.pages import page, section

COLUMNS = ["name", "rating", "uncertainty", "wins", "draws", "losses", "kills", "deaths"]


def _table(rows: Iterable[Sequence[object]]) -> str:
    """The first row and the first column are headings."""
    lines = []
    for number, row in enumerate(rows):
        tags = ["td" if number and column else "th" for column in range(len(row))]
        lines.append("".join(f"<{tag}>{escape(str(cell))}</{tag}>" for tag, cell in zip(tags, row, strict=True)))
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def write_gallery(folder: Path, results: Results, bots: Sequence[Entrant], summary: str) -> None:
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
        entrant = bots[row["entry"]]
        body = ""
        stem = f"bots/{place}-{slug(row['name'])}"
        file = stem + entrant.suffix
        if entrant.is_savable:
            entrant.save(folder / file)
            body = f'<a href="{file}" download>Download</a>'
        if entrant.network:
            body += network_diagram(entrant.network, entrant.sensors, entrant.actions)
        kind = f"A network, under the {entrant.controller} controller." if entrant.network else "Written by hand."
        sections.append(section(f"{place}. {row['name']}", kind, body))
    write_atomic(folder / "index.html", page("neurofrag tournament", summary, sections))
