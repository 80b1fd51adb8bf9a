"""Finding a bot by name or path, and loading it."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from neurofrag.bots.bot import SUFFIX, Bot, bot_from_dict
from neurofrag.bots.controllers import BUILT_IN, CONTROLLERS
from neurofrag.bots.difficulty import at_difficulty
from neurofrag.bots.policy import policy_in
from neurofrag.errors import UserError, suggestion
from neurofrag.files import find_file, read_json
from neurofrag.user_code import Script

CHAMPION = f"champion{SUFFIX}"  # in a run's folder
_SHIPPED = Path(__file__).with_name("shipped")


def built_in_bots() -> list[str]:
    return [*BUILT_IN, *sorted(path.name.removesuffix(SUFFIX) for path in _SHIPPED.glob(f"*{SUFFIX}"))]


def load_bot(name: str | Path) -> Bot:
    """Load a built-in bot, a bot file, the champion of a run's folder, or a policy in `file.py` or `file.py:name`.

    `BOT:N` is that bot at difficulty N. A policy's file is not run until the bot enters a match.
    """
    if script := Script.read(str(name)):
        called = script.name or script.path.stem
        return Bot(called, "external", policy=partial(policy_in, script), file=script.path.absolute())
    if (level := re.fullmatch(r"(?s)(.+):(\d{1,3})", str(name))) and not os.path.exists(name):
        return at_difficulty(_stored_bot(level[1]), int(level[2]))
    return _stored_bot(str(name))


def _stored_bot(name: str) -> Bot:
    key = name.strip().lower()
    path = find_file(Path(name))
    if key in BUILT_IN:
        return Bot(key, key, limits=CONTROLLERS[key].limits)
    if key in built_in_bots():
        path = _SHIPPED / f"{key}{SUFFIX}"
    called = re.sub(r"(?i)(\.bot)?\.json$", "", path.name)
    if os.path.isdir(path):
        called = path.resolve().name
        path = path / CHAMPION
    elif not os.path.exists(path) and not path.suffix:
        choices = built_in_bots()
        raise UserError(f"there is no bot called {name!r}{suggestion(key, choices)}. Built in: {', '.join(choices)}")
    bot = bot_from_dict(read_json(path), called, path)
    return bot if path.parent == _SHIPPED else replace(bot, file=path.absolute())
