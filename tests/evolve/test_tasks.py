import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp

from neurofrag.errors import UserError
from neurofrag.evolve import Neat
from neurofrag.evolve.tasks import DoublePole, Xor, benchmark, solve
from neurofrag.nets import Network


def neat(task, seed):
    return Neat(task.inputs, task.outputs, seed=seed, recurrent=task.recurrent)


def constant(inputs, output):
    neurons = [{"activation": "identity", "bias": output, "links": []}]
    return Network.from_dict({"inputs": inputs, "outputs": [inputs], "neurons": neurons})


def cart(time, state, force):
    """Return the state's rate of change, by the equations of motion as published."""
    mass = np.array([0.1, 0.01])
    half = np.array([0.5, 0.05])
    angle = state[2::2]
    spin = state[3::2]
    fall = 2e-6 * spin / (mass * half) - 9.8 * np.sin(angle)
    forces = mass * half * spin**2 * np.sin(angle) + 0.75 * mass * np.cos(angle) * fall
    push = (force + forces.sum()) / (1 + (mass * (1 - 0.75 * np.cos(angle) ** 2)).sum())
    turn = -0.75 * (push * np.cos(angle) + fall) / half
    return [state[1], push, spin[0], turn[0], spin[1], turn[1]]


@pytest.mark.parametrize("output", [0.5, 0.53125, 0.375])
def test_the_cart_moves_as_an_independent_solver_says(output):
    times = 0.02 * np.arange(1, 100)
    start = [0, 0, 0.07, 0, 0, 0]
    force = 20 * (output - 0.5)
    states = solve_ivp(cart, (0, 2), start, t_eval=times, args=(force,), rtol=1e-10, atol=1e-12).y
    steps = (np.abs(states[2::2]).max(axis=0) > math.radians(36)).argmax()
    expected = steps, np.abs(states[:4, :steps]).sum()
    assert DoublePole().balance(constant(6, output), 1000) == pytest.approx(expected, rel=1e-5)


def test_an_idle_cart_scores_only_its_steps_and_fails():
    task = DoublePole(velocities=False)
    idle = constant(3, 0.5)
    assert task.evaluate(idle) == (0.1 * task.balance(idle, 1000)[0] / 1000, False)
    assert task.generalisation(idle) == 5  # the starts that are upright and at rest
    assert not task.passes(idle)


def test_xor_scores_and_counts():
    assert Xor().evaluate(constant(2, 0.5)) == (4, False)
    assert solve(Xor(), neat(Xor(), 0), limit=160) == (160, None)
    with pytest.raises(UserError, match="2 inputs"):
        Xor().evaluate(constant(3, 0.5))


@pytest.mark.parametrize(("task", "runs", "paper"), [(Xor(), 20, 4755), (DoublePole(), 10, 3600)])
def test_the_defaults_beat_the_paper(task, runs, paper):
    results = benchmark(task, neat, range(runs))
    assert all(task.evaluate(run.solution)[1] for run in results)
    assert np.mean([run.evaluations for run in results]) <= paper


def test_recurrent_networks_balance_without_velocities():
    task = DoublePole(velocities=False)
    solution = solve(task, neat(task, 0), limit=100_000).solution
    steps, wobble = task.balance(solution, 1000)
    assert task.evaluate(solution)[0] == pytest.approx(0.1 + 0.9 * 0.75 / wobble)
    assert (steps, task.balance(solution, 100_000)[0]) == (1000, 100_000)
    assert task.generalisation(solution) >= 200
