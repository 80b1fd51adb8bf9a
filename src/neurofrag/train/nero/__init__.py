"""NERO's live loop: exercises, sliders and rtNEAT."""
