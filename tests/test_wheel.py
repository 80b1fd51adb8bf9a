import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
WITHOUT_EXTRAS = """
import sys
sys.modules.update(dict.fromkeys("gymnasium pettingzoo onnx dask distributed neat playwright ribs".split()))
import neurofrag.cli, neurofrag.studio.server
print(neurofrag.__file__)
neurofrag.cli.main()
"""


def test_the_wheel_holds_every_file_and_trains_without_extras(tmp_path):
    with zipfile.ZipFile(next(WheelBuilder(str(ROOT)).build(directory=tmp_path, versions=["standard"]))) as wheel:
        wheel.extractall(site := tmp_path / "site packages")

    def files_in(folder):
        paths = (folder / "neurofrag").rglob("*")
        return {path.relative_to(folder) for path in paths if path.is_file() and "__pycache__" not in path.parts}

    assert files_in(site) == files_in(ROOT / "src")
    command = [sys.executable, "-c", WITHOUT_EXTRAS, "train", "--generations", "1", "--map", "duel", "--out", "run"]
    output = subprocess.check_output(command, text=True, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    assert output.startswith(str(site)) and (tmp_path / "run" / "report.html").exists()
