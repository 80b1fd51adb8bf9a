"""What the engine needs of a session. Methods named `on_...` are requests that a page may make."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, cast

from neurofrag.arena import Arena
from neurofrag.arena.assembly import PAD, TELEPORTER
from neurofrag.arena.modes import BLUE, RED
from neurofrag.compiled import as_array
from neurofrag.game.level import Level
from neurofrag.game.rules import Game
from neurofrag.recordings.replay import team_states
from neurofrag.sim.world import Cause, World
from neurofrag.studio.camera import chase_room
from neurofrag.studio.frames import FrameBuilder
from neurofrag.studio.map_assets import key_of
from neurofrag.studio.protocol import (
    Camera,
    Charts,
    Detail,
    Frame,
    Handling,
    ItemRow,
    Overview,
    Own,
    PadRow,
    PointRow,
    Scoreboard,
    SessionInfo,
)
from neurofrag.studio.viewer import Viewer

ARENA_OVERVIEW = Overview(yaw=65, pitch=55)
FIELD_OVERVIEW = Overview(yaw=115, pitch=42)  # of NERO's open field


class Session(ABC):
    """One thing that the studio runs and its pages watch, such as a match, a replay or a team in training."""

    kind: str  # the page opens the tab of this name, if it has one
    title: str
    camera: Camera = "automatic"  # the one that the page starts with
    overview = ARENA_OVERVIEW
    scoreboard: Scoreboard = "scores"
    speed = 1.0
    changed = False  # what `describe` returns has changed, other than by a request
    real_time = False  # it cannot be paused or sped up
    is_locked = False  # it cannot be replaced
    is_still = False  # there is nothing to advance
    can_look_back = True  # over its recent frames; otherwise it has a timeline of its own, or none
    is_quick_to_inspect = False  # so that every player's details can be kept with each frame

    def __init__(self, arena: Arena, game: Game, level: Level) -> None:
        self.arena = arena
        self.game = game
        self.level = level
        self.frame_builder = FrameBuilder(level)
        self.id = secrets.token_hex(8)
        self.tick_ms = game.rules.tick_ms

    @property
    @abstractmethod
    def names(self) -> list[str]:
        """The name of the player in each slot."""

    @abstractmethod
    def advance(self, ticks: int) -> None:
        """Play this many ticks."""

    @abstractmethod
    def frame(self) -> Frame:
        """Return the present moment, with the events since the last frame."""

    def cost_of_leaving(self) -> str:
        """Return what would end if another session were opened, or nothing."""
        return ""

    def describe(self) -> SessionInfo:
        """Return what the page needs in order to make sense of the frames."""
        weapons = {number: name for name, number in self.game.weapons.items()}
        causes = {cause.value: cause.name.lower() for cause in Cause}
        return SessionInfo(
            id=self.id,
            kind=self.kind,
            title=self.title,
            names=self.names,
            mode=self.arena.mode,
            real_time=self.real_time,
            camera=self.camera,
            overview=self.overview,
            scoreboard=self.scoreboard,
            map={"name": self.arena.name, "digest": key_of(self.arena)},
            spawns=[PointRow(*spawn.origin) for spawn in self.arena.spawns],
            items=_item_rows(self.level, self.game),
            pads=_pad_rows(self.level),
            weapons=weapons | causes,
            eye_height=self.level.rules.physics.eye,
            handling=_handling(self.level),
            notes=[],
        )

    def own(self, viewer: Viewer, frame: Frame) -> Own:
        """Return what goes with a frame to this page alone."""
        players = frame["players"]
        chased = [slot for slot in {viewer.selected, frame["followed"]} if 0 <= slot < len(players)]
        return Own(room={slot: chase_room(self.level, players[slot]) for slot in chased})

    def inspect(self, player: int) -> Detail:
        """Return what the inspector shows of a player."""
        return Detail(facts={})

    def charts(self) -> Charts:
        """Return the status line and the charts."""
        return Charts()

    def seek(self, place: float) -> None:  # noqa: B027
        """Go to a place on its own timeline, from 0 to 1."""

    def set_paused(self, paused: bool) -> None:  # noqa: B027
        """Note that the user has paused it, or let it go on."""

    def set_present(self, identities: set[str]) -> None:  # noqa: B027
        """Note which pages are open. This is called whenever one opens or closes."""

    def every_second(self) -> None:  # noqa: B027
        """Do any periodic work. This is called once in each real second, even during a pause."""

    def leave(self) -> None:  # noqa: B027
        """Save or stop what needs it, because another session is replacing this one or the studio is closing."""


class LiveSession(Session):
    """A session that is being simulated now, and so has a World."""

    @property
    @abstractmethod
    def world(self) -> World:
        """The world that is shown."""

    def gather_events(self) -> None:
        """Keep the last tick's events for the next frame."""
        self.frame_builder.add_events(as_array(self.world.events)[: self.world.event_count])

    def frame(self) -> Frame:
        scene = self.world.scene
        return self.frame_builder.build(
            scene.time,
            as_array(scene.players)[: scene.player_count],
            as_array(scene.missiles)[: scene.missile_count],
            as_array(scene.item_there)[: len(self.level.items)],
            as_array(scene.movers.movers)[: len(self.level.mover_specs)],
            team_states(scene, self.arena.mode),
        )


def shown_teams(teams: Iterable[int]) -> list[int]:
    """Return the teams of a team mode as the page numbers them, which is as NERO does."""
    return [{BLUE: 1, RED: 2}.get(team, 0) for team in teams]


def _handling(level: Level) -> Handling:
    physics = level.rules.physics
    numbers: Any = {key: getattr(physics, key) for key in Handling.__annotations__ if hasattr(physics, key)}
    guns = {number: (gun.refire_ms, 0 if gun.speed else gun.reach) for number, gun in enumerate(level.rules.weapons)}
    box = {"mins": PointRow(*physics.mins), "maxs": PointRow(*physics.maxs)}
    return cast(Handling, numbers | box | {"tick_ms": level.rules.tick_ms, "gravity": level.gravity, "guns": guns})


def _item_rows(level: Level, game: Game) -> list[ItemRow]:
    names = game.item_names
    rows = []
    for item in level.items:
        x, y, z = item.origin
        rows.append(ItemRow(x, y, z, item.kind.gives, item.kind.which, item.kind.amount, names.get(item.number, "")))
    return rows


def _pad_rows(level: Level) -> list[PadRow]:
    rows = []
    for trigger in level.triggers:
        if trigger.kind in (PAD, TELEPORTER):
            middle = (trigger.mins + trigger.maxs) * 0.5
            rows.append(PadRow(middle.x, middle.y, trigger.mins.z, is_teleporter=trigger.kind == TELEPORTER))
    return rows
