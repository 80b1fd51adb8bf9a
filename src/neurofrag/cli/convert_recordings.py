"""What `convert` makes of a replay, a demo or a run: tables, a report and videos."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from neurofrag.cli.output import announce_compiling, say
from neurofrag.errors import UserError, suggestion
from neurofrag.files import csv_text, write_atomic
from neurofrag.outputs import check_output

if TYPE_CHECKING:
    from neurofrag.arena import Arena
    from neurofrag.quake3.demo import Demo
    from neurofrag.recordings.replay import Replay

_GIF_SECONDS = 10
_MAX_GIF_PIXELS = 400_000_000  # in all its frames, which are held in memory
_SHORTEST_FRAME_MS = 30


class Clip(NamedTuple):
    """Which part of a recording a video shows, and how large. None is the default."""

    player: str | None
    start: float | None
    seconds: float | None
    width: int | None


def _map_called(name: str, given: str | None) -> "Arena":
    from neurofrag.arena import load_arena

    try:
        return load_arena(given or name)
    except UserError as error:
        raise error if given else UserError(f"{error}. Give the recording's map with --map") from None


def _tell_of_damage(demo: "Demo") -> None:
    if demo.damage:
        say(f"{demo.name} is damaged ({demo.damage}); what came before was converted.")


def _replay_in(source: str, map_name: str | None) -> "Replay":
    from neurofrag.quake3.demo import Demo, is_demo
    from neurofrag.recordings.demo_replay import replay_of
    from neurofrag.recordings.replay import load_replay

    if source.lower().endswith(".replay"):
        return load_replay(Path(source))
    if not is_demo(source):
        raise UserError(f"only a .replay or a demo (such as .dm_71) converts to that, not {source}")
    demo = Demo(source)
    replay = replay_of(demo, lambda name: _map_called(name, map_name))
    _tell_of_damage(demo)
    return replay


def to_csv(source: str, target: Path, map_name: str | None) -> dict[str, Any]:
    """Write a run's history, or a recording's events if the target's name says so, or else its motion."""
    if Path(source).is_dir() or Path(source).name.lower() == "checkpoint.json":
        return _to_history(Path(source), target)
    if f".{target.name.lower()}".endswith(".events.csv"):
        return _to_events(source, target, map_name)
    return _to_motion(source, target)


def _to_history(source: Path, target: Path) -> dict[str, Any]:
    from neurofrag.train.folders import load_checkpoint
    from neurofrag.train.history import HISTORY_FILE, history_table

    check_output(target, HISTORY_FILE)
    table = history_table(load_checkpoint(source if source.is_dir() else source.parent).history)
    write_atomic(target, csv_text(table))
    return {"rows": len(table) - 1}


def _to_events(source: str, target: Path, map_name: str | None) -> dict[str, Any]:
    from neurofrag.recordings.events import EVENTS_FILE, EventRow, event_rows

    check_output(target, EVENTS_FILE)
    rows = list(event_rows(_replay_in(source, map_name)))
    write_atomic(target, csv_text([EventRow._fields, *rows]))
    return {"rows": len(rows)}


def _to_motion(source: str, target: Path) -> dict[str, Any]:
    from neurofrag.quake3.demo import Demo, is_demo
    from neurofrag.recordings import motion
    from neurofrag.recordings.replay import load_replay

    check_output(target, motion.MOTION_FILE)
    if is_demo(source):
        demo = Demo(source)
        segments = list(motion.named_demo_motion(demo))
        _tell_of_damage(demo)
    elif source.lower().endswith(".replay"):
        segments = list(motion.named_replay_motion(load_replay(Path(source))))
    else:
        raise UserError(f"only a .replay, a demo (such as .dm_71) or a run's folder converts to CSV, not {source}")
    write_atomic(target, motion.to_csv(segments))
    return {"segments": len(segments), "rows": sum(len(rows) for _, rows in segments)}


def to_report(source: str, target: Path, map_name: str | None) -> dict[str, Any]:
    from neurofrag.matches.levels import build_nav_level
    from neurofrag.recordings.report import MATCH_REPORT, match_report
    from neurofrag.recordings.setting import arena_of, game_of

    check_output(target, MATCH_REPORT)
    announce_compiling()
    replay = _replay_in(source, map_name)
    arena = arena_of(replay.header, lambda name: _map_called(name, map_name))
    write_atomic(target, match_report(replay, build_nav_level(arena, game_of(replay.header))))
    return {"players": len(replay.header.names), "deaths": len(replay.deaths())}


def to_video(source: str, target: Path, map_name: str | None, clip: Clip) -> dict[str, Any]:
    """Write a GIF, by default of the busiest ten seconds, or an MP4, by default of all."""
    from rich.console import Console
    from rich.progress import track

    from neurofrag.recordings.setting import arena_of
    from neurofrag.video import encoding
    from neurofrag.video.film import Film

    is_gif = target.suffix.lower() == ".gif"
    check_output(target, encoding.GIF_FILE if is_gif else encoding.MP4_FILE)
    if not is_gif:
        encoding.find_ffmpeg()
    announce_compiling()
    replay = _replay_in(source, map_name)
    player = _player_in(replay, clip.player)
    ticks = _ticks_of(replay, player, clip._replace(seconds=clip.seconds or (_GIF_SECONDS if is_gif else None)))
    width = (clip.width or (480 if is_gif else 640)) // 2 * 2
    height = width * 9 // 32 * 2
    if is_gif and len(ticks) * width * height > _MAX_GIF_PIXELS:
        raise UserError(f"a GIF holds at most {_MAX_GIF_PIXELS:,} pixels; make it shorter or narrower, or an .mp4")
    film = Film(replay, arena_of(replay.header, lambda name: _map_called(name, map_name)), player, width, height)
    console = Console(stderr=True)
    frames = track(
        film.frames(ticks), "Drawing", len(ticks), console=console, transient=True, disable=not console.is_terminal
    )
    frame_ms = ticks.step * replay.header.tick_ms
    video = encoding.gif_of(frames, frame_ms) if is_gif else encoding.mp4_of(frames, frame_ms, width, height)
    write_atomic(target, video)
    return {"frames": len(ticks), "bytes": len(video)}


def _player_in(replay: "Replay", wanted: str | None) -> int:
    """Return the index of the player with a name, or a number from 1. By default it is the first."""
    from neurofrag.recordings.setting import labels_of

    labels = labels_of(replay.header.names)
    choices = {str(number + 1): number for number in range(len(labels))}
    choices |= {label.lower(): number for number, label in enumerate(labels)}
    if (key := (wanted or labels[0]).lower()) not in choices:
        raise UserError(f"there is no player {wanted!r}{suggestion(key, labels)}; there are {', '.join(labels)}")
    return choices[key]


def _ticks_of(replay: "Replay", player: int, clip: Clip) -> range:
    from neurofrag.video.film import busiest_start

    tick_ms = replay.header.tick_ms
    total = len(replay.players)
    count = max(1, round(1000 * clip.seconds / tick_ms)) if clip.seconds else total
    first = busiest_start(replay, player, count) if clip.start is None else round(1000 * clip.start / tick_ms)
    if first >= total:
        raise UserError(f"the recording is only {total * tick_ms / 1000:g} seconds long")
    return range(first, min(first + count, total), -(-_SHORTEST_FRAME_MS // tick_ms))
