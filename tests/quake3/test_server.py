"""Tests against the real server, on loopback."""

import contextlib
import json
import os
import random
import re
import select
import signal
import socket
import subprocess
import threading
import time
from pathlib import Path

import pytest
from support import refusal, result_of, running

from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.game.openarena import OPENARENA
from neurofrag.online import lockstep
from neurofrag.online.group import ClientGroup
from neurofrag.online.levels import ServerLevels
from neurofrag.quake3 import connection
from neurofrag.quake3.pure import purity_command
from neurofrag.quake3.server import HOST, Server
from neurofrag.sim.world import Cause

pytestmark = pytest.mark.usefixtures("openarena")
TENFOLD = {"sv_fps": 200, "timescale": 10, "fixedtime": 50}


@pytest.fixture(scope="module")
def nav_levels():
    return ServerLevels()


def party_on(port, nav_levels, *names, **options):
    return ClientGroup(f"{HOST}:{port}", [load_bot(name) for name in names or ["expert"]], nav_levels, **options)


def play_until(group, condition, seconds=60):
    deadline = time.monotonic() + seconds
    group.play(None, lambda: not condition() and time.monotonic() < deadline)
    assert condition()


def pickups(server, since=0):
    return sum(line.startswith("Item: ") for line in server.log[since:])


@contextlib.contextmanager
def proxy_running(relay):
    """Call `relay(proxy)` over and over on a thread, with a socket on loopback. Yield the socket's port."""
    with socket.socket(type=socket.SOCK_DGRAM) as proxy:
        proxy.bind((HOST, 0))
        done = threading.Event()

        def keep_relaying():
            while not done.is_set():
                relay(proxy)

        thread = threading.Thread(target=keep_relaying)
        thread.start()
        try:
            yield proxy.getsockname()[1]
        finally:
            done.set()
            thread.join()


def slow_network(server_port, delay=0.0, silence=0.0):
    """Return a proxy that delays the client's packets, and at first passes none."""
    server = (HOST, server_port)
    opens_at = time.monotonic() + silence
    client = None
    held = []

    def relay(proxy):
        nonlocal client
        if select.select([proxy], [], [], 0.002)[0]:
            data, sender = proxy.recvfrom(65_536)
            if sender == server:
                proxy.sendto(data, client)
            elif time.monotonic() > opens_at:
                client = sender
                held.append((time.monotonic() + delay, data))
        while held and held[0][0] < time.monotonic():
            proxy.sendto(held.pop(0)[1], server)

    return proxy_running(relay)


def bad_network(server_port):
    """Return a proxy that loses 10% of packets each way, and repeats and reorders others."""
    rng = random.Random(1)
    server = (HOST, server_port)
    client = None
    held = []

    def relay(proxy):
        nonlocal client
        if select.select([proxy], [], [], 0.05)[0]:
            data, sender = proxy.recvfrom(65_536)
            client = client if sender == server else sender
            packet = (data, client if sender == server else server)
            luck = rng.random()
            if 0.1 <= luck < 0.13:
                held.append(packet)
            elif luck >= 0.1:
                for each in [packet] * (1 + (luck < 0.16)) + held:
                    proxy.sendto(*each)
                held.clear()

    return proxy_running(relay)


def test_spar_plays_a_real_match_on_time_and_records_it(tmp_path):
    result = result_of("spar", "expert", "--skill", 4, "--minutes", 20, "--record", tmp_path / "a.dm_71")
    expert, stock = result["players"]
    assert result["commands"] > 20_000 and result["late"] < 0.01 * result["commands"]
    assert result["interval"][0] > 0.5 and expert["kills"] == stock["deaths"] - stock["suicides"] >= 8
    demo = result_of("show", tmp_path / "a.dm_71")
    assert demo["snapshots"] > 23_600 and demo["damage"] is None and "[BOT]expert" in demo["players"]


@pytest.mark.parametrize(
    "settings",
    [
        {"sv_pure": 1},
        {"com_legacyprotocol": 0},
        {"com_legacyprotocol": 68, "com_gamename": "Other"},
        {"timescale": 5, "fixedtime": 25},
    ],
    ids=["pure", "modern framing", "another game name", "short frames"],
)
def test_two_bots_join_and_their_counts_agree_with_the_log(settings, nav_levels):
    with Server("aggressor", TENFOLD | settings) as server:
        with party_on(server.port, nav_levels, "expert", "champion") as group:
            play_until(group, lambda: sum(client.counts.kills for client in group.clients) >= 2)
            kills = [sum(line.startswith(f"Kill: {n} {1 - n} ") for line in server.log) for n in range(2)]
        assert [client.counts.kills for client in group.clients] == kills
        server.wait_for("ClientDisconnect: 1")


