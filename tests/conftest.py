"""Fixtures for what a machine may lack. Each skips with a reason. What can be installed fails instead when CI=true."""

import os
import shutil
import signal

import pytest
from hypothesis import HealthCheck, settings
from support import SHARED

from neurofrag.arena.library import installed_maps
from neurofrag.errors import UserError
from neurofrag.quake3.server import find_server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    """Let the commands that tests start receive SIGINT, even if this is a background job.

    A child inherits an ignored signal, but not a handler. So a handler that does nothing takes its place.
    """
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda number, frame: None)


def missing(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def shared():
    """The folder of files that may not be copied. Where ../shared exists, a test fails if its file is not in it."""
    if not SHARED.exists():
        pytest.skip("needs files that may not be redistributed, from ../shared")
    return SHARED / "data"


@pytest.fixture(scope="session")
def reported(shared):
    """The folder of small files that came with reports of faults."""
    return shared.parent / "faults" / "inputs"


@pytest.fixture(scope="session")
def game_data():
    return installed_maps() if "aggressor" in installed_maps() else missing("OpenArena's maps")


@pytest.fixture(scope="session")
def openarena(game_data):
    try:
        return find_server()
    except UserError:
        missing("openarena-server")


@pytest.fixture(autouse=True)
def own_traces(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's."""
    monkeypatch.setenv("NEUROFRAG_TRACES", str(tmp_path_factory.mktemp("traces")))


@pytest.fixture(scope="session")
def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")


@pytest.fixture(scope="session")
def ffmpeg():
    return shutil.which("ffmpeg") or missing("ffmpeg")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "openarena" in item.fixturenames:
            item.add_marker("real_server")
