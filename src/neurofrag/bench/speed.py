"""The simulator against the real server, and two training workers against one."""

import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.play.match import Match
from neurofrag.play.workers import Workers
from neurofrag.quake3.server import Server
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.cookbook import load_recipe
from neurofrag.train.recipe import Recipe
from neurofrag.train.run import Run

_PLAYERS = 8
_SERVER_MINUTES = 5
_SIMULATOR_MINUTES = 30


def simulator_rate(map_name: str, seed: int, players: int = _PLAYERS) -> float:
    """Agent-steps per CPU second, with every seat taken by `champion`."""
    match = Match(load_arena(map_name), [load_bot("champion")] * players, seed)
    match.advance()
    ticks, began = match.ticks_in(_SIMULATOR_MINUTES) * _PLAYERS // players, time.process_time()
    match.advance(ticks)
    return players * ticks / (time.process_time() - began)


def server_rate(map_name: str) -> float:
    """Stock bots' frames per CPU second, with the server never sleeping. Loading is not counted."""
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
        return _PLAYERS * _SERVER_MINUTES * 1200 / (server.cpu_seconds() - began)


def against_the_server(map_name: str, rounds: int) -> dict[str, Any]:
    """Medians of interleaved rounds."""
    pairs = [(server_rate(map_name), simulator_rate(map_name, seed)) for seed in range(rounds)]
    return {
        "map": map_name,
        "players": _PLAYERS,
        "server_steps_per_cpu_second": round(statistics.median(theirs for theirs, _ in pairs)),
        "simulator_steps_per_cpu_second": round(statistics.median(ours for _, ours in pairs)),
        "ratio": round(statistics.median(ours / theirs for theirs, ours in pairs), 2),
    }


def training_rate(workers: Workers) -> float:
    """Agent-steps per wall second, over generations of the default recipe's last phase, breeding included."""
    recipe = load_recipe()
    assert isinstance(recipe, Recipe)
    phase = recipe.phase[-1].model_copy(update={"sensors": ["*"], "actions": ["*"]})
    with tempfile.TemporaryDirectory() as folder:
        start = Checkpoint(recipe=recipe.model_copy(update={"phase": [phase]}), seed=0)
        run = Run(start, Path(folder))
        scorer, began = run.prepare(workers), time.perf_counter()
        return sum(run._step(scorer) for _ in range(2)) / (time.perf_counter() - began)


def against_one_worker(rounds: int) -> dict[str, Any]:
    with Workers(1) as single, Workers(2) as double:
        pairs = [(training_rate(single), training_rate(double)) for _ in range(rounds)]
    return {
        "one_worker_steps_per_second": round(statistics.median(one for one, _ in pairs)),
        "two_workers_steps_per_second": round(statistics.median(two for _, two in pairs)),
        "ratio": round(statistics.median(two / one for one, two in pairs), 2),
    }
