"""Policies written in Python, in matches and on a real server."""

import json
import textwrap
from pathlib import Path

import pytest
from support import HALL, arena_from, refusal, result_of

from neurofrag.arena import load_arena
from neurofrag.bots import Bot, load_bot
from neurofrag.bots.policy import KEYS, Policy
from neurofrag.errors import UserError
from neurofrag.game.limits import PRESETS
from neurofrag.game.openarena import GAUNTLET, MACHINEGUN
from neurofrag.play.match import Match

EXAMPLE = Path(__file__).parents[2] / "examples" / "python_policy.py"
HEAD = "from neurofrag.bots.policy import Policy\n"


def duel(bot, seed=1):
    return Match(load_arena("duel"), [bot, load_bot("scripted")], seed)


def written(folder, text):
    (folder / "mine.py").write_text(HEAD + textwrap.dedent(text).lstrip("\n"))
    return folder / "mine.py"


def test_a_policy_that_runs_an_evolved_network_plays_the_same_match_as_the_bot():
    champion = load_bot("champion")

    class Copy(Policy):
        sensors, actions, limits = champion.sensors, champion.actions, champion.limits

        def act(self, observation):
            if observation[self.sensors.index("self.health")] == -1:  # dead
                champion.network.reset()
                return {}
            return champion.network.activate(observation)

    champion.network.reset()
    evolved, copied = duel(champion), duel(Bot.from_policy(Copy, "champion"))
    assert evolved.play(2) == copied.play(2) and evolved.scores()[0]["kills"] > 0
    assert bytes(evolved.world) == bytes(copied.world)


def test_plain_keys_reach_the_command():
    class Keys(Policy):
        actions, limits, answer = KEYS, "none", {}

        def act(self, observation):
            return self.answer

    match = Match(arena_from(HALL), [Bot.from_policy(policy := Keys())])
    me, command = match.world.scene.players[0], match.world.commands[0]
    match.advance(20)
    origin, yaw = me.origin, me.yaw
    match.advance(20)
    assert (me.origin, me.yaw, me.weapon) == (origin, yaw, MACHINEGUN)  # nothing navigates for it
    policy.answer = [1, -0.5, 7, 0.5, -0.25, 1, GAUNTLET / 16]
    match.advance()
    assert (command.forward, command.right, command.up, command.fire) == (127, -63, 127, True)
    assert ((me.yaw - yaw) % 360, me.pitch) == pytest.approx((18, -9), abs=0.01)
    policy.answer = {}
    match.advance(20)
    assert me.weapon == GAUNTLET


@pytest.mark.parametrize(("given", "turned"), [(None, 5), (PRESETS["none"], 36)])
def test_limits_bind_a_policy(given, turned):
    class Spinner(Policy):
        actions, limits = ["turn"], "none,turn_rate=100"

        def act(self, observation):
            return [1]

    match = Match(arena_from(HALL), [Bot.from_policy(Spinner)], limits=given)
    yaw = match.world.scene.players[0].yaw
    match.advance()
    assert (match.world.scene.players[0].yaw - yaw) % 360 == pytest.approx(turned, abs=0.01)


def test_a_match_with_a_policy_can_be_restored():
    first, second = duel(load_bot(EXAMPLE)), duel(load_bot(EXAMPLE), seed=2)
    first.advance(300)
    second.restore(first.save())
    first.advance(300), second.advance(300)
    assert bytes(first.world) == bytes(second.world)


def test_each_player_has_its_own_variables_and_printing_spares_the_result(tmp_path):
    text = """
        calls = []
        def count(observation):
            calls.append(1)
            print("call", len(calls))
            assert len(calls) <= 120
            return {}
    """
    bot = f"{written(tmp_path, text)}:count"
    players = result_of("match", bot, bot, "--minutes", 0.1)["players"]
    assert [player["name"] for player in players] == ["count", "count"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def policy(o):\n  x = 1\n  return x / 0", r"mine.py, line 4: ZeroDivisionError"),
        ("import json\ndef policy(o):\n  json.loads('{')", r"mine.py, line 4: JSONDecodeError"),
        ("def policy(o):\n  raise SystemExit(0)", r"mine.py, line 3: SystemExit"),
        ("def policy():\n  pass", r"mine.py, line 2: TypeError"),
        (
            "def policy(o):\n  return [0, 0]",
            r"mine.py, line 2: the action has shape \(2,\), but must have shape \(19,\)",
        ),
        ("def policy(o):\n  pass", r"mine.py, line 2: an action must be made of numbers, not None"),
        ("def policy(o):\n  return 'left'", r"mine.py, line 2: an action must be made of numbers"),
        ("def policy(o):\n  return {'aim.look': float('nan')}", r"mine.py, line 2: the action 'aim.look' is nan"),
        ("def policy(o):\n  return {'aim.trun': 1}", r"mine.py, line 2: .*did you mean 'aim.turn'"),
        ("\ndef policy(o:", r"mine.py, line 2: SyntaxError"),
        ("import no_such_package", r"mine.py, line 2: ModuleNotFoundError"),
        ("policy = 3", r"mine.py: 3 is neither"),
        ("class A(Policy): pass", r"mine.py: A has no method called act"),
        ("class A(Policy): pass\nclass B(Policy): pass", r"2 subclasses.*mine.py:A"),
        ("class A(Policy):\n  sensors = ['enemy.yow']\n  def act(s, o): pass", r"mine.py, line 4: .*'enemy.yaw'"),
        ("class A(Policy):\n  frame_skip = 0\n  def act(s, o): pass", r"mine.py, line 4: frame_skip"),
    ],
)
def test_errors_name_the_file_and_line(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        duel(load_bot(written(tmp_path, text))).advance()


def test_the_command_line_reports_an_error_without_a_traceback(tmp_path):
    assert "mine.py, line 3: KeyError" in refusal("match", written(tmp_path, "def policy(o):\n  return {}['x']"))


def test_missing_files_and_names(tmp_path):
    with pytest.raises(UserError, match="No such file"):
        load_bot(tmp_path / "absent.py")
    with pytest.raises(UserError, match="did you mean 'Duellist'"):
        duel(load_bot(f"{EXAMPLE}:Duelist"))


def test_a_policy_is_refused_unrun_where_only_a_network_will_do(tmp_path):
    bot = load_bot(written(tmp_path, "raise RuntimeError"))
    for use in (lambda: bot.params, lambda: json.dumps(bot.to_dict())):
        with pytest.raises(UserError, match="mine is a Python policy"):
            use()


def test_a_policy_plays_on_a_real_server(openarena):
    me = result_of("spar", EXAMPLE, "--minutes", 1.5, "--skill", 2, "--seed", 1)["players"][0]
    assert me["name"] == "python_policy" and me["pickups"] > 3 and me["hits"] > 0
