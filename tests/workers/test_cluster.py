import operator
import socket
import subprocess
import time

import psutil
import pytest
from distributed import Client
from support import HALL, refusal, result_of, running

from neurofrag.bench.loopback import loopback_cluster
from neurofrag.bots.sensors import registry
from neurofrag.train import Evaluator
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.folders import load_checkpoint
from neurofrag.train.recipe_loader import load_recipe
from neurofrag.workers.cluster import Cluster
from neurofrag.workers.threads import Workers

SMALL = """
maps = ["hall.toml", "duel"]
population.size = 12
phase = [{ generations = 4, encounters = 2 }, { duels = 2, refine.size = 8 }]
"""


@pytest.fixture(scope="module")
def address():
    with loopback_cluster(2) as (address, _):
        yield address


def test_the_champion_is_the_same_without_a_shared_disk_and_when_a_worker_is_killed(tmp_path):
    (tmp_path / "hall.toml").write_text(HALL.replace("2048", "512").replace("1900", "400"))
    (tmp_path / "small.toml").write_text(SMALL)
    start = Checkpoint(recipe=load_recipe(str(tmp_path / "small.toml")), seed=1, generations=8)
    local = DeathmatchRun(start, tmp_path / "local")
    remote = DeathmatchRun(start, tmp_path / "remote")
    (tmp_path / "hall.toml").unlink()
    with Workers(2) as threads:
        local.train(local.prepare(threads))
    with loopback_cluster(2) as (address, workers), Cluster(address) as cluster:

        def keep_going():
            if remote.scored == 3:
                workers[0].kill()
            return True

        remote.train(remote.prepare(cluster), keep_going)
        assert workers[0].poll() is not None
    assert (tmp_path / "local/champion.bot.json").read_bytes() == (tmp_path / "remote/champion.bot.json").read_bytes()


def test_each_command_gives_the_same_result_as_on_threads(address, tmp_path):
    def same(key, *arguments):
        local = result_of(*arguments, "--seed", 1, "--out", tmp_path / f"{key}-local")
        assert result_of(*arguments, "--seed", 1, "--out", tmp_path / key, "--cluster", address)[key] == local[key]

    same("standings", "tournament", "champion", "expert", "--games", 4)
    same("unseen_starts", "train", "avoidance", "--generations", 5)
    same("points", "sweep", "avoidance", "--set", "bot.rays=1,3", "--seeds", 2, "--generations", 2)
    assert (tmp_path / "points/point-2-seed-2/champion.bot.json").exists()


def test_a_worker_with_another_version_is_named(tmp_path):
    def pretend_to_be_older():
        import neurofrag

        neurofrag.__version__ = "0.0.1"

    with loopback_cluster(1) as (address, _), Client(address, set_as_default=False) as client:
        client.run(pretend_to_be_older)
        assert "has neurofrag 0.0.1" in refusal("train", "--cluster", address, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_an_unreachable_scheduler_is_named(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert f"no Dask scheduler at {address}" in refusal("train", "--cluster", address, cwd=tmp_path)
    assert "not a scheduler's address" in refusal("train", "--cluster", "nowhere", cwd=tmp_path)


def test_a_scheduler_that_is_killed_is_named_and_the_run_is_kept(tmp_path):
    others = set(psutil.Process().children())
    with loopback_cluster(1) as (address, workers):
        [scheduler] = [each for each in set(psutil.Process().children()) - others if each.pid != workers[0].pid]
        command = "train", "avoidance", "--time", "10m", "--cluster", address, "--out", tmp_path
        with running(*command, stderr=subprocess.PIPE) as process:
            assert any("generation" in line for line in process.stderr)
            scheduler.kill()
            messages = process.communicate(timeout=120)[1]
    assert process.returncode == 1 and "lost the scheduler" in messages and "Traceback" not in messages, messages
    assert load_checkpoint(tmp_path).scored > 0


def test_a_sensor_of_the_users_travels_with_an_evaluators_jobs(address, monkeypatch):
    monkeypatch.setattr(registry, "SENSORS", {})
    scale = 90.0

    @registry.sensor
    def bearing(view):
        return view.enemies[0].bearing / scale if view.enemies else 0.0

    settings = {"maps": ["duel"], "bot.more_sensors": ["own.bearing"], "phase.1.sensors": ["own.*"]}
    scores = []
    for cluster in (None, address):
        with Evaluator(phase=1, settings=settings, seed=1, cluster=cluster) as evaluator:
            scores.append(evaluator.evaluate([evaluator.weights, [1, 0, 0, 0, 0, 0]]).measures["aim"].tolist())
    assert scores[0] == scores[1] and scores[0][1] > scores[0][0]


def test_workers_keep_the_shared_data_while_they_are_idle(address):
    shared = []
    with Cluster(address) as cluster:
        assert list(cluster.map(operator.iadd, shared, ["a", "b"])) == [["a"], ["b"]]
        time.sleep(5)  # Dask drops unused copies every two seconds
        assert list(cluster.map(operator.iadd, shared, ["c", "d"])) == [["a", "c"], ["b", "d"]]
