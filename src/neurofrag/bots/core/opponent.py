"""What a bot has seen its opponent take, suffer and do in that opponent's present life."""

from typing import Annotated

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.bots.core.tracking import Track
from neurofrag.compiled import Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import ZERO
from neurofrag.game.level import NEVER, Level
from neurofrag.game.rules import Gives, ItemKind, Rules
from neurofrag.game.triggers import next_within_reach
from neurofrag.game.view import View

_SPLASH_SHARE = 0.6  # of an explosive's damage, that a hit is taken to have done
_RECOVERY = 3.0  # points of health that an unseen opponent is taken to find in a second
_LEAST_HEALTH = 5.0  # of an opponent that has outlived the estimate


class Opponent(Struct):
    """Estimates of the tracked opponent's condition."""

    id: int
    born_at: int
    health: float
    armor: float
    weapons: int  # a bit for each that it has been seen to hold
    ready_at: int  # when it can fire again
    fired_at: int
    velocity: Vec3  # as last seen
    swerve: Vec3  # the change in that since the tick before
    seen_at: int
    hits: int  # the bot's own count, whose rise tells of damage
    score: int  # and whose rise tells of a kill
    was_killed: bool  # in this tick
    taken_until: Annotated[Table[int], MAX_ITEMS]  # when each item that either player took will be back


@kernel
def stack_of(rules: Rules, health: float, armor: float) -> float:
    """Return the damage that a player can take before it dies."""
    return min(health + armor, health * 100.0 / (100 - rules.armor_percent))


@kernel
def scaled_stack(rules: Rules, health: float, armor: float) -> float:
    """Return a player's stack as a reading: -1 for none, 0 for 150 points, and 1 for 300 or more."""
    return min(stack_of(rules, health, armor) / 150.0 - 1.0, 1.0)


@kernel
def begin_opponents_life(level: Level, opponent: Opponent, now: int) -> None:
    """Take the opponent to have just spawned."""
    opponent.born_at = now
    opponent.health = level.rules.spawn_health
    opponent.armor = 0.0
    opponent.weapons = 0
    opponent.fired_at = -NEVER
    opponent.ready_at = now


@kernel
def update_opponent(level: Level, view: View, track: Track, opponent: Opponent) -> None:
    """Take in one tick's view."""
    me = view.me
    seconds = level.rules.tick_ms / 1000.0
    opponent.was_killed = me.score > opponent.score
    if me.hits > opponent.hits:
        _suffer(level, opponent, me.weapon, me.hits - opponent.hits)
    if opponent.was_killed or (track.visible and opponent.seen_at and track.enemy.id != opponent.id):
        begin_opponents_life(level, opponent, view.time)
    opponent.hits = me.hits
    opponent.score = me.score
    if track.visible:
        _watch(level, view, track, opponent)
    elif opponent.health < level.rules.max_health:
        opponent.health += _RECOVERY * seconds
    if opponent.health > level.rules.max_health:
        opponent.health -= seconds
    _note_items(level, view, track, opponent)


@kernel
def _suffer(level: Level, opponent: Opponent, weapon: int, hits: int) -> None:
    gun = level.rules.weapons[weapon]
    points = hits * gun.damage * (_SPLASH_SHARE if gun.splash_radius > 50.0 else 1.0)
    absorbed = min(opponent.armor, points * level.rules.armor_percent / 100.0)
    opponent.armor -= absorbed
    opponent.health = max(opponent.health - points + absorbed, _LEAST_HEALTH)


@kernel
def _watch(level: Level, view: View, track: Track, opponent: Opponent) -> None:
    enemy = track.enemy
    is_unbroken = track.seen_at - opponent.seen_at <= level.rules.tick_ms
    opponent.swerve = enemy.velocity - opponent.velocity if is_unbroken else ZERO
    opponent.id = enemy.id
    opponent.velocity = enemy.velocity
    opponent.seen_at = track.seen_at
    if track.seen_at > opponent.born_at:  # a victim stays in sight for a reaction time
        opponent.weapons |= 1 << enemy.weapon
    if enemy.fired:
        opponent.fired_at = view.time
        opponent.ready_at = track.seen_at + level.rules.weapons[enemy.weapon].refire_ms


@kernel
def _note_items(level: Level, view: View, track: Track, opponent: Opponent) -> None:
    """Credit the opponent with the health and armor that it is seen to touch, or that has gone unaccountably."""
    percept = view.percept
    _note_touches(level, view.time, view.me.origin, False, opponent)
    if track.visible:
        _note_touches(level, view.time, track.enemy.origin, True, opponent)
    for seen in range(percept.item_count):
        index = percept.items[seen].index
        item = level.items[index]
        if percept.items[seen].there:
            if opponent.taken_until[index] - item.kind.respawn_ms < percept.time:
                opponent.taken_until[index] = 0
        elif item.kind.gives <= Gives.ARMOR and opponent.taken_until[index] <= percept.time and not item.hidden:
            _credit(opponent, index, item.kind, view.time)


@kernel
def _note_touches(level: Level, now: int, origin: Vec3, is_opponent: bool, opponent: Opponent) -> None:
    """Note the health and armor that a player at `origin` takes."""
    index = next_within_reach(level, origin, 0)
    while index >= 0:
        kind = level.items[index].kind
        if kind.gives <= Gives.ARMOR and opponent.taken_until[index] <= now:
            opponent.taken_until[index] = now + kind.respawn_ms
            if is_opponent:
                _credit(opponent, index, kind, now)
        index = next_within_reach(level, origin, index + 1)


@kernel
def _credit(opponent: Opponent, index: int, kind: ItemKind, now: int) -> None:
    opponent.taken_until[index] = now + kind.respawn_ms
    if kind.gives == Gives.ARMOR:
        opponent.armor = max(opponent.armor, min(opponent.armor + kind.amount, kind.cap))
    else:
        opponent.health = max(opponent.health, min(opponent.health + kind.amount, kind.cap))
