"""Keeping a Scene's teams, scores and flags in step with a server."""

from neurofrag.arena.modes import TEAM_NAMES
from neurofrag.compiled.vectors import Vec3
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType, Gives, Powerup
from neurofrag.game.scene import FlagStatus, Scene
from neurofrag.quake3 import entities as e
from neurofrag.quake3.messages import Gamestate, Snapshot

_CARRIED_AS = dict(zip(TEAM_NAMES, (Powerup.RED_FLAG, Powerup.BLUE_FLAG), strict=True))


def update_teams(level: Level, scene: Scene, gamestate: Gamestate, snapshot: Snapshot) -> None:
    """Add what a team mode tells a client to a scene whose players already show this snapshot."""
    teams = gamestate.teams
    scene.player_count = max(scene.player_count, max(teams, default=0) + 1)
    for number in range(scene.player_count):
        scene.players[number].team = teams.get(number, 0)
    for team, score in zip(TEAM_NAMES, gamestate.team_scores, strict=True):
        scene.teams[team].score = score
    if level.rules.game_type == GameType.CTF:
        _update_flags(level, scene, gamestate, snapshot)


def _update_flags(level: Level, scene: Scene, gamestate: Gamestate, snapshot: Snapshot) -> None:
    for team, status in zip(TEAM_NAMES, gamestate.flag_statuses, strict=True):
        state = scene.teams[team]
        players = (scene.players[number] for number in range(scene.player_count) if status == FlagStatus.CARRIED)
        carrier = next((each for each in players if each.alive and each.powerups[_CARRIED_AS[team]]), None)
        state.flag = status
        state.carrier = carrier.id if carrier else -1
        state.flag_at = carrier.origin if carrier else level.items[level.flag_items[team]].origin
        state.is_flag_lying = False
        scene.item_there[level.flag_items[team]] = status == FlagStatus.HOME
    kinds = level.rules.item_kinds
    for entity in snapshot.entities.values():
        if entity["eType"] == e.ITEM and entity["modelindex2"] and 0 <= entity["modelindex"] < len(kinds):
            kind = kinds[entity["modelindex"]]
            if kind.gives == Gives.FLAG:
                scene.teams[kind.which].is_flag_lying = True
                scene.teams[kind.which].flag_at = Vec3(*e.trajectory(entity, snapshot.time)[0])
