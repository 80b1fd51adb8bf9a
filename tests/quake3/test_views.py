"""The simulator and the network client give the same View of the same situation."""

import select

import pytest
from support import Sandbox

from neurofrag.arena import load_arena
from neurofrag.compiled import Vec3, as_array
from neurofrag.compiled.vectors import pitch_of, yaw_of
from neurofrag.game.command import Command, aim
from neurofrag.game.hearing import ShotClusters
from neurofrag.game.limits import PRESETS
from neurofrag.game.openarena import ROCKET
from neurofrag.game.perception import PerceptionState, perceive, reset_perception
from neurofrag.game.view import View
from neurofrag.quake3.connection import Connection, userinfo
from neurofrag.quake3.messages import NOT_IN_GAME
from neurofrag.quake3.server import HOST, Server
from neurofrag.quake3.session import Usercmd
from neurofrag.quake3.snapshot_scene import SnapshotScene
from neurofrag.sim.step import step


class Puppet:
    """A client that does as it is told."""

    def __init__(self, server, level):
        self.connection = Connection(f"{HOST}:{server.port}", userinfo("puppet"))
        self.level = level
        self.snapshot_scene = None
        self.snapshot = None
        while not self.snapshot or self.snapshot.flags & NOT_IN_GAME:
            self.receive()
            if self.snapshot_scene:
                self.connection.send([Usercmd()])

    def receive(self):
        select.select([self.connection], [], [], 0.2)
        for message in self.connection.poll():
            self.snapshot_scene = (
                SnapshotScene(self.level, message.gamestate) if message.gamestate else self.snapshot_scene
            )
            if message.snapshot:
                self.snapshot = message.snapshot
                self.snapshot_scene.update(self.snapshot)

    def send(self, command):
        state = self.snapshot.player
        angles = command.pitch - state["delta_angles[0]"] & 65_535, command.yaw - state["delta_angles[1]"] & 65_535
        self.connection.send(
            [Usercmd(self.snapshot.time + 50, *angles, 0, 0, 0, command.up, command.fire, command.weapon)]
        )


def real_ticks(puppets, commands, ticks):
    for _ in range(ticks):
        time = max(puppet.snapshot.time for puppet in puppets)
        for puppet, command in zip(puppets, commands, strict=True):
            puppet.send(command)
        for puppet in puppets:
            while puppet.snapshot.time <= time:
                puppet.receive()


class Eyes:
    def __init__(self, level, scene):
        self.level = level
        self.scene = scene
        self.view = View()
        self.perception = PerceptionState(limits=PRESETS["human"].compiled())
        reset_perception(self.perception)

    def look(self):
        perceive(self.level, self.scene, self.scene.players[0], self.perception, ShotClusters(), self.view)
        me = self.view.me
        percept = self.view.percept
        others = [
            (other.origin, other.weapon, other.fired, other.crouched, other.exposed)
            for other in percept.players[: percept.player_count]
        ]
        return {
            "me": (me.alive, me.weapon, me.weapons, me.ammo[:10], me.eye, round(me.yaw)),
            "players": others,
            "heard": (percept.heard, percept.heard_yaw),
            "items": [(item.index, item.there) for item in percept.items[: percept.item_count]],
            "missiles": [
                [round(x / 8) for x in missile.velocity] for missile in percept.missiles[: percept.missile_count]
            ],
        }


@pytest.mark.parametrize(
    ("watcher", "other", "in_sight"),
    [((-48, 464, -36), (-464, 464, -36), True), ((-272, 719, -36), (-16, 432, -36), False)],
)
def test_both_views_agree_and_neither_sees_through_a_wall(openarena, watcher, other, in_sight):
    arena = load_arena("aggressor")
    box = Sandbox((0, 0, 0), (0, 0, 0), arena=arena)
    commands = [Command(weapon=2), Command(weapon=ROCKET, up=-127)]
    gaze = Vec3(*other) - Vec3(*watcher)
    aim(commands[0], pitch_of(gaze), yaw_of(gaze))
    aim(commands[1], -20, yaw_of(gaze) + 30)
    with Server("aggressor", cheats=True) as server:
        puppets = [Puppet(server, box.level) for _ in range(2)]
        for puppet, (x, y, z) in zip(puppets, (watcher, other), strict=True):
            puppet.connection.session.queue(f"setviewpos {x} {y} {z} 0")
        puppets[1].connection.session.queue("give weapons")
        puppets[1].connection.session.queue("give ammo")
        real_ticks(puppets, commands, 35)

        # Give the simulator the true situation, which takes both clients' knowledge.
        box.arm(ROCKET, who=1)
        for player, puppet in zip(box.players, puppets, strict=True):
            player.origin = puppet.snapshot_scene.me.origin
        as_array(box.world.item_due)[:] = 1 << 30
        box.world.commands[:2] = commands
        taken = {line.split()[2] for line in server.log if line.startswith("Item:")}
        assert not taken
        real = Eyes(box.level, puppets[0].snapshot_scene.scene)
        simulated = Eyes(box.level, box.scene)
        seen = []
        for tick in range(24):
            commands[1].fire = tick == 12
            box.world.commands[1].fire = tick == 12
            real_ticks(puppets, commands, 1)
            step(box.level, box.world)
            seen.append(real.look())
            assert seen[-1] == simulated.look(), tick
        assert 1 in puppets[0].snapshot.entities  # the server sent the other player, wall or no wall
        for puppet in puppets:
            puppet.connection.close()
    assert any(view["players"] for view in seen) == any(view["missiles"] for view in seen) == in_sight
    assert any(view["heard"][0] for view in seen) != in_sight
