"""The sections of a NERO run's report."""

from neurofrag.bots.controllers.nero.team import Team
from neurofrag.display.pages import Card, Section
from neurofrag.train.reports.charts import fitness_and_components
from neurofrag.train.reports.sections import network_section
from neurofrag.train.run import AnyRun, Evaluation


def sections(run: AnyRun, team: Team, evaluation: Evaluation) -> list[Section]:
    """Return the team's scores in its last exercise, the learning curves, and its best network."""
    measures = evaluation.measures
    on_the_way = f"of lives; {measures['hits_on_the_way']:.2f} hits on the way"
    cards = [
        Card("reach the goal", f"{measures['reached']:.0%}", on_the_way),
        Card("hits dealt", f"{measures['hits_dealt']:.1f}", f"in a life; {measures['hits_taken']:.1f} taken"),
        Card("battles won", f"{measures['battles_won']:.0%}", "against untrained recruits"),
    ]
    result = [Section("In the last exercise", "Without learning, on fresh seeds.", cards=cards)]
    if run.history:
        picture = fitness_and_components(run.history, "In a life", ["hits_taken", "hits_dealt", "reached"])
        caption = "A generation is a round; a dotted line marks a new exercise."
        result.append(Section("Learning", caption, picture=picture))
    return [*result, network_section(team)]
