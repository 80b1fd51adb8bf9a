import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from neurofrag.cli.options import Json
from neurofrag.cli.output import announce_compiling, emit, listing


def show(
    thing: Annotated[
        str | None,
        typer.Argument(
            help="A map, bot, team, .dna, recipe, exercise, run's folder, replay or demo.", metavar="[THING]"
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Describe a map, a bot or another file, or list what there is."""
    from neurofrag.interop.opennero import is_team
    from neurofrag.quake3.demo import is_demo
    from neurofrag.train.recipe_loader import built_in_recipes

    name = (thing or "").lower()
    if not thing:
        facts = _everything()
    elif name.endswith(".replay"):
        facts = _replay(Path(thing))
    elif name.endswith(".dna"):
        facts = _dna(Path(thing))
    elif is_team(thing):
        facts = _team(Path(thing))
    elif is_demo(name):
        facts = _demo(thing)
    elif name in built_in_recipes() or name.endswith(".exercise.json") or _is_recipe(Path(thing)):
        facts = _recipe(thing)
    elif _is_bot(thing):
        facts = _bot(thing)
    else:
        facts = _map(thing)
    source = built_in_recipes().get(name)
    emit(facts, as_json, source.read_text().rstrip() if source else listing(facts))


def _everything() -> dict[str, Any]:
    from neurofrag.arena.library import built_in_arenas, installed_maps
    from neurofrag.bots.library import built_in_bots
    from neurofrag.train.recipe_loader import built_in_recipes

    maps = [*built_in_arenas(), "generated-1", "varied-1", *sorted(installed_maps().keys() - built_in_arenas().keys())]
    return {"maps": maps, "bots": built_in_bots(), "recipes": list(built_in_recipes())}


def _is_recipe(path: Path) -> bool:
    from neurofrag.arena.handmade import is_arena

    return path.suffix.lower() == ".toml" and path.is_file() and not is_arena(path)


def _is_bot(thing: str) -> bool:
    from neurofrag.bots.library import CHAMPION, built_in_bots

    name = re.sub(r":\w+$", "", thing)
    return (
        name.lower().endswith((".json", ".py", ".dna"))
        or name.lower() in built_in_bots()
        or Path(name, CHAMPION).exists()
    )


def _recipe(name: str) -> dict[str, Any]:
    from neurofrag.train.recipe_loader import load_recipe

    return {"kind": "recipe", **load_recipe(name).model_dump(mode="json")}


def _map(name: str) -> dict[str, Any]:
    from neurofrag.arena import load_arena
    from neurofrag.arena.assembly import HURT, PAD, TELEPORTER
    from neurofrag.compiled import as_array
    from neurofrag.game.openarena import OPENARENA
    from neurofrag.matches.levels import build_nav_level

    arena = load_arena(name)
    announce_compiling()
    graph = build_nav_level(arena, OPENARENA).graph  # which warns if the spawn points do not connect
    triggers = Counter(trigger.kind for trigger in arena.triggers)
    return {
        "kind": "map",
        "name": arena.name,
        "title": arena.title,
        "game": arena.game,
        "size": [round(side) for side in arena.geometry.maxs - arena.geometry.mins],
        "spawns": len(arena.spawns),
        "spawns_connect": graph.regions == 1,
        "items": len(arena.items),
        "brushes": arena.brush_count,
        "facets": int(as_array(arena.geometry.brushes)["facet"].sum()),
        "jump_pads": triggers[PAD],
        "teleporters": triggers[TELEPORTER],
        "hurt_triggers": triggers[HURT],
        "movers": len(arena.mover_specs),
        "weapons": sorted({item.classname[7:] for item in arena.items if item.classname.startswith("weapon_")}),
    }


def _bot(name: str) -> dict[str, Any]:
    from neurofrag.interop.entrants import load_bot_or_brain

    bot = load_bot_or_brain(name)
    if bot.policy:
        return {"kind": "policy", "name": bot.name}  # showing a file must not run it
    facts = {key: value for key, value in bot.to_dict().items() if value and key not in ("format", "network")}
    if network := bot.network:
        facts |= {"hidden_neurons": network.size - network.inputs - network.outputs, "links": len(network.links())}
    return {"kind": "bot", "name": bot.name, **facts}


def _replay(path: Path) -> dict[str, Any]:
    from neurofrag.matches.team_scores import team_rows
    from neurofrag.recordings.replay import load_replay

    replay = load_replay(path)
    header = replay.header
    ticks = len(replay.players)
    facts = {"kind": "replay", "map": header.map, "rules": header.rules, "seed": header.seed, "ticks": ticks}
    if scores := replay.team_scores():
        facts |= {"mode": header.mode, "teams": team_rows(scores)}
    return facts | {"minutes": ticks * header.tick_ms / 60_000, "players": replay.scores()}


def _demo(name: str) -> dict[str, Any]:
    from neurofrag.quake3.demo import Demo
    from neurofrag.quake3.messages import Gamestate

    demo = Demo(name)
    gamestates = list[Gamestate]()
    times = []
    for gamestate, snapshot in demo:
        if not gamestates or gamestate is not gamestates[-1]:
            gamestates.append(gamestate)
        times.append(snapshot.time)
    return {
        "kind": "demo",
        "protocol": demo.protocol,
        "maps": [each.server_info.get("mapname", "") for each in gamestates],
        "snapshots": len(times),
        "minutes": round(sum(b - a for a, b in pairwise(times) if 0 < b - a < 5000) / 60_000, 2),
        "players": list(dict.fromkeys(name for each in gamestates for name in each.player_names.values())),
        "damage": demo.damage,
    }


def _dna(path: Path) -> dict[str, Any]:
    from neurofrag.interop.dna import read_dna

    dna = read_dna(path)
    facts = {key: value for key, value in vars(dna).items() if key not in ("weights", "present")}
    return {"kind": "dna", "brains": len(dna.weights), **facts, "absent_synapses": int((~dna.present).sum())}


def _team(path: Path) -> dict[str, Any]:
    from neurofrag.interop.opennero import load_team

    team = load_team(path)
    facts = {"kind": "team", "name": team.name, "controller": team.controller, "brains": len(team.brains)}
    return facts | ({"origin": team.origin} if team.origin else {})
