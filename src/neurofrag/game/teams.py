"""What team deathmatch and capture the flag change in OpenArena's rules, and plain questions about teams."""

from dataclasses import replace

from neurofrag.arena.modes import BLUE, FLAG_CLASSES, MODE_TITLES, RED, Mode
from neurofrag.compiled import kernel
from neurofrag.errors import UserError
from neurofrag.game.openarena import MACHINEGUN, OPENARENA
from neurofrag.game.rules import UNLIMITED, Game, GameType, Gives, ItemKind, Powerup, Rules
from neurofrag.game.scene import Player

FLAG_ITEMS = {RED: 34, BLUE: 35}  # their kinds' numbers in the network protocol
FLAG_POWERUPS = 1 << Powerup.RED_FLAG | 1 << Powerup.BLUE_FLAG
GAME_TYPES: dict[Mode, GameType] = {"ffa": GameType.FFA, "tdm": GameType.TDM, "ctf": GameType.CTF}
_TDM_MACHINEGUN_DAMAGE = 5
_TDM_MACHINEGUN_ROUNDS = 50
_TDM_WEAPON_RESPAWN_MS = 30_000


def in_mode(game: Game, mode: Mode) -> Game:
    """Return a game's rules as they are in a mode."""
    if mode == "ffa":
        return game
    if game.name != OPENARENA.name:
        raise UserError(f"{MODE_TITLES[mode]} is played under the openarena rules, and these bots bring {game.name}'s")
    rules = game.rules.copy()
    rules.game_type = GAME_TYPES[mode]
    if mode == "tdm":
        _weaken_arms(rules)
        return replace(game, rules=rules)
    for team, number in FLAG_ITEMS.items():
        rules.item_kinds[number] = ItemKind(gives=Gives.FLAG, which=team)
    return replace(
        game, rules=rules, items=game.items | {name: FLAG_ITEMS[team] for name, team in FLAG_CLASSES.items()}
    )


def _weaken_arms(rules: Rules) -> None:
    machinegun = rules.weapons[MACHINEGUN]
    machinegun.damage = _TDM_MACHINEGUN_DAMAGE
    if machinegun.spawn_ammo != UNLIMITED:
        machinegun.spawn_ammo = _TDM_MACHINEGUN_ROUNDS
    for kind in rules.item_kinds:
        if kind.gives == Gives.WEAPON:
            kind.respawn_ms = _TDM_WEAPON_RESPAWN_MS


@kernel
def rival_of(team: int) -> int:
    return BLUE if team == RED else RED


@kernel
def flag_powerup(team: int) -> int:
    """Return the powerup of whoever carries this team's flag."""
    return Powerup.RED_FLAG.value if team == RED else Powerup.BLUE_FLAG.value


@kernel
def carries_flag(player: Player) -> bool:
    return player.powerups[Powerup.RED_FLAG] != 0 or player.powerups[Powerup.BLUE_FLAG] != 0


@kernel
def are_mates(rules: Rules, player: Player, other: Player) -> bool:
    """Return whether two different players are on one team of a team mode."""
    return rules.game_type != GameType.FFA and player.team == other.team and player.id != other.id
