"""Bots: sensors, actions, navigation and controllers."""

from neurofrag.bots.bot import Bot, load_bot

__all__ = ["Bot", "load_bot"]
