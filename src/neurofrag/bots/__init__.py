"""Bots: sensors, actions, navigation and controllers."""

from neurofrag.bots.bot import Bot
from neurofrag.bots.library import load_bot

__all__ = ["Bot", "load_bot"]
