import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import neurofrag
from neurofrag.compiled.sources import _hash_module, _read

CALLER = """
from neurofrag.compiled import kernel
from toy.middle import doubled

@kernel
def answer() -> int:
    return doubled()
"""
MIDDLE = """
from neurofrag.compiled import kernel
from neurofrag.seeds import MAX_SEED
from toy import constants

@kernel
def doubled() -> int:
    return 2 * constants.BASE

@kernel
def same(value):
    return value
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

    def run(cache=tmp_path / "cache", program=PROGRAM, checked=False):
        environment = os.environ | {"NEUROFRAG_CACHE": str(cache), "NUMBA_BOUNDSCHECK": str(int(checked))}
        command = [sys.executable, "-B", "-c", program]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).strip()

    return run


def test_a_change_two_imports_away_is_never_run_stale(toy, tmp_path):
    assert [toy(), toy()] == ["compiling 2", "2"]
    (tmp_path / "toy" / "constants.py").write_text("BASE = 4")
    assert toy() == "compiling 8"


@pytest.mark.parametrize(
    "source",
    [
        "import os, toy.constants as constants",
        "from toy import (\n    # a comment (with brackets)\n    constants,\n)",
        "from . import constants",
        "try:\n    from .constants import BASE\nexcept ImportError:\n    BASE = 0",
        "def first(): ...\nfrom toy.constants import *\ndef second(): ...",
        "from toy import constants\nTEXT = '''\ndef inside_a_string\n'''",
    ],
)
def test_an_import_of_any_form_is_followed(source, toy, tmp_path):
    def key():
        _hash_module.cache_clear()
        _read.cache_clear()
        return _hash_module("toy.user", tmp_path / "toy" / "user.py")

    (tmp_path / "toy" / "user.py").write_text(source)
    before = key()
    (tmp_path / "toy" / "caller.py").write_text("")
    assert key() == before
    (tmp_path / "toy" / "constants.py").write_text("BASE = 4")
    assert key() != before


def test_another_packages_kernel_is_keyed_on_what_it_uses_of_neurofrag(toy, tmp_path):
    copy = shutil.copytree(
        Path(neurofrag.__file__).parent, tmp_path / "neurofrag"
    )  # found first, in the working folder

    def after_editing(name):
        with (copy / name).open("a") as file:
            file.write("# edited\n")
        return toy()

    assert toy() == "compiling 2"
    assert after_editing("files.py") == "2"
    assert after_editing("seeds.py") == "compiling 2"
    assert after_editing("compiled/pointers.py") == "compiling 2"


def test_code_with_and_without_bounds_checks_is_cached_apart(toy):
    assert [toy(), toy(checked=True), toy(checked=True), toy()] == ["compiling 2", "compiling 2", "2", "2"]


def test_machine_code_with_one_changed_bit_is_not_loaded(toy, tmp_path):
    toy()
    [file] = (tmp_path / "cache").rglob("*.nbc")
    data = bytearray(file.read_bytes())
    data[data.index(b"answer", len(data) // 4)] ^= 1
    file.write_bytes(data)
    assert [toy(), toy()] == ["compiling 2", "2"]


def test_code_for_other_arguments_is_not_loaded(toy, tmp_path):
    program = "from toy.middle import same; print(same(1), same(2.5))"
    assert toy(program=program) == "1 2.5"
    for_int, for_float = sorted((tmp_path / "cache").rglob("*.nbc"))
    for_float.write_bytes(for_int.read_bytes())
    assert toy(program=program) == "1 2.5"


def test_a_cache_that_is_cut_short_is_rebuilt(toy, tmp_path):
    toy()
    for file in (tmp_path / "cache").rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:40])
    assert [toy(), toy()] == ["compiling 2", "2"]


def test_kernels_run_with_nowhere_to_cache_them(toy, tmp_path):
    assert toy(tmp_path / "toy" / "caller.py" / "not a folder") == "compiling 2"


def share_the_middle(tmp_path):
    shared = MIDDLE.replace("import kernel", "import kernel, shared_kernel").replace("@kernel", "@shared_kernel", 1)
    (tmp_path / "toy" / "middle.py").write_text(shared)


def test_a_cached_caller_finds_its_shared_kernel_even_if_that_has_left_the_cache(toy, tmp_path):
    share_the_middle(tmp_path)
    assert [toy(), toy()] == ["compiling compiling 2", "2"]
    shutil.rmtree(tmp_path / "cache" / "kernels" / "toy.middle")
    assert [toy(), toy()] == ["compiling 2", "2"]


def test_processes_that_start_together_compile_a_kernel_once(toy):
    program = "from toy.caller import answer; answer(); print(len(answer._entry.stats.cache_misses))"
    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(lambda _: toy(program=program), range(3))) == ["0", "0", "1"]


def test_a_helper_runs_only_once_something_compiles_and_ends_with_its_block(toy, tmp_path):
    program = """
import psutil
from neurofrag.compiled.helper import compiling_helper
from toy.caller import answer
with compiling_helper("timeit", "-n", "1", "import time; time.sleep(60)"):
    answer()
    print(len(psutil.Process().children()), end=" ")
print(len(psutil.Process().children()))
"""
    assert [toy(program=program), toy(program=program)] == ["1 0", "0 0"]
