"""`report.html`: one page that needs nothing else."""

from typing import Any

from neurofrag.bots import Bot, load_bot
from neurofrag.bots.controllers.nero.team import Team
from neurofrag.files import write_atomic
from neurofrag.matches.match import Match
from neurofrag.recordings.replay import record
from neurofrag.train.avoidance.run import AvoidanceRun
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.folders import REPORT
from neurofrag.train.reports import charts, plans
from neurofrag.train.reports.diagram import network_diagram
from neurofrag.train.reports.pages import cards, page, section
from neurofrag.train.run import Evaluation, Run

_SHOWN_MINUTES = 3
_SHOWN_MAPS = 3


def write_report(run: Run[Any, Any, Any], made: Bot | Team, evaluation: Evaluation) -> None:
    if isinstance(made, Team):
        sections = [*_schooling(run, evaluation), ""]
    elif isinstance(run, AvoidanceRun):
        sections = _avoidance(run, made, evaluation)
    else:
        sections = _fighting(run, made, evaluation)
    if "front" in evaluation.details:
        caption = (
            "Each point is a network, scored on fresh episodes. The numbers are those of the front-N.bot.json files."
        )
        sections.insert(1, section("The Pareto front", caption, charts.pareto_front(evaluation.details)))
    caption = "Sensors on the left, actions and their biases on the right. Blue links are positive, orange negative."
    assert made.network
    diagram = network_diagram(made.network, made.sensors, made.actions)
    sections.insert(-1, section("The champion's network", caption, diagram))
    summary = (
        f"{run.scored:,} generations on {', '.join(arena.name for arena in run.arenas)}, from seed {run.seed}: "
        f"{run.agent_steps:,} agent-steps in {run.seconds:,.0f} s."
    )
    write_atomic(run.folder / REPORT, page(f"neurofrag: {run.recipe.name}", summary, sections))


def _fighting(run: Run[Any, Any, Any], champion: Bot, evaluation: Evaluation) -> list[str]:
    remark = "{kills} kills, {deaths} deaths; 95% interval {interval[0]:.0%} to {interval[1]:.0%}"
    scores = [
        (
            f"against {name}",
            "none" if share["kill_share"] is None else f"{share['kill_share']:.0%}",
            remark.format(**share),
        )
        for name, share in evaluation.details["baselines"].items()
    ]
    sections = [section("Kill share", "Kills / (kills + deaths), on seeds that training never used.", cards(scores))]
    if run.history and isinstance(run, DeathmatchRun):
        caption = "A dotted line marks a new phase, whose opponents and fitness differ from the last one's."
        sections.append(section("Learning", caption, charts.learning_curves(run.history)))
    elif run.history:
        picture = charts.curves(run.history, "For each bot, a minute", ["deaths", "kills", "suicides"])
        sections.append(section("Learning", "The population plays against itself.", picture))
    maps = []
    for arena in run.arenas[:_SHOWN_MAPS]:
        match = Match(arena, [champion, load_bot("scripted")], run.seed)
        picture = plans.paths_and_kills(match.nav_level, record(match, match.ticks_in(_SHOWN_MINUTES)))
        caption = f"{_SHOWN_MINUTES} minutes against scripted, from above. Higher floors are lighter."
        maps.append(section(f"Paths and kills on {arena.name}", caption, picture))
    return [*sections, "".join(maps)]


def _avoidance(run: AvoidanceRun, champion: Bot, evaluation: Evaluation) -> list[str]:
    """Also saves a replay of each stage that it draws."""
    measures = evaluation.measures
    scores = [
        (
            "near a wall",
            f"{measures['near_wall']:.1%}",
            f"of ticks; {measures['contacts_per_minute']:.1f} contacts a minute",
        ),
        ("area covered", f"{measures['area_covered']:.0%}", "of the floor, in two minutes from one start"),
        ("fitness", f"{measures['fitness']:.3f}", "a tick; 0 is the unreachable ideal"),
    ]
    sections = [section("On unseen starts", "The champion, always at full speed.", cards(scores))]
    if run.history:
        picture = charts.curves(run.history, "Share of ticks, best candidate", ["near_wall", "reversals"])
        sections.append(section("Learning", "Fitness is per tick.", picture))
    replays = {}
    for stage, (generation, bot) in run.stages_of_learning(champion).items():
        match = Match(run.arenas[0], [bot], run.seed)
        replays[f"{stage}: generation {generation}"] = replay = record(match, match.ticks_in(2))
        replay.save(run.folder / f"{stage}.replay")
    caption = "Two minutes each, from above. The replays are saved beside this page."
    return [*sections, section("Paths", caption, plans.paths_side_by_side(match.nav_level, replays))]


def _schooling(run: Run[Any, Any, Any], evaluation: Evaluation) -> list[str]:
    measures = evaluation.measures
    scores = [
        (
            "reach the goal",
            f"{measures['reached']:.0%}",
            f"of lives; {measures['hits_on_the_way']:.2f} hits on the way",
        ),
        ("hits dealt", f"{measures['hits_dealt']:.1f}", f"in a life; {measures['hits_taken']:.1f} taken"),
        ("battles won", f"{measures['battles_won']:.0%}", "against untrained recruits"),
    ]
    sections = [section("In the last exercise", "Without learning, on fresh seeds.", cards(scores))]
    if run.history:
        picture = charts.curves(run.history, "In a life", ["hits_taken", "hits_dealt", "reached"])
        sections.append(section("Learning", "A generation is a round; a dotted line marks a new exercise.", picture))
    return sections
