"""Several matches against the stock bots at once, each in a process of its own, and their total."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent import futures
from multiprocessing.synchronize import Event
from typing import Any

from neurofrag.errors import UserError
from neurofrag.online.spar import Plan, Sparring, spar
from neurofrag.stats.shares import Share
from neurofrag.workers.threads import cores

_MATCHES_PER_CORE = 1.5  # a match keeps a core busy for only part of the time
_STOPPING_SECONDS = 1
_stop: Event


def _join_series(stop: Event) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the first process decides when to stop


def _keep_going() -> bool:
    parent = multiprocessing.parent_process()
    return not _stop.is_set() and parent is not None and parent.is_alive()


def _spar_unless_stopped(plan: Plan) -> Sparring | None:
    return spar(plan, _keep_going) if _keep_going() else None


def spar_all(
    plans: Sequence[Plan], on_result: Callable[[Sparring], None] = lambda result: None
) -> tuple[list[Sparring], KeyboardInterrupt | UserError | None]:
    """Play matches on all cores. Return the results so far, in order, and whatever cut the series short."""
    context = multiprocessing.get_context("spawn")
    stop = context.Event()
    others = set(multiprocessing.active_children())
    count = min(len(plans), max(1, int(_MATCHES_PER_CORE * cores())))
    pool = futures.ProcessPoolExecutor(count, context, _join_series, (stop,))
    pending = [pool.submit(_spar_unless_stopped, plan) for plan in plans]
    ending: KeyboardInterrupt | UserError | None = None
    try:
        for future in futures.as_completed(pending):
            if result := future.result():
                on_result(result)
                if result.ending:
                    raise result.ending
        pool.shutdown()
    except (KeyboardInterrupt, UserError) as error:
        ending = error
    except futures.BrokenExecutor:
        ending = UserError("a match's process was killed; is the machine out of memory?")
    finally:
        stop.set()
        futures.wait(pending, _STOPPING_SECONDS)
        results = [future.result() for future in pending if future.done() and not future.exception()]
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown(cancel_futures=True)
    return [result for result in results if result], ending


def total(results: Sequence[Sparring]) -> Sparring:
    """Add up matches between the same players. With several, the interval comes from the spread between them."""
    if len(results) == 1:
        return results[0]
    players = [_sum_of(scores) for scores in zip(*(result.players for result in results), strict=True)]
    maps = " ".join(dict.fromkeys(result.map for result in results))
    minutes = sum(result.minutes for result in results)
    team_scores = [sum(scores) for scores in zip(*(result.team_scores for result in results), strict=True)]
    return Sparring(maps, minutes, players, Share.of_matches(result.share for result in results), None, team_scores)


def _sum_of(scores: Sequence[dict[str, Any]]) -> dict[str, Any]:
    counts = {key: sum(score[key] for score in scores) for key, value in scores[0].items() if isinstance(value, int)}
    causes = sum((Counter(score["deaths_by_cause"]) for score in scores), Counter())
    name = ", ".join(dict.fromkeys(score["name"] for score in scores))
    team = {"team": scores[0]["team"]} if "team" in scores[0] else {}
    return {"name": name} | team | counts | {"deaths_by_cause": dict(causes.most_common())}
