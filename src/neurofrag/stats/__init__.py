"""Statistics of play: kill shares, judging tables and weighted tallies."""
