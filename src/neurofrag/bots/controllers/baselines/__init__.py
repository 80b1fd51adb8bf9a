"""The hand-written opponents that evolved bots are measured against: `random`, `scripted` and `expert`."""
