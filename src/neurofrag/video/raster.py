"""Drawing triangles: first which one is nearest at each pixel, and then its colour there.

Triangles are tested against each pixel's ray in the camera's space, so none has to be clipped at the eye.
"""

import math
from typing import Annotated

from neurofrag.compiled import U8, Struct, Table, Vec3, kernel
from neurofrag.compiled.vectors import clamp, cross, dot, facing, heading, right_of

TEXTURE_SIZE = 128
LEVELS = 6  # of a texture, each half as wide as the last
TEXELS = sum((TEXTURE_SIZE >> level) ** 2 for level in range(LEVELS))
_NEAR = 4.0
_ZENITH = Vec3(34.0, 52.0, 92.0)
_HORIZON = Vec3(150.0, 170.0, 200.0)


class Triangle(Struct):
    corners: Annotated[Table[Vec3], 3]  # anticlockwise from the front
    texture_places: Annotated[Table[Vec3], 3]  # u, v and nothing
    lights: Annotated[Table[Vec3], 3]  # a colour from 0 to 1, or u, v in the lightmap
    texture: int  # or -1 for plain white
    has_lightmap: bool
    density: float  # texels to a unit


class Canvas(Struct):
    """A picture that is being drawn, its camera, and what is in front of it."""

    width: int
    height: int
    focal: float  # pixels to a unit, at a distance of one
    eye: Vec3
    pitch: float
    yaw: float
    triangles: Table[Triangle]
    count: int  # of those that are in use
    texels: Table[U8]  # for each texture, each level, each row and column: red, green and blue
    lightmap: Table[U8]
    lightmap_size: int
    edges: Table[Vec3]  # for each triangle, three: each times a pixel's ray is a corner's weight over the depth
    nearest: Table[int]
    closeness: Table[float]  # one over the depth
    pixels: Table[U8]


@kernel
def draw(canvas: Canvas) -> None:
    """Fill in every pixel."""
    for pixel in range(len(canvas.nearest)):
        canvas.nearest[pixel] = -1
        canvas.closeness[pixel] = 0.0
    ahead = facing(canvas.pitch, canvas.yaw)
    right = right_of(heading(canvas.yaw))
    down = cross(ahead, right)
    for index in range(canvas.count):
        corners = canvas.triangles[index].corners
        a = _seen(canvas, corners[0], right, down, ahead)
        b = _seen(canvas, corners[1], right, down, ahead)
        c = _seen(canvas, corners[2], right, down, ahead)
        volume = dot(a, cross(b, c))
        if volume < -1e-6 and max(a.z, b.z, c.z) > _NEAR:
            canvas.edges[3 * index] = cross(b, c) * (1.0 / volume)
            canvas.edges[3 * index + 1] = cross(c, a) * (1.0 / volume)
            canvas.edges[3 * index + 2] = cross(a, b) * (1.0 / volume)
            _cover(canvas, index, a, b, c)
    for row in range(canvas.height):
        for column in range(canvas.width):
            pixel = row * canvas.width + column
            ray = Vec3(column + 0.5 - canvas.width / 2, row + 0.5 - canvas.height / 2, 1.0)
            if canvas.nearest[pixel] < 0:
                height = clamp(2.0 * (ahead.z + down.z * ray.y / canvas.focal), -0.6, 1.0)
                colour = _HORIZON + (_ZENITH - _HORIZON) * abs(height)
            else:
                colour = _shade(canvas, canvas.nearest[pixel], ray, 1.0 / canvas.closeness[pixel])
            canvas.pixels[3 * pixel] = int(clamp(colour.x, 0.0, 255.0))
            canvas.pixels[3 * pixel + 1] = int(clamp(colour.y, 0.0, 255.0))
            canvas.pixels[3 * pixel + 2] = int(clamp(colour.z, 0.0, 255.0))


@kernel
def _seen(canvas: Canvas, point: Vec3, right: Vec3, down: Vec3, ahead: Vec3) -> Vec3:
    """Return a point in the camera's space, in which x and y over z are pixels from the middle."""
    offset = point - canvas.eye
    return Vec3(dot(offset, right) * canvas.focal, dot(offset, down) * canvas.focal, dot(offset, ahead))


