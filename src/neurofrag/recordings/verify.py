"""Checking our movement against a recording from a real server, one step at a time."""

import gzip
import json
import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from neurofrag.arena import load_arena
from neurofrag.arena.casting import NOTHING, WORLD
from neurofrag.compiled import Vec3, kernel
from neurofrag.errors import UserError
from neurofrag.game.command import Command
from neurofrag.game.level import Level, build_level
from neurofrag.game.movement import move, stand_at
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.rules import POWERUP_SLOTS
from neurofrag.game.scene import Scene
from neurofrag.game.triggers import touch_triggers

ORIGIN_TOLERANCE = 0.01
VELOCITY_TOLERANCE = 0.1
_MAX_LINE = 1 << 20
_AIRBORNE = 1023  # the recorded ground entity of a player in the air


@dataclass
class Agreement:
    """How many of a recording's steps our movement reproduces, and which it does not."""

    map: str
    steps: int = 0
    matched: int = 0
    skipped: int = 0  # near a mover, whose position is not recorded
    mismatches: list[dict[str, Any]] = field(default_factory=list)


@kernel
def _replay(level: Level, scene: Scene, command: Command, ms: int) -> None:
    """Run one command of the scene's only player."""
    move(level, scene, scene.players[0], command, ms)
    touch_triggers(level, scene.players[0], scene.time)


def verify(recording: Path, map_name: str | None = None) -> Agreement:
    """Replay every step from the state recorded before it, and return how well the results agree."""
    number = 0
    try:
        lines = _lines(recording)
        header = next(lines)
        arena = load_arena(map_name or header["map"])
        if header.get("bsp_sha256", arena.digest) != arena.digest:
            raise UserError(f"{recording} was made on another version of the map {header['map']!r}")
        level = build_level(arena, OPENARENA)
        agreement = Agreement(arena.name)
        before = None
        for number, line in enumerate(lines, 2):
            if line["type"] == "step" and "near_mover" in line["tags"]:
                agreement.skipped += 1
            elif line["type"] == "step":
                distance, speed = _errors(level, before, line["cmd"], line["ps"])
                agreement.steps += 1
                if distance <= ORIGIN_TOLERANCE and speed <= VELOCITY_TOLERANCE:
                    agreement.matched += 1
                else:
                    agreement.mismatches.append(
                        {"line": number, "origin_error": distance, "velocity_error": speed, "tags": line["tags"]}
                    )
            before = line["ps"]
    except UserError:
        raise
    except (OSError, EOFError, zlib.error) as error:
        raise UserError(f"cannot read {recording}: {getattr(error, 'strerror', None) or error}") from None
    except (StopIteration, LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise UserError(f"{recording} is not a movement recording, near line {number + 1}: {error!r}") from None
    return agreement


def _lines(path: Path) -> Iterator[Any]:
    """Yield the value on each line of a JSON Lines file, which may be gzipped."""
    with path.open("rb") as raw, gzip.open(raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw as file:
        while line := file.readline(_MAX_LINE):
            if line.strip():
                yield json.loads(line)


def _errors(level: Level, before: Any, usercmd: Any, after: Any) -> tuple[float, float]:
    """Replay one step, and return the largest error on any axis, in origin and in velocity."""
    scene = Scene(player_count=1)
    player = scene.players[0]
    stand_at(level, player, Vec3(*map(float, before["origin"])), 0)
    player.alive = True
    player.velocity = before["velocity"]
    player.eye = before["viewheight"]
    player.flags = before["pm_flags"]
    player.timer_ms = before["pm_time"]
    player.ground = NOTHING if before["groundEntityNum"] == _AIRBORNE else WORLD
    for powerup in set(before["powerups"]) & set(range(POWERUP_SLOTS)):
        player.powerups[powerup] = 1
    pitch, yaw, _ = (sent + delta for sent, delta in zip(usercmd["angles"], before["delta_angles"], strict=True))
    moves = {axis: usercmd[axis] for axis in ("forward", "right", "up")}
    command = Command(pitch=pitch, yaw=yaw, fire=usercmd["buttons"] & 1, **moves)
    _replay(level, scene, command, usercmd["serverTime"] - before["commandTime"])

    def gap(ours: Vec3, theirs: list[float]) -> float:
        largest = max(abs(a - b) for a, b in zip(ours, theirs, strict=True))
        return largest if math.isfinite(largest) else 1e9

    return gap(player.origin, after["origin"]), gap(player.velocity, after["velocity"])
