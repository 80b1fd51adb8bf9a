"""The hand-written opponents that evolved bots are measured against."""

from neurofrag.arena.casting import contents_at
from neurofrag.arena.geometry import LAVA, SLIME
from neurofrag.bots.actions import manoeuvre
from neurofrag.bots.brain import Memory
from neurofrag.bots.goals import choose_goal, is_time_to_choose
from neurofrag.bots.navigation.graph import Graph
from neurofrag.bots.tracking import aim_error, aim_offset, is_alerted, is_engaged, misses_by
from neurofrag.bots.weapons import first_loaded
from neurofrag.compiled import Vec3, kernel
from neurofrag.compiled.rng import below, signed, uniform
from neurofrag.compiled.vectors import UP, clamp, flat, heading, length, right_of, unit, wrap, yaw_of
from neurofrag.game import openarena as oa
from neurofrag.game.collision import ray
from neurofrag.game.level import Level
from neurofrag.game.rules import WEAPON_SLOTS
from neurofrag.game.scene import Player
from neurofrag.game.view import View

_CLOSE = (oa.LIGHTNING, oa.SHOTGUN, oa.PLASMA, oa.NAILGUN, oa.CHAINGUN, oa.MACHINEGUN, oa.RAILGUN, oa.ROCKET)
_MIDDLE = (oa.BFG, oa.LIGHTNING, oa.CHAINGUN, oa.ROCKET, oa.PLASMA, oa.RAILGUN, oa.SHOTGUN, oa.MACHINEGUN)
_FAR = (oa.RAILGUN, oa.BFG, oa.MACHINEGUN, oa.CHAINGUN, oa.PLASMA, oa.ROCKET, oa.SHOTGUN, oa.LIGHTNING)


@kernel
def act_randomly(memory: Memory, view: View) -> None:
    """Hold random keys, and change them about twice a second."""
    intent = memory.intent
    rng = memory.rng
    if uniform(rng) < 0.1:
        intent.motion.wish, intent.motion.jump = heading(360.0 * uniform(rng)), uniform(rng) < 0.15
        intent.turn, intent.fire, intent.weapon = 12.0 * signed(rng), uniform(rng) < 0.5, below(rng, WEAPON_SLOTS)
    intent.look = 3.0 * signed(rng) - 0.1 * view.me.pitch


@kernel
def _weapon_for(me: Player, distance: float) -> int:
    return first_loaded(me, _CLOSE if distance < 180.0 else _MIDDLE if distance < 760.0 else _FAR)


@kernel
def _fight(level: Level, view: View, memory: Memory, lead: bool, idle_yaw: float) -> float:
    """Aim, fire and pick a weapon. With nobody about, face `idle_yaw`. Gives the opponent's distance."""
    intent = memory.intent
    track = memory.track
    me = view.me
    intent.fire = False
    distance = 400.0
    if is_engaged(track, view) and not is_alerted(track, view):
        offset = aim_offset(level, track, view, lead)
        intent.look, intent.turn = aim_error(view, offset)
        distance = length(offset)
        weapon = level.rules.weapons[me.weapon]
        # The turn is made before the shot leaves, so only what remains of a large one is a miss.
        miss = misses_by(offset, intent.look, intent.turn) * 0.06 + distance * max(abs(intent.turn) - 36.0, 0.0) / 57.0
        intent.fire = (
            track.visible and distance < weapon.reach + 40.0 and miss < (12.0 if weapon.refire_ms > 500 else 60.0)
        )
    else:
        yaw = track.alert_yaw if is_alerted(track, view) else idle_yaw
        intent.look = -me.pitch
        intent.turn = wrap(yaw - me.yaw)
    if me.switching == 0:  # finish one change before thinking of the next
        intent.weapon = _weapon_for(me, distance)
    return distance