def test_a_death_during_a_stall_is_counted(nav_levels):
    with Server("aggressor", {"sv_fps": 10}) as server, party_on(server.port, nav_levels) as group:
        client = group.clients[0]
        play_until(group, lambda: client.played_ms > 2000)
        client.connection.session.queue("kill")
        play_until(group, lambda: any(line.startswith("Kill: ") for line in server.log))
        time.sleep(0.6)  # longer than the server announces a death
        play_until(group, lambda: client.counts.suicides == 1, seconds=5)


def test_a_bot_plays_on_through_packet_loss_a_restart_intermission_and_a_map_change(nav_levels):
    with (
        Server("aggressor", TENFOLD | {"sv_pure": 1}, cheats=True) as server,
        bad_network(server.port) as port,
        party_on(port, nav_levels) as group,
    ):
        for command, marker in [
            ("", ""),
            ("map_restart 0", "InitGame"),
            ('set nextmap "devmap oa_dm1"; timelimit 1', "Server: oa_dm1"),
        ]:
            start = len(server.log)
            server.send(command)
            play_until(group, lambda: any(line.startswith(marker) for line in server.log[start:]))  # noqa: B023
            since = len(server.log)
            play_until(group, lambda: pickups(server, since) >= 4)  # noqa: B023
        assert group.clients[0].gamestate.map_name == "oa_dm1" and "Exit: Timelimit hit." in server.log


def test_spar_gives_a_row_for_each_map_and_a_total():
    result = result_of("spar", "scripted", "--map", "oa_dm4", "--map", "dm4ish", "--minutes", 3)
    assert [(row["map"], row["minutes"]) for row in result["maps"]] == [("oa_dm4", 3), ("dm4ish", 3)]
    assert (
        result["deaths"] == sum(row["deaths"] for row in result["maps"]) == sum(result["deaths_by_cause"].values()) > 0
    )
    assert set(result["deaths_by_cause"]) <= {*OPENARENA.weapons, *(cause.name.lower() for cause in Cause)}
    assert result["late"] <= 4  # only as each match begins


@pytest.mark.parametrize(("delag", "delay", "lag_ms"), [(0, 0, 50), (0, 0.12, -70), (1, 0.12, 0)])
def test_bullets_are_aimed_for_the_round_trip_unless_the_server_allows_for_it(delag, delay, lag_ms, nav_levels):
    with (
        Server("aggressor", {"g_delagHitscan": delag}) as server,
        slow_network(server.port, delay) as port,
        party_on(port, nav_levels) as group,
    ):
        group.play(0.04)
        assert group.clients[0].slot.own_view.hitscan_lag_ms == pytest.approx(lag_ms, abs=32)


def test_a_join_outlasts_an_authorize_servers_wait(nav_levels):
    with (
        Server("aggressor") as server,
        slow_network(server.port, silence=7) as port,
        party_on(port, nav_levels) as group,
    ):
        group.play(0.001)
    assert group.clients[0].gamestate.map_name == "aggressor"


def test_unusual_rules_get_a_warning_and_shots_count_in_instagib(nav_levels, caplog):
    rules = {"g_gravity": 400, "g_speed": 400, "dmflags": 8 | 16, "g_instantgib": 1}
    with Server("aggressor", TENFOLD | rules) as server, party_on(server.port, nav_levels, "expert", "expert") as group:
        server.send("g_gravity 400")  # a map sets its own as it loads
        play_until(group, lambda: group.clients[0].counts.shots >= 2)
    assert "speed is 400, not 320; dmflags is 8, not 0" in caplog.text


def test_a_pure_server_that_lists_only_the_archives_in_use_is_satisfied(nav_levels):
    with Server("aggressor", {"sv_pure": 1}) as server, party_on(server.port, nav_levels) as group:
        group.play(0.001)
        gamestate = group.clients[0].gamestate
    usual = purity_command(gamestate, 1)
    info = gamestate.system_info
    changed = info | {"sv_paks": "", "sv_referencedpaks": info["sv_paks"]}
    gamestate.configstrings[1] = "".join(f"\\{key}\\{value}" for key, value in changed.items())
    assert purity_command(gamestate, 1) == usual


def test_a_silent_server_is_given_up(nav_levels, monkeypatch):
    assert connection.SILENCE_SECONDS < 8
    with Server("aggressor") as server, party_on(server.port, nav_levels) as group:
        group.play(0.005)
        monkeypatch.setattr(connection, "SILENCE_SECONDS", 0.5)
        server.process.send_signal(signal.SIGSTOP)
        with pytest.raises(UserError, match="was lost"):
            group.play(1)


