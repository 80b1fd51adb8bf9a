"""The `raw` controller: facts go in, and keys and mouse come out. It has no map of routes, no lead and no veto."""
