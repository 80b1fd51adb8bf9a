"""Fixtures for what a machine may lack. Each skips with a reason, or fails when CI=true."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from neurofrag.arena.library import installed_maps
from neurofrag.errors import UserError
from neurofrag.quake3.server import find_server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def missing(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def shared():
    """The folder of real recordings and files that sits beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    return folder if folder.is_dir() else missing("../shared")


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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "openarena" in item.fixturenames:
            item.add_marker("real_server")
