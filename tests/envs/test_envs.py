import copy
import pickle
import subprocess
import sys
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import parallel_api_test, parallel_seed_test
from support import Sandbox

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.policy import KEYS, SENSORS, Policy
from neurofrag.envs import ENV_ID, parallel_env
from neurofrag.envs.render import render_view
from neurofrag.errors import UserError
from neurofrag.play.match import Match

pytestmark = pytest.mark.filterwarnings("error")
EXAMPLE = Path(__file__).parents[2] / "examples" / "python_policy.py"

COUNTER = """
from neurofrag.bots.policy import Policy
class Counter(Policy):
    ticks = 0
    def act(self, observation):
        self.ticks += 1
        return {"aim.turn": observation[1] / 2 + (self.ticks % 70 < 9), "aim.fire": 1}
"""


def make(**options):
    return gymnasium.make(ENV_ID, **options).unwrapped


def fight(observation):
    sensed = dict(zip(SENSORS, observation, strict=True))
    turn = sensed["enemy.yaw"] + sensed["alert.yaw"] + sensed["route.yaw"]
    return {"aim.turn": turn / 2, "aim.look": sensed["enemy.pitch"] / 2, "aim.fire": sensed["enemy.visible"]}


@pytest.mark.parametrize("options", [{}, {"actions": KEYS, "frame_skip": 4, "render_mode": "rgb_array"}])
def test_gymnasiums_checker_passes(options):
    check_env(make(**options))


def test_pettingzoos_checkers_pass():
    parallel_api_test(parallel_env(learners=3, opponents=["expert"], episode_seconds=10), num_cycles=300)
    parallel_seed_test(lambda: parallel_env(episode_seconds=5))


@pytest.mark.parametrize(("skip", "opponent"), [(1, "expert"), (3, "expert"), (7, EXAMPLE)])
def test_a_policy_plays_the_same_in_the_environment_and_in_a_match(skip, opponent):
    class Fighter(Policy):
        frame_skip, act = skip, staticmethod(fight)

    env = make(frame_skip=skip, opponents=[opponent], episode_seconds=60, rewards={"hits": 2, "deaths": -3})
    observation, info = env.reset(seed=5)
    total, truncated = 0, False
    while not truncated:
        observation, reward, _, truncated, info = env.step(fight(observation))
        total += reward
    score = Match(load_arena("duel"), [Bot.from_policy(Fighter), load_bot(opponent)], info["match_seed"]).play(1)[0]
    assert score.pop("name") and score.items() <= info.items()
    assert total == 2 * score["hits"] - 3 * score["deaths"] and score["hits"] > 0


@pytest.mark.parametrize("opponent", ["expert", EXAMPLE])
def test_the_vector_environment_equals_gymnasiums_loop_through_autoresets(opponent):
    options = {"episode_seconds": 10, "frame_skip": 7, "opponents": [opponent], "rewards": {"shots": 1}}
    native, loop = gymnasium.make_vec(ENV_ID, 3, **options), gymnasium.make_vec(ENV_ID, 3, "sync", **options)
    assert type(native).__name__ == "VectorDeathmatch" and native.action_space == loop.action_space
    assert data_equivalence(native.reset(seed=4), loop.reset(seed=4), exact=True)
    native.action_space.seed(0)
    ends = []
    for step in range(100):
        if step == 10:  # so that the worlds end at different steps
            ours, theirs = (env.reset(options={"reset_mask": np.array([False, True, False])}) for env in (native, loop))
            assert np.array_equal(ours[0], theirs[0])
        actions = native.action_space.sample()
        ours = native.step(actions)
        assert data_equivalence(ours, loop.step(actions), exact=True)
        ends.append(ours[3].sum())
    assert set(ends) == {0, 1, 2}


@pytest.mark.parametrize("create", [make, parallel_env, lambda: gymnasium.make_vec(ENV_ID, 2)])
def test_a_reset_without_a_seed_continues_the_stream(create):
    env = create()
    first, again = ([repr(env.reset(seed=seed)) for seed in (3, None, None)] for _ in range(2))
    assert first == again and len(set(first)) == 3


