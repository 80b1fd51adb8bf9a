"""The same scripted games are played in the simulator and on the real server, whose log must agree."""

import contextlib
import math
import re

import numpy as np
import pytest
from support import refusal, result_of

from neurofrag.arena import load_arena
from neurofrag.arena.modes import BLUE, RED
from neurofrag.bots.controllers.external.person import give_command
from neurofrag.compiled import Vec3
from neurofrag.game.command import Command, aim
from neurofrag.game.movement import stand_at
from neurofrag.game.openarena import MACHINEGUN
from neurofrag.game.scene import FlagStatus
from neurofrag.game.teams import GAME_TYPES
from neurofrag.matches.match import Match
from neurofrag.online import lockstep
from neurofrag.online.group import ClientGroup
from neurofrag.online.levels import ServerLevels
from neurofrag.online.server_log import flag_events_in
from neurofrag.online.team_request import TeamRequest
from neurofrag.quake3.demo import Demo
from neurofrag.quake3.server import HOST, Server
from neurofrag.recordings.demo_replay import replay_of
from neurofrag.sim.spawning import telefrag
from neurofrag.sim.world import EventKind, FlagEvent
from neurofrag.studio.person import bot_for_person

pytestmark = pytest.mark.usefixtures("openarena")
MAP = "oa_bases5"
PUPPETS = [bot_for_person(f"puppet{number}") for number in range(4)]


class Stage:
    """Four players who do as they are told."""

    def hold(self, player, **keys):
        me = self.body(player)
        command = Command(weapon=MACHINEGUN, **keys)
        aim(command, 0, me.yaw)
        give_command(self.controller(player), command)
        return command

    def wait(self, seconds):
        for _ in range(round(20 * seconds)):
            self.tick()

    def go(self, player, place):
        self.teleport(player, place)
        self.wait(1)

    def shoot(self, player, target, seconds=6):
        """Fire at a player until it is dead, or the time is up. Return the damage that it felt, hit by hit."""
        hits = []
        for _ in range(round(20 * seconds)):
            offset = self.body(target).origin - self.body(player).origin
            command = self.hold(player, fire=True)
            aim(
                command,
                math.degrees(math.atan2(20 - offset.z, math.hypot(offset.x, offset.y))),
                math.degrees(math.atan2(offset.y, offset.x)),
            )
            give_command(self.controller(player), command)
            self.tick()
            if not self.body(target).alive:
                break
            hits += [self.body(target).hurt] * bool(self.body(target).hurt)
        self.hold(player)
        self.wait(1.5)
        return hits

    def outcome(self):
        """Return the players' deeds with the flags, the flags' status, and the players' and the teams' scores."""
        deeds = [event for event in self.flag_events() if event[0] >= 0]
        return deeds, [self.flag_seen_by(0, team).flag for team in (RED, BLUE)], *self.gains()

    def gains(self):
        return [np.subtract(*pair).tolist() for pair in zip(self.scores(), self.first_scores, strict=True)]

    def revive(self, player, place):
        self.hold(player, fire=True)
        while not self.body(player).alive:
            self.tick()
        self.hold(player)
        self.wait(0.5)
        self.go(player, place)


class Simulated(Stage):
    def __init__(self, mode):
        self.match = Match(load_arena(MAP, mode), PUPPETS)
        self.level = self.match.level
        self.scene = self.match.world.scene
        self.events = []

    def body(self, player):
        return self.scene.players[player]

    def controller(self, player):
        return self.match.slots[player].controller

    def tick(self):
        self.match.advance()
        events = self.match.world.events[: self.match.world.event_count]
        flags = [each for each in events if each.kind == EventKind.FLAG and each.what != FlagEvent.DROPPED]
        self.events += [(each.actor, each.target, each.what) for each in flags]

    def teleport(self, player, place):
        stand_at(self.level, self.body(player), place, 0)
        telefrag(self.level, self.match.world, self.body(player))

    def give_up(self, player):
        self.hold(player, give_up=True)
        self.tick()
        self.hold(player)
        self.wait(1)

    def flag_seen_by(self, player, team):
        return self.scene.teams[team]

    def flag_events(self):
        return self.events

    def scores(self):
        return [self.body(player).score for player in range(4)], self.match.team_scores()


