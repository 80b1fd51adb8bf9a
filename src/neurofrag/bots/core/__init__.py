"""The parts that controllers share: tracking, goals, rays, and the named sensors and actions."""
