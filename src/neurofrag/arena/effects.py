"""What a spawn point or a trigger does by way of the entities that it targets."""

import itertools
from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import NamedTuple

from neurofrag.arena.entities import Entity

_MAX_TARGETS = 256  # that one entity may reach; relays may form a loop
_MAX_DELAY_SECONDS = 600

Targets = Callable[[Entity], list[Entity]]


class Action(IntEnum):
    GIVE = 0  # an item to the player
    SHOW = 1  # an item that was hidden
    KILL = 2  # the player


class Effect(NamedTuple):
    """One thing that happens to a player who appears at a spawn point, or who fires a trigger."""

    spawn: int  # or -1
    trigger: int  # or -1
    action: Action
    item: Entity | None


def reached_by(entity: Entity, targets: Targets) -> Iterator[tuple[Entity, float]]:
    """Yield each entity that this one fires, also through relays and delays, with the delay in ms."""
    pending = [(target, 0.0) for target in targets(entity)[:_MAX_TARGETS]]
    for target, delay in itertools.islice(pending, _MAX_TARGETS):  # it grows
        if target.classname in ("target_relay", "trigger_relay", "target_delay"):
            seconds = target.number("delay", target.number("wait", 1)) if target.classname == "target_delay" else 0
            later = delay + 1000 * min(max(seconds, 0), _MAX_DELAY_SECONDS)
            pending += [(onward, later) for onward in targets(target)[:_MAX_TARGETS]]
        else:
            yield target, delay


def effects_of(entity: Entity, targets: Targets, spawn: int = -1, trigger: int = -1) -> list[Effect]:
    """Return the effects of a spawn point or a trigger. A delayed gift comes at once, and a delayed kill never."""
    effects = []
    for target, delay in reached_by(entity, targets):
        if target.classname == "target_give":
            effects += [
                Effect(spawn, trigger, Action.GIVE, item) for item in targets(target)[:_MAX_TARGETS] if item.is_item
            ]
        elif target.classname == "target_kill" and not delay:
            effects.append(Effect(spawn, trigger, Action.KILL, None))
        elif target.is_item:
            effects.append(Effect(spawn, trigger, Action.SHOW, target))
    return effects[:_MAX_TARGETS]
