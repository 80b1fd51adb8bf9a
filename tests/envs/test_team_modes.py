import numpy as np
import pytest
from pettingzoo.test import parallel_api_test

from neurofrag.envs import parallel_env
from neurofrag.errors import UserError


def test_team_mates_share_the_reward_for_the_lead():
    options = {"learners": 2, "opponents": ["expert", "expert"], "episode_seconds": 120, "frame_skip": 20}
    env = parallel_env(mode="ctf", rewards={"lead": 1}, actions=["forward"], **options)
    env.reset(seed=1)
    totals = np.zeros(2)
    while env.agents:
        _, rewards, _, _, infos = env.step({agent: [0] for agent in env.agents})
        totals += list(rewards.values())
    assert [info["team"] for info in infos.values()] == [1, 1]
    assert totals.tolist() == [info["lead"] for info in infos.values()] and totals[0] < 0


@pytest.mark.parametrize("mode", ["tdm", "CTF"])
def test_a_team_mode_meets_the_parallel_api(mode):
    parallel_api_test(parallel_env(mode=mode, learners=4, sensors=["flag.carrying", "mates.near"], episode_seconds=2))


def test_a_map_with_no_flags_is_refused():
    with pytest.raises(UserError, match="has no flags"):
        parallel_env(mode="ctf", map="duel")
