from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.options import BOT_HELP, Json, LimitsText
from neurofrag.cli.output import emit, say
from neurofrag.errors import UserError


def convert(
    source: Annotated[
        str, typer.Argument(metavar="IN", help=f"{BOT_HELP} Or a replay, a demo or a neat-python export.")
    ],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="F.bot.json, F.onnx or F.csv.")],
    limits: LimitsText = None,
    as_json: Json = False,
) -> None:
    """Convert a replay or demo to .csv, or a bot, a .dna brain or a neat-python export to .onnx or .bot.json."""
    converters: dict[str, Callable[[str, Path], dict[str, Any]]] = {
        ".csv": _to_csv,
        ".onnx": _to_onnx,
        ".json": partial(_to_bot, limits=limits),
    }
    if target.suffix.lower() not in converters:
        raise UserError(f"cannot convert to {target}; its name must end in {' or '.join(converters)}")
    if limits and target.suffix.lower() != ".json":
        raise UserError("only a bot file holds limits")
    facts = converters[target.suffix.lower()](source, target)
    details = ", ".join(f"{count:,} {what}" for what, count in facts.items())
    emit({"output": str(target), **facts}, as_json, f"Wrote {target}: {details}")


def _to_csv(source: str, target: Path) -> dict[str, Any]:
    from neurofrag.files import write_atomic
    from neurofrag.outputs import check_output
    from neurofrag.quake3.demo import Demo, is_demo
    from neurofrag.recordings.motion import MOTION_FILE, demo_motion, replay_motion, to_csv
    from neurofrag.recordings.replay import load_replay

    check_output(target, MOTION_FILE)
    if is_demo(source):
        demo = Demo(source)
        segments = list(demo_motion(demo))
        if demo.damage:
            say(f"{source} is damaged ({demo.damage}); what came before was converted.")
    elif source.lower().endswith(".replay"):
        segments = list(replay_motion(load_replay(Path(source))))
    else:
        raise UserError(f"only a .replay or a demo (such as .dm_71) converts to CSV, not {source}")
    write_atomic(target, to_csv(segments))
    return {"segments": len(segments), "rows": sum(map(len, segments))}


def _neat_python_export(source: str) -> dict[str, Any] | None:
    from neurofrag.files import read_json
    from neurofrag.interop.neat_python import is_export

    data = read_json(Path(source)) if source.lower().endswith(".json") else None
    return data if is_export(data) else None


def _to_onnx(source: str, target: Path) -> dict[str, Any]:
    from neurofrag.interop.entrants import load_bot_or_brain
    from neurofrag.interop.neat_python import from_neat_python
    from neurofrag.interop.onnx_export import ONNX_FILE, save_onnx
    from neurofrag.outputs import check_output

    check_output(target, ONNX_FILE)
    if export := _neat_python_export(source):
        network = from_neat_python(export, source)
        save_onnx(target, network)
    else:
        bot = load_bot_or_brain(source)
        if bot.network is None:
            raise UserError(f"{source} has no network to convert")
        network = bot.network
        save_onnx(target, network, bot.sensors, bot.actions)
    return {"inputs": network.inputs, "outputs": network.outputs}


def _to_bot(source: str, target: Path, limits: str | None) -> dict[str, Any]:
    from neurofrag.bots.bot import BOT_FILE
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.entrants import load_bot_or_brain
    from neurofrag.interop.neat_python import bot_from_neat_python
    from neurofrag.outputs import check_output

    export = _neat_python_export(source)
    bot = bot_from_neat_python(export, source) if export else load_bot_or_brain(source)
    check_output(target, BOT_FILE, [bot.file or Path(source)])
    replace(bot, limits=parse_limits(limits) or bot.limits).save(target)
    return {"sensors": len(bot.sensors), "actions": len(bot.actions)}
