"""Training: recipes, the loops, checkpoints and reports."""

from neurofrag.train.api import Trained, train_bot

__all__ = ["Trained", "train_bot"]
