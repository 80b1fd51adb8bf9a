"""The keys of a Neuralbot recipe."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from neurofrag.bots.controllers.neuralbot.settings import LIMITS
from neurofrag.game.games import RulesName
from neurofrag.game.limits import Limits, parse_limits
from neurofrag.interop.nb_ini import NbIni
from neurofrag.schemas import ANY_CASE, Schema
from neurofrag.train.recipe import Recipe

# Keys of `ini` that act only when another is switched on: that other key, its value when off, and when on.
_SWITCHED = {"hidden_neurons": ("synapse_layers", 1, 2), "small_mutate_amount_x1000": ("smallmutate", 0, 1)}
INI_SWITCHES = [f"ini.{switch}" for switch, _, _ in _SWITCHED.values()]


class _Body(Schema):
    rules: RulesName = "quake2"
    limits: Annotated[Limits, BeforeValidator(parse_limits)] = LIMITS


class NeuralbotRecipe(Recipe):
    """A recipe that evolves a population inside one match, by the settings of the original's `nb.ini`."""

    system: Annotated[Literal["neuralbot"], ANY_CASE]
    bot: _Body = _Body()
    ini: NbIni = NbIni()


def switched_on_for(changes: dict[str, Any], ini: dict[str, Any]) -> dict[str, Any]:
    """Return an `ini` table in which the changed keys will have an effect."""
    needed = (_SWITCHED[key] for key in changes if key in _SWITCHED)
    return ini | {switch: on for switch, off, on in needed if ini.get(switch) == off}
