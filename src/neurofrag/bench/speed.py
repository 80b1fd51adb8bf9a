"""The simulator against the real server and ViZDoom, and as matches grow."""

import contextlib
import os
import tempfile
import time
from collections.abc import Sequence
from typing import Any

import numpy as np

from neurofrag.arena import load_arena
from neurofrag.arena.library import installed_maps
from neurofrag.bots import Bot, load_bot
from neurofrag.compiled import Array
from neurofrag.errors import UserError, install_hint
from neurofrag.interop.entrants import load_bots
from neurofrag.matches.match import Match
from neurofrag.quake3.server import Server

_PLAYERS = 8
_SERVER_MINUTES = 5
_FRAMES_PER_MINUTE = 1200  # of 50 ms each
_SIMULATOR_MINUTES = 30
_VIZDOOM_TICKS = 10_000


def simulator_rate(map_name: str, seed: int, bot: Bot, players: int = _PLAYERS) -> float:
    """Return the simulator's agent-steps per CPU second, with the bot in every slot."""
    match = Match(load_arena(map_name), [bot] * players, seed)
    match.advance()
    ticks = match.ticks_in(_SIMULATOR_MINUTES) * _PLAYERS // players
    began = time.process_time()
    match.advance(ticks)
    return players * ticks / (time.process_time() - began)


def server_rate(map_name: str) -> float:
    """Return the stock bots' frames per CPU second, with the server never sleeping. Loading is not counted."""
    settings = {"timelimit": _SERVER_MINUTES, "sv_fps": 1000, "timescale": 50, "fixedtime": 50}
    with Server(map_name, settings, cheats=True) as server:
        for _ in range(_PLAYERS):
            server.add_bot("Sarge", 5)
        since = len(server.log)
        server.send("map_restart 0")
        server.wait_for("^InitGame:", since)
        began = server.cpu_seconds()
        server.send("fixedtime 51; wait; fixedtime 50")  # the spare millisecond keeps it awake
        server.wait_for("^Exit: Timelimit", since, seconds=300)
        return _PLAYERS * _SERVER_MINUTES * _FRAMES_PER_MINUTE / (server.cpu_seconds() - began)


def vizdoom_rate() -> float:
    """Return ViZDoom's steps per CPU second, for one player and seven of its own bots at its smallest screen.

    Loading is not counted.
    """
    try:
        import vizdoom
    except ImportError:
        raise UserError(f"this benchmark runs ViZDoom beside us. {install_hint('vizdoom')}") from None

    def cost(ticks: int) -> float:
        began = sum(os.times()[:4])  # the engine is a child, whose time counts once it has ended
        game = vizdoom.DoomGame()
        game.load_config(os.path.join(vizdoom.scenarios_path, "cig.cfg"))
        game.add_game_args("-host 1 -deathmatch +sv_forcerespawn 1")  # with one player, it opens no socket
        game.set_mode(vizdoom.Mode.PLAYER)
        game.set_screen_resolution(vizdoom.ScreenResolution.RES_160X120)
        game.set_window_visible(False)
        game.init()
        for _ in range(_PLAYERS - 1):
            game.send_game_command("addbot")
        for _ in range(ticks):
            if game.is_player_dead():
                game.respawn_player()
            else:
                game.advance_action()
        game.close()
        return sum(os.times()[:4]) - began

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        return _PLAYERS * _VIZDOOM_TICKS / (cost(_VIZDOOM_TICKS + 10) - cost(10))


def against_peers(map_name: str, rounds: int, with_vizdoom: bool, bots: Sequence[str]) -> dict[str, Any]:
    """Compare the simulator's speed with its peers', by the medians of interleaved rounds. The first bot leads."""
    entrants = load_bots(list(bots))

    def one_round(seed: int) -> list[float]:
        peers = [vizdoom_rate() if with_vizdoom else 0, server_rate(map_name)]
        return peers + [simulator_rate(map_name, seed, bot) for bot in entrants]

    def compared(ours: Array) -> dict[str, Any]:
        ratios = {"ratio": server} | ({"ratio_to_vizdoom": vizdoom} if with_vizdoom else {})
        rate = {"simulator_steps_per_cpu_second": round(np.median(ours))}
        return rate | {key: round(np.median(ours / theirs), 2) for key, theirs in ratios.items()}

    vizdoom, server, *rates = np.array([one_round(seed) for seed in range(rounds)]).T
    result = {"map": map_name, "players": _PLAYERS, "server_steps_per_cpu_second": round(np.median(server))}
    if with_vizdoom:
        result["vizdoom_steps_per_cpu_second"] = round(np.median(vizdoom))
    others = {bot.name: compared(ours) for bot, ours in zip(entrants[1:], rates[1:], strict=True)}
    return result | compared(rates[0]) | ({"other_bots": others} if others else {})


def scaling(map_name: str) -> dict[str, Any]:
    """Return the agent-steps per CPU second with more players, on this map and on the largest installed one."""
    largest = max(installed_maps(), key=lambda name: len(load_arena(name).geometry.brushes), default=map_name)
    champion = load_bot("champion")
    return {
        name: {f"{players} bots": round(simulator_rate(name, 0, champion, players)) for players in (8, 16, 40, 80)}
        for name in (map_name, largest)
    }
