"""Sections that the reports of several systems share."""

from neurofrag.bots import Bot, load_bot
from neurofrag.bots.entrant import Entrant
from neurofrag.display.pages import Card, Section
from neurofrag.matches.match import Match
from neurofrag.nets.diagram import network_diagram
from neurofrag.recordings.replay import record
from neurofrag.stats.shares import headings_of
from neurofrag.train.reports.plans import paths_and_kills
from neurofrag.train.run import AnyRun, Evaluation

_SHOWN_MINUTES = 3
_SHOWN_MAPS = 3


def kill_share_section(evaluation: Evaluation, mode: str = "ffa") -> Section:
    """Return a section with a card for each baseline that was played."""
    won, lost, title = headings_of(mode)
    cards = []
    for name, share in evaluation.baselines.items():
        figure = "none" if share.share is None else f"{share.share:.0%}"
        remark = "{} {}, {} {}; 95% interval {:.0%} to {:.0%}".format(share[0], won, share[1], lost, *share.interval)
        cards.append(Card(f"against {name}", figure, remark))
    caption = f"{won.capitalize()} / ({won} + {lost}), on seeds that training never used."
    return Section(title.capitalize(), caption, cards=cards)


def network_section(champion: Entrant) -> Section:
    """Return a section with a drawing of the champion's network."""
    assert champion.network
    caption = "Sensors on the left, actions and their biases on the right. Blue links are positive, orange negative."
    picture = network_diagram(champion.network, champion.sensors, champion.actions)
    return Section("The champion's network", caption, picture=picture)


def map_sections(run: AnyRun, champion: Bot) -> list[Section]:
    """Play the champion against `scripted` on the run's first few maps, and return a section for each."""
    caption = f"{_SHOWN_MINUTES} minutes against scripted, from above. Higher floors are lighter."
    sections = []
    for arena in run.arenas[:_SHOWN_MAPS]:
        match = Match(arena, [champion, load_bot("scripted")], run.seed)
        replay = record(match, match.ticks_in(_SHOWN_MINUTES))
        picture = paths_and_kills(match.nav_level, replay)
        sections.append(Section(f"Paths and kills on {arena.name}", caption, picture=picture))
    return sections
