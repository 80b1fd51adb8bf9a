"""UT^2's combat network: a deathmatch recipe with its own controller and several objectives."""
