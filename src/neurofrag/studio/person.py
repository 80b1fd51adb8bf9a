"""A person in a match: the keys that their page sends, what their HUD shows, and the trace that they leave."""

from dataclasses import replace

from pydantic import Field

from neurofrag.arena.casting import NOTHING
from neurofrag.bots import Bot
from neurofrag.bots.controllers.external.person import give_command
from neurofrag.bots.navigation.trace_files import TraceSet, cut_traces
from neurofrag.game.command import FULL_MOVE, Command, aim
from neurofrag.game.limits import Limits
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.scene import JUMP_HELD, JUST_SPAWNED, KNOCKED_BACK, WAIST_DEEP
from neurofrag.matches.match import Match
from neurofrag.schemas import Schema
from neurofrag.studio.protocol import NOBODY, Hud, Motion, PointRow

# A person brings their own reaction time and tremor. The other limits decide what the page may be told.
_PERSON = Bot("person", "person", limits=Limits(reaction_ms=0, turn_rate=1e6, aim_noise=0, aim_noise_share=0))
_MAX_SAMPLES = 100_000
_TURN_TOLERANCE = 1  # in degrees; a greater difference from the commanded yaw is the game's doing


def bot_for_person(name: str) -> Bot:
    """Return the bot that holds a person's slot in a match, and passes their commands on."""
    return replace(_PERSON, name=name)


class Keys(Schema):
    """What a person is pressing, and where they are looking."""

    forward: int = Field(0, ge=-1, le=1)
    right: int = Field(0, ge=-1, le=1)
    up: int = Field(0, ge=-1, le=1)
    fire: bool = False
    human: bool = False  # the judging gun's verdict
    weapon: int = Field(0, ge=0, lt=WEAPON_SLOTS)  # 0 keeps the present one
    pitch: float = Field(0, ge=-90, le=90)
    yaw: float = Field(0, ge=-360, le=360)
    turned: int = -1  # how many of the game's own turns, on spawning or teleporting, the page has taken over
    stamp: float = 0  # the page's clock, in milliseconds


class Person:
    """Someone who plays from a page."""

    def __init__(self, name: str, team: str = "red") -> None:
        self.name = name
        self.team = team  # that they ask for, in a team mode
        self.slot = NOBODY
        self.keys = Keys()
        self._tapped: Keys | None = None  # a click or a jump may be over before the next tick
        self._ticks_held = 0  # for which the latest keys have been used
        self._stamp = 0.0
        self._turned = 0
        self._lives = -1
        self._commanded_yaw = 0.0
        self._samples: list[tuple[float, float, float, bool, bool]] = []

    def press(self, keys: Keys) -> None:
        """Take the latest keys from the page."""
        self.keys = keys
        self._ticks_held = 0
        if keys.fire or keys.up > 0:
            self._tapped = keys

    def before_tick(self, match: Match, respawns_at_once: bool = False) -> None:
        """Turn the keys into the command for the next tick."""
        body = match.world.scene.players[self.slot]
        keys = self.keys
        tapped = self._tapped or keys
        command = Command(fire=keys.fire or tapped.fire, human=tapped.human, weapon=keys.weapon or body.weapon)
        command.fire |= respawns_at_once and not body.alive
        command.forward = FULL_MOVE * keys.forward
        command.right = FULL_MOVE * keys.right
        command.up = FULL_MOVE * (keys.up or max(tapped.up, 0))
        angles = keys if keys.turned == self._turned else body  # the page may not yet know that the game turned it
        self._commanded_yaw = angles.yaw
        aim(command, angles.pitch, angles.yaw)
        give_command(match.slots[self.slot].controller, command)
        self._tapped = None
        self._stamp = keys.stamp + self._ticks_held * match.level.rules.tick_ms
        self._ticks_held += 1

    def after_tick(self, match: Match) -> None:
        """Note whether the game turned the player, and add to their trace."""
        body = match.world.scene.players[self.slot]
        turn = (body.yaw - self._commanded_yaw + 180) % 360 - 180
        if body.alive and (body.lives != self._lives or abs(turn) > _TURN_TOLERANCE):
            self._turned += 1
            self._lives = body.lives
        if len(self._samples) < _MAX_SAMPLES:
            alone = body.alive and not match.slots[self.slot].own_view.percept.player_count
            x, y, z = body.origin
            self._samples.append((x, y, z, body.ground != NOTHING, alone))

    def hud(self, match: Match) -> Hud:
        """Return what the person is told about their own player."""
        body = match.world.scene.players[self.slot]
        percept = match.slots[self.slot].own_view.percept
        return Hud(
            slot=self.slot,
            health=body.health,
            armor=body.armor,
            weapon=body.weapon,
            alive=body.alive,
            hits=body.hits,
            is_ready=not (body.switching or body.flags & JUST_SPAWNED) and body.ammo[body.weapon] != 0,
            motion=Motion(
                stamp=self._stamp,
                time=match.world.scene.time,
                origin=PointRow(*(round(part, 2) for part in body.origin)),
                velocity=PointRow(*(round(part, 1) for part in body.velocity)),
                is_jump_held=bool(body.flags & JUMP_HELD),
                is_free=body.water_level >= WAIST_DEEP or bool(body.flags & KNOCKED_BACK),
            ),
            yaw=body.yaw,
            eye_height=body.eye,
            ammo={weapon: body.ammo[weapon] for weapon in range(WEAPON_SLOTS) if body.weapons >> weapon & 1},
            sees=[percept.players[index].id for index in range(percept.player_count)],
            turned=self._turned,
        )

    def save_traces(self, map_name: str) -> None:
        """Save the stretches of their path that had no opponent in view."""
        if traces := list(cut_traces(self._samples)):
            TraceSet(map=map_name, source="played in the studio", traces=traces).save()
        self._samples = []
