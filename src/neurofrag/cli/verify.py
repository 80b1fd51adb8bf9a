from pathlib import Path
from typing import Annotated

import typer

from neurofrag.cli.options import Json
from neurofrag.cli.output import announce_compiling, emit


def verify(
    recording: Annotated[Path, typer.Argument(help="A real server's movement recording (.jsonl or .jsonl.gz).")],
    map_name: Annotated[str | None, typer.Option("--map", metavar="MAP", help="If it is not installed.")] = None,
    as_json: Json = False,
) -> None:
    """Check the simulator's movement against a real server's."""
    from dataclasses import asdict

    from neurofrag.recordings import verify as checking

    announce_compiling()
    agreement = checking.verify(recording, map_name)
    lines = [
        f"{agreement.matched:,} of {agreement.steps:,} steps on {agreement.map} match "
        f"({agreement.matched / max(agreement.steps, 1):.2%}); {agreement.skipped:,} near movers were skipped.",
        *(
            "line {line}: off by {origin_error:.3f} units and {velocity_error:.2f} units/s".format(**mismatch)
            for mismatch in agreement.mismatches[:10]
        ),
    ]
    emit(asdict(agreement), as_json, "\n".join(lines))
