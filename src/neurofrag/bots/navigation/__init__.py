"""A graph of where a player can go, made by simulating movement, and how to follow it."""
