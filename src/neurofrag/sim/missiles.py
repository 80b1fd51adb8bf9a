"""The flight of rockets, grenades, mines and other missiles. They meet players where those are after moving."""

from neurofrag.arena.casting import Hit
from neurofrag.arena.geometry import NO_IMPACT
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import uniform
from neurofrag.compiled.vectors import UP, ZERO, dot, length, truncated, unit
from neurofrag.game.collision import body_box
from neurofrag.game.level import Level
from neurofrag.game.rules import GameType, Shot, Weapon
from neurofrag.game.scene import Missile, Player
from neurofrag.game.teams import are_mates
from neurofrag.sim.damage import hurt, is_exposed, splash
from neurofrag.sim.shots import cast_shot, is_player, shoot_mover
from neurofrag.sim.world import NOBODY, EventKind, World, count_hit, log

_BOUNCE = 0.65  # the share of its speed that a grenade keeps in a bounce
_REST_SPEED = 40.0  # a grenade that bounces off a floor more slowly than this comes to rest
_LOFT = 0.2  # grenades and mines are thrown this much above the line of sight
_GRAVITY = 800.0  # whatever the map's gravity is

_MINE_ARMING_MS = 2000
_MINE_LIFE_MS = 180_000
_MINE_TRIGGER_MS = 500
_MINE_ON_PLAYER_MS = 10_000


@kernel
def launch_missile(world: World, player: Player, weapon: Weapon, start: Vec3, direction: Vec3, factor: int) -> None:
    """Add one missile to the scene, unless the table of missiles is full."""
    scene = world.scene
    if scene.missile_count == len(scene.missiles):
        return
    if weapon.shot >= Shot.GRENADE:
        direction = unit(direction + UP * _LOFT)
    missile = scene.missiles[scene.missile_count]
    missile.origin = start
    missile.velocity = truncated(direction * (weapon.speed + weapon.extra_speed * uniform(world.rng)))
    missile.weapon = player.weapon
    missile.owner = player.id
    missile.factor = factor
    missile.launched = scene.time
    missile.expires = scene.time + weapon.fuse_ms
    missile.armed_at = 0
    missile.carrier = NOBODY
    scene.missile_count += 1


@kernel
def fly_missiles(level: Level, world: World) -> None:
    """Fly every missile for one tick, and remove those that are gone."""
    scene = world.scene
    kept = 0
    for index in range(scene.missile_count):
        missile = scene.missiles[index]
        if _lie_in_wait(level, world, missile) if missile.armed_at else _fly(level, world, missile):
            scene.missiles[kept] = missile
            kept += 1
    scene.missile_count = kept


@kernel
def _fly(level: Level, world: World, missile: Missile) -> bool:
    """Fly one missile for one tick, and return whether it is still there."""
    weapon = level.rules.weapons[missile.weapon]
    now = world.scene.time
    seconds = 0.001 * (level.rules.tick_ms + (weapon.head_start_ms if missile.launched == now else 0))
    falls = weapon.shot >= Shot.GRENADE and length(missile.velocity) > 0.0
    velocity_change = UP * (-_GRAVITY * seconds) if falls else ZERO
    motion = (missile.velocity + velocity_change * 0.5) * seconds
    hit = cast_shot(level, world, missile.origin, missile.origin + motion, missile.owner, NOBODY, False)
    missile.origin += motion * hit.fraction
    missile.velocity += velocity_change * hit.fraction
    if hit.surface & NO_IMPACT:
        return False
    flying = hit.fraction == 1.0
    if not flying and weapon.shot == Shot.MINE:
        _stick(world, missile, hit)
        return True
    if not flying and weapon.shot == Shot.GRENADE and not is_player(hit):
        _bounce(missile, hit.normal)
        flying = True
    if flying and now < missile.expires:
        return True
    shoot_mover(level, world, hit)
    _explode(level, world, missile, hit.entity if is_player(hit) else NOBODY, hit.normal)
    return False


@kernel
def _bounce(missile: Missile, normal: Vec3) -> None:
    """Bounce a grenade off a surface, or bring it to rest there."""
    bounced = (missile.velocity - normal * (2.0 * dot(missile.velocity, normal))) * _BOUNCE
    on_floor = normal.z > 0.2
    missile.velocity = ZERO if on_floor and length(bounced) < _REST_SPEED else bounced
    missile.origin += normal


@kernel
def _stick(world: World, mine: Missile, hit: Hit) -> None:
    """Fix a mine to the player or the surface that it has hit."""
    now = world.scene.time
    mine.velocity = ZERO
    mine.origin += hit.normal
    mine.armed_at = now + _MINE_ARMING_MS
    mine.expires = mine.armed_at + _MINE_LIFE_MS
    if is_player(hit):
        mine.carrier = hit.entity
        mine.expires = now + _MINE_ON_PLAYER_MS


@kernel
def _lie_in_wait(level: Level, world: World, mine: Missile) -> bool:
    """Run one tick of a mine that has stuck, and return whether it is still there. Only teams spare their own."""
    scene = world.scene
    if mine.carrier != NOBODY:
        mine.origin = scene.players[mine.carrier].origin
        if not scene.players[mine.carrier].alive:
            return False
    elif mine.armed_at <= scene.time < mine.expires - _MINE_TRIGGER_MS:
        reach = level.rules.weapons[mine.weapon].splash_radius
        for index in range(scene.player_count):
            player = scene.players[index]
            is_spared = level.rules.game_type != GameType.FFA and player.team == scene.players[mine.owner].team
            is_near = player.alive and not is_spared and length(player.origin - mine.origin) <= reach
            if is_near and is_exposed(level, world, mine.origin, player.origin + body_box(level, player)[0]):
                mine.expires = scene.time + _MINE_TRIGGER_MS
    if scene.time < mine.expires:
        return True
    _explode(level, world, mine, NOBODY, ZERO)
    return False


@kernel
def _explode(level: Level, world: World, missile: Missile, victim: int, normal: Vec3) -> None:
    """Explode a missile, which hurts the `victim` that it hit, if any, and those nearby."""
    weapon = level.rules.weapons[missile.weapon]
    is_direct_hit = False
    if victim != NOBODY:
        is_direct_hit = not are_mates(level.rules, world.scene.players[missile.owner], world.scene.players[victim])
        points = weapon.damage * missile.factor
        hurt(level, world, world.scene.players[victim], missile.owner, points, missile.velocity, missile.weapon)
    blast = missile.origin + normal * 0.875
    splashed = splash(level, world, blast, missile.weapon, missile.owner, missile.factor, victim)
    if (splashed or is_direct_hit) and weapon.pellets == 1:  # a volley would count as more hits than shots
        count_hit(world, missile.owner, missile.weapon, blast)
    log(world, EventKind.EXPLOSION, missile.owner, victim, missile.weapon, blast, blast)
