"""Drawing a replay as a video, with no browser."""
