"""Filling a View from a Scene, within a player's limits. The simulator and the network client both use this.

The field of view is a cone: `gaze` is its axis, and `min_cosine` the cosine of half its angle.
"""

from typing import Annotated, Any

from neurofrag.arena.assembly import MAX_ITEMS
from neurofrag.arena.casting import MISS, NOTHING, blocker
from neurofrag.arena.geometry import SOLID
from neurofrag.compiled import Struct, Table, Vec3, clear, inlined_kernel, kernel, shared_kernel
from neurofrag.compiled.bits import set_bits
from neurofrag.compiled.lanes import LANES, bits_of
from neurofrag.compiled.vectors import UP, ZERO, flat, length, truncated, yaw_of
from neurofrag.game.collision import cast_movers
from neurofrag.game.hearing import AudibleShots, ShotClusters, add_shot, hear
from neurofrag.game.level import Level, item_offsets
from neurofrag.game.limits import MAX_REACTION_MS, LimitParams
from neurofrag.game.rules import POWERUP_SLOTS, GameType, Gives, Powerup
from neurofrag.game.scene import (
    CROUCHED,
    MAX_PLAYERS,
    Player,
    Scene,
    TeamState,
    eye_of,
    facing_of,
    has_powerup,
    is_loaded,
)
from neurofrag.game.teams import are_mates, carries_flag, rival_of
from neurofrag.game.view import MAX_ITEMS_SEEN, MAX_MATES_SEEN, MAX_MISSILES_SEEN, FlagSighting, Percept, Sighting, View

_CHEST = 8.0  # the chest's height above a player's origin
_DROP_RANGE = 730.0  # dropped weapons are noticed within this distance
_DROP_PERIOD_MS = 200  # and are looked for this often
_MAX_DELAYED = MAX_REACTION_MS // 50 + 1  # enough percepts for the longest reaction time, at ticks of 50 ms


class PerceptionState(Struct):
    """What one player's perception keeps from tick to tick."""

    limits: LimitParams
    skips_objects: bool  # missiles and placed items, for a controller that would ignore them
    ticks: int
    next_item: int  # where the scan of the level's items resumes
    # An occluder is the brush that last hid a thing, or -1. It probably still does, which saves a search.
    player_occluders: Annotated[Table[int], 2 * MAX_PLAYERS]  # a chest's, then a head's
    item_occluders: Annotated[Table[int], MAX_ITEMS]
    missile_occluder: Annotated[Table[int], 1]  # missiles come in streams, so one serves for all
    audible: AudibleShots
    delayed: Annotated[Table[Percept], _MAX_DELAYED]  # a ring of percepts that wait out the reaction time


@kernel
def reset_perception(perception: PerceptionState) -> None:
    """Forget everything that has been perceived, as at the start of a match."""
    perception.ticks = 0
    perception.next_item = 0
    perception.missile_occluder[0] = -1
    for index in range(len(perception.player_occluders)):
        perception.player_occluders[index] = -1
    for index in range(len(perception.item_occluders)):
        perception.item_occluders[index] = -1
    for index in range(_MAX_DELAYED):
        _clear_percept(perception.delayed[index], 0)


