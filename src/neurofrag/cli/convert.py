from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.convert_recordings import Clip, to_csv, to_report, to_video
from neurofrag.cli.options import BOT_HELP, Json, LimitsText
from neurofrag.cli.output import emit
from neurofrag.errors import UserError


def _seconds(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1e6:
        raise typer.BadParameter("it must be a number from 0 to 1000000")
    return value


def convert(
    source: Annotated[
        str, typer.Argument(metavar="IN", help=f"{BOT_HELP} Or a replay, a demo or a neat-python export.")
    ],
    target: Annotated[
        Path, typer.Argument(metavar="OUT", help="F.bot.json, F.onnx, F.csv, F.events.csv, F.html, F.gif or F.mp4.")
    ],
    limits: LimitsText = None,
    as_json: Json = False,
    map_name: Annotated[str | None, typer.Option("--map", metavar="MAP", help="A recording's map, if a file.")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Whom a video follows.")] = None,
    start: Annotated[
        float | None, typer.Option("--from", metavar="S", callback=_seconds, help="The second that a video begins at.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", callback=_seconds, help="A video's length; for a GIF, by default 10.")
    ] = None,
    width: Annotated[int | None, typer.Option(min=64, max=3840, metavar="N", help="A video's, in pixels.")] = None,
) -> None:
    """Convert a bot to .onnx or .bot.json, a run to its history, or a recording to a table, a report or a video.

    A replay or demo gives its motion as .csv, its events as .events.csv, a report as .html, and video as .gif or .mp4.
    """
    clip = Clip(player, start, seconds, width)
    video = partial(to_video, map_name=map_name, clip=clip)
    converters: dict[str, Callable[[str, Path], dict[str, Any]]] = {
        ".csv": partial(to_csv, map_name=map_name),
        ".onnx": _to_onnx,
        ".json": partial(_to_bot, limits=limits),
        ".html": partial(to_report, map_name=map_name),
        ".gif": video,
        ".mp4": video,
    }
    suffix = target.suffix.lower()
    if suffix not in converters:
        raise UserError(f"cannot convert to {target}; its name must end in {' or '.join(converters)}")
    if limits and suffix != ".json":
        raise UserError("only a bot file holds limits")
    if converters[suffix] is not video and any(each is not None for each in clip):
        raise UserError("--player, --from, --seconds and --width are only for a video")
    facts = converters[suffix](source, target)
    details = ", ".join(f"{count:,} {what}" for what, count in facts.items())
    emit({"output": str(target), **facts}, as_json, f"Wrote {target}: {details}")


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
