from typing import Annotated

import typer

from neurofrag.cli.options import Json
from neurofrag.cli.output import announce_compiling, emit, printable, say, table
from neurofrag.errors import UserError


def traces(
    demos: Annotated[list[str] | None, typer.Argument(metavar="[DEMO...]", help="Of people, to import.")] = None,
    as_json: Json = False,
) -> None:
    """Import human traces for the ut2 bot from demos, and list those that there are."""
    from neurofrag.bots.navigation.trace_files import SUFFIX, read_traces, traces_folder
    from neurofrag.quake3.demo import Demo
    from neurofrag.recordings.demo_traces import traces_in

    announce_compiling()
    failures = []
    for name in demos or []:
        try:
            recordings = [recording for recording in traces_in(Demo(name)) if recording.traces]
            for recording in recordings:
                recording.save()
            if not recordings:
                say(f"{printable(name)} has no trace: its player is never alone and on the move for long enough.")
        except UserError as error:
            failures.append(str(error) if name in str(error) else f"{name}: {error}")
    stored = [read_traces(path) for path in sorted(traces_folder().glob(f"*{SUFFIX}"))]
    keys = ["map", "source", "traces", "points"]
    rows = [[each.map, each.source, len(each.traces), sum(map(len, each.traces))] for each in stored]
    result = {"folder": str(traces_folder()), "recordings": [dict(zip(keys, row, strict=True)) for row in rows]}
    if len(failures) < len(demos or []) or not failures:
        emit(result, as_json, f"In {traces_folder()}:\n{table(keys, rows)}")
    if failures:
        raise UserError("; ".join(failures))
