"""Small worlds to test in, and a way to run the command line."""

import contextlib
import hashlib
import json
import subprocess
import sys
import tomllib
from pathlib import Path

from forking import CAN_FORK, run_forked

from neurofrag.arena.assembly import assemble
from neurofrag.arena.entities import Entity
from neurofrag.arena.handmade import Plan, blueprint_of
from neurofrag.bots import Bot
from neurofrag.compiled import Vec3
from neurofrag.game.command import Command, aim
from neurofrag.game.level import build_level
from neurofrag.game.movement import stand_at
from neurofrag.game.openarena import OPENARENA
from neurofrag.nets import Network
from neurofrag.sim.spawning import start
from neurofrag.sim.step import step
from neurofrag.sim.world import World

SAMPLES = Path(__file__).with_name("samples")
RECORDINGS = Path(__file__).with_name("data") / "openarena"
SHARED = Path(__file__).resolve().parents[2] / "shared"  # holds other people's files, which may not be copied here
NEUROFRAG = [sys.executable, "-m", "neurofrag"]
HALL = """
room = [{ min = [-2048, -2048, 0], max = [2048, 2048, 1024] }]
spawn = [{ at = [-1900, -1900, 0] }, { at = [1900, 1900, 0] }, { at = [-1900, 1900, 0] }]
"""


def arena_from(text, *entities, change=None, mode="ffa"):
    """An arena, with further entities, and after `change` has had its blueprint."""
    blueprint = blueprint_of(Plan.model_validate(tomllib.loads(text)), "test")
    blueprint.entities += map(Entity, entities)
    if change:
        change(blueprint)
    contents = text + repr(blueprint.entities) + str(blueprint.models[0].brushes["contents"].sum())
    return assemble(blueprint, "test", hashlib.sha256(contents.encode()).hexdigest(), "test", mode)


class Sandbox:
    """A world whose players stand at the given points (of their feet) and are driven by hand."""

    def __init__(self, *feet, extra="", arena=None):
        self.level, self.world = build_level(arena or arena_from(HALL + extra), OPENARENA), World()
        start(self.level, self.world, len(feet), 1)
        self.scene = self.world.scene
        self.players = self.scene.players[: len(feet)]
        for player, (x, y, z) in zip(self.players, feet, strict=True):
            stand_at(self.level, player, Vec3(x, y, z + 24.125), 0)
            player.health, self.world.lives[player.id].protected_until = 100, 0

    def arm(self, weapon, who=0):
        player = self.players[who]
        player.weapon, player.weapons, player.ammo[weapon] = weapon, player.weapons | 1 << weapon, 200

    def run(self, ticks=1, pitch=0, yaw=0, **keys):
        """Player 0 holds these keys."""
        self.world.commands[0] = Command(**keys)
        aim(self.world.commands[0], pitch, yaw)
        for _ in range(ticks):
            step(self.level, self.world)


def wired(controller, sensors, biases, links=()):
    """A bot with no hidden neuron. `biases` gives its actions, and each link is (sensor, action, weight)."""
    neurons = [
        {
            "activation": "clamped",
            "bias": float(bias),
            "links": [[sensors.index(sensor), float(weight)] for sensor, target, weight in links if target == action],
        }
        for action, bias in biases.items()
    ]
    outputs = [len(sensors) + number for number in range(len(biases))]
    network = Network.from_dict({"inputs": len(sensors), "outputs": outputs, "neurons": neurons})
    return Bot("wired", controller, sensors=list(sensors), actions=list(biases), network=network)


def readings_of(match, slot=0):
    """What one of a match's bots senses now, by name."""
    return dict(zip(match.bots[slot].sensors, match.slots[slot].controller.state.values, strict=False))


def neurofrag(*arguments, **options):
    arguments = [*map(str, arguments)]
    if CAN_FORK and set(options) <= {"cwd", "input"}:
        return run_forked(arguments, timeout=600, **options)
    return subprocess.run([*NEUROFRAG, *arguments], capture_output=True, text=True, timeout=600, **options)


def result_of(*arguments, **options):
    done = neurofrag(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def refusal(*arguments, **options):
    done = neurofrag(*arguments, **options)
    assert done.returncode != 0 and "Traceback" not in done.stderr and not done.stdout, done.stderr
    return done.stderr


@contextlib.contextmanager
def running(*arguments, **options):
    """A command that is killed when the block ends, so that a failed test does not wait for it."""
    with subprocess.Popen([*NEUROFRAG, *map(str, arguments)], text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def contents_of(folder):
    """Everything under a folder, by its path there: a file's bytes, or None for a folder."""
    return {str(path.relative_to(folder)): None if path.is_dir() else path.read_bytes() for path in folder.rglob("*")}
