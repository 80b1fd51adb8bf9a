"""The World: everything that changes in a match. It holds no pointers, so its bytes are a saved game."""

from enum import IntEnum
from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS, MAX_TRIGGERS
from neurofrag.arena.movers import MAX_MOVERS
from neurofrag.compiled import Rng, Struct, Table, Vec3, kernel
from neurofrag.game.command import Command
from neurofrag.game.scene import MAX_PLAYERS, Scene

NOBODY = -1  # in place of a player's index


class Cause(IntEnum):
    """What did some damage, when it was not a weapon. The numbers follow on from the weapons'."""

    FALLING = 16
    LAVA = 17
    SLIME = 18
    DROWNING = 19
    VOID = 20
    TELEFRAG = 21
    CRUSHING = 22
    SUICIDE = 23  # it gave up


class EventKind(IntEnum):
    """The kinds of Event, and what an event's fields mean for each."""

    KILL = 1  # `actor` killed `target`; `what` is a weapon or a Cause
    SHOT = 2  # `actor` fired weapon `what`; a bullet flew to `end`
    EXPLOSION = 3  # of a missile of weapon `what`
    PICKUP = 4  # `actor` took an item of kind `what`
    TAG = 5  # `actor` judged `target`; `what` is 1 for human and 0 for bot
    FLAG = 6  # `actor`, or nobody, did the FlagEvent `what`; `target` is a team
    HIT = 7  # a shot of `actor`'s weapon `what` hurt someone else


class FlagEvent(IntEnum):
    """What happened to the flag of an event's team. All but the last are numbered as in a server's log."""

    TAKEN = 0
    CAPTURED = 1
    RETURNED = 2
    CARRIER_KILLED = 3  # here the team is the carrier's
    DROPPED = 4


class Event(Struct):
    """Something that happened in the last tick, for recordings, scores and displays."""

    time: int
    kind: int
    actor: int
    target: int
    what: int
    origin: Vec3
    end: Vec3


class Tally(Struct):
    """One player's totals over a match."""

    kills: int
    deaths: int  # suicides included
    suicides: int  # deaths that nobody else caused
    damage_dealt: int
    damage_taken: int
    shots: int
    hits: int  # shots that hurt someone else
    pickups: int


class FlagTally(Struct):
    """One player's further totals in capture the flag."""

    captures: int
    takings: int  # of the other team's flag, from its stand or from the floor
    returns: int
    carrier_kills: int


class Deeds(Struct):
    """When a player last did each thing that a later bonus depends on, or 0."""

    returned_at: int
    killed_carrier_at: int
    hurt_carrier_at: int


class Throw(Struct):
    """The flight of a dropped flag."""

    velocity: Vec3
    has_landed: bool
    returns_at: int


class Life(Struct):
    """What only the server knows about a player's present life."""

    previous_origin: Vec3  # its origin at the start of the tick, which is where bullets look for it
    died_at: int
    protected_until: int  # weapons do not hurt it before this time
    breath_until: int  # under water, it next takes drowning damage after this time
    drowning_damage: int
    pain_until: int  # after any damage, lava and slime do not hurt it before this time
    decay_ms: int  # the time since its health and armor last decayed
    pusher: int  # who last knocked it back, and gets the kill if it then falls or burns; or NOBODY
    pushed_at: int


class MoverState(Struct):
    """The motion of a group of movers that move as one. It is kept at the index of the group's leader."""

    progress_ms: int  # how far it has travelled from rest
    direction: int  # 1 away from rest, -1 back, 0 still
    use_at: int  # when it will be activated, or 0
    return_at: int  # when it will start back, if it is waiting at its far end


class World(Struct):
    """The whole state of a match."""

    scene: Scene
    rng: Rng
    event_count: int  # how many of `events` the last tick filled
    commands: Annotated[Table[Command], MAX_PLAYERS]  # what each player will do in the next tick
    lives: Annotated[Table[Life], MAX_PLAYERS]
    tallies: Annotated[Table[Tally], MAX_PLAYERS]
    telefrags: Annotated[Table[int], MAX_PLAYERS]  # how many of each player's kills were telefrags
    flag_tallies: Annotated[Table[FlagTally], MAX_PLAYERS]
    deeds: Annotated[Table[Deeds], MAX_PLAYERS]
    throws: Annotated[Table[Throw], 3]  # by the flag's team
    item_due: Annotated[Table[int], MAX_ITEMS]  # when each item respawns
    trigger_due: Annotated[Table[int], MAX_TRIGGERS]  # when each trigger can next fire
    mover_states: Annotated[Table[MoverState], MAX_MOVERS]
    events: Annotated[Table[Event], 512]


@kernel
def begin_tick(world: World, ms: int) -> None:
    """Advance the clock by `ms`, and forget the last tick's events."""
    world.scene.time += ms
    world.event_count = 0


@kernel
def first_turn(world: World, tick_ms: int) -> int:
    """Return the number that, modulo the count of players, says who goes first in this tick. They take turns at it."""
    return world.scene.time // tick_ms


@kernel
def log(world: World, kind: int, actor: int, target: int, what: int, origin: Vec3, end: Vec3) -> None:
    """Record an event of this tick, unless the table of events is full."""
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


@kernel
def count_hit(world: World, shooter: int, weapon: int, place: Vec3) -> None:
    """Note that a shot hurt someone else."""
    world.tallies[shooter].hits += 1
    log(world, EventKind.HIT, shooter, NOBODY, weapon, place, place)
