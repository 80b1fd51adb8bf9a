"""Run the examples in the docs as they are written, each page in an empty folder. Needs OpenArena and ../shared.

python tools/run_docs.py [--patience 600] [PAGE...]

A block whose first line is `# NAME.toml` or `# NAME.py` is saved under that name. A command that outlasts the patience,
as a server does, gets Ctrl-C. Commands that install or test the project, or listen beyond loopback, are skipped.
"""

import argparse
import contextlib
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LINKS = {
    "tools": ROOT / "tools",
    "tests": ROOT / "tests",
    "../shared": ROOT.parent / "shared",
    "net.json": ROOT / "tests/samples/neat-python.json",
}
SKIPPED = ("pip install", "sudo ", "uv ", "python3 run", "neurofrag studio --host")


def commands_in(page: Path, folder: Path) -> Iterator[str]:
    program = ""
    for language, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text()):
        if name := re.match(r"# (\S+\.(?:toml|py))\n", block):
            (folder / name[1]).write_text(block)
            yield f"neurofrag show {name[1]}" if language == "toml" else f"python {name[1]}"
        elif language == "python":
            program += block
        elif language == "sh":
            yield from re.findall(r"(?m)^for (?:.*\n)*?done$|^\S(?:.*\\\n)*.*", block)
    if program:
        yield f"python -c {shlex.quote(program)}"


def end(process: subprocess.Popen[bytes], how: signal.Signals) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, how)


def run_page(page: Path, patience: float) -> int:
    """Run a page's examples, and return the number that failed."""
    environment = os.environ | {"BROWSER": "true", "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    failures, prelude = 0, "trap exit INT\n"
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as leftovers:
        environment["NEUROFRAG_TRACES"] = scratch
        (folder := Path(scratch, "work")).mkdir()
        for name, target in LINKS.items():
            (folder / name).symlink_to(target)
        for number, command in enumerate(commands_in(page, folder)):
            if re.match(r"[A-Z]+=", command):
                prelude += f"{command}\n"
            elif not command.startswith(SKIPPED):
                with (log := Path(scratch, f"{number}.log")).open("w") as output:
                    process = subprocess.Popen(
                        ["bash", "-e", "-c", prelude + command],
                        cwd=folder,
                        env=environment,
                        start_new_session=True,
                        stdin=subprocess.DEVNULL,
                        stdout=output,
                        stderr=output,
                    )
                leftovers.callback(end, process, signal.SIGKILL)
                try:
                    evaluation = "FAILED" if process.wait(patience) else "ok"
                except subprocess.TimeoutExpired:
                    end(process, signal.SIGINT)
                    process.wait()
                    evaluation = "FAILED" if re.search("(?im)^error: ", log.read_text()) else "stopped"
                print(f"{evaluation:8}{page.name}: {command.splitlines()[0][:110]}", flush=True)
                if evaluation == "FAILED":
                    failures += 1
                    print(log.read_text()[-1000:])
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, default=[ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
    parser.add_argument("--patience", type=float, default=600, help="in seconds")
    options = parser.parse_args()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, and so would its children
    scripts = [page for page in options.pages if not page.with_suffix(".ipynb").exists()]  # a test runs a notebook
    sys.exit(sum(run_page(page, options.patience) for page in scripts) > 0)
