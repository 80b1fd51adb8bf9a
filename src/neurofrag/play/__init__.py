"""Matches, replays and scores."""
