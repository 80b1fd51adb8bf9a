import os
import subprocess
import sys

import pytest

CALLER = """
from neurofrag.compiled import kernel
from toy.middle import doubled

@kernel
def answer() -> int:
    return doubled()
"""
MIDDLE = """
from neurofrag.compiled import kernel
from toy import constants

@kernel
def doubled() -> int:
    return 2 * constants.BASE
"""
PROGRAM = """
from neurofrag.compiled import on_compile
on_compile(lambda: print("compiling", end=" "))
from toy.caller import answer
print(answer())
"""


@pytest.fixture
def toy(tmp_path):
    (tmp_path / "toy").mkdir()
    for name, text in {"__init__": "", "caller": CALLER, "middle": MIDDLE, "constants": "BASE = 1"}.items():
        (tmp_path / "toy" / f"{name}.py").write_text(text)

    def run(cache=tmp_path / "cache"):
        environment = os.environ | {"NEUROFRAG_CACHE": str(cache)}
        command = [sys.executable, "-B", "-c", PROGRAM]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).strip()

    return run


def test_a_change_two_imports_away_is_never_run_stale(toy, tmp_path):
    assert [toy(), toy()] == ["compiling 2", "2"]
    (tmp_path / "toy" / "constants.py").write_text("BASE = 4")
    assert toy() == "compiling 8"


def test_a_damaged_cache_is_rebuilt(toy, tmp_path):
    toy()
    for file in (tmp_path / "cache").rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:40])
    assert [toy(), toy()] == ["compiling 2", "2"]


def test_kernels_run_with_nowhere_to_cache_them(toy, tmp_path):
    assert toy(tmp_path / "toy" / "caller.py" / "not a folder") == "compiling 2"