class Real(Stage):
    def __init__(self, mode, stack):
        levels = ServerLevels()
        settings = {"g_gametype": GAME_TYPES[mode].value, **lockstep.SETTINGS}
        self.server = stack.enter_context(Server(MAP, settings, cheats=True))
        self.group = stack.enter_context(ClientGroup(f"{HOST}:{self.server.port}", PUPPETS, levels))
        self.clients = self.group.clients
        for client, team in zip(self.clients, ("red", "red", "blue", "blue"), strict=True):
            client._team_request = TeamRequest(team)
        self.group.play(None, lambda: not all(client.is_in_the_game for client in self.clients))
        assert [client.number for client in self.clients] == [0, 1, 2, 3]
        self.group.after_answers = lockstep.Lockstep(self.server, self.group)
        self.level = levels.get(MAP, mode).level

    def body(self, player):
        return self.clients[player].snapshot_scene.me

    def controller(self, player):
        return self.clients[player].slot.controller

    def tick(self):
        before = self.clients[0].played_ms
        self.group.play(None, lambda: self.clients[0].played_ms == before)

    def teleport(self, player, place):
        self.clients[player].connection.session.queue(f"setviewpos {place.x} {place.y} {place.z} 0")

    def give_up(self, player):
        self.clients[player].connection.session.queue("kill")
        self.wait(1)

    def flag_seen_by(self, player, team):
        return self.clients[player].snapshot_scene.scene.teams[team]

    def flag_events(self):
        return flag_events_in(self.server.log)

    def scores(self):
        log = self.server.log
        scores = dict(
            map(int, found.groups()) for line in log if (found := re.match(r"PlayerScore: (\d+) (-?\d+):", line))
        )
        return [scores.get(n, 0) for n in range(4)], self.clients[0].gamestate.team_scores


PARKED = [Vec3(x, y, -120) for y in (-600, 600) for x in (-800, -400)]
SHOOTERS_PLACE, TARGETS_PLACE = Vec3(100, -600, -120), Vec3(400, -600, -120)  # far from both flags
BESIDE_THE_RED_FLAG = Vec3(-60, -2270, -80)


def park_everyone(stage):
    """Send each player to its place, and count scores from then on, since joining a server can telefrag someone."""
    for player in sorted(range(4), key=lambda player: not stage.body(player).alive):
        stage.revive(player, PARKED[player])
    stage.first_scores = stage.scores()


def touch_stand(stage, player, team, then=None):
    stage.go(player, stage.level.items[stage.level.flag_items[team]].origin + Vec3(0, 0, 16))
    stage.go(player, then or PARKED[player])


def fight(stage, player, target, seconds=6):
    stage.go(target, TARGETS_PLACE)
    stage.go(player, SHOOTERS_PLACE)
    return stage.shoot(player, target, seconds)


