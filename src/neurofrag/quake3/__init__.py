"""Quake III's network protocol and demos, and running its dedicated server."""