def test_frame_skip_keeps_several_learners_in_step():
    plain, skipping = (parallel_env(learners=4, frame_skip=skip, episode_seconds=60.1) for skip in (1, 4))
    observations, _ = skipping.reset(seed=2)
    plain.reset(seed=2)
    while skipping.agents:
        actions = {agent: fight(observations[agent]) for agent in skipping.agents}
        observations, rewards, _, _, infos = skipping.step(actions)
        ticks = [plain.step(actions) for _ in range(4) if plain.agents]
        assert data_equivalence((observations, infos), (ticks[-1][0], ticks[-1][4]), exact=True)
        assert rewards == pytest.approx({agent: sum(tick[1][agent] for tick in ticks) for agent in rewards})
    assert not plain.agents and len(ticks) == 2 and sum(info["deaths"] for info in infos.values()) > 0


def test_death_is_not_termination_and_the_agent_list_empties_at_the_end():
    env = parallel_env(opponents=["expert"] * 2, episode_seconds=60)
    env.reset(seed=1)
    alive = []
    for step in range(1200):
        assert env.agents == env.possible_agents
        observations, _, terminated, truncated, infos = env.step({agent: {} for agent in env.agents})
        assert not any(terminated.values()) and set(truncated.values()) == {step == 1199}
        assert env.observation_space("player_0").contains(observations["player_0"])
        alive.append(infos["player_0"]["alive"])
        if not alive[-1]:
            assert observations["player_0"].tolist() == [-(name == "self.health") for name in SENSORS]
    assert env.agents == [] and True in alive[alive.index(False) :]
    with pytest.raises(UserError, match="call reset"):
        env.step({})


@pytest.mark.parametrize("kind", ["single", "vector", "parallel"])
def test_each_call_returns_fresh_objects(kind):
    env = {"single": make, "vector": lambda: gymnasium.make_vec(ENV_ID, 2), "parallel": parallel_env}[kind]()
    results = [env.reset(seed=1)]
    copies = [pickle.dumps(results[0])]
    for _ in range(100):
        if kind == "parallel":
            results.append(env.step({agent: np.ones(19) for agent in env.agents}))
        else:
            results.append(env.step(np.ones(env.action_space.shape)))
        copies.append(pickle.dumps(results[-1]))
    env.reset()
    assert [pickle.dumps(result) for result in results] == copies and copies[1] != copies[-1]
    assert len({id(result[-1]) for result in results}) == len(results)


def test_thousands_of_respawns_allocate_nothing():
    env = make(opponents=["expert"] * 15, frame_skip=1000, episode_seconds=100_000)
    env.reset(seed=1), env.step({})
    blocks = sys.getallocatedblocks()
    while sum(tally.deaths for tally in env._worlds._states[0].world.tallies[:16]) < 2000:
        env.step({})
    assert sys.getallocatedblocks() - blocks < 500


def test_an_environment_can_be_sent_to_another_process():
    env = make(map="maze", sensors=["wall(0)", "wall(90)"])
    assert data_equivalence(pickle.loads(pickle.dumps(env)).reset(seed=1), env.reset(seed=1), exact=True)


@pytest.mark.parametrize("kind", ["single", "vector", "parallel"])
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_from_the_same_tick_by_itself(kind, copied, tmp_path):
    (tmp_path / "counter.py").write_text(COUNTER)
    options = {"opponents": ["expert", str(tmp_path / "counter.py")], "episode_seconds": 20}
    makers = {"single": make, "vector": partial(gymnasium.make_vec, ENV_ID, 2), "parallel": parallel_env}
    env = makers[kind](**options)

    def played(env, steps):
        results = []
        for _ in range(steps):
            if kind == "parallel":
                results.append(env.step(dict.fromkeys(env.agents, np.full(19, 0.3))))
            else:
                results.append(env.step(np.full(env.action_space.shape, 0.3)))
        return results

    env.reset(seed=1)
    played(env, 100)
    twin = copied(env)
    assert data_equivalence([*played(twin, 300), twin.reset()], [*played(env, 300), env.reset()], exact=True)


