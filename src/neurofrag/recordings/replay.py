"""Replays: the state of every tick, so that they show the same match whatever changes in the simulator."""

import bisect
import io
import json
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.recfunctions import require_fields
from pydantic import Field

from neurofrag.arena.archives import archive_errors, unzip
from neurofrag.arena.modes import TEAM_NAMES, Mode
from neurofrag.compiled import Array, as_array
from neurofrag.errors import UserError
from neurofrag.files import check_size, decode_text, parse_json, read_bytes, write_atomic
from neurofrag.game.kills import count_kills
from neurofrag.game.scene import MAX_PLAYERS, Scene
from neurofrag.matches.contest import Contest
from neurofrag.matches.walls import Wall
from neurofrag.outputs import kind_beginning
from neurofrag.schemas import Schema, stamped, unstamped, validated
from neurofrag.sim.world import EventKind

FORMAT_VERSION = 3
REPLAY_FILE = kind_beginning("a replay", rb"PK\x03\x04.{26}header\.json")
MAX_ROWS = 5_000_000  # ticks times players
MAX_TICK_MS = 1000
_MAX_BYTES = 1 << 30
_MAX_HEADER_BYTES = 1 << 20

_VECTOR = "3<f4"
PLAYER = np.dtype(
    [
        *((name, _VECTOR) for name in ("origin", "velocity")),
        *((name, "<f4") for name in ("pitch", "yaw")),
        *((name, "<i4") for name in ("health", "armor", "weapon", "ground", "flags", "score", "lives")),
        *((name, "?") for name in ("alive", "fired")),
    ]
)
COMMAND = np.dtype([*((name, "<i4") for name in ("pitch", "yaw", "forward", "right", "up", "weapon")), ("fire", "?")])
MISSILE = np.dtype([("time", "<i4"), ("weapon", "<i4"), ("owner", "<i4"), ("origin", _VECTOR), ("velocity", _VECTOR)])
EVENT = np.dtype(
    [*((name, "<i4") for name in ("time", "kind", "actor", "target", "what")), ("origin", _VECTOR), ("end", _VECTOR)]
)
MOVER = np.dtype([("offset", _VECTOR)])
TEAM = np.dtype(
    [*((name, "<i4") for name in ("score", "flag", "carrier")), ("flag_at", _VECTOR), ("is_flag_lying", "?")]
)
_TABLES = {
    "players": PLAYER,
    "commands": COMMAND,
    "missiles": MISSILE,
    "events": EVENT,
    "items": np.dtype("?"),
    "movers": MOVER,
    "teams": TEAM,  # since version 2
}


class Header(Schema):
    """What a replay is of."""

    map: str
    digest: str
    rules: str
    tick_ms: int = Field(ge=1, le=MAX_TICK_MS)
    seed: int
    names: list[str] = Field(min_length=1, max_length=MAX_PLAYERS)
    shapes: dict[str, list[int]]
    teams: list[int] = []  # each player's; empty in a free-for-all
    walls: list[Wall] = []
    mode: Mode = "ffa"
    has_hits: bool = False  # whether its events say which shots hit, as they do since version 3


@dataclass
class Replay:
    """A recorded match. Row t of `players`, `items`, `movers` and `teams` is the state after the commands in row t.

    In a team mode, `teams` has a column for red and one for blue.
    """

    header: Header
    players: Array
    commands: Array
    items: Array
    movers: Array
    missiles: Array
    events: Array
    teams: Array = field(default_factory=lambda: np.zeros((0, 0), TEAM))

    def time_of(self, tick: int) -> int:
        """Return the game time at the end of a tick, counting ticks from 0."""
        return (tick + 1) * self.header.tick_ms

    @staticmethod
    def between(table: Array, first: int, last: int) -> Array:
        """Return the events or missiles from one time to another, both included."""
        times = table["time"]
        return table[bisect.bisect_left(times, first) : bisect.bisect_right(times, last)]

    def deaths(self) -> list[tuple[int, int]]:
        """Return the killer and the victim of each death, in order."""
        return self.events[self.events["kind"] == EventKind.KILL][["actor", "target"]].tolist()  # type: ignore[no-any-return]

    def scores(self) -> list[dict[str, Any]]:
        """Return each player's name, kills and deaths."""
        counts = count_kills(self.deaths(), dict(enumerate(self.header.teams)) if self.header.mode != "ffa" else None)
        return [
            {"name": name, "kills": counts.kills[index], "deaths": counts.deaths[index]}
            for index, name in enumerate(self.header.names)
        ]

    def team_scores(self) -> list[int]:
        """Return red's final score and blue's, or nothing in a free-for-all."""
        return self.teams["score"][-1].tolist() if self.teams.size else []

    def save(self, path: Path) -> None:
        buffer = io.BytesIO()
        header = json.dumps(stamped("replay", FORMAT_VERSION, self.header.model_dump())).encode()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, data in [("header.json", header), *((name, getattr(self, name).tobytes()) for name in _TABLES)]:
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 3)
        write_atomic(path, buffer.getvalue())