@shared_kernel
def perceive(
    level: Level, scene: Scene, me: Player, perception: PerceptionState, cache: ShotClusters, view: View
) -> None:
    """Record what `me` sees, hears and feels now, and fill `view` with what it did one reaction time ago.

    Call this once a tick.
    """
    tick_ms = level.rules.tick_ms
    delay_ticks = (perception.limits.reaction_ms + tick_ms - 1) // tick_ms
    ring_size = min(delay_ticks + 1, _MAX_DELAYED)
    percept = perception.delayed[perception.ticks % ring_size]
    _clear_percept(percept, scene.time)
    if level.rules.game_type != GameType.FFA:
        _read_scoreboard(scene, me, percept, view)
    if me.alive:
        gaze = facing_of(me)
        min_cosine = perception.limits.min_cosine
        _sense_players(level, scene, me, perception, gaze, min_cosine, percept)
        if perception.audible.count:
            hear(level, scene, eye_of(me), perception.limits.hearing_resolution, perception.audible, cache, percept)
        if not perception.skips_objects:
            _see_missiles(level, scene, me, perception, gaze, min_cosine, percept)
            _see_items(level, scene, me, perception, gaze, min_cosine, percept)
        if scene.time % _DROP_PERIOD_MS < tick_ms:
            _see_drops(level, scene, me, gaze, min_cosine, percept)
        if level.rules.game_type == GameType.CTF:
            _see_flag(level, scene, me, gaze, min_cosine, scene.teams[me.team], percept.own_flag)
            _see_flag(level, scene, me, gaze, min_cosine, scene.teams[rival_of(me.team)], percept.their_flag)
        percept.hurt = me.hurt
        percept.hurt_has_bearing = me.hurt > 0 and length(flat(me.hurt_from)) > 0.01
        percept.hurt_yaw = yaw_of(me.hurt_from) if percept.hurt_has_bearing else 0.0
    perception.ticks += 1
    view.time = scene.time
    view.me = me
    view.max_turn = perception.limits.turn_rate * tick_ms / 1000.0
    oldest = perception.delayed[perception.ticks % ring_size]
    _copy_percept(oldest, view.percept)
    _copy_movers(scene, view)


@kernel
def _read_scoreboard(scene: Scene, me: Player, percept: Percept, view: View) -> None:
    """Note what every player of a team mode is told: the teams, their scores and the status of their flags."""
    own = scene.teams[me.team]
    theirs = scene.teams[rival_of(me.team)]
    percept.own_flag.status = own.flag
    percept.their_flag.status = theirs.flag
    view.lead = own.score - theirs.score
    view.team_size = 0
    for index in range(scene.player_count):
        if index == me.id:
            view.team_rank = view.team_size
        view.team_size += scene.players[index].team == me.team


@kernel
def fill_radar(scene: Scene, view: View) -> None:
    """Fill `view` with every living player, without delay and through walls, as NERO's rules allow.

    One view then serves every agent, once the caller has set its `me`.
    """
    percept = view.percept
    view.time = scene.time
    view.has_flag = scene.has_flag
    view.flag = scene.flag
    percept.player_count = 0
    for index in range(scene.player_count):
        other = scene.players[index]
        if other.alive:
            _fill_sighting(other, other.origin, _CHEST, scene.time, percept.players[percept.player_count])
            percept.player_count += 1
    _copy_movers(scene, view)


@kernel
def _copy_movers(scene: Scene, view: View) -> None:
    view.movers.count = scene.movers.count
    for index in range(scene.movers.count):
        view.movers.movers[index] = scene.movers.movers[index]


@kernel
def _clear_percept(percept: Percept, time: int) -> None:
    """Empty a percept and set its time. The tables are left as they are, since their counts become 0."""
    percept.time = time
    percept.hurt = 0
    percept.hurt_has_bearing = False
    percept.hurt_yaw = 0.0
    percept.heard = False
    percept.heard_yaw = 0.0
    percept.dropped = 0
    percept.dropped_at = ZERO
    clear(percept.own_flag)
    clear(percept.their_flag)
    percept.item_count = 0
    percept.missile_count = 0
    percept.player_count = 0
    percept.mate_count = 0


@kernel
def _copy_percept(source: Percept, target: Percept) -> None:
    """Copy a percept, but of its tables only the rows in use. The whole is several kilobytes."""
    target.time = source.time
    target.heard = source.heard
    target.heard_yaw = source.heard_yaw
    target.dropped = source.dropped
    target.dropped_at = source.dropped_at
    target.hurt = source.hurt
    target.hurt_has_bearing = source.hurt_has_bearing
    target.hurt_yaw = source.hurt_yaw
    target.item_count = source.item_count
    target.missile_count = source.missile_count
    target.player_count = source.player_count
    target.mate_count = source.mate_count
    target.own_flag = source.own_flag
    target.their_flag = source.their_flag
    for index in range(source.mate_count):
        target.mates[index] = source.mates[index]
    for index in range(source.item_count):
        target.items[index] = source.items[index]
    for index in range(source.missile_count):
        target.missiles[index] = source.missiles[index]
    for index in range(source.player_count):
        target.players[index] = source.players[index]


