"""Where a server's settings differ from those that bots are made for."""

from neurofrag.game.level import Level
from neurofrag.quake3.messages import Gamestate, State

_COSMETIC_FLAGS = 16 | 32  # of `dmflags`: a fixed field of view, and no footsteps


def unusual_rules(level: Level, gamestate: Gamestate, player: State) -> list[str]:
    """Return each setting that changes play, with its usual value. `player` must be alive and have no powerup."""
    flags = gamestate.server_info.get("dmflags", "0")[:10]
    settings = {
        "gravity": (player["gravity"], round(level.gravity)),
        "speed": (player["speed"], round(level.rules.physics.speed)),
        "dmflags": (int(flags) & ~_COSMETIC_FLAGS if flags.isdecimal() else 0, 0),
    }
    return [f"{name} is {value}, not {usual}" for name, (value, usual) in settings.items() if value != usual]
