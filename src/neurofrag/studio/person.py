"""A person in a slot: the keys that their page sends, what their HUD shows, and the trace that they leave."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from neurofrag.arena.casting import NOTHING
from neurofrag.bots import Bot
from neurofrag.bots.controllers.external.person import give_command
from neurofrag.bots.navigation.trace_files import TraceSet, cut_traces
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.limits import Limits
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.matches.match import Match
from neurofrag.schemas import Schema

# A person brings their own reaction time and tremor. The other limits decide what the page may be told.
_BODY = Bot("person", "person", limits=Limits(reaction_ms=0, turn_rate=1e6, aim_noise=0, aim_noise_share=0))
_MAX_SAMPLES = 100_000


def body_for(name: str) -> Bot:
    return replace(_BODY, name=name)


class Keys(Schema):
    forward: int = Field(0, ge=-1, le=1)
    right: int = Field(0, ge=-1, le=1)
    up: int = Field(0, ge=-1, le=1)
    fire: bool = False
    human: bool = False
    weapon: int = Field(0, ge=0, lt=WEAPON_SLOTS)
    pitch: float = Field(0, ge=-90, le=90)
    yaw: float = Field(0, ge=-360, le=360)
    turned: int = -1  # how many of the game's own turns, on spawning or teleporting, the page has taken over


class Person:
    def __init__(self, name: str, slot: int) -> None:
        self.name, self.slot, self.keys = name, slot, Keys()
        self._tapped: Keys | None = None  # a click may be over before the next tick
        self._turned = 0
        self._lives = -1
        self._yaw = 0.0
        self._samples: list[tuple[float, float, float, bool, bool]] = []

    def press(self, keys: Keys) -> None:
        self.keys = keys
        self._tapped = keys if keys.fire or keys.up > 0 else self._tapped

    def before_tick(self, match: Match) -> None:
        body = match.world.scene.players[self.slot]
        keys = self.keys
        tapped = self._tapped or self.keys
        command = Command(fire=keys.fire or tapped.fire, human=tapped.human, weapon=keys.weapon or body.weapon)
        command.forward = FULL_MOVE * keys.forward
        command.right = FULL_MOVE * keys.right
        command.up = FULL_MOVE * (keys.up or max(tapped.up, 0))
        pitch, self._yaw = (keys.pitch, keys.yaw) if keys.turned == self._turned else (body.pitch, body.yaw)
        aim(command, pitch, self._yaw)
        give_command(match.slots[self.slot].controller, command)
        self._tapped = None

    def after_tick(self, match: Match) -> None:
        body = match.world.scene.players[self.slot]
        if body.alive and (body.lives != self._lives or abs((body.yaw - self._yaw + 180) % 360 - 180) > 1):
            self._turned = self._turned + 1
            self._lives = body.lives
        if len(self._samples) < _MAX_SAMPLES:
            alone = body.alive and not match.slots[self.slot].own_view.percept.player_count
            x, y, z = body.origin
            self._samples.append((x, y, z, body.ground != NOTHING, alone))

    def hud(self, match: Match) -> dict[str, Any]:
        body = match.world.scene.players[self.slot]
        ammo = {weapon: body.ammo[weapon] for weapon in range(WEAPON_SLOTS) if body.weapons >> weapon & 1}
        facts = {key: getattr(body, key) for key in ("health", "armor", "weapon", "alive", "hits", "yaw", "eye")}
        percept = match.slots[self.slot].own_view.percept
        sees = [percept.players[index].id for index in range(percept.player_count)]
        return facts | {"slot": self.slot, "sees": sees, "ammo": ammo, "turned": self._turned}

    def save_traces(self, map_name: str) -> None:
        if traces := list(cut_traces(self._samples)):
            TraceSet(map=map_name, source="played in the studio", traces=traces).save()
        self._samples = []
