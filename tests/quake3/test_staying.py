"""Keeping bots on a real server, on loopback."""

import contextlib
import re
import time

import pytest
from support import neurofrag, refusal

from neurofrag.bots import load_bot
from neurofrag.errors import UserError
from neurofrag.online.levels import ServerLevels
from neurofrag.online.names import player_names
from neurofrag.online.pool import BotPool, JoinOptions
from neurofrag.quake3.server import HOST, Server
from neurofrag.quake3.status import StatusQuery

pytestmark = pytest.mark.usefixtures("openarena")
FAST = {"sv_fps": 100, "timescale": 5, "fixedtime": 50}


@pytest.fixture(scope="module")
def nav_levels():
    return ServerLevels()


@contextlib.contextmanager
def pool_on(port, nav_levels, count, **options):
    news = []
    bots = [load_bot("scripted")] * count
    with BotPool(f"{HOST}:{port}", bots, nav_levels, JoinOptions(**options), news.append) as pool:
        pool.news = news
        yield pool


def play_until(pool, condition, seconds=60):
    deadline = time.monotonic() + seconds
    pool.play(None, lambda: not condition() and time.monotonic() < deadline)
    assert condition(), pool.news


def play_for(pool, seconds):
    end = time.monotonic() + seconds
    play_until(pool, lambda: time.monotonic() > end)


def playing(pool):
    return [member.name for member in pool.members if member.client and member.client.played_ms]


def heard(pool, pattern):
    return sum(bool(re.search(pattern, line)) for line in pool.news)


def clients_on(server):
    with contextlib.closing(StatusQuery(f"{HOST}:{server.port}")) as query:
        for _ in range(500):
            if status := query.answer():
                return status.clients
            time.sleep(0.01)
    pytest.fail("the server gave no status")


def test_three_bots_stay_through_a_restart_a_full_server_an_unknown_map_and_a_kick(nav_levels, game_data):
    with contextlib.ExitStack() as stack:
        first = stack.enter_context(Server("aggressor"))
        pool = stack.enter_context(pool_on(first.port, nav_levels, 3, names=["A", "B", "C"], stay=True))
        play_until(pool, lambda: playing(pool) == ["A", "B", "C"])
        first.send("quit")
        play_until(pool, lambda: heard(pool, "no server answers") == 3)

        files = {"maps/mine.bsp": game_data["aggressor"].read()}
        server = stack.enter_context(Server("aggressor", {"sv_maxclients": 3}, files, port=first.port))
        stock = server.add_bot("Sarge", 1)
        play_until(pool, lambda: playing(pool) == ["A", "B"] and heard(pool, "^C.* waiting.*Server is full"))
        server.send(f"clientkick {stock}")
        play_until(pool, lambda: playing(pool) == ["A", "B", "C"])

        server.send("map mine")
        play_until(pool, lambda: heard(pool, "waiting.*map 'mine'") == 3)
        since = len(server.log)
        play_for(pool, 4)
        assert clients_on(server) == 0 and not any("ClientConnect" in line for line in server.log[since:])
        server.send("map oa_dm1")
        play_until(pool, lambda: playing(pool) == ["A", "B", "C"])

        server.send("kick B")
        play_until(pool, lambda: heard(pool, r"^B \(\d+-\d+\) is out.*kicked"))
        play_for(pool, 4)
        assert playing(pool) == ["A", "C"] and clients_on(server) == 2
        assert pool.maps == ["aggressor", "aggressor", "oa_dm1"] and heard(pool, r"^The map is oa_dm1. So far: A \d")


def test_without_stay_the_others_play_on_until_the_last_is_out(nav_levels):
    with Server("aggressor", {"sv_maxclients": 2}) as server, pool_on(server.port, nav_levels, 3, names=["A"]) as pool:
        play_until(pool, lambda: playing(pool) == ["A 1", "A 2"] and heard(pool, "^A 3 is out.*full"))
        assert "Server is full" in refusal("join", f"{HOST}:{server.port}", "expert", "expert")
        server.send("clientkick 0")
        play_until(pool, lambda: playing(pool) == ["A 2"])
        server.send("clientkick 1")
        with pytest.raises(UserError, match="ended the connection: 'was kicked'"):
            pool.play(1)
    assert "no server answers" in refusal("join", f"{HOST}:{server.port}", "expert")


def test_a_wrong_password_is_not_tried_again(nav_levels):
    with Server("aggressor", {"g_password": "secret"}) as server:
        with (
            pool_on(server.port, nav_levels, 2, password="wrong", stay=True) as pool,
            pytest.raises(UserError, match="Invalid password"),
        ):
            play_for(pool, 20)
        with pool_on(server.port, nav_levels, 1, password="secret") as pool:
            play_until(pool, lambda: playing(pool))


def test_bots_make_room_and_leave_a_slot_free(nav_levels):
    with (
        Server("aggressor", {"sv_maxclients": 4}) as server,
        pool_on(server.port, nav_levels, 4, names=list("ABCD"), players=8) as pool,
    ):
        play_until(pool, lambda: playing(pool) == ["A", "B", "C"])
        stock = server.add_bot("Sarge", 1)
        play_until(pool, lambda: playing(pool) == ["A", "B"])
        server.send(f"clientkick {stock}")
        play_until(pool, lambda: len(playing(pool)) == 3)
        assert heard(pool, "has left to make room") == 1 and not heard(pool, "full")


def test_a_bot_joins_its_team_and_stays_where_an_admin_puts_it(nav_levels, caplog):
    def team():
        return (client := pool.members[0].client) and client.gamestate and client.gamestate.team_of(client.number)

    with (
        Server("aggressor", FAST | {"g_gametype": 8}, cheats=True) as server,
        pool_on(server.port, nav_levels, 1, team="red", models=["kyonshi"]) as pool,
    ):
        play_until(pool, lambda: team() == 1)
        assert any(re.search(r"\\t\\1\\model\\kyonshi", line) for line in server.log)
        server.send("forceteam 0 spectator")
        play_until(pool, lambda: team() == 3)
        pool.play(pool.minutes + 0.4)
        assert team() == 3
    assert "playing elimination (g_gametype 8)" in caplog.text


def test_join_names_and_dresses_each_bot():
    with Server("aggressor") as server:
        options = ["--name", "Bob", "--name", "^1Alice", "--model", "major", "--players", 2, "--minutes", 0.07]
        done = neurofrag("join", f"{HOST}:{server.port}", "expert", "expert", "scripted", *options)
        joined = {found.groups() for line in server.log if (found := re.search(r"n\\(.*?)\\.*\\model\\(\w+)", line))}
    assert joined == {("Bob", "major"), ("^1Alice", "major")}
    assert [row.split()[0] for row in done.stdout.splitlines()[2:]] == ["Bob", "Alice", "[BOT]scripted"]
    assert "The map is aggressor." in done.stderr and "Bob has joined." in done.stderr


@pytest.mark.parametrize(
    ("chosen", "names"),
    [([], ["[BOT]random 1", "[BOT]random 2"]), (["a", "a"], ["a 1", "a 2"]), (["a", "b", "c"], ["a", "b"])],
)
def test_each_bot_has_its_own_name(chosen, names):
    assert player_names([load_bot("random")] * 2, chosen) == names
