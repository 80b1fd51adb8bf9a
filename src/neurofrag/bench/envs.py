"""The native vector environment against Gymnasium's own loop over single environments, and on two threads."""

import statistics
import time
from typing import Any

import numpy as np

from neurofrag.errors import UserError

_WORLDS = 64
_MANY_WORLDS = 512
_STEPS = 2500  # a whole episode, and the reset after it


def _rate(
    map_name: str, mode: str, steps: int, seed: int, worlds: int = _WORLDS, **options: Any
) -> tuple[float, float]:
    """Return learners' steps per wall second and per CPU second, with the default options and random actions."""
    try:
        from neurofrag.envs import ENV_ID
    except ModuleNotFoundError as error:
        raise UserError(str(error)) from None
    import gymnasium

    env = gymnasium.make_vec(ENV_ID, worlds, mode, map=map_name, **options)
    env.reset(seed=seed)
    actions = np.random.default_rng(seed).uniform(-1, 1, (101, *(env.action_space.shape or ()))).astype(np.float32)
    wall = time.perf_counter()
    cpu = time.process_time()
    for step in range(steps):
        env.step(actions[step % len(actions)])
    return worlds * steps / (time.perf_counter() - wall), worlds * steps / (time.process_time() - cpu)


def _gain_of_two_threads(map_name: str, worlds: int, rounds: int) -> float:
    def rate(seed: int, workers: int) -> float:
        return _rate(map_name, "vector_entry_point", _STEPS * _WORLDS // worlds, seed, worlds, workers=workers)[0]

    return round(statistics.median(rate(seed, 2) / rate(seed, 1) for seed in range(rounds)), 2)


def against_a_python_loop(map_name: str, rounds: int) -> dict[str, Any]:
    """Compare the two kinds of vector environment, by the medians of interleaved rounds."""
    pairs = [
        (_rate(map_name, "sync", _STEPS // 10, seed), _rate(map_name, "vector_entry_point", _STEPS, seed))
        for seed in range(rounds)
    ]
    gains = {f"gain_of_two_threads_on_{n}": _gain_of_two_threads(map_name, n, rounds) for n in (_WORLDS, _MANY_WORLDS)}
    return {
        "map": map_name,
        "worlds": _WORLDS,
        "python_loop_steps_per_second": round(statistics.median(theirs[0] for theirs, _ in pairs)),
        "vector_steps_per_second": round(statistics.median(ours[0] for _, ours in pairs)),
        "vector_steps_per_cpu_second": round(statistics.median(ours[1] for _, ours in pairs)),
        "ratio": round(statistics.median(ours[0] / theirs[0] for theirs, ours in pairs), 2),
    } | gains
