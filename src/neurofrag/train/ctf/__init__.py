"""What capture the flag adds to the deathmatch system: roles, and a report of them."""
