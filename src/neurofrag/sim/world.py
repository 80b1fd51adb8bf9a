"""The World: everything that changes in a match. It holds no pointers, so its bytes are a saved game."""

from enum import IntEnum
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS, MAX_TRIGGERS
from neurofrag.arena.movers import MAX_MOVERS
from neurofrag.compiled import Rng, Struct, Table, Vec3, kernel
from neurofrag.game.command import Command
from neurofrag.game.scene import MAX_PLAYERS, Scene

NOBODY = -1


class Cause(IntEnum):
    """Of damage, when it is not a weapon."""

    FALLING = 16
    LAVA = 17
    SLIME = 18
    DROWNING = 19
    VOID = 20
    TELEFRAG = 21
    CRUSHING = 22


class EventKind(IntEnum):
    KILL = 1  # `actor` killed `target`; `what` is a weapon or a Cause
    SHOT = 2  # `actor` fired weapon `what`; a bullet flew to `end`
    EXPLOSION = 3  # of a missile of weapon `what`
    PICKUP = 4  # `actor` took an item of kind `what`
    TAG = 5  # `actor` judged `target`; `what` is 1 for human and 0 for bot


class Event(Struct):
    time: int
    kind: int
    actor: int
    target: int
    what: int
    origin: Vec3
    end: Vec3


class Tally(Struct):
    kills: int
    deaths: int  # suicides included
    suicides: int  # deaths that nobody else caused
    damage_dealt: int
    damage_taken: int
    shots: int
    hits: int  # shots that hurt someone else
    pickups: int


class Life(Struct):
    """What only the server knows of a player."""

    previous_origin: Vec3  # at the start of the tick, which is where shots look for it
    died_at: int
    protected_until: int
    breath_until: int
    drowning_damage: int
    scalded_until: int
    decay_ms: int
    pusher: int  # who last hurt it, and gets the kill if the map finishes it soon
    pushed_at: int


class MoverState(Struct):
    """The state of a team of movers."""

    progress_ms: int  # from rest
    direction: int  # 1 away from rest, -1 back, 0 still
    use_at: int  # when it is set off, or 0
    return_at: int


class World(Struct):
    scene: Scene
    rng: Rng
    event_count: int  # in the last tick
    commands: Annotated[Table[Command], MAX_PLAYERS]  # for the next step
    lives: Annotated[Table[Life], MAX_PLAYERS]
    tallies: Annotated[Table[Tally], MAX_PLAYERS]
    telefrags: Annotated[Table[int], MAX_PLAYERS]  # among its kills
    item_due: Annotated[Table[int], MAX_ITEMS]  # when each comes back
    trigger_due: Annotated[Table[int], MAX_TRIGGERS]  # when each can next fire
    mover_states: Annotated[Table[MoverState], MAX_MOVERS]
    events: Annotated[Table[Event], 512]


@kernel
def begin_tick(world: World, ms: int) -> None:
    world.scene.time += ms
    world.event_count = 0


@kernel
def log(world: World, kind: int, actor: int, target: int, what: int, origin: Vec3, end: Vec3) -> None:
    if world.event_count < len(world.events):
        event = world.events[world.event_count]
        event.time = world.scene.time
        event.kind = kind
        event.actor = actor
        event.target = target
        event.what = what
        event.origin = origin
        event.end = end
        world.event_count += 1
