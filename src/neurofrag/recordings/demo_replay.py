"""A demo as a Replay, so that it can be watched. It has only what the server sent, and only the first map."""

import itertools
from collections.abc import Callable

import numpy as np
from numpy.lib.recfunctions import require_fields

from neurofrag.arena import Arena
from neurofrag.arena.library import as_on_a_server
from neurofrag.compiled import as_array
from neurofrag.errors import UserError
from neurofrag.game.level import build_level
from neurofrag.game.openarena import OPENARENA
from neurofrag.quake3 import entities as e
from neurofrag.quake3.demo import Demo
from neurofrag.quake3.messages import RESTARTS
from neurofrag.quake3.snapshot_scene import SnapshotScene
from neurofrag.recordings.demo_events import DemoEvents
from neurofrag.recordings.demo_scores import counted_scores
from neurofrag.recordings.replay import (
    COMMAND,
    EVENT,
    MAX_ROWS,
    MAX_TICK_MS,
    MISSILE,
    MOVER,
    PLAYER,
    TEAM,
    Header,
    Replay,
    team_states,
)
from neurofrag.sim.world import NOBODY, EventKind


def replay_of(demo: Demo, arena_called: Callable[[str], Arena]) -> Replay:
    """Return the first map of a demo as a replay. `arena_called` finds that map by its name."""
    pairs = iter(demo)
    if not (start := next(pairs, None)):
        raise UserError(f"{demo.name} has no snapshot to show")
    gamestate = start[0]
    arena = as_on_a_server(arena_called(gamestate.server_info.get("mapname", "")), gamestate.mode)
    level = build_level(arena, OPENARENA)
    snapshot_scene = SnapshotScene(level, gamestate, viewed=True)
    rows = []
    times = []
    restart_bits = []
    team_of = dict[int, int]()
    missiles = []
    happenings = []
    scene = snapshot_scene.scene
    finder = DemoEvents(level, scene)
    own = itertools.takewhile(lambda pair: pair[0] is gamestate, itertools.chain([start], pairs))
    for tick, (_, snapshot) in enumerate(itertools.islice(own, MAX_ROWS // e.MAX_CLIENTS), 1):
        snapshot_scene.update(snapshot)
        players = require_fields(as_array(scene.players)[: e.MAX_CLIENTS], PLAYER)
        movers = require_fields(as_array(scene.movers.movers)[: len(level.mover_specs)], MOVER)
        teams = require_fields(team_states(scene, arena.mode), TEAM)
        rows.append((players, as_array(scene.item_there)[: len(level.items)].copy(), movers, teams))
        team_of |= gamestate.teams
        missiles.append(require_fields(as_array(scene.missiles)[: scene.missile_count], MISSILE))
        missiles[-1]["time"] = tick
        happenings += [(tick, *event) for event in finder.new_in(snapshot)]
        times.append(snapshot.time)
        restart_bits.append(snapshot.flags & RESTARTS)
    players, items, movers, teams = map(np.array, zip(*rows, strict=True))
    events = np.array(happenings, EVENT)
    deaths = events[events["kind"] == EventKind.KILL]
    named = np.concatenate([deaths["actor"], deaths["target"]])
    clients = np.union1d(np.flatnonzero(players["alive"].any(axis=0)), named[named < e.MAX_CLIENTS])
    flying = np.concatenate(missiles)
    if not len(clients):
        raise UserError(f"{demo.name} has no player to show")
    places = {int(client): place for place, client in enumerate(clients)}
    for key, rows_of_players in (("actor", slice(None)), ("target", events["kind"] == EventKind.KILL)):
        events[key][rows_of_players] = [places.get(each, NOBODY) for each in events[key][rows_of_players].tolist()]
    teams["carrier"] = np.reshape([places.get(each, NOBODY) for each in teams["carrier"].flat], teams.shape)
    players = players[:, clients]
    restarts = np.diff(restart_bits, prepend=restart_bits[0]) != 0
    scores = counted_scores(events, restarts.tolist(), [team_of.get(client, 0) for client in places], arena.mode)
    never_viewed = ~players["lives"].any(axis=0)
    players["score"][:, never_viewed] = scores[:, never_viewed]
    tick_ms = min(max(1, round((times[-1] - times[0]) / max(len(times) - 1, 1))), MAX_TICK_MS)
    events["time"] *= tick_ms
    flying["time"] *= tick_ms
    names = [gamestate.player_names.get(client, f"player {client}") for client in places]
    header = Header(
        map=arena.name,
        digest=arena.digest,
        rules="openarena",
        tick_ms=tick_ms,
        seed=0,
        names=names,
        shapes={},
        mode=arena.mode,
        teams=[team_of.get(client, 0) for client in places if arena.mode != "ffa"],
    )
    return Replay(header, players, np.zeros((len(rows), len(clients)), COMMAND), items, movers, flying, events, teams)
