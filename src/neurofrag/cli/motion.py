from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from neurofrag.cli.options import BOT_HELP, Json, Maps, Minutes, Seed, SensorFiles
from neurofrag.cli.output import announce_compiling, emit, table
from neurofrag.errors import UserError
from neurofrag.seeds import some_seed

if TYPE_CHECKING:
    from neurofrag.compiled import Array

_FORMATS = {"still": ".1%", "airborne": ".1%", "stuck": ".1%", "reversals": ".2f"}


def motion(
    things: Annotated[list[str], typer.Argument(metavar="THING...", help=f"{BOT_HELP} Or a demo or replay.")],
    maps: Maps = None,
    opponent: Annotated[str, typer.Option(metavar="BOT", help="Whom each bot duels.")] = "scripted",
    minutes: Minutes = 10,
    seed: Seed = None,
    as_json: Json = False,
    demos: Annotated[
        list[str] | None, typer.Option("--person", metavar="DEMO", help="One more person for the classifier.")
    ] = None,
    sensors: SensorFiles = None,
) -> None:
    """Set a bot's motion beside recorded people's. It is a proxy, not a rating of humanness."""
    from neurofrag.arena import load_arena
    from neurofrag.interop.entrants import load_bot_or_brain
    from neurofrag.matches.match import Match
    from neurofrag.quake3.demo import Demo, is_demo
    from neurofrag.recordings import humanness
    from neurofrag.recordings.motion import demo_motion, replay_motion
    from neurofrag.recordings.replay import load_replay, record
    from neurofrag.recordings.windows import window_features

    people = [*humanness.recorded_people(), *map(_windows_of_person, demos or [])]
    announce_compiling()
    rows: dict[str, dict[str, Any]] = {}
    areas: dict[str, float | None] = {}
    for thing in things:
        segments = []
        replays = {}
        if is_demo(thing):
            segments = list(demo_motion(Demo(thing), viewed_only=True))
            rows[thing] = humanness.motion_measures(segments)
        elif thing.lower().endswith(".replay"):
            replays[thing] = load_replay(Path(thing))
        else:
            for name in maps or ["citadel"]:
                arena = load_arena(name)
                match = Match(arena, [load_bot_or_brain(thing), load_bot_or_brain(opponent)], some_seed(seed))
                replays[f"{thing} on {arena.name}"] = record(match, match.ticks_in(minutes))
        for label, replay in replays.items():
            own = list(replay_motion(replay, slice(1)))
            rows[label] = humanness.motion_measures(own) | {"stuck": round(humanness.stuck_spells(replay)[1], 4)}
            segments += own
        areas[thing] = humanness.auc_against_people(window_features(segments), people)
    text = _text(rows | humanness.PEOPLE, [*humanness.MEASURES, "stuck"], areas)
    emit({"measured": rows, "people": humanness.PEOPLE, "auc": areas}, as_json, text)


def _windows_of_person(demo: str) -> "Array":
    from neurofrag.quake3.demo import Demo
    from neurofrag.recordings.motion import demo_motion
    from neurofrag.recordings.windows import window_features
    from neurofrag.stats.classifier import FEWEST_SAMPLES

    windows = window_features(demo_motion(Demo(demo), viewed_only=True))
    if len(windows) < FEWEST_SAMPLES:
        raise UserError(f"{demo} has {len(windows)} five-second windows of play, and a person needs {FEWEST_SAMPLES}")
    return windows


def _text(rows: dict[str, dict[str, Any]], columns: list[str], areas: dict[str, float | None]) -> str:
    cells = [
        [name, *(format(row[key], _FORMATS.get(key, ".0f")) if key in row else "-" for key in columns)]
        for name, row in rows.items()
    ]
    verdicts = [[name, "too short" if area is None else f"{area:.3f}"] for name, area in areas.items()]
    return "\n\n".join([table(["", *columns], cells), table(["told from people", "AUC (0.5 is chance)"], verdicts)])
