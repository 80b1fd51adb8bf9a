"""Starting a run from a bot, in place of random weights."""

from neurofrag.bots import Bot
from neurofrag.bots.core.inputs import own_names
from neurofrag.errors import UserError
from neurofrag.evolve import ALGORITHMS
from neurofrag.evolve.encoding import genome_of
from neurofrag.evolve.neat_base import GenomePopulation
from neurofrag.train.checkpoint import Checkpoint
from neurofrag.train.deathmatch.recipe import BotDesign, DeathmatchRecipe
from neurofrag.train.recipe import Recipe

START = "start"  # the key of a checkpoint's `extras` that holds the bot
_SHOWN = 3


def misfit(bot: Bot, recipe: Recipe) -> str | None:
    """Return why a recipe cannot evolve onward from a bot, or None if it can."""
    if not isinstance(recipe, DeathmatchRecipe):
        return f"a {recipe.system_name} run starts only from its own kind of population"
    recipe = with_own_sensors_of(bot, recipe)
    last = len(recipe.phase) - 1
    reason = misfit_of_parts(bot, recipe.design_at(last))
    return reason if reason or recipe.refinement_at(last) else _misfit_for_breeding(bot, recipe)


def with_own_sensors_of(bot: Bot, recipe: DeathmatchRecipe) -> DeathmatchRecipe:
    """Return a recipe whose bot also has those of this one's sensors that are the user's own."""
    known = recipe.bot.sensors
    own = [name for name in bot.sensors if name not in known and own_names([name])]
    return recipe.model_copy(update={"bot": recipe.bot.model_copy(update={"sensors": [*known, *own]})})


def misfit_of_parts(bot: Bot, design: BotDesign) -> str | None:
    """Return why a bot's network cannot be widened to a design, or None if it can."""
    if bot.policy or not bot.network:
        return "it has no network"
    if bot.controller != design.controller:
        return f"its controller is {bot.controller}, and the recipe's is {design.controller}"
    if bot.rules != design.rules:
        return f"it plays by the rules of {bot.rules}, and the recipe by those of {design.rules}"
    for what, own, known in (("sensors", bot.sensors, design.sensors), ("actions", bot.actions, design.actions)):
        if extra := [name for name in own if name not in known]:
            more = f" and {len(extra) - _SHOWN} more" if len(extra) > _SHOWN else ""
            return f"the recipe lacks its {what} {', '.join(extra[:_SHOWN])}{more}"
    return None


def _misfit_for_breeding(bot: Bot, recipe: DeathmatchRecipe) -> str | None:
    assert bot.network
    design = recipe.design_at(len(recipe.phase) - 1)
    algorithm = recipe.population.algorithm
    if recipe.population.is_own:
        return "your own population makes its first networks itself"
    if not issubclass(ALGORITHMS[algorithm], GenomePopulation):
        return f"{algorithm} has layers of its own; give the last phase a `refine`"
    if (bot.sensors, bot.actions) != (design.sensors, design.actions):
        return "without `refine` in the last phase, it must have all the recipe's sensors and actions, in order"
    try:
        genome_of(bot.network)
    except UserError as error:
        return str(error)
    return None


def started_from(bot: Bot, checkpoint: Checkpoint) -> Checkpoint:
    """Return a new run's checkpoint, changed to begin with this bot, in the recipe's last phase."""
    recipe = checkpoint.recipe
    if reason := misfit(bot, recipe):
        raise UserError(f"the recipe {recipe.name} cannot start from {bot.name}: {reason}")
    assert isinstance(recipe, DeathmatchRecipe)
    recipe = with_own_sensors_of(bot, recipe)
    phases = [*(phase.model_copy(update={"generations": 0}) for phase in recipe.phase[:-1]), recipe.phase[-1]]
    changes = {"recipe": recipe.model_copy(update={"phase": phases}), "extras": {START: bot.to_dict()}}
    return checkpoint.model_copy(update=changes)
