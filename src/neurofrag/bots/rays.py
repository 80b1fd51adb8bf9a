"""Range finders."""

from neurofrag.compiled import kernel
from neurofrag.compiled.vectors import facing
from neurofrag.game.collision import ray
from neurofrag.game.level import Level
from neurofrag.game.scene import Movers, Player, eye_of


@kernel
def nearness(level: Level, movers: Movers, me: Player, pitch: float, yaw: float, reach: float) -> float:
    """A ray from the eye, at `yaw` from the view's: 0 if clear, 1 at a wall."""
    return 1.0 - ray(level, movers, eye_of(me), eye_of(me) + facing(pitch, me.yaw + yaw) * reach).fraction
