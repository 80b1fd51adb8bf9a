from typing import TYPE_CHECKING, Annotated, Any

import typer

from neurofrag.cli.options import MINUTES, Bots, DemoPath, GameMode, Json, LimitsText, Maps, Seed, SensorFiles
from neurofrag.cli.output import announce_compiling, emit, say, scoreboard, table, team_score_line
from neurofrag.errors import UserError
from neurofrag.seeds import MAX_SEED, some_seed

if TYPE_CHECKING:
    from neurofrag.online.spar import Plan, Sparring

_DEFAULT_MAPS = {"ffa": "aggressor", "tdm": "aggressor", "ctf": "oa_ctf2"}


def spar(
    bots: Bots,
    maps: Maps = None,
    mode: GameMode = "ffa",
    skill: Annotated[int, typer.Option(min=1, max=5, metavar="K", help="Of the stock bots.")] = 5,
    opponents: Annotated[
        int | None,
        typer.Option(min=0, max=24, metavar="N", help="How many stock bots; by default one, or as many as our team."),
    ] = None,
    characters: Annotated[
        list[str] | None, typer.Option("--character", help="Of the stock bots, in turn; by default Sarge.")
    ] = None,
    minutes: Annotated[float, MINUTES] = 10,
    limits: LimitsText = None,
    realtime: Annotated[bool, typer.Option("--realtime", help="Play at normal speed, so that you can join.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65_535, metavar="P", help="Of the server; 0 takes any.")] = 0,
    seed: Seed = None,
    record: DemoPath = None,
    as_json: Json = False,
    sensors: SensorFiles = None,
) -> None:
    """Start a local OpenArena server, and score bots against its stock bots, for so many minutes on each map.

    In a team mode, our bots are red and the stock bots blue.
    """
    from neurofrag.game.limits import parse_limits
    from neurofrag.online import spar as sparring
    from neurofrag.online.series import spar_all, total

    names = maps or [_DEFAULT_MAPS[mode]]
    if opponents is None:
        opponents = 1 if mode == "ffa" else len(bots)
    if len(names) > 1 and (record or realtime or port):
        raise UserError("--record, --realtime and --port go with one map")
    characters = characters or ["Sarge"]
    first_seed = some_seed(seed)
    plans = []
    for index, name in enumerate(names):
        in_turn = [characters[(index * opponents + place) % len(characters)] for place in range(opponents)]
        own_seed = (first_seed + index) & MAX_SEED
        plans.append(
            sparring.Plan(
                bots, name, in_turn, skill, minutes, own_seed, parse_limits(limits), realtime, record, port, mode
            )
        )
    _check(plans)

    def show_address(group: object, address: str) -> None:
        if realtime:
            say(f"To join, run: openarena +connect {address}")

    if len(plans) == 1:
        results = [sparring.spar(plans[0], on_ready=show_address)]
        ending = results[0].ending
    else:
        results, ending = spar_all(plans, lambda result: say(f"{result.map}: {result.share.text(mode)}"))
    if results:
        whole = total(results)
        facts = _facts(whole, mode) | {"skill": skill, "maps": [_facts(result, mode) for result in results]}
        emit(
            facts | ({"error": str(ending)} if isinstance(ending, UserError) else {}),
            as_json,
            _text(whole, results, mode),
        )
        late = whole.players[0]["late"] / max(whole.players[0]["commands"], 1)
        if late > 0.01:
            say(f"{late:.0%} of commands were late, which hurts the score. Is the machine busy?")
    if ending:
        raise ending


def _check(plans: list["Plan"]) -> None:
    """Refuse what can be refused before any match is played, and compile once for all of them."""
    from neurofrag.arena.library import find_map, read_map
    from neurofrag.game.openarena import OPENARENA
    from neurofrag.interop.entrants import load_bots
    from neurofrag.matches.conditions import warn_of_conditions
    from neurofrag.online.levels import ServerLevels
    from neurofrag.online.spar import server_files
    from neurofrag.quake3.demo import check_demo_path
    from neurofrag.quake3.server import find_server

    first = plans[0]
    find_server()
    if len(first.bots) > 8:
        raise UserError("spar takes at most 8 bots")
    bots = load_bots(first.bots)
    if first.record:
        check_demo_path(first.record)
    files = [find_map(name) for name in dict.fromkeys(plan.map for plan in plans)]
    for file in files:
        server_files(file, bool(first.characters))
        if first.mode == "ctf":
            read_map(file, first.mode)  # which refuses a map with no flags
    warn_of_conditions(bots, OPENARENA, "a server")
    announce_compiling()
    if len(plans) > 1:
        ServerLevels(bots).add(read_map(files[0]), first.mode)


def _facts(result: "Sparring", mode: str) -> dict[str, Any]:
    from neurofrag.matches.team_scores import team_rows

    first = result.players[0]
    timing = {key: first[key] for key in ("commands", "late")}
    scores = {**result.share.to_dict(mode), "deaths_by_cause": first["deaths_by_cause"], "players": result.players}
    if result.team_scores:
        scores["teams"] = team_rows(result.team_scores)
    return {"map": result.map, "minutes": round(result.minutes, 2), **timing, **scores}


def _causes(result: "Sparring") -> str:
    return ", ".join(f"{cause} {count}" for cause, count in result.players[0]["deaths_by_cause"].items()) or "none"


def _text(whole: "Sparring", results: list["Sparring"], mode: str) -> str:
    from neurofrag.matches.team_scores import team_rows
    from neurofrag.stats.shares import headings_of

    headings = headings_of(mode)
    if whole.team_scores:
        summary = f"{team_score_line(team_rows(whole.team_scores))}\nRed's {headings[-1]}: {whole.share.text(mode)}"
    else:
        summary = f"Kill share of {whole.players[0]['name']}: {whole.share}\nIts deaths: {_causes(whole)}"
    if len(results) == 1:
        return f"{whole.minutes:.1f} minutes on {whole.map}\n{scoreboard(whole.players)}\n{summary}"
    rows = [*((result.map, result) for result in results), ("total", whole)]
    cells = [
        [label, f"{each.minutes:.1f}", *each.share, "-" if each.share.share is None else f"{each.share.share:.0%}"]
        for label, each in rows
    ]
    lines = table(["map", "minutes", *headings], cells).splitlines()
    remarks = ["deaths by cause", *(_causes(each) for _, each in rows[:-1]), ""]
    return "\n".join([*(f"{line}  {remark}".rstrip() for line, remark in zip(lines, remarks, strict=True)), summary])
