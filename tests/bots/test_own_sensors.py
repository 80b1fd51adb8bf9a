import math
import pickle
import textwrap
from dataclasses import replace
from uuid import uuid4

import gymnasium
import pytest
from support import readings_of, refusal, result_of, wired

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.sensors import reader, registry, sensor
from neurofrag.compiled import cache
from neurofrag.envs import ENV_ID
from neurofrag.errors import UserError
from neurofrag.play.match import Match
from neurofrag.train import train_bot

IMPORT = "import math, numpy as np\nfrom neurofrag.bots.sensors import sensor\n@sensor\n"


@pytest.fixture(autouse=True)
def no_sensors_yet():
    registry.SENSORS.clear()
    yield
    registry.SENSORS.clear()


def match_with(*sensors, controller="deathmatch"):
    bot = wired(controller, sensors, {"aim.fire" if controller == "deathmatch" else "mouse.fire": 0})
    return Match(load_arena("duel"), [bot, load_bot("expert")], seed=1)


def written(folder, body):
    path = folder / "my sensors.py"
    path.write_text(IMPORT + textwrap.dedent(body).strip() + "\n")
    return str(path)


def speed_of(velocity, top=320.0):
    return math.hypot(velocity.x, velocity.y) / top


@pytest.mark.parametrize("controller", ["deathmatch", "raw"])
def test_a_sensor_reads_the_view_and_can_gate_or_be_gated(controller):
    @sensor
    def health(view):
        return view.me.health / 100 - 1

    @sensor
    def Seen(view):  # noqa: N802
        return 5 * len([enemy for enemy in view.enemies if speed_of(enemy.velocity) < 10])

    names = ["own.health", "self.health", "own.seen", "own.health&!own.seen", "!own.seen"]
    match = match_with(*names, controller=controller)
    rows = []
    for _ in range(2000):
        match.advance()
        read = readings_of(match)
        assert read["own.health"] == read["self.health"]
        assert read["own.health&!own.seen"] == read["own.health"] * read["!own.seen"]
        rows.append((read["own.health"], read["own.seen"]))
    assert {seen for _, seen in rows} == {0, 1} and len({health for health, _ in rows}) > 20


def test_a_bearing_is_to_the_left_and_ammunition_is_by_weapon():
    @sensor
    def bearing(view):
        return view.enemies[0].bearing / 180 if view.enemies else 0.0

    @sensor
    def bullets(view):
        return view.me.ammo[2] / 200 + view.me.ammo[-9]

    env = gymnasium.make(ENV_ID, sensors=["own.bearing", "own.bullets", "enemy.yaw"], opponents=["scripted"])
    assert env.reset(seed=1)[0][1] == 0.5
    steps = [env.step({"aim.turn": 0.05})[0] for _ in range(2000)]
    agreements = [own * built_in > 0 for own, _, built_in in steps if abs(own) > 0.1 and built_in]
    assert len(agreements) > 10 and sum(agreements) > 0.9 * len(agreements)
    assert pickle.loads(pickle.dumps(env)).step({})[0].tolist() == env.step({})[0].tolist()


def test_the_cache_notices_a_change_to_a_neighbours_constant_and_to_neurofrag(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "neighbour.py").write_text(f"LEVEL = 0.25\ndef level():\n    return LEVEL * bool('{uuid4()}')")
    registry.load_sensors(written(tmp_path, "def level(view):\n    return neighbour.level()\nimport neighbour"))
    match_with("self.health").advance()
    compilations = []
    monkeypatch.setattr(cache, "_listeners", [lambda: compilations.append(1)])

    def reading():
        monkeypatch.setattr(reader, "_callbacks", {})  # as in a new process
        match = match_with("own.level")
        match.advance()
        return readings_of(match)["own.level"]

    assert (reading(), reading(), len(compilations)) == (0.25, 0.25, 1)
    monkeypatch.setattr("neighbour.LEVEL", 0.5)
    assert (reading(), len(compilations)) == (0.5, 2)
    monkeypatch.setattr(reader, "source_hash", lambda function: "another release")
    assert (reading(), len(compilations)) == (0.5, 3)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("x = 1\nreturn view.me.helth", r"line 6: the sensor own.it does not compile: .*'helth'"),
        ("x = 1\nview.me.health = 200\nreturn 0", r"line 6: .*read-only"),
        ("if view.heard:\n    return 1", r"line 5: the sensor own.it returned None"),
        ("return 1, 2", r"line 3: .*one number"),
        ("if view.seconds < 1:\n    return 0.0\nreturn math.nan", r"line 7: the sensor own.it returned nan"),
        ("x = 1\nreturn view.enemies[3].distance", r"line 6: IndexError"),
        ("return np.zeros(2)[view.me.health]", r"line 5: IndexError"),
        ("return it(view)", "calls itself"),
    ],
)
def test_a_faulty_sensor_is_named_with_its_line(body, message, tmp_path):
    registry.load_sensors(written(tmp_path, "def it(view):\n" + textwrap.indent(body, "    ")))
    with pytest.raises(UserError, match=rf"my sensors\.py.*{message}") as caught:
        match_with("own.it").advance(100)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_bot_file_is_data_and_plays_only_with_the_code(tmp_path):
    path = written(tmp_path, "def low(view):\n    return view.me.health < 50")
    registry.load_sensors(path)
    settings = {"bot.more_sensors": "own.low", "maps": ["duel"], "phase.1.generations": 1, "phase.2.generations": 1}
    champion = train_bot(settings=settings, generations=4, seed=1, out=tmp_path / "run").champion
    number = champion.sensors.index("own.low")
    assert sum(source == number for source, _, _ in champion.network.links()) > 5
    assert "def " not in champion.file.read_text() and str(tmp_path) not in champion.file.read_text()
    assert "own.low" in str(result_of("show", champion.file))
    for command in (["match", champion.file, "random"], ["train", "--resume", "--out", tmp_path / "run"]):
        assert "'own.low' is not built in. Give the file that defines it with --sensors" in refusal(*command)
    here = Match(load_arena("duel"), [champion, load_bot("scripted")], seed=1).play(10)
    there = result_of("match", champion.file, "scripted", "--sensors", path, "--seed", 1)["players"]
    assert here == there


def test_what_cannot_be_a_sensor_is_refused(tmp_path):
    for thing, message in [(len, "a function"), (lambda view: 0, "a name"), (speed_of.__call__, "a function")]:
        with pytest.raises(UserError, match=message):
            sensor(thing)
    with pytest.raises(UserError, match="one argument"):
        registry.load_sensors(written(tmp_path, "def it():\n    return 1"))
    (tmp_path / "empty.py").write_text("")
    with pytest.raises(UserError, match="defines no sensor"):
        registry.load_sensors(str(tmp_path / "empty.py"))
    with pytest.raises(UserError, match="at most 16"):
        replace(wired("deathmatch", [f"own.s{number}" for number in range(17)], {"aim.fire": 0})).new_controller()