def red_columns(*feet, extra=""):
    box = Sandbox(*feet, extra=extra)
    picture = render_view(box.level, box.scene, 0, 80, 60, 90).astype(int)
    return np.flatnonzero((picture[..., 0] > 3 * picture[..., 1]).any(axis=0))


def test_the_picture_shows_other_players_where_they_are_and_not_through_walls():
    assert red_columns((0, 0, 0), (200, 0, 0)).mean() == 39.5
    assert red_columns((0, 0, 0), (200, 100, 0)).mean() == pytest.approx(19.5, abs=1)
    assert len(red_columns((0, 0, 0), (-200, 0, 0))) == 0
    wall = "box = [{ min = [90, -200, 0], max = [110, 200, 200] }]"
    assert len(red_columns((0, 0, 0), (200, 0, 0), extra=wall)) == 0


def test_every_environment_renders():
    options = {"render_mode": "rgb_array", "width": 32, "height": 20}
    single, vector, parallel = make(**options), gymnasium.make_vec(ENV_ID, 3, **options), parallel_env(**options)
    single.reset(seed=1), vector.reset(seed=1), parallel.reset(seed=1)
    assert single.render().shape == (20, 32, 3) and parallel.render().shape == (20, 64, 3)
    assert len(vector.render()) == 3 and np.array_equal(vector.render()[0], single.render())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"frameskip": 2}, "did you mean 'frame_skip'"),
        ({"frame_skip": 0}, "frame_skip"),
        ({"map": "nowhere"}, "nowhere"),
        ({"opponents": ["expret"]}, "did you mean 'expert'"),
        ({"opponents": [3]}, "opponents: each must be"),
        ({"opponents": ["random"] * 128}, "at most 128 players"),
        ({"sensors": ["enemy.yow"]}, "did you mean 'enemy.yaw'"),
        ({"actions": ["forward", "aim.fire"]}, "cannot be mixed"),
        ({"actions": ["forward", "forward"]}, "listed twice"),
        ({"limits": "superhuman"}, "no limits called"),
        ({"rewards": {"kill": 1}}, "did you mean 'kills'"),
        ({"episode_seconds": float("nan")}, "episode_seconds"),
        ({"render_mode": "ansi"}, "rgb_array"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(UserError, match=message):
        parallel_env(**options)


def test_misuse_is_named():
    env, vector, parallel = make(episode_seconds=0.05), gymnasium.make_vec(ENV_ID, 2), parallel_env()
    with pytest.raises(UserError, match="call reset first"):
        vector.step(vector.action_space.sample())
    env.reset(), vector.reset(), parallel.reset()
    with pytest.raises(UserError, match=r"must have shape \(2, 19\)"):
        vector.step(np.zeros(19))
    with pytest.raises(UserError, match="an action for each of"):
        parallel.step({"player_0": {}})
    with pytest.raises(UserError, match=r"player_1: the action 'aim\.turn' is nan"):
        parallel.step({"player_0": {}, "player_1": np.full(19, np.nan)})
    env.step({})
    with pytest.raises(UserError, match="episode is over"):
        env.step({})


@pytest.mark.parametrize("package", ["gymnasium", "pettingzoo"])
def test_a_missing_extra_says_what_to_install(package):
    code = f"import sys; sys.modules[{package!r}] = None; import neurofrag.envs; neurofrag.envs.parallel_env()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=100)
    assert f"need {package}. Install it with: " in done.stderr and "-m pip install 'neurofrag[gym]'" in done.stderr


def test_the_vector_environment_gives_the_same_on_any_number_of_threads():
    def played(workers):
        env = gymnasium.make_vec(ENV_ID, 5, workers=workers, episode_seconds=10)
        env.reset(seed=1)
        actions = np.random.default_rng(1).uniform(-1, 1, (300, *env.action_space.shape))
        steps = [env.step(action) for action in actions]
        return [np.column_stack([seen, rewards, over, info["shots"]]) for seen, rewards, _, over, info in steps]

    assert np.array_equal(played(1), played(3))
