"""A first-person picture, by casting a ray through each pixel. It shows the present, with no reaction time."""

import math

import numpy as np
from numpy.typing import NDArray

from neurofrag.arena.casting import FIRST_MOVER, Hit, cast_box
from neurofrag.arena.geometry import SKY
from neurofrag.compiled import U8, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import UP, cross, dot, facing, heading, right_of, unit
from neurofrag.game.collision import body_box, ray
from neurofrag.game.level import Level
from neurofrag.game.rules import Gives, Powerup
from neurofrag.game.scene import Player, Scene, eye_of, has_powerup
from neurofrag.game.sliding import WALKABLE
from neurofrag.game.teams import are_mates

_REACH = 16_384.0
_WIDEST = 140.0  # degrees; a flat picture cannot show all round
_TILE = 64.0
_FOG_DISTANCE = 2500.0
_ITEM_RADIUS = 10.0
_MISSILE_RADIUS = 5.0
_LIGHT = Vec3(0.48, 0.28, 0.83)
_SKY = Vec3(120.0, 165.0, 220.0)
_FOG = Vec3(30.0, 34.0, 44.0)
_DEATH = Vec3(110.0, 0.0, 0.0)
_FLOOR = Vec3(150.0, 145.0, 130.0)
_WALL = Vec3(150.0, 160.0, 180.0)
_MOVER = Vec3(190.0, 150.0, 100.0)
_BODY = Vec3(255.0, 30.0, 30.0)
_MATE = Vec3(30.0, 200.0, 255.0)
_VISOR = Vec3(255.0, 235.0, 235.0)
_MISSILE = Vec3(255.0, 170.0, 0.0)
_CROSSHAIR = Vec3(255.0, 255.0, 255.0)
_ITEM_COLOURS = {
    Gives.HEALTH: (60, 220, 90),
    Gives.ARMOR: (240, 220, 60),
    Gives.WEAPON: (70, 130, 255),
    Gives.AMMO: (90, 210, 220),
    Gives.POWERUP: (210, 90, 255),
    Gives.FLAG: (255, 255, 255),
}


class _Image(Struct):
    """A picture that is being drawn, and the settings that it is drawn with."""

    width: int
    height: int
    field_of_view: float
    item_colours: Table[Vec3]  # by what the item gives
    pixels: Table[U8]


def render_view(
    level: Level, scene: Scene, player: int, width: int, height: int, field_of_view: float
) -> NDArray[np.uint8]:
    """Return a picture of what a player faces, as [row, column, RGB]."""
    pixels = np.empty((height, width, 3), np.uint8)
    colours = np.array([_ITEM_COLOURS[gives] for gives in Gives], np.float32)
    angle = min(field_of_view, _WIDEST)
    image = _Image(width=width, height=height, field_of_view=angle, item_colours=colours, pixels=pixels.reshape(-1))
    _draw(level, scene, scene.players[player], image)
    return pixels


@kernel
def _draw(level: Level, scene: Scene, me: Player, image: _Image) -> None:
    """Colour every pixel, with a crosshair for a living player and a red tint for a dead one."""
    ahead = facing(me.pitch, me.yaw)
    right = right_of(heading(me.yaw))
    down = cross(ahead, right)
    scale = 2.0 * math.tan(math.radians(image.field_of_view / 2)) / image.width
    for row in range(image.height):
        for column in range(image.width):
            x = column + 0.5 - image.width / 2
            y = row + 0.5 - image.height / 2
            colour = _colour_along(level, scene, me, image, unit(ahead + right * (x * scale) + down * (y * scale)))
            if not me.alive:
                colour = (colour + _DEATH) * 0.5
            elif min(abs(x), abs(y)) < 0.6 and 0.006 * image.width < max(abs(x), abs(y)) < 0.018 * image.width:
                colour = _CROSSHAIR
            at = 3 * (row * image.width + column)
            image.pixels[at] = int(colour.x)
            image.pixels[at + 1] = int(colour.y)
            image.pixels[at + 2] = int(colour.z)


@kernel
def _colour_along(level: Level, scene: Scene, me: Player, image: _Image, direction: Vec3) -> Vec3:
    """Return the colour of the nearest thing in one direction from the player's eye."""
    eye = eye_of(me)
    end = eye + direction * _REACH
    hit = ray(level, scene.movers, eye, end)
    nearest = hit.fraction
    colour = _surface_colour(hit, eye + direction * (_REACH * hit.fraction))
    for index in range(scene.player_count):
        other = scene.players[index]
        noticeable = other.fired or not has_powerup(other, Powerup.INVISIBILITY, scene.time)
        if index != me.id and other.alive and noticeable:
            centre, half = body_box(level, other)
            hit = cast_box(other.origin + centre - half, other.origin + centre + half, eye, end, index)
            if hit.fraction < nearest and not hit.stuck:
                from_eye = eye + direction * (_REACH * hit.fraction) - eye_of(other)
                is_face = abs(from_eye.z + 2.0) < 4.0 and dot(from_eye, heading(other.yaw)) > 8.0
                nearest = hit.fraction
                body = _MATE if are_mates(level.rules, me, other) else _BODY
                colour = (_VISOR if is_face else body) * _brightness(hit.normal)
    for index in range(len(level.items)):
        if scene.item_there[index]:
            item = level.items[index]
            nearest, colour = _draw_ball(
                item.origin - eye, _ITEM_RADIUS, image.item_colours[item.kind.gives], direction, nearest, colour
            )
    for index in range(scene.missile_count):
        nearest, colour = _draw_ball(
            scene.missiles[index].origin - eye, _MISSILE_RADIUS, _MISSILE, direction, nearest, colour
        )
    return colour


@kernel
def _draw_ball(
    offset: Vec3, radius: float, own_colour: Vec3, direction: Vec3, nearest: float, colour: Vec3
) -> tuple[float, Vec3]:
    """Return `nearest` and `colour`, or those of a ball at `offset` from the eye if the ray meets it sooner."""
    along = dot(offset, direction)
    inside = radius * radius + along * along - dot(offset, offset)
    if inside > 0.0:
        distance = along - math.sqrt(inside)
        if 0.0 < distance < nearest * _REACH:
            return distance / _REACH, own_colour * _brightness(unit(direction * distance - offset))
    return nearest, colour


@kernel
def _surface_colour(hit: Hit, point: Vec3) -> Vec3:
    """Return the colour of the level at a hit. It is chequered, so that motion shows, and fades with distance."""
    if hit.fraction == 1.0 or hit.surface & SKY:
        return _SKY
    tile = (point - hit.normal * 0.7) * (1.0 / _TILE)  # just under the surface, clear of the tiles' own borders
    is_dark = (math.floor(tile.x) + math.floor(tile.y) + math.floor(tile.z)) & 1
    if hit.entity >= FIRST_MOVER:
        own_colour = _MOVER
    elif dot(hit.normal, UP) > WALKABLE:
        own_colour = _FLOOR
    else:
        own_colour = _WALL
    clarity = math.exp(-hit.fraction * _REACH / _FOG_DISTANCE)
    return own_colour * (_brightness(hit.normal) * (1.0 - 0.12 * is_dark) * clarity) + _FOG * (1.0 - clarity)


@kernel
def _brightness(normal: Vec3) -> float:
    """Return how brightly a surface that faces this way is lit."""
    return 0.72 + 0.27 * dot(normal, _LIGHT)
