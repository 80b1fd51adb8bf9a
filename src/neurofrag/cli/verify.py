from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.common import Json, announce_compiling, emit


def verify(
    recording: Annotated[Path, typer.Argument(help="A real server's movement recording (.jsonl or .jsonl.gz).")],
    map_name: Annotated[str | None, typer.Option("--map", metavar="MAP", help="If it is not installed.")] = None,
    as_json: Json = False,
) -> None:
    """Check the simulator's movement against a real server's."""
    from dataclasses import asdict

    from neurofrag.play import verify as checking

    announce_compiling()
    verdict = checking.verify(recording, map_name)
    lines = [
        f"{verdict.matched:,} of {verdict.steps:,} steps on {verdict.map} match "
        f"({verdict.matched / max(verdict.steps, 1):.2%}); {verdict.skipped:,} near movers were skipped.",
        *(
            "line {line}: off by {origin_error:.3f} units and {velocity_error:.2f} units/s".format(**mismatch)
            for mismatch in verdict.mismatches[:10]
        ),
    ]
    emit(asdict(verdict), as_json, "\n".join(lines))
