"""NERO's field, and battles on it."""