def flag_game(stage):
    """Yield the name of each play once it is over."""
    park_everyone(stage)
    stage.wait(10)  # until then, the game gives everyone both assists
    touch_stand(stage, 0, BLUE)
    touch_stand(stage, 0, RED)
    yield "a capture"
    touch_stand(stage, 0, BLUE)
    touch_stand(stage, 2, RED)
    touch_stand(stage, 0, RED)
    yield "no capture while its own flag is away"
    fight(stage, 1, 2)
    lying = stage.flag_seen_by(1, RED)
    assert lying.flag == FlagStatus.DROPPED and lying.is_flag_lying and lying.flag_at.z == pytest.approx(-136, abs=3)
    yield "the carrier is killed"
    stage.go(1, lying.flag_at + Vec3(0, 0, 16))
    touch_stand(stage, 0, RED)
    yield "a return, and a capture with both assists"
    stage.go(1, PARKED[1])
    stage.revive(2, PARKED[2])
    touch_stand(stage, 3, RED)
    stage.give_up(3)
    stage.revive(3, PARKED[3])
    yield "a carrier gives up"
    touch_stand(stage, 0, BLUE)
    fight(stage, 3, 0)
    stage.go(3, PARKED[3])
    stage.revive(0, PARKED[0])
    stage.wait(24)
    yield "a dropped flag lies for a while"
    stage.wait(4)
    yield "and then goes home"
    stage.go(1, stage.level.items[stage.level.flag_items[RED]].origin + Vec3(0, 0, 16))
    stage.go(2, BESIDE_THE_RED_FLAG)
    stage.shoot(1, 2)
    stage.go(1, PARKED[1])
    stage.revive(2, PARKED[2])
    yield "a kill at the flag"
    touch_stand(stage, 0, BLUE)
    fight(stage, 2, 0, seconds=0.5)
    stage.go(0, PARKED[2] + Vec3(1400, 0, 0))
    fight(stage, 1, 2)
    yield "a kill of someone who hurt the carrier"
    assert not fight(stage, 0, 1, seconds=3)
    stage.give_up(1)  # for new ammunition
    stage.revive(1, PARKED[1])
    stage.revive(2, PARKED[2])
    stage.go(0, PARKED[2] + Vec3(900, 0, 0))
    stage.go(1, PARKED[2] + Vec3(250, 0, 0))
    stage.shoot(1, 2)
    yield "a kill near the carrier"


def team_deathmatch(stage):
    park_everyone(stage)
    assert stage.body(0).ammo[MACHINEGUN] == 50
    assert min(fight(stage, 0, 2)) == 5
    stage.go(0, PARKED[0])
    stage.revive(2, PARKED[2])
    yield "a kill"
    assert not fight(stage, 1, 0, seconds=3)
    yield "a mate is not hurt"
    stage.give_up(3)
    stage.revive(3, PARKED[3])
    yield "a suicide"
    stage.go(1, stage.body(0).origin + Vec3(0, 0, 1))
    yield "a telefrag of a mate"


@pytest.mark.parametrize(
    ("mode", "script", "final_scores"),
    [("ctf", flag_game, ([10, 14, 0, 3], [2, 0])), ("tdm", team_deathmatch, ([1, 0, 0, 0], [1, 0]))],
)
def test_the_events_and_scores_agree_with_the_servers_log(mode, script, final_scores):
    with contextlib.ExitStack() as stack:
        stages = Simulated(mode), Real(mode, stack)
        for play, _ in zip(*map(script, stages), strict=True):
            assert stages[0].outcome() == stages[1].outcome(), play
        assert tuple(stages[1].gains()) == final_scores


def test_spar_plays_for_the_flags_and_its_demo_shows_the_same_score(tmp_path):
    demo = tmp_path / "game.dm_71"
    result = result_of(
        "spar", "expert", "expert", "--mode", "ctf", "--map", MAP, "--skill", 1, "--minutes", 3, "--record", demo
    )
    assert [player["team"] for player in result["players"]] == ["red", "red", "blue", "blue"]
    scores = [team["score"] for team in result["teams"]]
    assert scores == [result["captures"], result["conceded"]] and scores[0] > 0
    replay = replay_of(Demo(str(demo)), load_arena)
    assert (replay.header.mode, replay.team_scores()) == ("ctf", scores)


def test_spar_refuses_a_map_with_no_flags():
    assert "has no flags" in refusal("spar", "expert", "--mode", "ctf", "--map", "aggressor")


def test_a_server_with_no_flags_gets_a_warning_and_a_fight(caplog):
    with (
        Server("aggressor", {"g_gametype": 4}) as server,
        ClientGroup(f"{HOST}:{server.port}", PUPPETS[:1], ServerLevels()) as group,
    ):
        group.play(None, lambda: not group.clients[0].is_in_the_game)
    assert "on a map with no flags" in caplog.text
