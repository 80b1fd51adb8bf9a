"""Keeping an opponent in mind, and working out where to aim at it."""

from neurofrag.arena.casting import blocker
from neurofrag.compiled import Struct, Vec3, kernel
from neurofrag.compiled.vectors import UP, flat, length, pitch_of, right_of, unit, with_z, wrap, yaw_of
from neurofrag.game.level import NEVER, Level
from neurofrag.game.rules import Shot
from neurofrag.game.scene import eye_of
from neurofrag.game.teams import FLAG_POWERUPS
from neurofrag.game.view import Sighting, View

RECENT_MS = 1200  # for which a lost opponent or a noise holds the attention
_EXTRAPOLATION_MS = 450  # at most


class Track(Struct):
    """The opponent that a bot attends to, and the last sign of one that it could not see."""

    visible: bool
    seen_at: int
    enemy: Sighting  # as last seen
    floor: float  # the height at which it last stood
    alert_at: int  # the last shot heard or hit felt
    alert_yaw: float
    score: int  # the bot's own, which tells it of a kill


class Lead(Struct):
    """A bot's own choice of where to aim, relative to where it last saw its opponent."""

    is_own: bool  # otherwise `aim_offset` chooses
    delay: float  # the share of the time since then that is allowed for
    flight: float  # and of a missile's flight
    height: float  # units above the part that was in sight
    side: float  # units to the right


@kernel
def reset_track(track: Track, view: View) -> None:
    """Forget the opponent and any noise."""
    track.visible = False
    track.seen_at = -NEVER
    track.alert_at = -NEVER
    track.score = view.me.score


@kernel
def update_track(track: Track, view: View) -> None:
    """Attend to the nearest opponent in sight, with a preference for the current one and for a flag's carrier."""
    percept = view.percept
    chosen = -1
    nearest = 1e9
    if view.me.score > track.score:
        track.seen_at = track.alert_at = -NEVER
    for index in range(percept.player_count):
        other = percept.players[index]
        distance = length(other.origin - view.me.origin) * (0.6 if other.id == track.enemy.id else 1.0)
        distance *= 0.3 if other.powerups & FLAG_POWERUPS else 1.0
        if distance < nearest:
            chosen = index
            nearest = distance
    track.visible = chosen >= 0
    if track.visible:
        other = percept.players[chosen]
        if not other.airborne or percept.time - track.seen_at > RECENT_MS or other.id != track.enemy.id:
            track.floor = other.origin.z - (1e4 if other.airborne else 0.0)
        track.enemy = other
        track.seen_at = percept.time
    else:
        track.score = view.me.score  # the victim stays in sight for a reaction time
    if percept.hurt_has_bearing or percept.heard:
        track.alert_at = percept.time
        track.alert_yaw = percept.hurt_yaw if percept.hurt_has_bearing else percept.heard_yaw


@kernel
def is_engaged(track: Track, view: View) -> bool:
    """Return whether an opponent is in sight, or was a moment ago."""
    return track.visible or view.time - track.seen_at < RECENT_MS


@kernel
def is_alerted(track: Track, view: View) -> bool:
    """Return whether a noise or a hit is fresher news than any sighting."""
    return not track.visible and view.time - track.alert_at < RECENT_MS and track.alert_at > track.seen_at + 500


@kernel
def predict(level: Level, track: Track, seconds: float) -> Vec3:
    """Return the opponent's likely origin some time after it was seen."""
    enemy = track.enemy
    origin = enemy.origin + enemy.velocity * seconds
    if enemy.airborne:
        height = origin.z - 0.5 * level.gravity * seconds * seconds
        return with_z(origin, max(height, track.floor) if enemy.origin.z >= track.floor else height)
    return origin


@kernel
def aim_offset(level: Level, track: Track, view: View, lead: bool) -> Vec3:
    """Return the way from where the next shot will start to its target. `lead` allows for a missile's flight."""
    me = view.me
    weapon = level.rules.weapons[view.me.weapon]
    muzzle = eye_of(me) + me.velocity * (level.rules.tick_ms / 1000.0)
    age = min(view.time - track.seen_at, _EXTRAPOLATION_MS)
    if not (lead and weapon.speed):
        seconds = (age - view.hitscan_lag_ms) / 1000.0
        return predict(level, track, seconds) + UP * track.enemy.exposed - muzzle
    flight = min(length(track.enemy.origin - muzzle) / (weapon.speed + weapon.extra_speed / 2), 1.0)
    target = predict(level, track, age / 1000.0 + max(flight - 0.1, 0.0) * 0.8)
    at_feet = weapon.splash_radius > 50.0 and not track.enemy.airborne and target.z < muzzle.z
    lob = flight * (400.0 * flight - 0.2 * weapon.speed) if weapon.shot == Shot.GRENADE else 0.0
    return target + UP * ((-20.0 if at_feet else track.enemy.exposed) + lob) - muzzle


@kernel
def offset_with_lead(level: Level, track: Track, view: View, lead: Lead) -> Vec3:
    """Return the way from where the next shot will start to the point that a bot has chosen to aim at."""
    me = view.me
    speed = level.rules.weapons[me.weapon].speed
    muzzle = eye_of(me) + me.velocity * (level.rules.tick_ms / 1000.0)
    toward = track.enemy.origin - muzzle
    age = min(view.time - track.seen_at, _EXTRAPOLATION_MS) - (0 if speed else view.hitscan_lag_ms)
    flight = min(length(toward) / speed, 1.0) if speed else 0.0
    target = predict(level, track, lead.delay * age / 1000.0 + lead.flight * flight)
    return target + UP * (track.enemy.exposed + lead.height) + right_of(unit(flat(toward))) * lead.side - muzzle


@kernel
def aim_error(view: View, offset: Vec3) -> tuple[float, float]:
    """Return the changes of pitch and yaw that would point along `offset`."""
    return pitch_of(offset) - view.me.pitch, wrap(yaw_of(offset) - view.me.yaw)


@kernel
def misses_by(offset: Vec3, pitch: float, yaw: float) -> float:
    """Return roughly how far a shot with this aim error would pass from the target."""
    return length(offset) * length(Vec3(pitch * 0.6, yaw, 0.0)) / 57.3


@kernel
def is_exposed(level: Level, track: Track, origin: Vec3) -> bool:
    """Return whether the opponent, where it was last seen, has a line of sight to a player at `origin`."""
    eye = UP * level.rules.physics.eye
    return blocker(level.geometry, track.enemy.origin + eye, origin + eye, -1) < 0
