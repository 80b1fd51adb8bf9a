"""Training: recipes, the loops, checkpoints and reports."""

from neurofrag.train.api import Trained, train_bot
from neurofrag.train.evaluator import Evaluator, Scores

__all__ = ["Evaluator", "Scores", "Trained", "train_bot"]