@kernel
def _is_in_cone(x: Any, y: Any, z: Any, gaze: Vec3, min_cosine: float) -> Any:
    """Return whether a point at this offset from the eye, or each of eight, is inside the field of view."""
    along = x * gaze.x + y * gaze.y + z * gaze.z
    # Both sides are squared, with their signs kept, to save a square root.
    return along * abs(along) >= (x * x + y * y + z * z) * (min_cosine * abs(min_cosine))


@kernel
def _in_cone(offset: Vec3, gaze: Vec3, min_cosine: float) -> bool:
    return _is_in_cone(offset.x, offset.y, offset.z, gaze, min_cosine)  # type: ignore[no-any-return]


@kernel
def _behind_mover(level: Level, scene: Scene, eye: Vec3, point: Vec3) -> bool:
    """Return whether a mover lies between the eye and a point."""
    return scene.movers.count > 0 and cast_movers(level, scene.movers, eye, point, ZERO, SOLID, MISS).fraction < 1.0


@inlined_kernel
def _in_sight(level: Level, scene: Scene, eye: Vec3, point: Vec3, occluders: Table[int], index: int) -> bool:
    """Return whether nothing lies between the eye and a point. `occluders[index]` is tried first, and updated."""
    occluders[index] = blocker(level.geometry, eye, point, occluders[index])
    return occluders[index] < 0 and not _behind_mover(level, scene, eye, point)


@kernel
def _sense_players(
    level: Level, scene: Scene, me: Player, perception: PerceptionState, gaze: Vec3, min_cosine: float, percept: Percept
) -> None:
    """Add to the percept the players in sight, and list the audible shots by opponents out of sight."""
    eye = eye_of(me)
    perception.audible.count = 0
    for index in range(scene.player_count):
        other = scene.players[index]
        if index == me.id or not other.alive or other.unseen:
            continue
        origin = truncated(other.origin)
        is_mate = are_mates(level.rules, me, other)
        noticeable = not has_powerup(other, Powerup.INVISIBILITY, scene.time) or other.fired or carries_flag(other)
        if noticeable and _in_cone(origin - eye, gaze, min_cosine):
            exposed = _exposed_height(level, scene, eye, origin, other, perception)
            if exposed and is_mate:
                if percept.mate_count < MAX_MATES_SEEN:
                    _fill_sighting(other, origin, exposed, scene.time, percept.mates[percept.mate_count])
                    percept.mate_count += 1
            elif exposed:
                _fill_sighting(other, origin, exposed, scene.time, percept.players[percept.player_count])
                percept.player_count += 1
                continue
        if other.fired and not is_mate and length(origin - eye) < perception.limits.hearing:
            add_shot(perception.audible, index, length(origin - eye))


@kernel
def _exposed_height(
    level: Level, scene: Scene, eye: Vec3, origin: Vec3, other: Player, perception: PerceptionState
) -> float:
    """Return the height above its origin of a player's chest if that is in sight, else of its head, else 0."""
    occluders = perception.player_occluders
    chest = 2 * other.id
    head = chest + 1
    hid_chest = occluders[chest]
    if _in_sight(level, scene, eye, origin + UP * _CHEST, occluders, chest):
        return _CHEST
    if occluders[chest] != hid_chest:  # what newly hides the chest probably hides the head too
        occluders[head] = occluders[chest]
    if _in_sight(level, scene, eye, origin + UP * other.eye, occluders, head):
        return other.eye
    return 0.0


