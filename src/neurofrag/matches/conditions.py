"""Choosing the rules of a match, so that a bot plays under the conditions that it trained under."""

import logging
from collections.abc import Sequence

from neurofrag.bots import Bot
from neurofrag.game.games import GAMES
from neurofrag.game.rules import Game

_notices = logging.getLogger(__name__)


def game_for(bots: Sequence[Bot], usual: Game | None = None) -> Game:
    """Return the rules of the first bot that brings its own, or else `usual`, or else those of the first bot."""
    return next((bot.game for bot in bots if bot.spec.brings_rules), usual or bots[0].game)


def warn_of_conditions(bots: Sequence[Bot], game: Game, place: str) -> None:
    """Warn of each bot that brings rules other than those that `place`, such as "a server", plays by."""
    given = _describe(game)
    trained = dict.fromkeys((bot.name, _describe(bot.game)) for bot in bots if bot.spec.brings_rules)
    for name, own in trained:
        if own != given:
            _notices.warning("%s trained under %s, but %s has %s, so it may play badly", name, own, place, given)


def _describe(game: Game) -> str:
    """Return the name of some rules, with the weapons that they give for free."""
    usual = GAMES[game.name].rules.weapons
    free = [
        name
        for name, number in game.weapons.items()
        if game.rules.weapons[number].spawn_ammo != usual[number].spawn_ammo
    ]
    return f"the {game.name} rules" + (f" with a free {', '.join(free)}" if free else "")
