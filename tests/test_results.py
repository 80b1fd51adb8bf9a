"""Every command's `--json` result still has the keys that the release gave."""

import json
import shutil

import pytest
from support import RECORDINGS, SAMPLES
from typer.testing import CliRunner

from neurofrag.bench import envs, profile, speed, training
from neurofrag.cli import app
from neurofrag.quake3.server import HOST, Server
from neurofrag.train.overrides import overridden
from neurofrag.train.recipe_loader import load_recipe

RELEASED = json.loads((SAMPLES / "v1.results.json").read_text())  # a command line -> its result's keys
PATTERNS = "phase[].refine.links."  # what follows is a recipe's own data


def keys_in(value, path=""):
    """Return the dotted path of every key. The items of a list share the path `[]`."""
    if isinstance(value, dict):
        paths = {f"{path}.{key}".lstrip("."): item for key, item in value.items()}
        return set(paths).union(*(keys_in(item, inner) for inner, item in paths.items()))
    if isinstance(value, list):
        return set().union(*(keys_in(item, f"{path}[]") for item in value))
    return set()


@pytest.fixture(autouse=True)
def short_benchmarks(monkeypatch):
    brief = {"maps": ["duel"], "phase.1.generations": 1, "phase.2.generations": 1, "phase.3.duel_seconds": 2}
    monkeypatch.setattr(training, "load_recipe", lambda: overridden(load_recipe(), brief))
    monkeypatch.setattr(speed, "_SIMULATOR_MINUTES", 1)
    monkeypatch.setattr(speed, "installed_maps", lambda: ["aggressor", "islandctf"])
    monkeypatch.setattr(profile, "_TICKS", 500)
    monkeypatch.setattr(envs, "_STEPS", 100)
    monkeypatch.setattr(training, "_SPAN", 1)


@pytest.fixture
def missing_keys(tmp_path, monkeypatch):
    """Give a function that runs a released command line among the sample files, and lists the keys that it lacks."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    shutil.copy(RECORDINGS / "move_oa_rpg3dm2_50ms.jsonl.gz", tmp_path / "moves.jsonl.gz")
    monkeypatch.chdir(tmp_path)

    def run(line, address="", typed=None):
        done = CliRunner().invoke(app, f"{typed or line.replace('ADDRESS', address)} --json", catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return sorted(set(RELEASED[line]) - keys_in(json.loads(done.stdout)))

    return run


def lines_that_need(what):
    def need_of(line):
        if line.startswith("join"):
            return "a running server"
        if line.startswith(("spar", "bench simulator")):
            return "the server"
        return "game data" if any(word in line for word in ("verify", "stuck", "scaling", ".dm_71")) else "nothing"

    return [line for line in RELEASED if need_of(line) == what]


@pytest.mark.parametrize("line", lines_that_need("nothing"))
def test_results_keep_their_keys(line, missing_keys):
    assert [key for key in missing_keys(line) if not key.startswith(PATTERNS)] == []


def test_classic_has_every_key_of_the_released_default_recipe(missing_keys):
    assert missing_keys("show deathmatch", typed="show classic") == []


@pytest.mark.parametrize("line", lines_that_need("game data"))
def test_results_about_game_data_keep_their_keys(line, missing_keys, game_data):
    assert missing_keys(line) == []


@pytest.mark.parametrize("line", lines_that_need("the server"))
def test_results_from_a_real_server_keep_their_keys(line, missing_keys, openarena):
    assert missing_keys(line) == []


@pytest.mark.parametrize("line", lines_that_need("a running server"))
def test_the_result_of_joining_keeps_its_keys(line, missing_keys, openarena):
    with Server("aggressor") as server:
        assert missing_keys(line, f"{HOST}:{server.port}") == []
