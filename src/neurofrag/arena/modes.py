"""The modes of play, and which of a map's entities take part in each."""

from typing import Literal, NamedTuple

from neurofrag.arena.entities import Entity
from neurofrag.errors import UserError

Mode = Literal["ffa", "tdm", "ctf"]
MODE_TITLES: dict[Mode, str] = {"ffa": "free-for-all", "tdm": "team deathmatch", "ctf": "capture the flag"}

# Teams, numbered as in the network protocol.
RED = 1
BLUE = 2
TEAM_NAMES = {RED: "red", BLUE: "blue"}
FLAG_CLASSES = {f"team_ctf_{name}flag": team for team, name in TEAM_NAMES.items()}

_GAMETYPE_WORDS = {"ffa": "ffa", "tdm": "team", "ctf": "ctf"}  # in an entity's `gametype` and `!gametype` keys
_NOT_IN_DEATHMATCH = 2048  # a spawn flag of Quake II
_MOST_OF_A_CLASS = 32  # the game ignores a team's further spawn points
_SPAWN_CLASSES: dict[str, list[tuple[str, ...]]] = {  # the second group is for maps without the first
    "quake3": [("info_player_deathmatch", "info_player_start"), ("team_ctf_redspawn", "team_ctf_bluespawn")],
    "quake2": [("info_player_deathmatch",), ("info_player_start",)],
}


class SpawnEntity(NamedTuple):
    """A spawn point, and whom it is for."""

    entity: Entity
    team: int = 0  # 0 for anyone
    is_for_first_life: bool = False  # of a team's point: otherwise it is for later lives


def mode_called(name: str) -> Mode:
    """Return the mode that a user names, in any letter case."""
    for mode in MODE_TITLES:
        if mode == str(name).strip().lower():
            return mode
    raise UserError(f"there is no mode called {name!r:.60}; use one of {', '.join(MODE_TITLES)}")


def is_spawned(entity: Entity, game: str, mode: Mode) -> bool:
    """Return whether the game would spawn this entity in a mode."""
    if game == "quake2":
        return not entity.flag(_NOT_IN_DEATHMATCH)
    word = _GAMETYPE_WORDS[mode]
    return not entity.number("notfree" if mode == "ffa" else "notteam") and word in entity.get("gametype", word)


def is_excluded(entity: Entity, mode: Mode) -> bool:
    """Return whether further keys of OpenArena's keep this entity out of a mode.

    Such an item or mover keeps its number, by which replays know it, but takes no part in play.
    """
    return bool(entity.number("notq3a")) or _GAMETYPE_WORDS[mode] in entity.get("!gametype", "")


def spawn_entities(entities: list[Entity], game: str, mode: Mode) -> list[SpawnEntity]:
    """Return the spawn points among the entities in play. Those for anyone stand in for a class that a team lacks."""

    def of_class(*names: str) -> list[Entity]:
        return [entity for entity in entities if entity.classname in names]

    usual, fallback = _SPAWN_CLASSES[game]
    shared = of_class(*usual) or of_class(*fallback)
    for_anyone = [SpawnEntity(each) for each in [each for each in shared if not each.number("nohumans")] or shared]
    if mode != "ctf":
        return for_anyone
    classes = [
        [SpawnEntity(each, team, kind == "player") for each in of_class(f"team_ctf_{name}{kind}")[:_MOST_OF_A_CLASS]]
        for team, name in TEAM_NAMES.items()
        for kind in ("player", "spawn")
    ]
    own = [point for points in classes for point in points]
    return own if all(classes) else for_anyone and own + for_anyone


def flag_entities(entities: list[Entity], source: str) -> list[Entity]:
    """Return the red flag and the blue flag among the entities in play, or refuse a map that lacks one."""
    flags = {name: [entity for entity in entities if entity.classname == name] for name in FLAG_CLASSES}
    if missing := [TEAM_NAMES[FLAG_CLASSES[name]] for name, found in flags.items() if not found]:
        lack = f"{missing[0]} flag" if len(missing) == 1 else "flags"
        raise UserError(f"{source} has no {lack}, so it cannot be played as capture the flag; try the map bases-1")
    return [found[0] for found in flags.values()]
