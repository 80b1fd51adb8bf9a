"""Keeping a Scene in step with a server's snapshots."""

import numpy as np

from neurofrag.arena import casting
from neurofrag.compiled import as_array
from neurofrag.compiled.vectors import ZERO, Vec3
from neurofrag.game.level import NEVER, Level
from neurofrag.game.movers import place_mover, rest_movers
from neurofrag.game.rules import POWERUP_SLOTS, WEAPON_SLOTS, GameType
from neurofrag.game.scene import CROUCHED, Drop, Player, Scene
from neurofrag.quake3 import entities as e
from neurofrag.quake3.messages import Gamestate, Snapshot, State
from neurofrag.quake3.snapshot_teams import update_teams

_RAISING = 1  # values of `weaponstate`
_DROPPING = 2
_NO_DIRECTION = 255  # in `damageYaw` and `damagePitch`
_MAX_ITEM_PLACES = 4096  # the most items' places that are remembered
_MUZZLE_REACH = 100  # a missile starts within this distance of its owner's origin
_ITEM_TOLERANCE = 32  # an item's entity is one of the level's items if it is this near to it


def new_obituary_entities(snapshot: Snapshot, before: Snapshot) -> list[State]:
    """Return the entity of each death that a snapshot announces and the one before it does not."""
    return [
        entity
        for number, entity in snapshot.entities.items()
        if entity["eType"] == e.EVENTS + e.OBITUARY and entity != before.entities.get(number)
    ]


def new_obituaries(snapshot: Snapshot, before: Snapshot) -> list[tuple[int, int]]:
    """Return the killer and victim of each new death."""
    return [(each["otherEntityNum2"], each["otherEntityNum"]) for each in new_obituary_entities(snapshot, before)]


def _is_players_shot(entity: State) -> bool:
    """Return whether an entity stands for a shot that found no room among its player's own events."""
    event = entity["eType"] - e.EVENTS
    return bool(event > 0 and event & e.EVENT_BITS == e.FIRE_WEAPON and entity["eFlags"] & e.PLAYER_EVENT)


