"""Every set of rules, by name."""

from neurofrag.game.openarena import OPENARENA

GAMES = {game.name: game for game in [OPENARENA]}
