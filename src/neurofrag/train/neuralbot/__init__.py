"""Neuralbot's live loop: everyone plays, and brains are replaced two at a time."""