@kernel
def _cover(canvas: Canvas, index: int, a: Vec3, b: Vec3, c: Vec3) -> None:
    """Give a triangle the pixels at which it is the nearest so far."""
    half_width = canvas.width / 2 - 0.5
    half_height = canvas.height / 2 - 0.5
    top = -half_height
    bottom = half_height
    if min(a.z, b.z, c.z) > _NEAR:
        top = clamp(min(a.y / a.z, b.y / b.z, c.y / c.z), top, half_height + 1.0)
        bottom = clamp(max(a.y / a.z, b.y / b.z, c.y / c.z), -half_height - 1.0, bottom)
    total = canvas.edges[3 * index] + canvas.edges[3 * index + 1] + canvas.edges[3 * index + 2]
    for row in range(math.ceil(top + half_height), math.floor(bottom + half_height) + 1):
        y = row - half_height
        left = -half_width
        end = half_width
        for side in range(3):
            edge = canvas.edges[3 * index + side]
            rest = edge.y * y + edge.z
            if edge.x > 0.0:
                left = max(left, -rest / edge.x - 0.02)
            elif edge.x < 0.0:
                end = min(end, -rest / edge.x + 0.02)
            elif rest < 0.0:
                end = -half_width - 1.0
        if not left <= end:
            continue
        for column in range(math.ceil(left + half_width), math.floor(end + half_width) + 1):
            closeness = total.x * (column - half_width) + total.y * y + total.z
            pixel = row * canvas.width + column
            if canvas.closeness[pixel] < closeness < 1.0 / _NEAR:
                canvas.closeness[pixel] = closeness
                canvas.nearest[pixel] = index


@kernel
def _colour_in(table: Table[int], texel: int) -> Vec3:
    return Vec3(table[3 * texel], table[3 * texel + 1], table[3 * texel + 2])


@kernel
def _sample(table: Table[int], first: int, size: int, place: Vec3) -> Vec3:
    """Return the colour of a square, repeating picture at a place, blended from the four nearest texels."""
    u = (place.x - math.floor(place.x)) * size + size - 0.5
    v = (place.y - math.floor(place.y)) * size + size - 0.5
    if not (0.0 <= u <= 2.0 * size and 0.0 <= v <= 2.0 * size):
        u = v = 0.0
    left = int(u) - size * (int(u) >= size)
    upper = int(v) - size * (int(v) >= size)
    right = left + 1 if left + 1 < size else 0
    lower = upper + 1 if upper + 1 < size else 0
    across = u - int(u)
    above = _colour_in(table, first + upper * size + left)
    above += (_colour_in(table, first + upper * size + right) - above) * across
    below = _colour_in(table, first + lower * size + left)
    below += (_colour_in(table, first + lower * size + right) - below) * across
    return above + (below - above) * (v - int(v))


@kernel
def _shade(canvas: Canvas, index: int, ray: Vec3, depth: float) -> Vec3:
    """Return the colour of a triangle where a ray meets it."""
    triangle = canvas.triangles[index]
    a = dot(canvas.edges[3 * index], ray) * depth
    b = dot(canvas.edges[3 * index + 1], ray) * depth
    c = 1.0 - a - b
    light = triangle.lights[0] * a + triangle.lights[1] * b + triangle.lights[2] * c
    if triangle.has_lightmap:
        light = _sample(canvas.lightmap, 0, canvas.lightmap_size, light) * (1.0 / 255.0)
    if triangle.texture < 0:
        return light * 255.0
    first = triangle.texture * TEXELS
    size = TEXTURE_SIZE
    footprint = depth * triangle.density / canvas.focal
    while footprint > 0.8 and size > TEXTURE_SIZE >> (LEVELS - 1):
        first += size * size
        size >>= 1
        footprint /= 2.0
    places = triangle.texture_places
    texel = _sample(canvas.texels, first, size, places[0] * a + places[1] * b + places[2] * c)
    return Vec3(texel.x * light.x, texel.y * light.y, texel.z * light.z)
