"""Training: recipes, the loops, checkpoints and reports."""
