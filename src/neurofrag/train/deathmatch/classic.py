"""Telling changes that were written for the `classic` recipe's bot, which was the default in release 1.

A bot's sensors, its actions and its phases only make sense together. So changes that list some of these, and name
nothing that is newer, get the others from `classic`.
"""

from collections.abc import Iterator
from fnmatch import filter as matching
from typing import Any

from neurofrag.bots.core.actions import action_names
from neurofrag.bots.core.inputs import OWN_PREFIX
from neurofrag.bots.core.readings import FIRST_OF_SITUATION, sensor_names
from neurofrag.game.openarena import OPENARENA
from neurofrag.schemas import normalise_name

_LISTS = ("sensors", "actions", "links")
_OLDER_ACTIONS = ["aim.turn", "aim.look", "aim.fire", "move.advance", "move.strafe", "move.follow", "move.jump"]


def _words(value: Any) -> Iterator[str]:
    """Yield every text in a value, the keys of its tables included."""
    if isinstance(value, str):
        yield normalise_name(value)
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words(part)


def _is_newer(pattern: str) -> bool:
    """Return whether a name or pattern fits only sensors or actions that release 1 lacked."""
    sensors = sensor_names(OPENARENA)
    actions = action_names(OPENARENA)
    older = [name for name, place in sensors.items() if place < FIRST_OF_SITUATION]
    older += _OLDER_ACTIONS + [name for name in actions if name.startswith(("use.", "seek.")) and name != "use.held"]
    return (
        "&" in pattern
        or pattern.startswith(("!", OWN_PREFIX))
        or (bool(matching([*sensors, *actions], pattern)) and not matching(older, pattern))
    )


def are_for_classic(changes: dict[str, Any]) -> bool:
    """Return whether changes to the default recipe, by plain or dotted keys, were written for the classic bot."""
    shaping = {key: value for key, value in changes.items() if key.partition(".")[0] in ("bot", "phase")}
    words = [*_words(list(shaping.values())), *(part for key in shaping for part in key.split("."))]
    replaces_a_phase = any(
        key == "phase" or key.rpartition(".")[2].isdecimal() or key.endswith(".refine") for key in shaping
    )
    return (replaces_a_phase or any(word in _LISTS for word in words)) and not any(map(_is_newer, words))


def with_classic_bot(recipe: dict[str, Any], classic: dict[str, Any]) -> dict[str, Any]:
    """Return a recipe's data with the sensors, actions and phases of the classic one's."""
    lists = {key: classic["bot"][key] for key in ("sensors", "actions")}
    return recipe | {"bot": recipe["bot"] | lists, "phase": classic["phase"]}