def test_waiting_in_lockstep_is_not_taken_for_a_lost_connection(nav_levels, monkeypatch):
    with Server("aggressor", lockstep.SETTINGS, cheats=True) as server, party_on(server.port, nav_levels) as group:
        group.play(None, lambda: not group.clients[0].is_in_the_game)
        group.after_answers = lockstep.Lockstep(server, group)
        monkeypatch.setattr(connection, "SILENCE_SECONDS", 0.0)
        assert group.play_to_the_end(group.minutes + 0.02) is None


def test_a_missing_map_and_a_pure_servers_missing_files_are_named(nav_levels, game_data, monkeypatch):
    with Server("mine", {"sv_pure": 1}, {"maps/mine.bsp": game_data["aggressor"].read()}) as server:
        with (
            party_on(server.port, nav_levels) as group,
            pytest.raises(UserError, match="map 'mine', which is not among"),
        ):
            group.play(1)
        monkeypatch.setattr("neurofrag.quake3.pure.installed_files", lambda suffix: [])
        with (
            party_on(server.port, nav_levels) as group,
            pytest.raises(UserError, match=r"server is pure.*pak6-patch088"),
        ):
            group.play(1)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_join_leaves_cleanly_when_it_is_stopped(ending):
    with Server("aggressor") as server:
        with running("join", f"{HOST}:{server.port}", "expert", "--name", "my bot", stdout=subprocess.PIPE) as process:
            server.wait_for('"my bot.* entered the game', seconds=120)
            process.send_signal(ending)
            assert "kill share" in process.stdout.read() and process.wait() == 0
        server.wait_for("ClientDisconnect: 0", seconds=2)


def test_join_gives_the_scores_so_far_and_the_error_when_the_server_quits():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        Server("aggressor") as server,
        running("join", f"{HOST}:{server.port}", "expert", "--json", **pipes) as process,
    ):
        server.wait_for("^Item: 0 ", seconds=120)
        server.send("quit")
        output, errors = process.communicate()
    result = json.loads(output)
    assert process.returncode == 1 and result["players"][0]["commands"] > 0
    assert "ended the connection" in result["error"] and f"error: {result['error']}" in errors


def test_spar_gives_the_scores_so_far_and_130_when_it_is_stopped(tmp_path):
    demo = tmp_path / "a.dm_71"
    with running("spar", "expert", "--minutes", 9000, "--record", demo, "--json", stdout=subprocess.PIPE) as process:
        while not demo.exists() or demo.stat().st_size < 200_000:
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate()[0])
    assert process.returncode == 130 and 0 < result["minutes"] < 9000 and result["players"][0]["pickups"] > 0


def test_the_server_is_on_loopback_only_and_dies_with_spar():
    with running("spar", "expert", "--realtime", stderr=subprocess.PIPE) as process:
        port = next(int(found[1]) for line in process.stderr if (found := re.search(r"connect 127.0.0.1:(\d+)", line)))
        child = int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())
        own = {os.readlink(link)[8:-1] for link in Path(f"/proc/{child}/fd").iterdir()}
        sockets = [
            line.split() for name in ("udp", "udp6", "tcp") for line in Path("/proc/net", name).read_text().splitlines()
        ]
        assert [row[1] for row in sockets if row[9] in own] == [f"0100007F:{port:04X}"]
    deadline = time.monotonic() + 5
    while os.path.exists(f"/proc/{child}/exe"):
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["spar", "expert", "--map", "duel"], "only Quake III maps"),
        (["spar", "expert", "--map", "islandctf"], "no .aas file"),
        (["spar", "expert", "--map", "oa_dm1", "--map", "duel"], "only Quake III maps"),
        (["spar", "expert", "--map", "oa_dm1", "--map", "oa_dm2", "--realtime"], "go with one map"),
        (["spar", "expert", "--character", "Nobody"], "no character called 'Nobody'"),
        (["spar", "expert", "--character", "Sarge; quit"], "no character called"),
        (["join", f"{HOST}:99999", "expert"], "not an address"),
        (["join", f"{HOST}:1", "expert", "--name", 'a\\rate\\1"'], "plain ASCII"),
        (["join", f"{HOST}:1", "expert", "--model", "a;quit"], "a model must be"),
        (["join", f"{HOST}:1", "expert", "--team", "green"], "green"),
        (["join", f"{HOST}:99999", "expert", "--stay"], "not an address"),
    ],
)
def test_bad_input_gets_a_message(arguments, message):
    assert message in refusal(*arguments)


def test_spar_says_how_to_get_the_server():
    assert "apt-get install openarena-server" in refusal(
        "spar", "expert", env=os.environ | {"NEUROFRAG_SERVER": "absent"}
    )
