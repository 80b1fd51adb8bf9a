"""One bot at five difficulties."""

from dataclasses import replace

from neurofrag.bots.bot import Bot
from neurofrag.errors import UserError
from neurofrag.game.limits import MAX_REACTION_MS

# Added to its reaction time, and to its aim noise. Chosen so that `champion` rises in even steps against `expert`.
_HANDICAPS = {1: (150, 1.4), 2: (100, 1.1), 3: (50, 1.0), 4: (0, 0.8), 5: (0, 0.0)}


def at_difficulty(bot: Bot, level: int) -> Bot:
    """Return the bot at a difficulty: by its controller's own settings, or else by limits that are tighter below 5."""
    if level not in _HANDICAPS:
        raise UserError(f"{bot.name} has no difficulty {level}; they run from 1 to {len(_HANDICAPS)}")
    bot = replace(bot, name=f"{bot.name}:{level}")
    if settings := bot.spec.settings_for_difficulty(level):
        return replace(bot, settings=bot.settings | settings)
    delay, noise = _HANDICAPS[level]
    tighter = {
        "reaction_ms": min(bot.limits.reaction_ms + delay, MAX_REACTION_MS),
        "aim_noise": min(round(bot.limits.aim_noise + noise, 6), 90.0),
    }
    return replace(bot, limits=bot.limits.model_copy(update=tighter))
