"""The sections of an avoidance run's report."""

from neurofrag.bots import Bot
from neurofrag.display.pages import Card, Section
from neurofrag.matches.match import Match
from neurofrag.recordings.replay import record
from neurofrag.train.avoidance.coverage import MOSTLY
from neurofrag.train.avoidance.run import AvoidanceRun
from neurofrag.train.reports.charts import fitness_and_components
from neurofrag.train.reports.plans import paths_side_by_side
from neurofrag.train.reports.sections import network_section
from neurofrag.train.run import Evaluation

_SHOWN_MINUTES = 2


def sections(run: AvoidanceRun, champion: Bot, evaluation: Evaluation) -> list[Section]:
    """Return the scores, the learning curves, the network and some paths. The paths' replays are saved too."""
    measures = evaluation.measures
    contacts = f"of ticks; {measures['contacts_per_minute']:.1f} contacts a minute"
    cards = [
        Card("near a wall", f"{measures['near_wall']:.1%}", contacts),
        Card("area covered", f"{measures['area_covered']:.0%}", "of the floor, in two minutes from one start"),
        Card("circling", f"{measures['circling']:.0%}", "of starts end in a small loop, or stuck"),
        Card("fitness", f"{measures['fitness']:.3f}", "a tick; 0 is the unreachable ideal"),
    ]
    caption = "The champion, always at full speed."
    if measures["circling"] > MOSTLY:
        caption += " It mostly circles, which keeps it off the walls but gets it nowhere. Try another seed."
    result = [Section("On unseen starts", caption, cards=cards)]
    if run.history:
        picture = fitness_and_components(run.history, "Share of ticks, best candidate", ["near_wall", "reversals"])
        result.append(Section("Learning", "Fitness is per tick.", picture=picture))
    return [*result, network_section(champion), _paths_section(run, champion)]


def _paths_section(run: AvoidanceRun, champion: Bot) -> Section:
    replays = {}
    for stage, (generation, bot) in run.stages_of_learning(champion).items():
        match = Match(run.arenas[0], [bot], run.seed)
        replay = record(match, match.ticks_in(_SHOWN_MINUTES))
        replay.save(run.folder / f"{stage}.replay")
        replays[f"{stage}: generation {generation}"] = replay
    caption = "Two minutes each, from above. The replays are saved beside this page."
    return Section("Paths", caption, picture=paths_side_by_side(match.nav_level, replays))
