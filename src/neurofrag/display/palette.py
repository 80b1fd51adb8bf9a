"""The colours of players, teams, weapons and items, in videos and in the studio."""

PLAYER_COLOURS = (
    *("#4cc9f0", "#7ae582", "#b892ff", "#ffd166", "#4d8dff", "#2ee6c5", "#f7a8e0", "#c9e265", "#e8edf7", "#ffa630"),
)
TEAM_COLOURS = {1: "#ff4d5a", 2: "#4cc9f0"}
ITEM_COLOURS = {"HEALTH": "#3cdc5a", "ARMOR": "#f0dc3c", "AMMO": "#5ad2dc", "POWERUP": "#d25aff"}
WEAPON_COLOURS = {
    "machinegun": "#ffe066",
    "shotgun": "#ff9f43",
    "supershotgun": "#ff9f43",
    "grenade": "#5fd068",
    "rocket": "#ff5533",
    "lightning": "#cfe3ff",
    "railgun": "#3dffa8",
    "plasma": "#c77dff",
    "hyperblaster": "#ffd166",
    "bfg": "#4d8dff",
    "mine": "#b8e04a",
    "judge": "#ff7ad9",
    "turret": "#ff6b4a",
    "rifle": "#a8ecff",
}
OTHER_WEAPON_COLOUR = "#d5dbe8"


def weapon_colour(name: str) -> str:
    return WEAPON_COLOURS.get(name, OTHER_WEAPON_COLOUR)
