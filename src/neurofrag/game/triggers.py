"""What touching things does to a player's motion: jump pads and teleporters."""

from typing import Any

from neurofrag.arena.assembly import PAD, TELEPORTER, Trigger
from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import TRIGGER
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.lanes import LANES, bits_of, lowest_bit
from neurofrag.compiled.vectors import overlap, wrap
from neurofrag.game.collision import body_box
from neurofrag.game.level import Level, item_offsets
from neurofrag.game.rules import Powerup
from neurofrag.game.scene import KNOCKED_BACK, Player, has_powerup

_TELEPORT_MS = 160  # how long a player slides without friction after a teleport


@kernel
def touches(level: Level, player: Player, trigger: Trigger) -> bool:
    """Return whether a player's box overlaps a trigger's volume, and the trigger answers its team."""
    centre, half = body_box(level, player)
    centre += player.origin
    if not overlap(centre - half, centre + half, trigger.mins, trigger.maxs):
        return False
    if trigger.team and trigger.team != player.team:
        return False
    return cast_brushes(level.geometry, trigger.root, centre, centre, half, TRIGGER).stuck


@kernel
def touch_triggers(level: Level, player: Player, time: int) -> int:
    """Apply the jump pads and teleporters that the player is in. Return a bit for each kind of trigger touched."""
    kinds = 0
    for index in range(len(level.triggers)):
        trigger = level.triggers[index]
        if not touches(level, player, trigger):
            continue
        kinds |= 1 << trigger.kind
        if trigger.kind == PAD and not has_powerup(player, Powerup.FLIGHT, time):
            player.velocity = trigger.velocity
        elif trigger.kind == TELEPORTER:
            player.origin = trigger.destination.origin
            player.velocity = trigger.velocity
            player.pitch = 0.0
            player.yaw = wrap(trigger.destination.yaw)
            player.flags |= KNOCKED_BACK
            player.timer_ms = _TELEPORT_MS
    return kinds


@kernel
def _reaches(x: Any, y: Any, z: Any) -> Any:
    """Return whether a player touches an item, or each of eight, at this offset. The game's test is lopsided too."""
    return (x >= -44.0) & (x <= 50.0) & (abs(y) <= 36.0) & (abs(z) <= 36.0)


@kernel
def within_reach(origin: Vec3, item: Vec3) -> bool:
    """Return whether a player at `origin` touches an item."""
    offset = item - origin
    return _reaches(offset.x, offset.y, offset.z)  # type: ignore[no-any-return]


@kernel
def next_within_reach(level: Level, origin: Vec3, first: int) -> int:
    """Return the index of the level's next item, from `first` on, that a player at `origin` touches, or -1."""
    for start in range(first, len(level.items), LANES):
        x, y, z = item_offsets(level, start, origin)
        touched = bits_of(_reaches(x, y, z))
        if touched:
            index = start + lowest_bit(touched)
            return index if index < len(level.items) else -1
    return -1
