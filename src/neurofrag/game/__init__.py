"""What every player shares: commands, views, rules, limits and movement."""
