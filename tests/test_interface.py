"""The public interface: what docs/api.md and docs/commands.md list is all there, and what was released still is."""

import importlib
import inspect
import json
import re
from pathlib import Path

import typer.main
from support import SAMPLES

from neurofrag.arena import load_arena
from neurofrag.bots import load_bot
from neurofrag.bots.policy import Policy
from neurofrag.cli import app
from neurofrag.evolve import ALGORITHMS
from neurofrag.evolve.tasks import Xor, benchmark
from neurofrag.play.match import Match
from neurofrag.train import Trained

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


def examples():
    """Return an object of each class whose members the docs describe, under the class's name."""
    populations = [kind(2, 1, size=6, seed=1) for kind in ALGORITHMS.values()]
    neat = ALGORITHMS["neat"](2, 1, size=6, seed=1)
    candidate = neat.ask()[0]
    neat.tell(candidate.id, 1.0)
    [run] = benchmark(Xor(), lambda task, seed: type(neat)(2, 1, size=6, seed=seed), seeds=[1], limit=6)
    arena = load_arena("duel")
    bot = load_bot("champion")
    things = [*populations, neat.best, candidate, candidate.network, arena, bot, Match(arena, [bot, bot], 1)]
    named = {"Trained": Trained(bot, {}, Path()), "Policy": Policy, "task": Xor(), "benchmark run": run}
    named["layers"] = ALGORITHMS["ga"](2, 1, size=6, seed=1).layers
    return {type(thing).__name__: thing for thing in things} | named


def parameters_of(member):
    """Return a method's parameters, with `=` after those that may be left out, or None for a value."""
    if not inspect.isroutine(member):
        return None
    parameters = inspect.signature(member).parameters.values()
    return [each.name if is_required(each) else f"{each.name}=" for each in parameters]


def is_required(parameter):
    is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    return parameter.default is parameter.empty and not is_variadic


def test_released_members_can_be_used_as_before():
    things = examples()
    for name, released in json.loads((SAMPLES / "v1.members.json").read_text()).items():
        owner, member = name.split(".")
        now = parameters_of(getattr(things[owner], member))
        if released is None:
            assert now is None, name
        else:
            assert now[: len(released)] == released, name
            assert all(added.endswith("=") for added in now[len(released) :]), name
    assert Trained._fields[:3] == ("champion", "baselines", "folder")


def test_every_command_with_json_has_its_keys_frozen():
    frozen = {line.split()[0] for line in json.loads((SAMPLES / "v1.results.json").read_text())}
    released = json.loads((SAMPLES / "v1.interface.json").read_text())
    assert frozen == {name for name, options in released.items() if "--json" in options}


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
