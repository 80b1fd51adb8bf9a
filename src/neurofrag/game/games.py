"""Every set of rules, by name."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from neurofrag.files import folded
from neurofrag.game.openarena import OPENARENA
from neurofrag.game.quake2 import QUAKE2

GAMES = {game.name: game for game in [OPENARENA, QUAKE2]}
RulesName = Annotated[Literal["openarena", "quake2"], BeforeValidator(folded)]
