"""The keys of a Neuralbot recipe."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from neurofrag.bots.controllers.neuralbot.settings import LIMITS
from neurofrag.game.games import RulesName
from neurofrag.game.limits import Limits, parse_limits
from neurofrag.interop.nb_ini import NbIni
from neurofrag.schemas import ANY_CASE, Schema
from neurofrag.train.recipe import Recipe


class _Body(Schema):
    rules: RulesName = "quake2"
    limits: Annotated[Limits, BeforeValidator(parse_limits)] = LIMITS


class NeuralbotRecipe(Recipe):
    """A recipe that evolves a population inside one match, by the settings of the original's `nb.ini`."""

    system: Annotated[Literal["neuralbot"], ANY_CASE]
    bot: _Body = _Body()
    ini: NbIni = NbIni()
