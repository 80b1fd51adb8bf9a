"""A tournament's folder: its results as JSON and CSV, and a static site to share."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from neurofrag.bots.entrant import Entrant
from neurofrag.display.pages import Section, render_page
from neurofrag.files import csv_text, slug, write_atomic
from neurofrag.matches.tournament import Results
from neurofrag.nets.diagram import network_diagram

COLUMNS = ["name", "rating", "uncertainty", "wins", "draws", "losses", "kills", "deaths"]


def result_tables(results: Results) -> tuple[list[list[Any]], list[list[Any]]]:
    """Return the table of standings and the table of wins. The first row of each is its header."""
    standings = [[row[key] for key in COLUMNS] for row in results.standings]
    wins = [[name, *row] for name, row in zip(results.names, results.wins, strict=True)]
    return [COLUMNS, *standings], [["wins against", *results.names], *wins]


def write_gallery(folder: Path, results: Results, entrants: Sequence[Entrant], summary: str) -> None:
    """Write a tournament's results, its page, and a copy of each entrant that can be saved."""
    standings, wins = result_tables(results)
    write_atomic(folder / "results.json", json.dumps(asdict(results), indent=1))
    write_atomic(folder / "standings.csv", csv_text(standings))
    write_atomic(folder / "wins.csv", csv_text(wins))
    sections = [
        Section("Standings", "Ratings are OpenSkill's; the uncertainty is one standard deviation.", table=standings),
        Section("Wins", "How often each row beat each column.", table=wins),
    ]
    for place, row in enumerate(results.standings, 1):
        entrant = entrants[row["entry"]]
        file = ""
        if entrant.is_savable:
            file = f"bots/{place}-{slug(row['name'])}{entrant.suffix}"
            entrant.save(folder / file)
        sections.append(_entrant_section(f"{place}. {row['name']}", entrant, file))
    write_atomic(folder / "index.html", render_page("neurofrag tournament", summary, sections))


def _entrant_section(title: str, entrant: Entrant, file: str) -> Section:
    if not entrant.network:
        return Section(title, "Written by hand.", download=file)
    picture = network_diagram(entrant.network, entrant.sensors, entrant.actions)
    return Section(title, f"A network, under the {entrant.controller} controller.", download=file, picture=picture)
