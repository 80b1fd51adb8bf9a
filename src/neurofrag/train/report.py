"""`report.html`: one page that needs nothing else."""

from html import escape

from neurofrag.bots import Bot, load_bot
from neurofrag.files import write_atomic
from neurofrag.play.match import Match
from neurofrag.play.replay import record
from neurofrag.play.shares import Share
from neurofrag.train import plots
from neurofrag.train.checkpoint import REPORT
from neurofrag.train.run import ASSESSMENT, Run

_SHOWN_MINUTES = 3
_SHOWN_MAPS = 3
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #0f172a; max-width: 68rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 } h2 { margin: 2.5rem 0 0 } p { color: #475569; margin-top: .25rem }
svg { width: 100%; height: auto }
.scores { display: flex; flex-wrap: wrap; gap: 1rem }
.scores div { flex: 1 1 14rem; background: #f1f5f9; border-radius: .5rem; padding: .75rem 1rem }
.scores b { display: block; font-size: 2.25rem; line-height: 1.2 } small { color: #475569 }
"""


def _card(opponent: str, share: Share) -> str:
    headline = "&ndash;" if share.share is None else f"{share.share:.0%}"
    low, high = share.interval
    detail = f"{share.kills} kills, {share.deaths} deaths; 95% interval {low:.0%} to {high:.0%}"
    return f"<div>against <code>{opponent}</code><b>{headline}</b><small>{detail}</small></div>"


def _section(title: str, caption: str, body: str) -> str:
    return f"<h2>{escape(title)}</h2>\n<p>{escape(caption)}</p>\n{body}\n"


def write_report(run: Run, champion: Bot, shares: dict[str, Share]) -> None:
    maps = ", ".join(arena.name for arena in run.arenas)
    summary = (
        f"{run.scored:,} generations of {run.recipe.population.size:,} on {maps}, from seed {run.seed}: "
        f"{run.agent_steps:,} agent-steps in {run.seconds:,.0f} s."
    )
    cards = f'<div class="scores">{"".join(_card(*score) for score in shares.items())}</div>'
    caption = (
        f"Kills / (kills + deaths) in {ASSESSMENT.duels} five-minute duels each, on seeds that training never used."
    )
    sections = [_section("Kill share", caption, cards)]
    if run.history:
        caption = "A dotted line marks a new phase, whose opponents and fitness differ from the last one's."
        sections.append(_section("Learning", caption, plots.learning_curves(run.history)))
    caption = "Sensors on the left, actions and their biases on the right. Blue links are positive, orange negative."
    sections.append(_section("The champion's network", caption, plots.network_diagram(champion)))
    for arena in run.arenas[:_SHOWN_MAPS]:
        match = Match(arena, [champion, load_bot("scripted")], run.seed)
        picture = plots.paths_and_kills(match.stage, record(match, match.ticks_in(_SHOWN_MINUTES)))
        caption = f"{_SHOWN_MINUTES} minutes against scripted, from above. Higher floors are lighter."
        sections.append(_section(f"Paths and kills on {arena.name}", caption, picture))
    title = escape(f"neurofrag: {run.recipe.name}")
    write_atomic(
        run.folder / REPORT,
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">\n'
        f"<style>{_STYLE}</style></head>\n<body><h1>{title}</h1>\n<p>{escape(summary)}</p>\n"
        f"{''.join(sections)}</body></html>\n",
    )
