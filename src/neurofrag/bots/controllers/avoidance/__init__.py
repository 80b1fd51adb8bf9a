"""The obstacle avoider: always at full speed, steered by range finders and its own last output."""
