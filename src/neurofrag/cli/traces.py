from typing import Annotated

import typer

from neurofrag.cli.options import Json
from neurofrag.cli.output import announce_compiling, emit, table


def traces(
    demos: Annotated[list[str] | None, typer.Argument(metavar="[DEMO...]", help="Of people, to import.")] = None,
    as_json: Json = False,
) -> None:
    """Import human traces for the ut2 bot from demos, and list those that there are."""
    from neurofrag.bots.navigation.trace_files import SUFFIX, read_traces, traces_folder
    from neurofrag.quake3.demo import Demo
    from neurofrag.recordings.demo_traces import traces_in

    announce_compiling()
    for recording in [recording for name in demos or [] for recording in traces_in(Demo(name)) if recording.traces]:
        recording.save()
    stored = [read_traces(path) for path in sorted(traces_folder().glob(f"*{SUFFIX}"))]
    keys = ["map", "source", "traces", "points"]
    rows = [[each.map, each.source, len(each.traces), sum(map(len, each.traces))] for each in stored]
    result = {"folder": str(traces_folder()), "recordings": [dict(zip(keys, row, strict=True)) for row in rows]}
    emit(result, as_json, f"In {traces_folder()}:\n{table(keys, rows)}")
