"""Replays and demos, and the motion that they hold."""
