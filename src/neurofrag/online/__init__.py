"""Play on a real server, as ordinary network clients."""