@kernel
def _room(level: Level, view: View, direction: Vec3, reach: float) -> float:
    """The share of `reach` that is free of walls, or 0 if the next steps lead into lava or a void."""
    knee = view.me.origin - UP * 4.0
    free = ray(level, view.movers, knee, knee + direction * reach).fraction
    return 0.0 if _is_deadly(level, view, direction * min(80.0, free * reach - 8.0)) else free


@kernel
def _is_deadly(level: Level, view: View, offset: Vec3) -> bool:
    """Whether lava or a void lies below a point nearby."""
    point = view.me.origin + offset
    floor = ray(level, view.movers, point, point - UP * 512.0)
    landing = point - UP * (512.0 * floor.fraction - 2.0)
    return floor.fraction == 1.0 or contents_at(level.geometry, landing, LAVA | SLIME) != 0


@kernel
def play_simply(level: Level, view: View, memory: Memory) -> None:
    """`scripted`: wander by rays, strafe, aim at the extrapolated target, and pick among held weapons by range."""
    me = view.me
    route = memory.route
    motion = memory.intent.motion
    rng = memory.rng
    if view.time >= route.escape_until:
        stuck = length(me.origin - route.anchor) < 16.0
        course = yaw_of(route.escape) + (360.0 * uniform(rng) if stuck else 0.0)
        best = -1.0
        for turn in (0.0, 30.0, -30.0, 75.0, -75.0, 135.0, -135.0):
            direction = heading(course + turn + 10.0 * signed(rng))
            room = _room(level, view, direction, 400.0) * (1.0 - abs(turn) / 250.0 + 0.3 * uniform(rng))
            if room > best:
                best = room
                route.escape = direction
        route.anchor = me.origin
        route.escape_until = view.time + 200
        motion.jump = stuck
    distance = _fight(level, view, memory, False, yaw_of(route.escape))
    motion.wish = route.escape + UP * (me.water_level > 1)
    if is_engaged(memory.track, view):
        toward = unit(flat(memory.track.enemy.origin - me.origin))
        wish = unit(right_of(toward) * memory.sway + toward * _approach(me, distance))
        if _room(level, view, wish, 64.0) < 0.6:
            memory.sway = -memory.sway
        else:
            motion.wish = wish
    if _is_deadly(level, view, flat(me.velocity) * 0.15):
        motion.wish = unit(flat(me.velocity)) * -1.0
        motion.jump = False
        route.escape_until = view.time


@kernel
def _approach(me: Player, distance: float) -> float:
    """How much to close in, or back off."""
    wanted = 0.0 if me.weapon == oa.GAUNTLET else 150.0 if me.weapon == oa.SHOTGUN else 380.0
    return clamp((distance - wanted) / 200.0, -1.0, 1.0)


@kernel
def play_for_items(level: Level, graph: Graph, view: View, memory: Memory) -> None:
    """`expert`: also lead missiles, and run the map for weapons, ammunition, armor and health."""
    me = view.me
    route = memory.route
    desires = memory.desires
    onward = flat(route.ahead - me.origin)
    distance = _fight(level, view, memory, True, yaw_of(onward) if length(onward) > 24.0 else me.yaw + 10.0)
    fit = me.weapon > oa.MACHINEGUN and me.health > 50
    blend = Vec3(_approach(me, distance), memory.sway, 0.6) if fit else Vec3(0.0, 0.5 * memory.sway, 1.0)
    manoeuvre(graph, view, memory, blend, False)
    if is_time_to_choose(view, route, memory.beliefs):
        desires.health = 4.0 if me.health < 60 else 1.5
        desires.armor = 2.0
        desires.ammo = 1.0
        desires.enemy = 1.0 if fit else 0.1
        for weapon in range(WEAPON_SLOTS):
            desires.weapons[weapon] = 0.5 if fit else 1.5
        desires.weapons[oa.GRENADE] = 0.05
        desires.weapons[oa.LIGHTNING] = 4.0
        choose_goal(level, graph, view, memory.track, desires, memory.beliefs, route)
