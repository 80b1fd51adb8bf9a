"""The public interface: what docs/api.md and docs/commands.md list is all there, and what was released still is."""

import importlib
import inspect
import json
import re
from pathlib import Path

import typer.main
from support import SAMPLES

from neurofrag.cli import app

DOCS = Path(__file__).parents[1] / "docs"
OPTIONS = {
    name: [option for parameter in command.params for option in parameter.opts if option.startswith("--")]
    for name, command in typer.main.get_command(app).commands.items()
}


def arguments_of(thing):
    if hasattr(thing, "model_fields"):
        return sorted(thing.model_fields)
    is_ours = inspect.isfunction(thing) or (inspect.isclass(thing) and inspect.isfunction(thing.__init__))
    return list(inspect.signature(thing).parameters) if is_ours else []


def interface():
    """The arguments of each public name, and the options of each command."""
    rows = re.findall(r"(?m)^\| `(neurofrag\.[\w.]+)` \| (.*?) \|", (DOCS / "api.md").read_text())
    return OPTIONS | {
        f"{module}.{name}": arguments_of(getattr(importlib.import_module(module), name))
        for module, names in rows
        for name in re.findall(r"\w+", names)
    }


def test_what_was_released_is_still_there():
    now = interface()
    for name, released in json.loads((SAMPLES / "v1.interface.json").read_text()).items():
        assert [argument for argument in now[name] if argument in released] == released, name


def test_the_reference_lists_every_option():
    rows = re.findall(r"(?m)^\| `([a-z]+)[^|]*\|[^|]*\|(.*)\|$", (DOCS / "commands.md").read_text())
    listed = {name: set(re.findall(r"--[a-z-]+", options)) for name, options in rows}
    assert listed == {name: set(options) for name, options in OPTIONS.items()}


def test_every_command_in_the_docs_has_its_options():
    text = "".join(page.read_text() for page in DOCS.rglob("*.md")).replace("\\\n", "")
    commands = re.findall(r"(?m)(?:^ *|`|\| )neurofrag ([a-z]+)([^`#\n]*)", text)
    assert len(commands) > 50
    for name, rest in commands:
        assert set(re.findall(r"--[a-z-]+", rest)) <= set(OPTIONS[name]), f"{name}{rest}"
