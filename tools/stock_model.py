"""Set the `stock` model in the simulator beside the game's own bot on a real server.

python tools/stock_model.py [BOT...] [--maps validation] [--minutes 10] [--rounds 1] [--skill 5] [--keep FILE]

Each bot duels Sarge on each map, and duels the model for `--longer` times as long. On the server a spectator follows
Sarge in the first round, so both sides are measured by the same code in both places. `--keep` stores the server's side
in a file, and plays only the matches that the file lacks.
"""

import argparse
import itertools
import json
import math
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from map_sets import MAP_SETS

from neurofrag.arena import load_arena
from neurofrag.arena.casting import NOTHING
from neurofrag.bots import load_bot
from neurofrag.cli.output import table
from neurofrag.game.level import build_level
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.scene import Player
from neurofrag.online.client import Counts
from neurofrag.online.group import ClientGroup
from neurofrag.online.spar import Plan, spar
from neurofrag.play.match import Match
from neurofrag.quake3 import entities as e
from neurofrag.quake3.connection import Connection, userinfo
from neurofrag.quake3.session import Usercmd
from neurofrag.quake3.snapshot_scene import SnapshotScene
from neurofrag.sim.world import Cause, EventKind
from neurofrag.stats.shares import Share
from neurofrag.workers.threads import cores

NAMES = {number: name for name, number in OPENARENA.weapons.items()} | {cause: cause.name.lower() for cause in Cause}
SIDES = ("ours", "stock")


class Watcher:
    """Counts what one player does, tick by tick."""

    def __init__(self) -> None:
        self.counts = Counter[str]()
        self._hits = 0

    def watch(self, player: Player) -> None:
        weapon = NAMES.get(player.weapon)
        self.counts[f"hits {weapon}"] += max(player.hits - self._hits, 0)
        self._hits = player.hits
        if player.alive:
            self.counts[f"pellets {weapon}"] += player.fired * OPENARENA.rules.weapons[player.weapon].pellets
            self.counts[f"shots {weapon}"] += player.fired
            self.counts["ticks"] += 1
            self.counts["speed"] += round(math.hypot(player.velocity.x, player.velocity.y))
            self.counts["airborne"] += player.ground == NOTHING
            self.counts["health"] += player.health
            self.counts["armor"] += player.armor


class Follower:
    """A spectator of the stock bot, which joins a ClientGroup as its last client. It watches our bot too."""

    def __init__(self, group: ClientGroup, address: str, map_name: str, watchers: dict[str, Watcher]) -> None:
        self.connection = Connection(address, userinfo("spectator"))
        self.snapshot_scene: SnapshotScene | None = None
        self.counts = Counts()
        self.answered = 0
        self.played_ms = 0
        self.watchers = watchers
        self._group = group
        self._level = build_level(load_arena(map_name), OPENARENA)
        group.clients.append(self)

    def poll(self) -> None:
        for message in self.connection.poll():
            if message.gamestate:
                self.snapshot_scene = SnapshotScene(self._level, message.gamestate, viewed=True)
                self.connection.send([Usercmd()])
                self.connection.session.queue("team spectator")
                self.connection.session.queue("follow 0")
            if (snapshot := message.snapshot) and self.snapshot_scene:
                self.snapshot_scene.update(snapshot)
                self.connection.send([Usercmd(snapshot.time)])
                self.answered = snapshot.time
                self.played_ms += bool(snapshot.player["pm_flags"] & e.FOLLOWING)
                if self._group.after_answers:
                    self.watchers["stock"].watch(self.snapshot_scene.me)
                    self.watchers["ours"].watch(self._group.clients[0].snapshot_scene.me)


def with_scores(watcher: Watcher, score: dict[str, Any], causes: dict[str, int]) -> dict[str, int]:
    totals = {key: score[key] for key in ("kills", "deaths", "suicides", "pickups")}
    watched = {f"watched {key}": count for key, count in totals.items() if watcher.counts}
    return {**watcher.counts, **totals, **watched, **{f"died {cause}": count for cause, count in causes.items()}}


def on_server(plan: Plan) -> list[dict[str, int]]:
    watchers = {side: Watcher() for side in SIDES}

    def follow(group: ClientGroup, address: str) -> None:
        if plan.seed == 0:  # only in the first round, since it doubles the cost
            Follower(group, address, plan.map, watchers)

    result = spar(plan, on_ready=follow)
    if result.ending:
        raise result.ending
    pairs = zip(watchers.values(), result.players, strict=True)
    return [with_scores(watcher, score, score["deaths_by_cause"]) for watcher, score in pairs]