class SnapshotScene:
    """A Scene that follows a server's snapshots.

    It holds all that the server sent, even what is behind walls, so a bot may read it only through `perceive`.
    `me` is the client's own player. With `viewed`, it is whoever the client views, who may be one that it follows.
    """

    def __init__(self, level: Level, gamestate: Gamestate, viewed: bool = False) -> None:
        self._viewed = viewed
        self._owners: dict[int, int] = {}  # of missiles, by entity number
        self.scene = Scene()
        self._level = level
        self._gamestate = gamestate
        rest_movers(level, self.scene.movers)
        self._number = gamestate.client_number % e.MAX_CLIENTS
        self.me = self.scene.players[self._number]
        # A first guess: OpenArena 0.8.8 has one stat more before the weapons than Quake III and later OpenArenas.
        self._weapons_stat = 3 if gamestate.server_info.get("gamename", "").lower().startswith("baseoa") else 2
        self._movers = {spec.model: index for index, spec in enumerate(level.mover_specs)}
        self._items: dict[tuple[int, e.Point], int] = {}
        self._alive = as_array(self.scene.players)["alive"]
        self._there = as_array(self.scene.item_there)
        self._before: Snapshot | None = None

    def update(self, snapshot: Snapshot) -> None:
        """Make the scene show this snapshot."""
        scene = self.scene
        before = self._before or snapshot
        if self._viewed:
            self._number = snapshot.player["clientNum"] % e.MAX_CLIENTS
            self.me = scene.players[self._number]
        scene.time = snapshot.time
        scene.player_count = self._number + 1
        scene.missile_count = 0
        scene.drop_count = 0
        self._alive[:] = False
        self._there[:] = False
        shooters = []
        missiles = {}
        for number, entity in snapshot.entities.items():
            kind = entity["eType"]
            earlier = before.entities.get(number)
            if kind == e.ITEM:
                self._update_item(entity)
            elif e.is_living_player(number, entity):
                self._update_other(number, entity, earlier)
            elif kind == e.MISSILE and scene.missile_count < len(scene.missiles):
                missile = scene.missiles[scene.missile_count]
                missile.origin, missile.velocity = (Vec3(*part) for part in e.trajectory(entity, snapshot.time))
                missile.weapon = entity["weapon"] % WEAPON_SLOTS
                missiles[number] = missile
                scene.missile_count += 1
            elif kind == e.MOVER and entity["modelindex"] in self._movers:
                index = self._movers[entity["modelindex"]]
                offset = Vec3(*e.trajectory(entity, snapshot.time)[0]) - self._level.mover_specs[index].origin
                place_mover(self._level, scene.movers, index, offset)
            elif _is_players_shot(entity) and entity != earlier:
                shooters.append(entity["otherEntityNum"] % e.MAX_CLIENTS)
        for number in shooters:
            scene.players[number].fired = True
        same_player = snapshot.player["clientNum"] == before.player["clientNum"]
        self._update_me(snapshot.player, before.player if same_player else snapshot.player, snapshot.entities)
        self._owners = {number: self._owner_of(number, snapshot.entities[number]) for number in missiles}
        for number, missile in missiles.items():
            missile.owner = self._owners[number]
        if self._level.rules.game_type != GameType.FFA:
            update_teams(self._level, scene, self._gamestate, snapshot)
        self._before = snapshot

    def _owner_of(self, number: int, entity: State) -> int:
        """Return who fired a missile. Quake III sends 0 for all, so 0 stands for whoever was where it started."""
        if entity["otherEntityNum"]:
            return int(entity["otherEntityNum"])
        if number in self._owners:
            return self._owners[number]
        origins = as_array(self.scene.players)["origin"][: self.scene.player_count]
        gaps = np.linalg.norm(origins - e.vector(entity, "pos.trBase"), axis=1)
        gaps[~self._alive[: len(gaps)]] = np.inf
        return int(gaps.argmin()) if gaps.min() < _MUZZLE_REACH else e.WORLD

    def _update_item(self, entity: State) -> None:
        """Add a dropped item to the scene, or mark as present the level's item that this entity stands for."""
        if entity["modelindex2"]:  # dropped
            scene = self.scene
            kinds = len(self._level.rules.item_kinds)
            if scene.drop_count < len(scene.drops) and 0 <= entity["modelindex"] < kinds:
                origin = Vec3(*e.trajectory(entity, scene.time)[0])
                scene.drops[scene.drop_count] = Drop(origin=origin, kind=entity["modelindex"])
                scene.drop_count += 1
            return
        key = entity["modelindex"], (entity["pos.trBase[0]"], entity["pos.trBase[1]"], entity["pos.trBase[2]"])
        if key not in self._items and len(self._items) < _MAX_ITEM_PLACES:
            items = as_array(self._level.items)
            gaps = np.abs(items["origin"] - e.vector(entity, "pos.trBase")).sum(axis=1)
            gaps += 8 * (items["number"] != key[0])  # the items of a group may share a place
            self._items[key] = int(gaps.argmin()) if gaps.min(initial=_ITEM_TOLERANCE) < _ITEM_TOLERANCE else -1
        if (index := self._items.get(key, -1)) >= 0:
            self._there[index] = True

    def _set_body(self, player: Player, number: int, ground: int, crouched: bool) -> None:
        """Set a player's id, ground and height, and count it among the scene's players."""
        physics = self._level.rules.physics
        player.id = number
        player.ground = casting.NOTHING if ground == e.NONE else casting.WORLD
        player.eye = physics.crouched_eye if crouched else physics.eye
        player.top = physics.crouched_top if crouched else physics.maxs.z
        self.scene.player_count = max(self.scene.player_count, number + 1)

    def _update_other(self, number: int, entity: State, earlier: State | None) -> None:
        """Update another player from its entity. `earlier` is that entity in the last snapshot, if it was there."""
        player = self.scene.players[number]
        crouched = e.is_crouched(entity)
        self._set_body(player, number, entity["groundEntityNum"], crouched)
        player.alive = True
        player.flags = CROUCHED if crouched else 0
        player.weapon = entity["weapon"] % WEAPON_SLOTS
        player.origin = Vec3(*e.vector(entity, "pos.trBase"))
        player.velocity = Vec3(*e.vector(entity, "pos.trDelta"))
        player.pitch, player.yaw, _ = e.vector(entity, "apos.trBase")
        is_new = entity["event"] != earlier["event"] if earlier else entity["eFlags"] & e.FIRING
        player.fired = bool(is_new) and entity["event"] & e.EVENT_BITS == e.FIRE_WEAPON
        for powerup in range(POWERUP_SLOTS):
            player.powerups[powerup] = NEVER if entity["powerups"] >> powerup & 1 else 0

    def _update_me(self, state: State, before: State, entities: dict[int, State]) -> None:
        """Update this client's own player from its state, and from the changes since the state `before`."""
        me = self.me
        stats = state["stats"]
        holding = [stat for stat in (2, 3) if stats[stat] >> state["weapon"] & 1 and not stats[stat] & 1]
        if len(holding) == 1 and state["weapon"] and stats[e.HEALTH] > 0:
            self._weapons_stat = holding[0]
        armor_stat = self._weapons_stat + 1
        self._set_body(me, self._number, state["groundEntityNum"], bool(state["pm_flags"] & CROUCHED))
        ground = entities.get(state["groundEntityNum"])
        if ground and ground["eType"] == e.MOVER and ground["modelindex"] in self._movers:
            me.ground = casting.FIRST_MOVER + self._movers[ground["modelindex"]]
        is_me = self._viewed or not state["pm_flags"] & e.FOLLOWING
        me.alive = state["pm_type"] == e.NORMAL and stats[e.HEALTH] > 0 and is_me
        me.origin = Vec3(*e.vector(state, "origin"))
        me.velocity = Vec3(*e.vector(state, "velocity"))
        me.pitch, me.yaw, _ = e.vector(state, "viewangles")
        me.flags = state["pm_flags"]
        me.timer_ms = state["pm_time"]
        me.health = stats[e.HEALTH]
        me.armor = stats[armor_stat]
        me.weapons = stats[self._weapons_stat] & 0xFFFF
        me.weapon = state["weapon"] % WEAPON_SLOTS
        me.weapon_ms = state["weaponTime"]
        me.switching = {_RAISING: 1, _DROPPING: -1}.get(state["weaponstate"], 0)
        as_array(me.ammo)[:] = state["ammo"]
        as_array(me.powerups)[:] = state["powerups"][:POWERUP_SLOTS]
        me.score = state["persistant"][e.SCORE]
        me.hits = state["persistant"][e.HITS]
        me.lives = state["persistant"][e.SPAWN_COUNT]
        same_life = me.lives == before["persistant"][e.SPAWN_COUNT]
        spent = 0 <= state["ammo"][me.weapon] < before["ammo"][me.weapon]  # in case later events displaced the shot's
        me.fired = same_life and (spent or e.FIRE_WEAPON in e.new_events(state, before))
        # The server counts a hit at most every 700 ms, so watch the points too. Decay takes one of each.
        lost = before["stats"][e.HEALTH] + before["stats"][armor_stat] - me.health - me.armor
        was_hit = same_life and (lost > 2 or state["damageEvent"] != before["damageEvent"])
        me.hurt = state["damageCount"] if was_hit else 0
        me.hurt_from = ZERO
        if was_hit and not state["damageYaw"] == state["damagePitch"] == _NO_DIRECTION:
            yaw = (state["damageYaw"] + 0.5) * np.pi / 128  # it is sent in 256ths of a turn
            me.hurt_from = Vec3(-np.cos(yaw), -np.sin(yaw), 0)
