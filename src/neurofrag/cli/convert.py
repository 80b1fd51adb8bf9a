from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.common import Json, emit, say
from neurofrag.errors import UserError


def convert(
    source: Annotated[str, typer.Argument(metavar="IN")],
    target: Annotated[Path, typer.Argument(metavar="OUT")],
    as_json: Json = False,
) -> None:
    """Convert by extension: a replay or demo to .csv."""
    converters = {".csv": _to_csv}
    if target.suffix.lower() not in converters:
        raise UserError(f"cannot convert to {target}; its name must end in {' or '.join(converters)}")
    facts = converters[target.suffix.lower()](source, target)
    details = ", ".join(f"{count:,} {what}" for what, count in facts.items())
    emit({"output": str(target), **facts}, as_json, f"Wrote {target}: {details}")


def _to_csv(source: str, target: Path) -> dict[str, Any]:
    from neurofrag.files import write_atomic
    from neurofrag.play.motion import demo_motion, replay_motion, to_csv
    from neurofrag.play.replay import load_replay
    from neurofrag.quake3.demo import Demo, is_demo

    if is_demo(source):
        demo = Demo(source)
        segments = list(demo_motion(demo))
        if demo.damage:
            say(f"{source} is damaged ({demo.damage}); what came before was converted.")
    elif source.lower().endswith(".replay"):
        segments = list(replay_motion(load_replay(Path(source))))
    else:
        raise UserError(f"only a .replay or a demo (.dm_68, .dm_70, .dm_71) converts to CSV, not {source}")
    write_atomic(target, to_csv(segments))
    return {"segments": len(segments), "rows": sum(map(len, segments))}