def in_simulator(plan: Plan) -> list[dict[str, int]]:
    match = Match(load_arena(plan.map), [load_bot(plan.bots[0]), load_bot(f"stock:{plan.skill}")], plan.seed)
    world = match.world
    players = [world.scene.players[index] for index in range(2)]
    watchers = [Watcher(), Watcher()]
    causes = [Counter[str](), Counter[str]()]
    for _ in range(match.ticks_in(plan.minutes)):
        match.advance()
        for watcher, player in zip(watchers, players, strict=True):
            watcher.watch(player)
        for event in (world.events[index] for index in range(world.event_count)):
            if event.kind == EventKind.KILL:
                causes[event.target][NAMES[event.what]] += 1
    return list(itertools.starmap(with_scores, zip(watchers, match.scores(), causes, strict=True)))


def figures(counts: Counter[str]) -> dict[str, str]:
    """Return the figures of one side's summed counts, by their labels."""
    ticks = counts["ticks"]
    rows = {
        f"{key} a minute": f"{1200 * counts[f'watched {key}'] / ticks:.2f}" for key in ("kills", "suicides", "pickups")
    }
    rows |= {f"mean {key}": f"{counts[key] / ticks:.0f}" for key in ("speed", "health", "armor")}
    rows["airborne"] = f"{counts['airborne'] / ticks:.0%}"
    for weapon in OPENARENA.weapons:
        if counts[f"shots {weapon}"] >= 50:
            rate = counts[f"hits {weapon}"] / counts[f"pellets {weapon}"]
            rows[f"{weapon}: hit rate, shots a minute"] = f"{rate:.0%}, {1200 * counts[f'shots {weapon}'] / ticks:.1f}"
    deaths = {name: counts[f"died {name}"] / counts["deaths"] for name in NAMES.values()}
    return rows | {f"deaths by {name}": f"{share:.0%}" for name, share in deaths.items() if share >= 0.01}


def report(places: dict[str, list[tuple[Plan, list[dict[str, int]]]]], key: str) -> None:
    """Print the first side's kill share in each place, for each value of one of the plans' fields."""
    rows = []
    for value in dict.fromkeys(str(getattr(plan, key)) for plan, _ in places["simulator"]):
        own = [[sides[0] for plan, sides in results if str(getattr(plan, key)) == value] for results in places.values()]
        rows.append([value.strip("[']"), *(Share.of_matches((c["kills"], c["deaths"]) for c in each) for each in own)])
    print(table([key, *places], rows), end="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["scripted", "ut2", "expert", "champion"])
    parser.add_argument("--maps", choices=MAP_SETS, default="validation")
    parser.add_argument("--minutes", type=float, default=10.0)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--longer", type=int, default=2)
    parser.add_argument("--skill", type=int, default=5)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()

    def plans(rounds: int) -> list[Plan]:
        grid = itertools.product(range(rounds), options.bots, MAP_SETS[options.maps])
        return [Plan([bot], name, ["Sarge"], options.skill, options.minutes, seed) for seed, bot, name in grid]

    kept = json.loads(options.keep.read_text()) if options.keep and options.keep.exists() else {}
    real = plans(options.rounds)
    simulated = plans(options.rounds * options.longer)
    with ProcessPoolExecutor(cores() + 1, multiprocessing.get_context("spawn")) as pool:
        missing = [plan for plan in real if repr(plan) not in kept]
        for plan, sides in zip(missing, pool.map(on_server, missing), strict=True):
            kept[repr(plan)] = sides
            if options.keep:
                options.keep.write_text(json.dumps(kept))
        places = {
            "server": [(plan, kept[repr(plan)]) for plan in real],
            "simulator": list(zip(simulated, pool.map(in_simulator, simulated), strict=True)),
        }
    report(places, "bots")
    report(places, "map")
    columns = {
        f"{name}, {place}": figures(sum((Counter(sides[side]) for _, sides in results), Counter()))
        for side, name in enumerate(SIDES)
        for place, results in places.items()
    }
    labels = dict.fromkeys(label for column in columns.values() for label in column)
    in_order = sorted(labels, key=lambda label: (label.startswith("deaths"), ":" in label))
    print(table(["", *columns], [[label, *(each.get(label, "-") for each in columns.values())] for label in in_order]))


if __name__ == "__main__":
    main()
