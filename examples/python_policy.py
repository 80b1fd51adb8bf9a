"""A bot written in Python. Run this file, or:

neurofrag match examples/python_policy.py scripted
neurofrag spar examples/python_policy.py --minutes 2
"""

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.policy import Policy
from neurofrag.play.match import Match


class Duellist(Policy):
    sensors = ("enemy.yaw", "enemy.pitch", "enemy.on_target", "alert.yaw", "route.yaw", "route.pitch", "self.sway")
    actions = ("aim.turn", "aim.look", "aim.fire", "move.strafe", "use.lightning", "use.railgun", "use.shotgun")

    def act(self, observation):
        sensed = dict(zip(self.sensors, observation, strict=True))
        return {
            "aim.turn": sensed["enemy.yaw"] + sensed["alert.yaw"] + sensed["route.yaw"],  # one is live at a time
            "aim.look": sensed["enemy.pitch"] + sensed["route.pitch"],
            "aim.fire": sensed["enemy.on_target"] - 0.5,
            "move.strafe": sensed["self.sway"],
            "use.lightning": 0.9,
            "use.railgun": 0.6,
            "use.shotgun": 0.3,
        }


if __name__ == "__main__":
    match = Match(load_arena("duel"), [Bot.from_policy(Duellist, "duellist"), load_bot("scripted")], seed=1)
    for player in match.play(minutes=10):
        print(f"{player['name']}: {player['kills']} kills, {player['deaths']} deaths")
