"""Fill the cache with some controllers and the simulator: `python -m neurofrag.matches.precompile NAME...`."""

import sys

from neurofrag.bots.controllers import compiled_kernels
from neurofrag.compiled.callbacks import kernel_as_callback
from neurofrag.game.level import Level
from neurofrag.sim.step import step
from neurofrag.sim.world import World

if __name__ == "__main__":
    for name in sys.argv[1:]:
        compiled_kernels(name)
    kernel_as_callback(step, (Level, World))
