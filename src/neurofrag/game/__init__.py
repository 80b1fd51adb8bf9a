"""What the simulator and the network client share: commands, views, rules, limits and movement."""
