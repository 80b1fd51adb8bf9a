"""Add a sensor, evolve a bot with it, and spar on a real server: python own_sensor.py [GENERATIONS]"""

import math
import subprocess
import sys

from neurofrag.bots.sensors import sensor
from neurofrag.train import train_bot


@sensor
def aimed_at(view):
    """How squarely an opponent's gun points at the bot: 1 if exactly, and 0 from 20 degrees off."""
    threat = 0.0
    for enemy in view.enemies:
        toward_me = view.me.origin - enemy.origin
        miss = (math.degrees(math.atan2(toward_me.y, toward_me.x)) - enemy.yaw + 180) % 360 - 180
        threat = max(threat, 1 - abs(miss) / 20)
    return threat


if __name__ == "__main__":  # --sensors runs this file too, for its sensor alone
    generations = int(sys.argv[1]) if sys.argv[1:] else 200
    trained = train_bot(settings={"bot.more_sensors": ["own.aimed_at"]}, generations=generations, seed=1)
    print("Against scripted:", trained.baselines["scripted"], flush=True)
    spar = ["spar", trained.folder, "--sensors", __file__, "--minutes", "2"]
    subprocess.run([sys.executable, "-m", "neurofrag", *spar], check=True)
