"""What moves in one tick of a replay, as figures."""

import numpy as np
from PIL.ImageColor import getrgb

from neurofrag.arena.modes import TEAM_NAMES
from neurofrag.compiled import Array, as_array
from neurofrag.display.palette import ITEM_COLOURS, PLAYER_COLOURS, TEAM_COLOURS, weapon_colour
from neurofrag.game.level import Level
from neurofrag.game.rules import Gives
from neurofrag.game.scene import FlagStatus
from neurofrag.matches.walls import WALL_HEIGHT
from neurofrag.recordings.replay import Replay
from neurofrag.recordings.setting import cause_names
from neurofrag.sim.world import EventKind
from neurofrag.video.figures import BALL, BOX, GEM, Colour, Figures, turned

_EFFECT_MS = 400
_BEAMS = {"railgun": (1.6, 400), "lightning": (1.3, 50)}  # width, and milliseconds
_TRACER = (0.35, 50)
_MUZZLE = (22, -7, -10)  # from where a shot starts
_LARGE_BLASTS = ("rocket", "grenade", "bfg")
_LYING_MS = 1700


def _rgb(colour: str) -> Colour:
    return [part / 255 for part in getrgb(colour)]


class Actors:
    """Builds the figures of each tick."""

    def __init__(self, replay: Replay, level: Level) -> None:
        self._replay = replay
        self._items = as_array(level.items)
        self._weapons = cause_names(replay.header)
        header = replay.header
        by_team = TEAM_COLOURS if header.mode != "ffa" else {1: TEAM_COLOURS[2], 2: TEAM_COLOURS[1]}
        teams = dict(enumerate(header.teams))
        self.colours = [
            by_team.get(teams.get(index, 0), PLAYER_COLOURS[index % len(PLAYER_COLOURS)])
            for index in range(len(header.names))
        ]

    def _gun_colour(self, weapon: int) -> Colour:
        return _rgb(weapon_colour(self._weapons.get(weapon, "")))

    def at(self, tick: int) -> Array:
        """Return the triangles of the state after a tick."""
        replay = self._replay
        now = replay.time_of(tick)
        figures = Figures()
        lately = replay.between(replay.events, now - _LYING_MS, now)
        fallen = lately["target"][lately["kind"] == EventKind.KILL]
        for index, (body, colour) in enumerate(zip(replay.players[tick], self.colours, strict=True)):
            if body["alive"] or index in fallen:
                figures.add_player(body, now / 1000, _rgb(colour), self._gun_colour(body["weapon"]))
        self._add_items(figures, tick, turned(0, now * 0.15))
        for missile in replay.between(replay.missiles, now, now):
            figures.add(BALL * 5 + missile["origin"], self._gun_colour(missile["weapon"]), 1)
            figures.add_beam(missile["origin"], missile["origin"] - missile["velocity"] * 0.06, 1.2, (1, 0.9, 0.7))
        for event in replay.between(replay.events, now - _EFFECT_MS, now):
            self._add_effect(figures, event, now - event["time"], tick)
        for wall in replay.header.walls:
            shape = BOX * (wall.length / 2, wall.thickness / 2, WALL_HEIGHT / 2)
            figures.add(shape @ turned(0, wall.yaw) + (*wall.at, WALL_HEIGHT / 2), (0.6, 0.5, 0.4))
        return figures.triangles()

    def _add_items(self, figures: Figures, tick: int, spin: Array) -> None:
        replay = self._replay
        for item, is_there in zip(self._items, replay.items[tick], strict=False):
            kind = item["kind"]
            if is_there and kind["gives"] == Gives.WEAPON:
                for half, middle in (((12, 3, 4), (-4, 0, 6)), ((9, 1.5, 1.5), (14, 0, 7)), ((2, 2, 5), (-10, 0, 0))):
                    figures.add((BOX * half + middle) @ spin + item["origin"], self._gun_colour(kind["which"]), 0.4)
            elif is_there and kind["gives"] != Gives.FLAG:
                size = 6 if kind["gives"] == Gives.AMMO else 6 + min(kind["amount"], 100) / 10
                shape = BOX if kind["gives"] == Gives.AMMO else GEM
                figures.add(shape * size @ spin + item["origin"], _rgb(ITEM_COLOURS[Gives(kind["gives"]).name]), 0.4)
        for team, flag in zip(TEAM_NAMES, replay.teams[tick] if replay.header.mode == "ctf" else (), strict=False):
            if flag["flag"] == FlagStatus.HOME or flag["carrier"] >= 0 or flag["is_flag_lying"]:
                figures.add(BOX * (1, 1, 36) + flag["flag_at"] + (0, 0, 20), (0.9, 0.9, 0.9))
                cloth = (BOX * (16, 0.5, 11) + (16, 0, 44)) @ spin
                figures.add(cloth + flag["flag_at"], _rgb(TEAM_COLOURS[team]), 0.6)

    def _add_effect(self, figures: Figures, event: np.void, age: int, tick: int) -> None:
        weapon = self._weapons.get(event["what"], "")
        colour = self._gun_colour(event["what"])
        left = 1 - age / _EFFECT_MS
        if event["kind"] == EventKind.SHOT and 0 <= event["actor"] < len(self.colours):
            width, lifetime = _BEAMS.get(weapon, _TRACER)
            shooter = self._replay.players[max(tick - age // self._replay.header.tick_ms, 0), event["actor"]]
            muzzle = event["origin"] + np.dot(_MUZZLE, turned(shooter["pitch"], shooter["yaw"]))
            if age < lifetime and (event["end"] != event["origin"]).any():
                figures.add_beam(muzzle, event["end"], width * left, colour)
                figures.add(GEM * 5 * left + event["end"], colour, 1)
            if not age:
                figures.add(GEM * 4 + muzzle, (1, 0.95, 0.7), 1)
        elif event["kind"] == EventKind.EXPLOSION:
            radius = (60 if weapon in _LARGE_BLASTS else 12) * left * min(1, 0.5 + age / 100)
            figures.add(BALL * radius + event["origin"], colour, 0.7)
        elif event["kind"] == EventKind.KILL and 0 <= event["target"] < len(self.colours):
            for way in GEM.sum(axis=1):
                figures.add(GEM * 5 * left + event["end"] + way * (8 + age / 9), _rgb(self.colours[event["target"]]), 1)
