"""Evolved obstacle avoidance (Alex J. Champandard, about 2001), in the batch loop."""
