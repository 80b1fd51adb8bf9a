"""The names of the `raw` controller's sensors. docs/raw.md says what they mean."""

from enum import IntEnum

from neurofrag.bots.core.inputs import MAX_OWN_SENSORS
from neurofrag.bots.core.kit import KIT_READINGS, kit_sensor_names
from neurofrag.game.rules import Game

FULL_TURN = 36.0  # degrees, at which angles read 1


class Fact(IntEnum):
    """The place of each reading. `ENEMY_YAW_RATE` is named "enemy.yaw_rate"."""

    ENEMY_VISIBLE = 0
    ENEMY_ENGAGED = 1
    ENEMY_YAW = 2
    ENEMY_PITCH = 3
    ENEMY_YAW_RATE = 4
    ENEMY_PITCH_RATE = 5
    ENEMY_SIZE = 6
    ENEMY_CENTRED = 7
    ENEMY_RANGE = 8
    ENEMY_CLOSE = 9
    ENEMY_FAR = 10
    ENEMY_CROSSING = 11
    ENEMY_AIRBORNE = 12
    ENEMY_FACING = 13
    ENEMY_FIREPOWER = 14
    ENEMY_SPLASH = 15
    ENEMY_STACK = 16
    ALERT_YAW = 17
    MISSILE_NEAR = 18
    MISSILE_SIDE = 19
    SELF_YAW_RATE = 20
    SELF_PITCH_RATE = 21
    SELF_PITCH = 22
    SELF_TURNING = 23
    SELF_FORWARD = 24
    SELF_RIGHT = 25
    SELF_SLOW = 26
    SELF_AIRBORNE = 27
    SELF_SWIMMING = 28
    SELF_BURNING = 29
    SELF_HEALTH = 30
    SELF_STACK = 31
    SELF_FIREPOWER = 32
    SELF_SPLASH = 33
    SELF_RELOADING = 34
    SELF_LINGERING = 35
    SELF_NOISE = 36
    WALL_FORWARD = 37
    WALL_RIGHT = 38
    DROP_FORWARD = 39
    DROP_RIGHT = 40
    DROP_NEAR = 41
    DROP_COURSE = 42
    FOOTING_FORWARD = 43
    FOOTING_RIGHT = 44
    WALL_AHEAD = 45
    WALL_LOW = 46
    WALL_HIGH = 47
    ROOM_SLANT = 48
    ROOM_WIDE = 49
    FRESH_SLANT = 50
    FRESH_WIDE = 51
    WEAPON_SEEN = 52
    WEAPON_FORWARD = 53
    WEAPON_RIGHT = 54
    WEAPON_YAW = 55
    HEALTH_SEEN = 56
    HEALTH_FORWARD = 57
    HEALTH_RIGHT = 58
    HEALTH_YAW = 59
    ARMOR_SEEN = 60
    ARMOR_FORWARD = 61
    ARMOR_RIGHT = 62
    ARMOR_YAW = 63


FIRST_OF_KIT = len(Fact)
FIRST_OF_OWN = FIRST_OF_KIT + KIT_READINGS
READINGS = FIRST_OF_OWN + MAX_OWN_SENSORS
FACT_NAMES = {fact.name.lower().replace("_", ".", 1): fact for fact in Fact}


def fact_names(game: Game) -> dict[str, int]:
    """Return the place of each sensor that this game has."""
    return {**FACT_NAMES, **kit_sensor_names(game, FIRST_OF_KIT)}
