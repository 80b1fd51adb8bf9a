"""What the studio can have on its stage."""