@kernel
def _fill_sighting(other: Player, origin: Vec3, exposed: float, time: int, sighting: Sighting) -> None:
    """Describe a player in `sighting`, with no more precision than a server sends."""
    sighting.id = other.id
    sighting.origin = origin
    sighting.exposed = exposed
    sighting.velocity = truncated(other.velocity)
    sighting.pitch = int(other.pitch)
    sighting.yaw = int(other.yaw)
    sighting.team = other.team
    sighting.weapon = other.weapon
    sighting.fired = other.fired
    sighting.crouched = other.flags & CROUCHED != 0
    sighting.airborne = other.ground == NOTHING
    sighting.powerups = 0
    for powerup in range(POWERUP_SLOTS):
        if has_powerup(other, powerup, time):
            sighting.powerups |= 1 << powerup


@kernel
def _is_seen(level: Level, scene: Scene, eye: Vec3, gaze: Vec3, min_cosine: float, point: Vec3) -> bool:
    """Return whether a point is inside the field of view, with nothing between it and the eye."""
    is_clear = _in_cone(point - eye, gaze, min_cosine) and blocker(level.geometry, eye, point, -1) < 0
    return is_clear and not _behind_mover(level, scene, eye, point)


@kernel
def _see_flag(
    level: Level, scene: Scene, me: Player, gaze: Vec3, min_cosine: float, team: TeamState, seen: FlagSighting
) -> None:
    if team.is_flag_lying and _is_seen(level, scene, eye_of(me), gaze, min_cosine, team.flag_at):
        seen.is_seen = True
        seen.origin = team.flag_at


@kernel
def _see_drops(level: Level, scene: Scene, me: Player, gaze: Vec3, min_cosine: float, percept: Percept) -> None:
    """Add to the percept the nearest dropped weapon in sight that `me` lacks, or has no ammunition for."""
    nearest = _DROP_RANGE
    for index in range(scene.drop_count):
        drop = scene.drops[index]
        kind = level.rules.item_kinds[drop.kind]
        distance = length(drop.origin - me.origin)
        wanted = kind.gives == Gives.WEAPON and not is_loaded(me, kind.which)
        if wanted and distance < nearest and _is_seen(level, scene, eye_of(me), gaze, min_cosine, drop.origin):
            percept.dropped = kind.which
            percept.dropped_at = drop.origin
            nearest = distance


@kernel
def _see_missiles(
    level: Level, scene: Scene, me: Player, perception: PerceptionState, gaze: Vec3, min_cosine: float, percept: Percept
) -> None:
    """Add to the percept other players' missiles that are in sight, as many as it has room for."""
    eye = eye_of(me)
    for index in range(scene.missile_count):
        missile = scene.missiles[index]
        if percept.missile_count == MAX_MISSILES_SEEN:
            return
        in_cone = missile.owner != me.id and _in_cone(missile.origin - eye, gaze, min_cosine)
        if in_cone and _in_sight(level, scene, eye, missile.origin, perception.missile_occluder, 0):
            seen = percept.missiles[percept.missile_count]
            seen.origin = missile.origin
            seen.velocity = missile.velocity
            seen.weapon = missile.weapon
            percept.missile_count += 1


@kernel
def _see_items(
    level: Level, scene: Scene, me: Player, perception: PerceptionState, gaze: Vec3, min_cosine: float, percept: Percept
) -> None:
    """Test the next eight of the level's items, and add to the percept those whose places are in sight."""
    eye = eye_of(me)
    count = len(level.items)
    first = perception.next_item
    scanned = min(LANES, count)
    x, y, z = item_offsets(level, first, eye)
    in_cone = bits_of(_is_in_cone(x, y, z, gaze, min_cosine)) & (1 << scanned) - 1
    for lane in set_bits(in_cone):
        index = first + lane - count * (first + lane >= count)
        if _in_sight(level, scene, eye, level.items[index].origin, perception.item_occluders, index):
            seen = percept.items[percept.item_count]
            seen.index = index
            seen.there = scene.item_there[index]
            percept.item_count += 1
            if percept.item_count == MAX_ITEMS_SEEN:
                scanned = lane + 1
                break
    perception.next_item = first + scanned - count * (first + scanned >= count)
