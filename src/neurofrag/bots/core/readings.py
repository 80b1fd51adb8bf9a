"""The named sensors. Each reads between -1 and 1; docs/sensors.md says what they mean.

Numbers are not stored anywhere, so sensors may be added in any place. Their meanings must stay.
"""

from enum import IntEnum
from typing import Annotated

from neurofrag.bots.core.inputs import MAX_OWN_SENSORS
from neurofrag.bots.core.kit import KIT_READINGS, kit_sensor_names
from neurofrag.compiled import Struct, Table
from neurofrag.game.rules import Game


class Sensor(IntEnum):
    """The place of each named sensor in the Readings. `ENEMY_ON_TARGET` is named "enemy.on_target"."""

    ENEMY_VISIBLE = 0
    ENEMY_YAW = 1
    ENEMY_PITCH = 2
    ENEMY_ON_TARGET = 3
    ENEMY_RANGE = 4
    ENEMY_CLOSE = 5
    ENEMY_FAR = 6
    ENEMY_ABOVE = 7
    ENEMY_CLOSING = 8
    ENEMY_CROSSING = 9
    ENEMY_FACING = 10
    ENEMY_FIREPOWER = 11
    ENEMY_SPLASH = 12
    ALERT_YAW = 13
    ROUTE_YAW = 14
    ROUTE_PITCH = 15
    MISSILE_NEAR = 16
    MISSILE_SIDE = 17
    BLOCKED_SIDE = 18
    BLOCKED_BEHIND = 19
    SELF_HEALTH = 20
    SELF_ARMOR = 21
    SELF_FIREPOWER = 22
    SELF_SPLASH = 23
    SELF_RELOADING = 24
    SELF_POWERED = 25
    SELF_HURT = 26
    SELF_AIRBORNE = 27
    SELF_SWAY = 28
    SELF_JINK = 29
    ITEM_DUE = 30
    LEDGE_NEAR = 31
    # These are read only for a bot that has one of them, or a sensor of its kit.
    ENEMY_ENGAGED = 32
    ENEMY_UNSEEN = 33
    ENEMY_NEAR = 34
    ENEMY_STACK = 35
    ENEMY_ARMED = 36
    ENEMY_AGE = 37
    ENEMY_FIRING = 38
    ENEMY_RELOADING = 39
    ENEMY_AIRBORNE = 40
    ENEMY_SWERVE = 41
    ENEMY_POWERED = 42
    SELF_STACK = 43
    SELF_AMMO = 44
    SELF_CLOSING = 45
    SELF_CROSSING = 46
    SELF_NOISE = 47
    SELF_OPEN = 48
    COVER_SIDE = 49
    COVER_BEHIND = 50
    DROP_SIDE = 51
    DROP_AHEAD = 52
    DROP_BEHIND = 53
    # These read 0 in a free-for-all.
    TEAM_LEAD = 54
    MATES_NEAR = 55
    MATES_AHEAD = 56
    MATES_HOME = 57
    MATES_CARRYING = 58
    FLAG_CARRYING = 59
    FLAG_STOLEN = 60
    FLAG_OWN_DROPPED = 61
    FLAG_OWN_NEAR = 62
    FLAG_THEIR_DROPPED = 63
    FLAG_THEIR_NEAR = 64
    FLAG_FACED = 65
    FLAG_PROGRESS = 66


FIRST_OF_SITUATION = Sensor.ENEMY_ENGAGED.value
FIRST_OF_KIT = len(Sensor)
FIRST_OF_OWN = FIRST_OF_KIT + KIT_READINGS
SENSOR_NAMES = {sensor.name.lower().replace("_", ".", 1): sensor for sensor in Sensor}


class Readings(Struct):
    """One tick's value of every named sensor."""

    values: Annotated[Table[float], FIRST_OF_OWN + MAX_OWN_SENSORS]


def sensor_names(game: Game) -> dict[str, int]:
    """Return the place in the Readings of each sensor that this game has."""
    return {**SENSOR_NAMES, **kit_sensor_names(game, FIRST_OF_KIT)}
