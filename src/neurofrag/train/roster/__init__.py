"""Quality diversity: a cast of strong bots that play differently."""