def team_states(scene: Scene, mode: Mode) -> Array:
    """Return a view of the states of a mode's teams: red's and blue's, or none."""
    return as_array(scene.teams)[min(TEAM_NAMES) : max(TEAM_NAMES) + 1 if mode != "ffa" else 0][list(TEAM.names or ())]


def record(match: Contest, ticks: int) -> Replay:
    """Play on, and keep every tick."""
    world = match.world
    scene = match.world.scene
    count = len(match.names)
    if ticks * count > MAX_ROWS:
        raise UserError(f"a replay holds at most {MAX_ROWS:,} player-ticks, and this one would have {ticks * count:,}")
    live = {
        "players": as_array(scene.players)[:count][list(PLAYER.names or ())],
        "commands": as_array(world.commands)[:count][list(COMMAND.names or ())],
        "items": as_array(scene.item_there)[: len(match.level.items)],
        "movers": as_array(scene.movers.movers)[: len(match.level.mover_specs)][["offset"]],
        "teams": team_states(scene, match.arena.mode),
    }
    tables = {name: np.zeros((ticks, len(source)), _TABLES[name]) for name, source in live.items()}
    missiles = bytearray()
    events = bytearray()
    times = []
    all_missiles = as_array(scene.missiles)
    all_events = as_array(world.events)
    for tick in range(ticks):
        match.advance()
        for name, source in live.items():
            tables[name][tick] = source
        missiles += all_missiles[: scene.missile_count].tobytes()
        events += all_events[: world.event_count].tobytes()
        times += [scene.time] * scene.missile_count
        if match.is_over:
            tables = {name: table[: tick + 1] for name, table in tables.items()}
            break
    tables["missiles"] = require_fields(np.frombuffer(missiles, all_missiles.dtype), MISSILE)
    tables["missiles"]["time"] = times
    tables["events"] = require_fields(np.frombuffer(events, all_events.dtype), EVENT)
    teams = [scene.players[index].team for index in range(count)]
    header = Header(
        map=match.arena.name,
        digest=match.arena.digest,
        rules=match.game.name,
        tick_ms=match.game.rules.tick_ms,
        seed=match.seed,
        names=match.names,
        teams=teams if any(teams) else [],
        walls=list(match.walls),
        mode=match.arena.mode,
        has_hits=True,
        shapes={name: list(table.shape) for name, table in tables.items()},
    )
    return Replay(header, **tables)


def load_replay(path: Path) -> Replay:
    """Read a replay file, and check that its tables agree with its header."""
    with archive_errors(path, "a replay"), zipfile.ZipFile(io.BytesIO(read_bytes(path, _MAX_BYTES))) as archive:
        check_size(f"{path}, unpacked,", sum(member.file_size for member in archive.infolist()), _MAX_BYTES)
        data = parse_json(decode_text(unzip(archive, "header.json", _MAX_HEADER_BYTES, path)), path)
        header = validated(Header, unstamped("replay", FORMAT_VERSION, data, path), path)
        tables = {
            name: np.frombuffer(unzip(archive, name, _MAX_BYTES, path), dtype).reshape(header.shapes[name])
            for name, dtype in _TABLES.items()
            if name != "teams" or header.mode != "ffa"
        }
        _check(header, tables)
    return Replay(header, **tables)


def _check(header: Header, tables: dict[str, Array]) -> None:
    shapes = {name: table.shape for name, table in tables.items()}
    rows = (*shapes["players"][:1], len(header.names))
    by_tick = all(len(shapes[name]) == 2 and shapes[name][0] == rows[0] for name in ("items", "movers"))
    in_a_row = len(shapes["missiles"]) == len(shapes["events"]) == 1
    has_teams = header.mode == "ffa" or (shapes["teams"] == (rows[0], 2) and len(header.teams) == rows[1])
    if not (shapes["players"] == shapes["commands"] == rows and by_tick and in_a_row and has_teams):
        raise ValueError("its tables do not match its header")
    for table in tables.values():
        for column in (table[key] for key in table.dtype.names or ()):
            if column.dtype.kind == "f" and not (np.abs(column) < 1e9).all():
                raise ValueError("it holds a number that is out of range")
