"""A match against the stock bots, on a local server."""

import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from neurofrag.arena.archives import GameFile, members
from neurofrag.arena.bsp import QUAKE3_HEADER
from neurofrag.arena.library import find_map, installed_files, read_map
from neurofrag.arena.modes import TEAM_NAMES, Mode
from neurofrag.errors import UserError
from neurofrag.game.limits import Limits
from neurofrag.game.teams import GAME_TYPES
from neurofrag.interop.entrants import load_bots
from neurofrag.online import lockstep
from neurofrag.online.client import Counts
from neurofrag.online.group import ClientGroup
from neurofrag.online.levels import ServerLevels
from neurofrag.online.server_log import flag_tally_in, kills_in, tally_in
from neurofrag.quake3.server import HOST, Server
from neurofrag.stats.shares import Share

_SPELL_MS = 5000


class Plan(NamedTuple):
    """One match to play. It holds only names and numbers, so another process can play it."""

    bots: list[str]
    map: str
    characters: list[str]  # one for each stock bot
    skill: int
    minutes: float
    seed: int
    limits: Limits | None = None
    realtime: bool = False
    record: Path | None = None
    port: int = 0  # 0 takes any that is free
    mode: Mode = "ffa"
    team: str = "red"  # ours, in a team mode


class Sparring(NamedTuple):
    """The result of a match on a local server."""

    map: str
    minutes: float
    players: list[dict[str, Any]]  # ours in order, and then the stock bots
    share: Share  # of kills, the first bot's or in team deathmatch its team's; in capture the flag, of captures
    ending: KeyboardInterrupt | UserError | None  # whatever cut it short
    team_scores: Sequence[int] = ()  # red's and blue's


def server_files(file: GameFile, stock_bots: bool) -> dict[str, bytes]:
    """Return the files that a server needs to play this map, whether or not it has it already."""
    if not file.name.endswith(".bsp") or not file.read().startswith(QUAKE3_HEADER):
        raise UserError(f"a real server plays only Quake III maps, and {file.stem!r} is not one; try aggressor")
    if not re.fullmatch(r"[\w.-]{1,48}", file.stem, re.ASCII):
        raise UserError(f"the server cannot load a map called {file.stem!r}; use only letters, digits, _ and -")
    beside = members(file.path) if file.member else map(GameFile, file.path.parent.iterdir())
    routes = [other for other in [*installed_files(".aas"), *beside] if other.stem == file.stem]
    routes = [other for other in routes if other.name.endswith(".aas")]
    if stock_bots and not routes:
        raise UserError(f"the stock bots cannot play {file.stem!r}, since it has no .aas file")
    return {f"maps/{file.stem}{each.name[-4:]}": each.read() for each in [file, *routes[-1:]]}


def spar(
    plan: Plan,
    keep_going: Callable[[], bool] = lambda: True,
    on_ready: Callable[[ClientGroup, str], None] = lambda group, address: None,
) -> Sparring:
    """Start a server, play a match on it, and end it. `on_ready` is called before the bots join."""
    bots = load_bots(plan.bots)
    file = find_map(plan.map)
    files = server_files(file, bool(plan.characters))
    levels = ServerLevels(bots)
    levels.add(read_map(file, plan.mode), plan.mode)
    fast = lockstep.IS_POSSIBLE and not plan.realtime
    settings = {"g_gametype": GAME_TYPES[plan.mode].value, **(lockstep.SETTINGS if fast else {})}
    ours = plan.team if plan.mode != "ffa" else None
    theirs = next((name for name in TEAM_NAMES.values() if ours and name != ours), "")
    with Server(file.stem, settings, files, cheats=fast, port=plan.port) as server:
        address = f"{HOST}:{server.port}"
        stock = [server.add_bot(character, plan.skill, theirs) for character in plan.characters]
        with ClientGroup(
            address, bots, levels, limits=plan.limits, seed=plan.seed, record=plan.record, team=ours
        ) as group:
            on_ready(group, address)
            spells, ending = _play(server, group, plan.minutes, fast, keep_going)
    log = list(itertools.chain(*spells))
    gamestate = group.clients[0].gamestate
    assert gamestate
    numbers = [client.number for client in group.clients]
    teams = dict.fromkeys(numbers, 1) | dict.fromkeys(stock, 2) if ours else {}
    players = [client.result() | _tally(log, client.number, plan.mode, ours, teams) for client in group.clients]
    for character, number in zip(plan.characters, stock, strict=True):
        players.append({"name": f"{character} (skill {plan.skill})", **_tally(log, number, plan.mode, theirs, teams)})
    scores = [_successes_and_failures(spell, plan.mode, numbers, stock, teams) for spell in spells]
    share = Share.of_one_match(scores, group.minutes)
    return Sparring(file.stem, group.minutes, players, share, ending, gamestate.team_scores if ours else ())


def _tally(log: list[str], number: int, mode: Mode, team: str | None, teams: Mapping[int, int]) -> dict[str, Any]:
    deeds = flag_tally_in(log, number) if mode == "ctf" else {}
    return tally_in(log, number, teams) | ({"team": team} if team else {}) | deeds


def _successes_and_failures(
    log: list[str], mode: Mode, ours: list[int], theirs: list[int], teams: Mapping[int, int]
) -> list[int]:
    """Return the two counts that a mode's share is made of."""
    if mode == "ctf":
        return [sum(flag_tally_in(log, number)["captures"] for number in side) for side in (ours, theirs)]
    counts = kills_in(log, teams)
    side = ours if teams else ours[:1]
    return [sum(counter[number] for number in side) for counter in (counts.kills, counts.deaths)]


def _play(
    server: Server, group: ClientGroup, minutes: float, fast: bool, keep_going: Callable[[], bool]
) -> tuple[list[list[str]], KeyboardInterrupt | UserError | None]:
    """Start afresh once everyone is in, and play. Return the log in equal spells, and whatever cut the match short."""

    def mark(command: str) -> int:
        """Have the server run a command, and return the length of its log at that point."""
        start = len(server.log)
        server.send(f"{command}; echo neurofrag mark")
        group.play(None, lambda: "neurofrag mark" not in server.log[start:])
        return server.log.index("neurofrag mark", start)

    group.play(None, lambda: not all(client.is_in_the_game for client in group.clients))
    cuts = [mark("map_restart 0")]  # until now, the stock bots had the map to themselves
    group.after_answers = lockstep.Lockstep(server, group) if fast else None
    for client in group.clients:
        client.counts = Counts()
        client.played_ms = 0

    def note_spell() -> bool:
        if group.clients[0].played_ms >= len(cuts) * _SPELL_MS:
            cuts.append(len(server.log))
        return keep_going()

    ending = group.play_to_the_end(minutes, note_spell)
    cuts.append(len(server.log) if ending else mark(""))  # before leaving, which counts as a suicide
    return [server.log[start:end] for start, end in itertools.pairwise(cuts)], ending
