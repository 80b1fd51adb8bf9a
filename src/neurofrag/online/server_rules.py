"""Where a server's settings differ from those that bots are made for."""

from neurofrag.game.level import Level
from neurofrag.game.rules import GameType
from neurofrag.quake3.handshake import info_number
from neurofrag.quake3.messages import Gamestate, State

_COSMETIC_FLAGS = 16 | 32  # of `dmflags`: a fixed field of view, and no footsteps
_PLAYED_MODES = range(5)  # values of `g_gametype`: free-for-all, tournament, single player, and the two team modes
_OTHER_MODES = {
    5: "one-flag capture",
    6: "overload",
    7: "harvester",
    8: "elimination",
    9: "flag elimination",
    10: "last man standing",
    11: "double domination",
    12: "domination",
}


def unusual_mode(level: Level, gamestate: Gamestate) -> str | None:
    """Return a remark if the server's mode is not one that bots play."""
    if gamestate.game_type == GameType.CTF and level.rules.game_type != GameType.CTF:
        return "the server is playing capture the flag on a map with no flags, so bots only fight for their team"
    if gamestate.game_type in _PLAYED_MODES:
        return None
    mode = _OTHER_MODES.get(gamestate.game_type, "an unknown mode")
    instead = "a free-for-all" if gamestate.mode == "ffa" else "team deathmatch"
    return f"the server is playing {mode} (g_gametype {gamestate.game_type}), which bots play as {instead}"


def unusual_rules(level: Level, gamestate: Gamestate, player: State) -> list[str]:
    """Return each setting that changes play, with its usual value. `player` must be alive and have no powerup."""
    settings = {
        "gravity": (player["gravity"], round(level.gravity)),
        "speed": (player["speed"], round(level.rules.physics.speed)),
        "dmflags": (info_number(gamestate.server_info, "dmflags") & ~_COSMETIC_FLAGS, 0),
    }
    return [f"{name} is {value}, not {usual}" for name, (value, usual) in settings.items() if value != usual]
