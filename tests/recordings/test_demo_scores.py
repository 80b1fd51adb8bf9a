"""A demo has only its recorder's score. The others' are counted, and must be the ones that the server gave."""

import pytest

from neurofrag.arena import load_arena
from neurofrag.online import lockstep
from neurofrag.online.group import ClientGroup
from neurofrag.online.levels import ServerLevels
from neurofrag.quake3.demo import Demo
from neurofrag.quake3.server import HOST, Server
from neurofrag.recordings.demo_replay import replay_of
from neurofrag.studio.person import bot_for_person


@pytest.mark.parametrize(("count", "gains"), [(2, [3, 1]), (3, [0, 0, 1])])
def test_suicides_and_a_restart_are_scored_as_on_the_server(count, gains, openarena, tmp_path):
    demo = tmp_path / "a.dm_71"
    bots = [bot_for_person(f"puppet{number}") for number in range(count)]
    with (
        Server("oa_bases5", lockstep.SETTINGS | {"g_forcerespawn": 1}, cheats=True) as server,
        ClientGroup(f"{HOST}:{server.port}", bots, ServerLevels(), record=demo) as group,
    ):

        def order(player, command):
            group.clients[player].connection.session.queue(command)
            group.play(group.minutes + 0.1)

        def telefrag(player, victim):
            order(victim, "setviewpos 100 -600 -120 0")
            order(player, "setviewpos {} {} {} 0".format(*group.clients[victim].snapshot_scene.me.origin))

        group.play(None, lambda: not all(client.is_in_the_game for client in group.clients))
        group.after_answers = lockstep.Lockstep(server, group)
        telefrag(1, 0)
        server.send("map_restart 0")
        group.play(group.minutes + 0.02)
        order(1, "kill")
        order(1, "kill")
        telefrag(1, 0)
        order(1, "kill")
        if count > 2:
            telefrag(2, 0)
        scores = [client.snapshot_scene.me.score for client in group.clients]
    assert replay_of(Demo(str(demo)), load_arena).players["score"][-1].tolist() == scores == gains
