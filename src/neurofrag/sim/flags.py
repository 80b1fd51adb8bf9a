"""Taking, dropping, returning and capturing flags."""

from neurofrag.arena.casting import contents_at
from neurofrag.arena.geometry import BLOCKS_PLAYERS, NO_DROP
from neurofrag.arena.modes import BLUE, RED
from neurofrag.compiled import kernel
from neurofrag.compiled.rng import signed
from neurofrag.compiled.vectors import UP, ZERO, heading
from neurofrag.game.collision import cast_level
from neurofrag.game.level import ITEM_HALF, NEVER, Level
from neurofrag.game.scene import FlagStatus, Player
from neurofrag.game.teams import carries_flag, flag_powerup, rival_of
from neurofrag.game.triggers import within_reach
from neurofrag.sim.scoring import RETURN_POINTS, award_capture
from neurofrag.sim.world import NOBODY, EventKind, FlagEvent, World, log

_RETURN_MS = 30_000  # after which a dropped flag goes home
_THROW_SPEED = 150.0
_THROW_LIFT = 200.0
_THROW_JITTER = 50.0
_FLAG_GRAVITY = 800.0  # whatever the map's is


@kernel
def send_flag_home(level: Level, world: World, team: int) -> None:
    """Put a team's flag on its stand."""
    state = world.scene.teams[team]
    state.flag = FlagStatus.HOME
    state.carrier = NOBODY
    state.flag_at = level.items[level.flag_items[team]].origin
    state.is_flag_lying = False
    world.scene.item_there[level.flag_items[team]] = True


@kernel
def _return_flag(level: Level, world: World, team: int, player: int) -> None:
    origin = world.scene.teams[team].flag_at
    log(world, EventKind.FLAG, player, team, FlagEvent.RETURNED, origin, origin)
    send_flag_home(level, world, team)


@kernel
def touch_flags(level: Level, world: World, player: Player) -> None:
    """Let a living player take the other team's flag, return its own, or capture."""
    scene = world.scene
    rival = rival_of(player.team)
    own = scene.teams[player.team]
    theirs = scene.teams[rival]
    tally = world.flag_tallies[player.id]
    if theirs.flag != FlagStatus.CARRIED and within_reach(player.origin, theirs.flag_at):
        theirs.flag = FlagStatus.CARRIED
        theirs.carrier = player.id
        theirs.is_flag_lying = False
        scene.item_there[level.flag_items[rival]] = False
        player.powerups[flag_powerup(rival)] = NEVER
        world.lives[player.id].protected_until = 0
        tally.takings += 1
        log(world, EventKind.FLAG, player.id, rival, FlagEvent.TAKEN, player.origin, player.origin)
    if own.flag == FlagStatus.CARRIED or not within_reach(player.origin, own.flag_at):
        return
    if own.flag == FlagStatus.DROPPED:
        player.score += RETURN_POINTS
        world.deeds[player.id].returned_at = scene.time
        tally.returns += 1
        _return_flag(level, world, player.team, player.id)
    elif carries_flag(player):
        player.powerups[flag_powerup(rival)] = 0
        tally.captures += 1
        award_capture(world, player, rival)
        log(world, EventKind.FLAG, player.id, rival, FlagEvent.CAPTURED, player.origin, player.origin)
        send_flag_home(level, world, rival)


@kernel
def drop_flag(level: Level, world: World, carrier: Player, gave_up: bool) -> None:
    """Have a dying carrier throw its flag. That of one who gave up goes straight home."""
    team = rival_of(carrier.team)
    state = world.scene.teams[team]
    carrier.powerups[flag_powerup(team)] = 0
    state.flag_at = carrier.origin
    if gave_up:
        _return_flag(level, world, team, NOBODY)
        return
    state.flag = FlagStatus.DROPPED
    state.carrier = NOBODY
    state.is_flag_lying = True
    throw = world.throws[team]
    throw.velocity = heading(carrier.yaw) * _THROW_SPEED + UP * (_THROW_LIFT + _THROW_JITTER * signed(world.rng))
    throw.has_landed = False
    throw.returns_at = world.scene.time + _RETURN_MS
    log(world, EventKind.FLAG, carrier.id, team, FlagEvent.DROPPED, carrier.origin, carrier.origin)


@kernel
def run_flags(level: Level, world: World) -> None:
    """Move the flags that are carried or in flight, and send home those that have lain too long."""
    scene = world.scene
    for team in (RED, BLUE):
        state = scene.teams[team]
        if state.flag == FlagStatus.CARRIED:
            state.flag_at = scene.players[state.carrier].origin
        elif state.flag == FlagStatus.DROPPED:
            if scene.time >= world.throws[team].returns_at:
                _return_flag(level, world, team, NOBODY)
            elif not world.throws[team].has_landed:
                _fly(level, world, team)


@kernel
def _fly(level: Level, world: World, team: int) -> None:
    """Move a thrown flag for one tick. It stops dead at whatever it hits, and goes home if nothing may lie there."""
    state = world.scene.teams[team]
    throw = world.throws[team]
    seconds = level.rules.tick_ms / 1000.0
    motion = (throw.velocity - UP * (0.5 * _FLAG_GRAVITY * seconds)) * seconds
    hit = cast_level(level, world.scene.movers, state.flag_at, state.flag_at + motion, ITEM_HALF, BLOCKS_PLAYERS)
    state.flag_at += motion * hit.fraction
    throw.velocity -= UP * (_FLAG_GRAVITY * seconds)
    if hit.fraction == 1.0:
        return
    if contents_at(level.geometry, state.flag_at, NO_DROP):
        _return_flag(level, world, team, NOBODY)
    else:
        throw.velocity = ZERO
        throw.has_landed = hit.stuck or hit.normal.z > 0.0
        state.flag_at += hit.normal
