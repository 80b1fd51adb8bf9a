"""A match's report, which shows why a bot loses."""

import math
from collections import Counter
from collections.abc import Callable

import numpy as np
from markupsafe import Markup
from matplotlib.figure import Figure

from neurofrag.display.figures import RED, hide_frame, mark, svg
from neurofrag.display.pages import Section, render_page
from neurofrag.matches.levels import NavLevel
from neurofrag.matches.plan import draw_plan
from neurofrag.outputs import kind_beginning
from neurofrag.recordings.analysis import RANGES, PlayerAnalysis, analyse
from neurofrag.recordings.replay import Replay

MATCH_REPORT = kind_beginning("a match's report", rb"(?i)<!doctype html>.*<title>neurofrag match on ")
_MOST_DRAWN = 8  # players
_CHART_POINTS = 600


def match_report(replay: Replay, nav_level: NavLevel) -> str:
    """Return the HTML of a replay's report."""
    header = replay.header
    players = analyse(replay)
    close, middle, _ = RANGES.values()
    by_range = f"To the killer, where that is known: close is up to {close} units, and long is beyond {middle}."
    sections = [
        Section("In short", "", table=_summary(players, header.has_hits)),
        Section(
            "Deaths by cause", "The killer's weapon, or the map.", table=_counts(players, lambda each: each.causes)
        ),
        Section("Deaths by weapon held", "What the victim had in hand.", table=_counts(players, _held)),
        Section("Deaths by range", by_range, table=_counts(players, lambda each: each.ranges, list(RANGES))),
        Section("Deaths by place", "From above. Higher floors are lighter.", picture=_places(players, nav_level)),
        _hit_rates(players, header.has_hits),
        _armor(players, replay),
    ]
    summary = f"{len(replay.players) * header.tick_ms / 60_000:.3g} minutes, from seed {header.seed}."
    if scores := replay.team_scores():
        summary += " Red {}, blue {}.".format(*scores)
    return render_page(f"neurofrag match on {header.map}", summary, sections)


def _held(player: PlayerAnalysis) -> Counter[str]:
    return player.held_at_death


def _percent(part: float, whole: float) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def _commonest(counts: Counter[str]) -> str:
    return next((f"{name} ({_percent(count, counts.total())})" for name, count in counts.most_common(1)), "-")


def _summary(players: list[PlayerAnalysis], has_hits: bool) -> list[list[object]]:
    all_armor = sum(player.armor_taken for player in players)
    headings = ["player", "kills", "deaths", "mostly died of", "at range", "holding", "hit rate", "armor taken"]
    rows: list[list[object]] = [[*headings]]
    for player in players:
        usual = map(_commonest, (player.causes, player.ranges, player.held_at_death))
        hit_rate = _percent(player.hits.total(), player.shots.total() * has_hits)
        rows.append(
            [player.name, player.kills, len(player.deaths), *usual, hit_rate, _percent(player.armor_taken, all_armor)]
        )
    return rows


def _columns(counters: list[Counter[str]]) -> list[str]:
    return [name for name, _ in sum(counters, Counter[str]()).most_common()]


def _counts(
    players: list[PlayerAnalysis], count: Callable[[PlayerAnalysis], Counter[str]], columns: list[str] | None = None
) -> list[list[object]]:
    """Return a table of one of the counters, with a row for each player. By default the commonest column is first."""
    columns = columns or _columns([count(player) for player in players])
    return [["player", *columns], *([player.name, *(count(player)[key] for key in columns)] for player in players)]


def _hit_rates(players: list[PlayerAnalysis], has_hits: bool) -> Section:
    if not has_hits:
        return Section("Hit rates", "A demo, or a replay of format 1 or 2, does not say which shots hit.")
    weapons = _columns([player.shots for player in players])
    table: list[list[object]] = [["player", *weapons]]
    for player in players:
        pairs = ((player.hits[weapon], player.shots[weapon]) for weapon in weapons)
        table.append([player.name, *(f"{_percent(*pair)} of {pair[1]:,}" if pair[1] else "-" for pair in pairs)])
    return Section("Hit rates", "The share of shots that hurt someone else.", table=table)


def _places(players: list[PlayerAnalysis], nav_level: NavLevel) -> Markup:
    drawn = sorted(players, key=lambda player: -len(player.deaths))[:_MOST_DRAWN]
    rows = math.ceil(len(drawn) / 2)
    figure = Figure((11, 4.5 * rows), layout="constrained")
    for number, player in enumerate(drawn, 1):
        axes = figure.add_subplot(rows, min(len(drawn), 2), number)
        draw_plan(axes, nav_level)
        places = np.reshape([(death.x, death.y) for death in player.deaths], (-1, 2))
        mark(axes, places, s=60, marker="X", c=RED, edgecolors="white", alpha=0.8, zorder=4)
        axes.set_title(f"{player.name}: {len(places)}", fontsize=11, parse_math=False)
    return svg(figure)


def _armor(players: list[PlayerAnalysis], replay: Replay) -> Section:
    table: list[list[object]] = [["player", "points taken", "mean while alive", "time with the most"]]
    table += [
        [each.name, each.armor_taken, f"{each.mean_armor:.0f}", f"{each.time_best_armored:.0%}"] for each in players
    ]
    stride = max(1, len(replay.players) // _CHART_POINTS)
    armor = (replay.players["armor"] * replay.players["alive"])[::stride, :_MOST_DRAWN]
    figure = Figure((11, 2.8), layout="constrained")
    axes = figure.subplots()
    lines = axes.plot(np.arange(len(armor)) * stride * replay.header.tick_ms / 60_000, armor, lw=1)
    axes.set(xlabel="minutes", ylabel="armor")
    hide_frame(axes)
    legend = figure.legend(lines, [player.name for player in players[:_MOST_DRAWN]], loc="outside upper right", ncols=4)
    for text in legend.get_texts():
        text.set_parse_math(False)
    return Section("Who held the armor", "A demo has only its recorder's.", table=table, picture=svg(figure))
