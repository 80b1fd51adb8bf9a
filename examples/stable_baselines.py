"""Train with Stable-Baselines3's PPO, and then play its policy. Needs `pip install stable-baselines3`.

python stable_baselines.py [STEPS]
neurofrag match stable_baselines.py random
"""

import sys

from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from neurofrag.bots.policy import Policy
from neurofrag.envs import ENV_ID

MODEL = "ppo.zip"


class Trained(Policy):
    sensors = ["enemy.visible", "enemy.yaw", "enemy.pitch", "enemy.on_target", "alert.yaw", "route.yaw", "route.pitch"]
    actions = ["aim.turn", "aim.look", "aim.fire"]

    def __init__(self):
        self.model = PPO.load(MODEL, device="cpu")

    def act(self, observation):
        return self.model.predict(observation, deterministic=True)[0]


if __name__ == "__main__":
    options = {
        "sensors": Trained.sensors,
        "actions": Trained.actions,
        "opponents": ["random"] * 7,
        "episode_seconds": 30,
    }
    env = make_vec_env(ENV_ID, n_envs=16, seed=1, env_kwargs=options | {"rewards": {"damage_dealt": 0.1}})
    settings = {"n_steps": 256, "batch_size": 512, "gamma": 0.8, "learning_rate": 5e-3}
    shape = {"log_std_init": -1, "net_arch": {"pi": [], "vf": [32]}}  # a linear policy learns to aim soonest
    model = PPO("MlpPolicy", env, policy_kwargs=shape, device="cpu", seed=1, **settings)
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 300_000).save(MODEL)
