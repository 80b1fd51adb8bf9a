"""Matches in the simulator: bots in their slots, NERO's battles and tournaments."""
