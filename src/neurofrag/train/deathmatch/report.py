"""The sections of a deathmatch run's report."""

from markupsafe import Markup
from matplotlib.figure import Figure

from neurofrag.bots import Bot
from neurofrag.display.figures import GREEN, RED, svg
from neurofrag.display.pages import Section
from neurofrag.train.checkpoint import Generation
from neurofrag.train.deathmatch.ablation import LEGEND
from neurofrag.train.deathmatch.run import DeathmatchRun
from neurofrag.train.reports import charts
from neurofrag.train.reports.sections import kill_share_section, map_sections, network_section
from neurofrag.train.run import Evaluation


def sections(run: DeathmatchRun, champion: Bot, evaluation: Evaluation) -> list[Section]:
    """Return how the champion did and learned, and its paths on each map."""
    return [*learning_sections(run, champion, evaluation), *map_sections(run, champion)]


def learning_sections(run: DeathmatchRun, champion: Bot, evaluation: Evaluation) -> list[Section]:
    """Return the shares against the baselines, the ablation, the learning curves and the network."""
    result = [kill_share_section(evaluation, run.recipe.mode), _ablation_section(run, champion)]
    if run.history:
        caption = "A dotted line marks a new phase, whose opponents and fitness differ from the last one's."
        result.append(Section("Learning", caption, picture=_learning_curves(run.history)))
    return [*result, network_section(champion)]


def _ablation_section(run: DeathmatchRun, champion: Bot) -> Section:
    result = run.ablation(champion)
    caption = (
        f"Against {run.recipe.phase[-1].opponents[0]}, on fresh episodes, the whole champion has "
        f"{result.whole.text(result.mode)}. {LEGEND} "
        "The command neurofrag ablate plays more, for narrower intervals."
    )
    return Section("What each part is worth", caption, table=result.table())


def _learning_curves(history: list[Generation]) -> Markup:
    figure = Figure((11, 6.2), layout="constrained")
    fitness, damage, species, size = figure.subplots(2, 2).flat
    charts.draw_fitness(fitness, history)
    charts.set_up_chart(damage, "Damage a minute, best candidate", history)
    charts.draw_component(damage, history, "damage_dealt", GREEN, "dealt")
    charts.draw_component(damage, history, "damage_taken", RED, "taken")
    charts.draw_network_size(size, history)
    charts.draw_species(species, history)
    for axes in (fitness, damage, size):
        axes.legend(frameon=False, ncols=2, loc="lower right", bbox_to_anchor=(1, 0.98))
    return svg(figure)
