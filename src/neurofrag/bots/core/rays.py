"""Range finders."""

from neurofrag.compiled import Struct, kernel
from neurofrag.compiled.vectors import facing
from neurofrag.game.collision import ray
from neurofrag.game.level import Level
from neurofrag.game.scene import Movers, Player, eye_of


class Ray(Struct):
    """A range finder's direction, in degrees from the view's yaw and from level, and its length."""

    yaw: float
    pitch: float
    reach: float


@kernel
def nearness(level: Level, movers: Movers, me: Player, pitch: float, yaw: float, reach: float) -> float:
    """Cast a ray from the eye, at `yaw` from the view's, and return 0 if it is clear, rising to 1 at a wall."""
    return 1.0 - ray(level, movers, eye_of(me), eye_of(me) + facing(pitch, me.yaw + yaw) * reach).fraction
