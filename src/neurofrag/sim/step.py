"""One tick of the game."""

from neurofrag.arena.assembly import HURT, SWITCH, TELEPORTER
from neurofrag.compiled import kernel, shared_kernel
from neurofrag.compiled.vectors import ZERO
from neurofrag.game.level import Level
from neurofrag.game.movement import move
from neurofrag.game.rules import GameType, Powerup
from neurofrag.game.scene import Player, handicapped, has_powerup
from neurofrag.game.triggers import touch_triggers, touches
from neurofrag.sim.damage import LETHAL, hurt, hurt_by_liquid, regain_footing
from neurofrag.sim.flags import run_flags, touch_flags
from neurofrag.sim.items import respawn_items, take_items
from neurofrag.sim.missiles import fly_missiles
from neurofrag.sim.movers import run_movers, touch_movers
from neurofrag.sim.spawning import respawn, telefrag
from neurofrag.sim.weapons import use_weapon
from neurofrag.sim.world import NOBODY, Cause, World, begin_tick, first_turn

_FORCED_RESPAWN_MS = 20_000  # a dead player that does not press fire waits this much longer
_BELOW_THE_WORLD = 512.0  # a player that falls this far below the map dies
_REGENERATION = 15  # the health gained each second below the maximum
_SLOW_REGENERATION = 5  # and above it


@shared_kernel
def step(level: Level, world: World) -> None:
    """Advance the world by one tick, in which each player carries out its entry in `world.commands`."""
    move_players(level, world)
    finish_tick(level, world)


@kernel
def move_players(level: Level, world: World) -> None:
    """Run the first part of a tick: advance the clock, and move every living player."""
    scene = world.scene
    count = world.scene.player_count
    begin_tick(world, level.rules.tick_ms)
    for index in range(count):
        player = scene.players[index]
        player.fired = False
        player.hurt = 0
        world.lives[index].previous_origin = player.origin
    first = first_turn(world, level.rules.tick_ms)
    for turn in range(first, first + count):
        player = scene.players[turn % count]
        if player.alive:
            _move_player(level, world, player)


@kernel
def finish_tick(level: Level, world: World) -> None:
    """Run the rest of a tick, after `move_players`: weapons, triggers, items, movers, missiles, flags and liquids."""
    scene = world.scene
    count = world.scene.player_count
    first = first_turn(world, level.rules.tick_ms)
    for turn in range(first, first + count):
        _finish_player(level, world, scene.players[turn % count])
    respawn_items(level, world)
    run_movers(level, world)
    fly_missiles(level, world)
    if level.rules.game_type == GameType.CTF:
        run_flags(level, world)
    for index in range(count):
        if scene.players[index].alive:
            hurt_by_liquid(level, world, scene.players[index])


@kernel
def _move_player(level: Level, world: World, player: Player) -> None:
    """Move one player by its command, and hurt it if it lands hard."""
    fall_damage = move(level, world.scene, player, world.commands[player.id], level.rules.tick_ms)
    if fall_damage:
        hurt(level, world, player, NOBODY, fall_damage, ZERO, Cause.FALLING)
    regain_footing(world, player)


@kernel
def _finish_player(level: Level, world: World, player: Player) -> None:
    """Run a player's tick after its move: respawn it if it is dead, or else let it fire and touch things."""
    command = world.commands[player.id]
    if not player.alive:
        waited = world.scene.time - world.lives[player.id].died_at - level.rules.respawn_ms
        if waited > (0 if command.fire else _FORCED_RESPAWN_MS):
            respawn(level, world, player)
        return
    use_weapon(level, world, player, command)
    touched = touch_triggers(level, player, world.scene.time)
    if touched & (1 << TELEPORTER):
        world.lives[player.id].previous_origin = player.origin
        telefrag(level, world, player)
    if touched & (1 << HURT):
        _touch_hurt_triggers(level, world, player)
    if player.origin.z < level.geometry.mins.z - _BELOW_THE_WORLD:
        hurt(level, world, player, NOBODY, LETHAL, ZERO, Cause.VOID)
    if command.give_up:
        hurt(level, world, player, NOBODY, LETHAL, ZERO, Cause.SUICIDE)
    if player.alive:
        take_items(level, world, player)
        if level.rules.game_type == GameType.CTF:
            touch_flags(level, world, player)
        touch_movers(level, world, player, touched & (1 << SWITCH) != 0)
        _decay_health(level, world, player)


@kernel
def _touch_hurt_triggers(level: Level, world: World, player: Player) -> None:
    """Hurt a player by each hurting trigger that it is in, and that is ready to fire."""
    for index in range(len(level.triggers)):
        trigger = level.triggers[index]
        if trigger.kind == HURT and world.trigger_due[index] <= world.scene.time and touches(level, player, trigger):
            world.trigger_due[index] = world.scene.time + trigger.period_ms
            hurt(level, world, player, NOBODY, trigger.damage, ZERO, Cause.VOID)


@kernel
def _decay_health(level: Level, world: World, player: Player) -> None:
    """Once a second, take a point off health and armor above the maximum, or add the health of regeneration."""
    life = world.lives[player.id]
    max_health = handicapped(player, level.rules.max_health)
    life.decay_ms += level.rules.tick_ms
    if life.decay_ms < 1000:
        return
    life.decay_ms -= 1000
    if player.armor > max_health:
        player.armor -= 1
    if not has_powerup(player, Powerup.REGENERATION, world.scene.time):
        if player.health > max_health:
            player.health -= 1
    elif player.health < max_health:
        player.health = min(player.health + _REGENERATION, max_health * 11 // 10)
    else:
        player.health = min(player.health + _SLOW_REGENERATION, 2 * max_health)
