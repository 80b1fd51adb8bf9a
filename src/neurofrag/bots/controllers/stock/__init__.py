"""A hand-written model of OpenArena's own bots, for training and prediction. docs/stock.md describes it."""
