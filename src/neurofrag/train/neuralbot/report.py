"""The sections of a Neuralbot run's report."""

from neurofrag.bots import Bot
from neurofrag.display.pages import Section
from neurofrag.train.reports.charts import fitness_and_components
from neurofrag.train.reports.sections import kill_share_section, map_sections, network_section
from neurofrag.train.run import AnyRun, Evaluation


def sections(run: AnyRun, champion: Bot, evaluation: Evaluation) -> list[Section]:
    """Return the kill shares, the learning curves, the network, and the champion's paths."""
    result = [kill_share_section(evaluation)]
    if run.history:
        picture = fitness_and_components(run.history, "For each bot, a minute", ["deaths", "kills", "suicides"])
        result.append(Section("Learning", "The population plays against itself.", picture=picture))
    return [*result, network_section(champion), *map_sections(run, champion)]
