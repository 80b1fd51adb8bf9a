"""Deathmatch bots, in the batch loop: phases of duels and encounters against frozen opponents."""
