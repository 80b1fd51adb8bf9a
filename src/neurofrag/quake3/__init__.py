"""Quake III: its server, wire protocol and demos."""
