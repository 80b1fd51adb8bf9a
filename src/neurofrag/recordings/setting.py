"""What a replay's numbers refer to: its rules, its map, and the names of its players, weapons and items."""

from collections import Counter
from collections.abc import Callable

from neurofrag.arena import Arena, load_arena
from neurofrag.arena.library import arena_in_mode
from neurofrag.errors import UserError
from neurofrag.game.games import GAMES
from neurofrag.game.nero import NERO, OPENNERO
from neurofrag.game.rules import Game
from neurofrag.game.teams import in_mode
from neurofrag.recordings.replay import Header
from neurofrag.sim.world import Cause

BATTLE_GAMES = {game.name: game for game in (NERO, OPENNERO)}


def game_of(header: Header) -> Game:
    """Return the rules that a replay was played under, before its mode changes them."""
    if not (game := (GAMES | BATTLE_GAMES).get(header.rules)):
        raise UserError(f"the replay names the rules {header.rules!r:.60}, which are not known here")
    return game


def arena_of(header: Header, arena_called: Callable[[str], Arena] = load_arena) -> Arena:
    """Return the map that a replay was played on, in its mode. Refuse another version of it."""
    arena = arena_called(header.map)
    if arena.digest != header.digest:
        raise UserError(f"the replay was played on another version of the map {header.map!r}")
    return arena_in_mode(arena, header.mode)


def labels_of(names: list[str]) -> list[str]:
    """Return a different label for each player: its name, and from the second of that name on, a number too."""
    seen = Counter[str]()
    labels = list[str]()
    for name in names:
        label = name
        while label in labels or (label != name and label in names):
            seen[name] += 1
            label = f"{name} #{seen[name] + 1}"
        labels.append(label)
    return labels


def cause_names(header: Header) -> dict[int, str]:
    """Return the name of each weapon, and of each other cause of death, by its number."""
    weapons = {number: name for name, number in game_of(header).weapons.items()}
    return weapons | {cause.value: cause.name.lower() for cause in Cause}


def item_names(header: Header) -> dict[int, str]:
    """Return the class name of each kind of item, by its number."""
    return in_mode(game_of(header), header.mode).item_names
