import numpy as np
import pytest
from support import Sandbox

from neurofrag.compiled import Rng, Vec3
from neurofrag.errors import UserError
from neurofrag.game.command import Command, aim, to_degrees
from neurofrag.game.hearing import ShotClusters
from neurofrag.game.limits import apply_limits, parse_limits
from neurofrag.game.openarena import ROCKET
from neurofrag.game.perception import PerceptionState, perceive, reset_perception
from neurofrag.game.view import View

WALL = "wall = [{ start = [200, -400, 0], end = [200, 400, 0] }]\n"


class Watcher:
    """The perception of player 1 of a sandbox, who faces +x."""

    def __init__(self, box, limits="human"):
        self.box = box
        self.perception = PerceptionState(limits=parse_limits(limits).compiled())
        self.view = View()
        reset_perception(self.perception)

    def watch(self, ticks=4, **keys):
        for _ in range(ticks):
            self.box.run(**keys)
            perceive(self.box.level, self.box.scene, self.box.players[1], self.perception, ShotClusters(), self.view)
        return self.view.percept


@pytest.mark.parametrize(("bearing", "limits", "seen"), [(54, "human", 1), (56, "human", 0), (180, "none", 1)])
def test_the_field_of_view(bearing, limits, seen):
    x = 900 * np.cos(np.radians(bearing))
    y = 900 * np.sin(np.radians(bearing))
    assert Watcher(Sandbox((x, y, 0), (0, 0, 0)), limits).watch().player_count == seen


@pytest.mark.parametrize("limits", ["human", "none"])
@pytest.mark.parametrize("hidden", [True, False])
def test_nothing_is_seen_through_a_wall(limits, hidden):
    box = Sandbox((400, 0, 0), (0, 0, 0), extra=WALL * hidden + "item = [{ kind = 'item_health', at = [400, 200, 0] }]")
    box.arm(ROCKET)
    percept = Watcher(box, limits).watch(fire=True)
    assert [percept.player_count, percept.missile_count, percept.item_count] == [not hidden] * 3


def test_a_head_above_a_wall_is_seen():
    box = Sandbox((240, 0, 0), (0, 0, 0), extra=WALL.replace(" }", ", height = 45 }"))
    assert Watcher(box).watch().players[0].exposed == 26


@pytest.mark.parametrize("reaction", [0, 150, 250, 750])
def test_news_arrives_late_but_own_state_does_not(reaction):
    box = Sandbox((300, 0, 0), (0, 0, 0))
    watcher = Watcher(box, f"reaction_ms={reaction}")
    positions = {}
    for _ in range(20):
        percept = watcher.watch(1, forward=127)
        positions[box.scene.time] = int(box.players[0].origin.x)
    assert percept.players[0].origin.x == positions[box.scene.time - reaction]
    assert bytes(watcher.view.me) == bytes(box.players[1])


@pytest.mark.parametrize(("x", "heard"), [(-700, True), (-1100, False)])
def test_a_near_shot_gives_a_rough_bearing(x, heard):
    percept = Watcher(Sandbox((x, 400, 0), (0, 0, 0))).watch(fire=True, yaw=90)
    assert (percept.heard, percept.heard_yaw) == (heard, 135 * heard)


def test_a_hit_gives_its_bearing():
    percept = Watcher(Sandbox((0, -100, 0), (0, 0, 0))).watch(fire=True, yaw=90, pitch=10)
    assert (percept.hurt, percept.hurt_yaw) == (7, pytest.approx(-90, abs=2))


@pytest.mark.parametrize(("asked", "mean", "spread"), [(0, 0, 0.3), (20, 20, 1.3), (170, 36, 2.1)])
def test_turns_are_capped_and_noisy(asked, mean, spread):
    player = Sandbox((0, 0, 0)).players[0]
    limits = parse_limits("human").compiled()
    rng = Rng()
    turns = []
    player.origin = Vec3(0, 0, 0)
    for _ in range(4000):
        command = Command()
        aim(command, 0, asked)
        apply_limits(limits, player, command, 50, rng)
        turns.append(to_degrees(command.yaw))
    assert (np.mean(turns), np.std(turns)) == (pytest.approx(mean, abs=0.1), pytest.approx(spread, rel=0.05))


def test_a_still_view_stays_still_and_a_turn_is_as_noisy_as_ever():
    player = Sandbox((0, 0, 0)).players[0]
    rng = Rng()
    angles = []
    for _ in range(2000):
        command = Command()
        aim(command, player.pitch, player.yaw + 20)
        apply_limits(parse_limits("human,still_view=true").compiled(), player, command, 50, rng)
        angles.append([to_degrees(command.pitch), to_degrees(command.yaw)])
    assert np.std(angles, axis=0).tolist() == [0, pytest.approx(1.3, rel=0.05)]


def test_each_limit_is_a_setting():
    limits = parse_limits("None, Reaction-ms = 300")
    assert (limits.reaction_ms, limits.field_of_view, limits.aim_noise) == (300, 360, 0)
    with pytest.raises(UserError, match="did you mean 'aim_noise'"):
        parse_limits("aim_nose=1")
