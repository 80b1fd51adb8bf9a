from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from neurofrag.cli.options import BOT_HELP, MAP_HELP, MINUTES, GameMode, Json, LimitsText, Seed, SensorFiles
from neurofrag.cli.output import announce_compiling, emit, printable, say, scoreboard, table, team_score_line
from neurofrag.errors import UserError
from neurofrag.files import write_atomic
from neurofrag.outputs import check_output
from neurofrag.seeds import some_seed

if TYPE_CHECKING:
    from neurofrag.matches.contest import Contest
    from neurofrag.recordings.replay import Replay


def match(
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=f"{BOT_HELP} Or two teams.")],
    map_name: Annotated[str | None, typer.Option("--map", metavar="MAP", help=MAP_HELP)] = None,
    mode: GameMode = "ffa",
    minutes: Annotated[float | None, MINUTES] = None,
    seed: Seed = None,
    limits: LimitsText = None,
    record: Annotated[Path | None, typer.Option(metavar="F.replay", help="Save a replay.")] = None,
    as_json: Json = False,
    sensors: SensorFiles = None,
    report: Annotated[Path | None, typer.Option(metavar="F.html", help="Write a report on why each bot lost.")] = None,
) -> None:
    """Play bots against each other in the simulator, for 10 minutes on duel; or two teams, for 5 on field.

    In a team mode, the first half of the bots is red.
    """
    from neurofrag.arena import load_arena
    from neurofrag.game.limits import parse_limits
    from neurofrag.interop.entrants import load_entrants
    from neurofrag.matches.contest import contest_kind
    from neurofrag.recordings import replay

    if record:
        _check_replay_path(record)
    if report:
        _check_report_path(report)
    announce_compiling()
    entrants = load_entrants(bots)
    chosen_limits = parse_limits(limits)
    kind = contest_kind(entrants, chosen_limits, mode)
    arena = load_arena(map_name or kind.default_map, mode)
    seed = some_seed(seed)
    contest = kind.start(kind.level_set([arena], entrants), 0, entrants, seed, chosen_limits)
    minutes = kind.default_minutes if minutes is None else minutes
    recording = replay.record(contest, contest.ticks_in(minutes)) if record or report else None
    result = contest.finish(0 if recording else minutes)
    rows = result["players"]
    text = (
        table(kind.columns, [[row[key] for key in kind.columns] for row in rows]) if kind.columns else scoreboard(rows)
    )
    if "teams" in result:
        text += f"\n{team_score_line(result['teams'])}"
    if "winner" in result:
        minutes = round(contest.world.scene.time / 60_000, 2)
        winner = result["winner"]
        text += "\nA draw." if winner is None else f"\n{printable(entrants[winner].name)} wins."
    text = f"{minutes:g} minutes on {arena.name}, seed {seed}\n{text}"
    emit({"map": arena.name, "minutes": minutes, "seed": seed, **result}, as_json, text)
    if record and recording:  # after the scores, which a full disk should not cost
        recording.save(record)
        say(f"Saved {record}")
    if report and recording:
        _write_report(report, recording, contest)


def _check_report_path(path: Path) -> None:
    from neurofrag.recordings.report import MATCH_REPORT

    if path.suffix.lower() != ".html":
        raise UserError(f"a report's name must end in .html, which {path} does not")
    check_output(path, MATCH_REPORT)


def _write_report(path: Path, recording: "Replay", contest: "Contest") -> None:
    from neurofrag.matches.levels import build_nav_level
    from neurofrag.recordings.report import match_report

    write_atomic(path, match_report(recording, build_nav_level(contest.arena, contest.game)))
    say(f"Wrote {path}")


def _check_replay_path(path: Path) -> None:
    from neurofrag.recordings.replay import REPLAY_FILE

    if path.suffix.lower() != ".replay":
        raise UserError(f"a replay's name must end in .replay, which {path} does not")
    check_output(path, REPLAY_FILE)
