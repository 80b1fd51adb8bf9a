"""One tick of the game."""

from neurofrag.arena.assembly import HURT, SWITCH, TELEPORTER
from neurofrag.compiled import kernel
from neurofrag.compiled.vectors import ZERO
from neurofrag.game.level import Level
from neurofrag.game.movement import move
from neurofrag.game.rules import Powerup
from neurofrag.game.scene import Player, has_powerup
from neurofrag.game.triggers import touch_triggers, touches
from neurofrag.sim.damage import hurt, suffer_surroundings
from neurofrag.sim.items import respawn_items, take_items
from neurofrag.sim.movers import run_movers, touch_movers
from neurofrag.sim.spawning import respawn, telefrag
from neurofrag.sim.weapons import fly_missiles, use_weapon
from neurofrag.sim.world import NOBODY, Cause, World, begin_tick

_FORCED_RESPAWN_MS = 20_000
_BELOW_THE_WORLD = 512.0


@kernel
def step(level: Level, world: World) -> None:
    """Run `world.commands`."""
    move_players(level, world)
    finish_tick(level, world)


@kernel
def move_players(level: Level, world: World) -> None:
    scene = world.scene
    count = world.scene.player_count
    begin_tick(world, level.rules.tick_ms)
    for index in range(count):
        player = scene.players[index]
        player.fired = False
        player.hurt = 0
        world.lives[index].previous_origin = player.origin
    first = scene.time // level.rules.tick_ms  # players take turns at going first
    for turn in range(first, first + count):
        if scene.players[turn % count].alive:
            _move(level, world, scene.players[turn % count])


@kernel
def finish_tick(level: Level, world: World) -> None:
    """The rest of the tick: weapons, triggers, items, movers and missiles."""
    scene = world.scene
    count = world.scene.player_count
    first = world.scene.time // level.rules.tick_ms
    for turn in range(first, first + count):
        _act(level, world, scene.players[turn % count])
    respawn_items(level, world)
    run_movers(level, world)
    fly_missiles(level, world)


@kernel
def _move(level: Level, world: World, player: Player) -> None:
    fall_damage = move(level, world.scene, player, world.commands[player.id], level.rules.tick_ms)
    if fall_damage:
        hurt(level, world, player, NOBODY, fall_damage, ZERO, Cause.FALLING)


@kernel
def _act(level: Level, world: World, player: Player) -> None:
    command = world.commands[player.id]
    if not player.alive:
        waited = world.scene.time - world.lives[player.id].died_at - level.rules.respawn_ms
        if waited > (0 if command.fire else _FORCED_RESPAWN_MS):
            respawn(level, world, player)
        return
    use_weapon(level, world, player, command)
    touched = touch_triggers(level, player, world.scene.time)
    if touched >> TELEPORTER & 1:
        world.lives[player.id].previous_origin = player.origin
        telefrag(level, world, player)
    if touched >> HURT & 1:
        _touch_hazards(level, world, player)
    if player.origin.z < level.geometry.mins.z - _BELOW_THE_WORLD:
        hurt(level, world, player, NOBODY, 100_000, ZERO, Cause.VOID)
    suffer_surroundings(level, world, player)
    if player.alive:
        take_items(level, world, player)
        touch_movers(level, world, player, touched >> SWITCH & 1 != 0)
        _decay(level, world, player)


@kernel
def _touch_hazards(level: Level, world: World, player: Player) -> None:
    for index in range(len(level.triggers)):
        trigger = level.triggers[index]
        if trigger.kind == HURT and world.trigger_due[index] <= world.scene.time and touches(level, player, trigger):
            world.trigger_due[index] = world.scene.time + trigger.period_ms
            hurt(level, world, player, NOBODY, trigger.damage, ZERO, Cause.VOID)


@kernel
def _decay(level: Level, world: World, player: Player) -> None:
    """Once a second, health and armor above the maximum wear off, or regeneration adds health."""
    life = world.lives[player.id]
    most = level.rules.max_health
    life.decay_ms += level.rules.tick_ms
    if life.decay_ms < 1000:
        return
    life.decay_ms -= 1000
    player.armor -= player.armor > most
    if not has_powerup(player, Powerup.REGENERATION, world.scene.time):
        player.health -= player.health > most
    elif player.health < most:
        player.health = min(player.health + 15, most * 11 // 10)
    else:
        player.health = min(player.health + 5, 2 * most)
