"""The sets of deathmatch rules that a bot or a recipe can name."""

from typing import Annotated, Literal

from neurofrag.game.openarena import OPENARENA
from neurofrag.game.quake2 import QUAKE2
from neurofrag.schemas import ANY_CASE

GAMES = {game.name: game for game in [OPENARENA, QUAKE2]}
RulesName = Annotated[Literal["openarena", "quake2"], ANY_CASE]
