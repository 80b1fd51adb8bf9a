"""The fitness components that say how well a bot looks and aims. docs/recipes.md defines them."""

from neurofrag.bots.core.readings import Readings, Sensor
from neurofrag.bots.core.tracking import Track
from neurofrag.compiled import Table, kernel
from neurofrag.game.level import Level
from neurofrag.game.scene import Player

GAZE_COMPONENTS = ("aim", "inattention", "blind_shots")
_AIM, _INATTENTION, _BLIND_SHOTS = range(len(GAZE_COMPONENTS))


@kernel
def measure_gaze(level: Level, body: Player, track: Track, readings: Readings, components: Table[float]) -> None:
    """Add one tick to the first three components. `body` is the player after the tick."""
    if not body.alive:
        return
    seconds = level.rules.tick_ms / 1000.0
    read = readings.values
    if track.visible:
        error = abs(read[Sensor.ENEMY_YAW]) + abs(read[Sensor.ENEMY_PITCH])
        components[_AIM] += (1.0 - error / 2.0) ** 2 * seconds
    components[_INATTENTION] += read[Sensor.ALERT_YAW] ** 2 * seconds
    components[_INATTENTION] += (read[Sensor.ROUTE_YAW] ** 2 + read[Sensor.ROUTE_PITCH] ** 2) * seconds
    components[_BLIND_SHOTS] += body.fired and not track.visible
