"""UT^2's stuck experiment, with the traces of the one real person among OpenArena's demos."""

from dataclasses import replace
from typing import Any

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.controllers.ut2.spec import MODULES
from neurofrag.matches.levels import build_nav_level
from neurofrag.matches.match import Match
from neurofrag.quake3.demo import Demo
from neurofrag.recordings.demo_traces import traces_in
from neurofrag.recordings.humanness import stuck_spells
from neurofrag.recordings.replay import record

_DEMO = "demo088-test1.dm_71"
_MINUTES = 10
_USES = {"no traces": (False, False), "exploring": (True, False), "unstuck": (False, True), "both": (True, True)}


def stuck_experiment(first_seed: int, runs: int) -> dict[str, Any]:
    """Return, for each use of traces, how often and how long UT^2 was stuck in `runs` duels with `scripted`."""
    recordings = list(traces_in(Demo(_DEMO)))
    bot = load_bot("ut2")
    results = {}
    arena = load_arena(recordings[0].map)
    nav_level = build_nav_level(arena, bot.game, recordings)
    for use, (exploring, unstuck) in _USES.items():
        modules = [name for name in MODULES if exploring or name != "retrace"]
        players = [replace(bot, settings={"modules": modules, "unstuck_by_trace": unstuck}), load_bot("scripted")]
        matches = (Match(arena, players, first_seed + run, nav_level=nav_level) for run in range(runs))
        spells, shares = zip(*(stuck_spells(record(each, each.ticks_in(_MINUTES))) for each in matches), strict=True)
        results[use] = {"spells": sum(spells), "share": round(sum(shares) / runs, 4)}
    return {"map": arena.name, "minutes": runs * _MINUTES, "traces": len(recordings[0].traces), **results}
