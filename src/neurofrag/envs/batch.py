"""Stepping many matches in one call, spread over threads."""

import os
from concurrent.futures import ThreadPoolExecutor

from neurofrag.compiled import U64, Struct, Table, as_array, kernel
from neurofrag.compiled.counters import Counter, take
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.match import MatchState, advance, begin
from neurofrag.sim.world import Tally
from neurofrag.workers.threads import cores, even_cuts

_LEAST_SHARE = 128  # agent-steps, below which waking a thread costs about as much as it saves


class Order(Struct):
    """What one world does in the next call."""

    restart: bool
    seed: U64
    ticks: int


class _Share(Struct):
    """One thread's worlds."""

    first: int
    end: int
    taken: Counter


class Batch(Struct):
    """Matches, their orders, and copies of what their learners have done, which Python can read in one sweep."""

    nav_level: NavLevel
    states: Table[MatchState]
    orders: Table[Order]
    learners: int  # in each
    tallies: Table[Tally]  # [world, learner]
    alive: Table[bool]
    shares: Table[_Share]


@kernel
def _run(batch: Batch, own: int) -> None:
    """Step the worlds of a thread's own share, which its cache may still hold, and then what is left of the others."""
    for offset in range(len(batch.shares)):
        share = batch.shares[(own + offset) % len(batch.shares)]
        index = share.first + take(share.taken)
        while index < share.end:
            _carry_out(batch, index)
            index = share.first + take(share.taken)


@kernel
def _carry_out(batch: Batch, index: int) -> None:
    state = batch.states[index]
    order = batch.orders[index]
    if order.restart:
        begin(batch.nav_level, state, order.seed)
    advance(batch.nav_level, state, order.ticks)
    order.restart = False
    order.ticks = 0
    for player in range(batch.learners):
        batch.tallies[index * batch.learners + player] = state.world.tallies[player]
        batch.alive[index * batch.learners + player] = state.world.scene.players[player].alive


class BatchRunner:
    """Carries out a batch's orders. The caller's thread takes the first share of the worlds."""

    def __init__(self, batch: Batch, workers: int | None, steps_in_a_world: int) -> None:
        worlds = len(batch.states)
        threads = workers or min(cores(), worlds * steps_in_a_world // _LEAST_SHARE)
        self._batch = batch
        batch.shares = _Share.table_of([_Share(first=cut.start, end=cut.stop) for cut in even_cuts(worlds, threads)])
        self._taken = as_array(batch.shares)["taken"]["value"]
        self._others = range(1, len(batch.shares))
        self._process = 0

    def run(self) -> None:
        if self._others and self._process != os.getpid():  # threads do not survive a fork
            self._process = os.getpid()
            self._pool = ThreadPoolExecutor(len(self._others))
        self._taken[:] = 0
        futures = [self._pool.submit(_run, self._batch, own) for own in self._others]
        try:
            _run(self._batch, 0)
        finally:
            for future in futures:
                future.result()
