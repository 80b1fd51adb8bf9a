"""The `deathmatch` controller: an evolved network between the named sensors and the named actions."""
