"""What touching things does to a player's motion: jump pads and teleporters."""

from neurofrag.arena.assembly import PAD, TELEPORTER, Trigger
from neurofrag.arena.casting import cast_brushes
from neurofrag.arena.geometry import TRIGGER
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.vectors import overlap, wrap
from neurofrag.game.collision import body_box
from neurofrag.game.level import Level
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
def within_reach(origin: Vec3, item: Vec3) -> bool:
    """Return whether a player at `origin` touches an item. The game's own test is lopsided in x too."""
    apart = origin - item
    return -50.0 <= apart.x <= 44.0 and abs(apart.y) <= 36.0 and abs(apart.z) <= 36.0
