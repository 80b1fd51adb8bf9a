"""The frames of a replay, as a camera over one player's shoulder sees them, with the scores and the kills."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from neurofrag.arena import Arena
from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import SOLID, WORLD_ROOT
from neurofrag.compiled import Array, Vec3, floats, kernel
from neurofrag.game.level import Level, build_level
from neurofrag.recordings.events import DEATHS, event_rows
from neurofrag.recordings.replay import Replay
from neurofrag.recordings.setting import game_of, labels_of
from neurofrag.sim.world import EventKind
from neurofrag.video.actors import Actors
from neurofrag.video.figures import turned
from neurofrag.video.raster import Canvas, Triangle, draw
from neurofrag.video.scenery import map_triangles

_FIELD_OF_VIEW = 90
_PIVOT = (0, 0, 28)
_SHOULDER = (-115, -22, 18)  # the camera, from the pivot
_CAMERA_SIZE = Vec3(6, 6, 6)
_STEADYING_TICKS = 3  # before and after, over which the camera's view is averaged
_FEED_MS = 4000
_MOST_LINES = 6
_SHADE = (10, 12, 20, 190)  # behind text


def busiest_start(replay: Replay, player: int, ticks: int) -> int:
    """Return the first tick of the stretch in which a player kills and shoots most."""
    own = replay.events[replay.events["actor"] == player]
    worth = 1.0 * (own["kind"] == EventKind.SHOT) + 200 * ((own["kind"] == EventKind.KILL) & (own["target"] != player))
    count = len(replay.players)
    late = np.clip(own["time"] // replay.header.tick_ms + ticks // 10, 0, count)  # so that it ends after a kill
    totals = np.bincount(late, worth, count + 1).cumsum()
    return int((totals[ticks:] - totals[:-ticks]).argmax()) if ticks < count else 0


class Film:
    """Draws the frames of one replay."""

    def __init__(self, replay: Replay, arena: Arena, player: int, width: int, height: int) -> None:
        self._replay = replay
        self._player = player
        self._level = build_level(arena, game_of(replay.header))
        self._actors = Actors(replay, self._level)
        self._map = map_triangles(arena)
        self._moving = np.flatnonzero((self._map.movers >= 0) & (self._map.movers < replay.movers.shape[1]))
        self._triangles = self._map.triangles.copy()
        self._pixels = np.zeros((height, width, 3), np.uint8)
        self._canvas = Canvas(
            width=width,
            height=height,
            focal=width / 2 / math.tan(math.radians(_FIELD_OF_VIEW / 2)),
            texels=self._map.texels,
            lightmap=self._map.lightmap.ravel(),
            lightmap_size=len(self._map.lightmap),
            nearest=np.zeros(width * height, np.int32),
            closeness=floats(width * height),
            pixels=self._pixels.reshape(-1),
        )
        self._labels = labels_of(replay.header.names)
        self._deaths = [row for row in event_rows(replay) if row.event in DEATHS]
        self._font = ImageFont.load_default(max(height // 22, 9))

    def frames(self, ticks: range) -> Iterator[Image.Image]:
        for tick in ticks:
            self._place_triangles(tick)
            self._place_camera(tick)
            draw(self._canvas)
            image = Image.fromarray(self._pixels).copy()
            self._write_on(image, tick)
            yield image

    def _place_triangles(self, tick: int) -> None:
        actors = self._actors.at(tick)
        fixed = len(self._map.triangles)
        count = fixed + len(actors)
        if count > len(self._canvas.triangles):
            self._triangles = np.zeros(count + len(actors), Triangle.dtype)
            self._triangles[:fixed] = self._map.triangles
            self._canvas.triangles = self._triangles
            self._canvas.edges = np.zeros((3 * len(self._triangles), 3), np.float32)  # type: ignore[assignment]
        offsets = self._replay.movers["offset"][tick, self._map.movers[self._moving], None]
        self._triangles["corners"][self._moving] = self._map.triangles["corners"][self._moving] + offsets
        self._triangles[fixed:count] = actors
        self._canvas.count = count

    def _place_camera(self, tick: int) -> None:
        """Put the camera behind the player, but not in a wall."""
        body = self._replay.players[tick, self._player]
        nearby = self._replay.players[max(tick - _STEADYING_TICKS, 0) : tick + _STEADYING_TICKS + 1, self._player]
        nearby = nearby[nearby["lives"] == body["lives"]]
        yaw = math.degrees(np.angle(np.exp(1j * np.radians(nearby["yaw"])).sum()))
        pitch = 8 + 0.7 * float(nearby["pitch"].mean())
        pivot: Array = body["origin"] + _PIVOT
        way = np.dot(_SHOULDER, turned(pitch, yaw))
        hit = _room(self._level, Vec3(*pivot), Vec3(*pivot + way))
        self._canvas.eye = Vec3(*pivot + way * hit)
        self._canvas.pitch = pitch
        self._canvas.yaw = yaw

    def _write_on(self, image: Image.Image, tick: int) -> None:
        """Write the kills so far at the top left, and the latest of them at the top right."""
        now = self._replay.time_of(tick)
        past = [row for row in self._deaths if row.ms <= now]
        kills = Counter(row.player for row in past if row.event == "kill")
        colours = dict(zip(self._labels, self._actors.colours, strict=True))
        leaders = sorted(self._labels, key=lambda label: -kills[label])[:_MOST_LINES]
        scores = [(f"{kills[label]}  {label:.24}", colours[label]) for label in leaders]
        if self._replay.teams.size:
            scores.insert(0, ("red {}, blue {}".format(*self._replay.teams["score"][tick]), "white"))
        feed = [
            (
                f"{row.target:.24} died: {row.weapon}"
                if row.event == "suicide"
                else f"{row.player:.24} killed {row.target:.24} with the {row.weapon or 'unknown'}",
                colours.get(row.player, "white"),
            )
            for row in past[-_MOST_LINES:]
            if now - row.ms < _FEED_MS
        ]
        pen = ImageDraw.Draw(image, "RGBA")
        spacing = max(image.height // 17, 11)
        for lines, x, anchor in ((scores, spacing // 2, "la"), (feed, image.width - spacing // 2, "ra")):
            for number, (text, colour) in enumerate(lines):
                place = x, spacing * number + spacing // 2
                line = " ".join(text.splitlines())
                left, _, right, _ = pen.textbbox(place, line, self._font, anchor)
                pen.rectangle((left - 3, place[1], right + 3, place[1] + spacing - 1), _SHADE)
                pen.text(place, line, colour, self._font, anchor)


@kernel
def _room(level: Level, start: Vec3, end: Vec3) -> float:
    return cast_brushes(level.geometry, WORLD_ROOT, start, end, _CAMERA_SIZE, SOLID).fraction
