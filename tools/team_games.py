"""Score three copies of a bot against three stock bots on a real server, or against three of any bot in the simulator.

python tools/team_games.py BOT... --mode ctf [--maps SET] [--against BOT] [--minutes 10] [--rounds 1] [--keep FILE]

A round is two games on each map, one with each colour. The share is of captures, or in team deathmatch of kills.
"""

import argparse
import itertools
from pathlib import Path
from typing import NamedTuple

from duels import CHARACTERS, play_all
from map_sets import MAP_SETS

from neurofrag.arena import load_arena
from neurofrag.arena.modes import Mode
from neurofrag.bots import load_bot
from neurofrag.cli.output import table
from neurofrag.matches.tournament import TEAM_SIZE
from neurofrag.online.spar import Plan, spar
from neurofrag.play.match import Match
from neurofrag.stats.shares import Share

SKILL = 5


class TeamGame(NamedTuple):
    bot: str
    map: str
    mode: Mode
    seed: int
    minutes: float
    against: str | None


def play(game: TeamGame) -> list[int]:
    """Return the two counts that the bot's share is made of."""
    colour = "blue" if game.seed % 2 else "red"
    if not game.against:
        characters = [CHARACTERS[(game.seed + place) % len(CHARACTERS)] for place in range(TEAM_SIZE)]
        ours = [game.bot] * TEAM_SIZE
        result = spar(Plan(ours, game.map, characters, SKILL, game.minutes, game.seed, mode=game.mode, team=colour))
        if result.ending:
            raise result.ending
        return list(result.share)
    sides = [game.bot, game.against] if colour == "red" else [game.against, game.bot]
    bots = [load_bot(name) for name in sides for _ in range(TEAM_SIZE)]
    players = Match(load_arena(game.map, game.mode), bots, game.seed).play(game.minutes)
    if game.mode == "ctf":
        return [sum(each["captures"] for each in players if (each["team"] == colour) == own) for own in (True, False)]
    return [sum(each[key] for each in players if each["team"] == colour) for key in ("kills", "deaths")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--mode", choices=["tdm", "ctf"], required=True)
    parser.add_argument("--maps", choices=MAP_SETS, default="flag-training")
    parser.add_argument("--against")
    parser.add_argument("--minutes", type=float, default=10.0)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    maps = MAP_SETS[options.maps]
    grid = itertools.product(range(2 * options.rounds), maps, options.bots)
    games = [TeamGame(bot, name, options.mode, seed, options.minutes, options.against) for seed, name, bot in grid]
    counts = play_all(play, games, options.keep, on_servers=not options.against)

    def share(bot: str, names: list[str]) -> Share:
        return Share.of_matches(counts[repr(game)] for game in games if game.bot == bot and game.map in names)

    rows = [[name, *("{}-{}".format(*share(bot, [name])) for bot in options.bots)] for name in maps]
    print(table(["map", *options.bots], rows))
    for bot in options.bots:
        print(f"{bot}: {share(bot, maps).text(options.mode)}")


if __name__ == "__main__":
    main()
