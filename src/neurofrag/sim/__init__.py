"""The simulator: a World, and the step that advances it."""
