"""The state of the baselines. `expert` needs only the common Memory."""

from neurofrag.bots.core.intent import Intent
from neurofrag.bots.core.rhythm import Rhythm
from neurofrag.bots.core.tracking import Track
from neurofrag.compiled import Rng, Struct, Vec3


class WanderState(Struct):
    """The state of a baseline that does not navigate: `random` or `scripted`."""

    rng: Rng
    rhythm: Rhythm
    intent: Intent
    track: Track
    course: Vec3  # the direction in which it wanders
    course_until: int
    course_origin: Vec3  # where it was when it chose the course
