"""Players, items, missiles and effects, each built of a few boxes or gems."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from neurofrag.compiled import Array
from neurofrag.game.scene import CROUCHED
from neurofrag.video.raster import Triangle

Colour = Sequence[float]
_Triple = tuple[float, float, float]

_SUN = np.array([0.35, 0.55, 0.76])
_ARMOR = (0.2, 0.22, 0.27)
_VISOR = (1.0, 0.95, 0.7)
_STRIDES_A_SECOND = 2.2
_RUNNING_SPEED = 320


def _facing_out(faces: Array) -> Array:
    is_inward = np.einsum("ij,ij->i", np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0]), faces[:, 0]) < 0
    return np.where(is_inward[:, None, None], faces[:, ::-1], faces)


_HALF_SIDES = np.array([[(1, -1, -1), (1, 1, -1), (1, 1, 1)], [(1, -1, -1), (1, 1, 1), (1, -1, 1)]], float)
BOX = _facing_out(np.concatenate([np.roll(sign * _HALF_SIDES, axis, 2) for axis in range(3) for sign in (1, -1)]))
GEM = _facing_out(np.array([np.diag(signs) for signs in itertools.product((1.0, -1.0), repeat=3)]))


def _rounder(faces: Array) -> Array:
    middles = faces + np.roll(faces, -1, 1)
    middles /= np.linalg.norm(middles, axis=2, keepdims=True)
    tips = [np.stack([faces[:, n], middles[:, n], middles[:, n - 1]], 1) for n in range(3)]
    return np.concatenate([middles, *tips])


BALL = _rounder(GEM)


def turned(pitch: float = 0, yaw: float = 0) -> Array:
    """Return the matrix whose rows are ahead, left and up for a view, in degrees."""
    (sin_pitch, sin_yaw), (cos_pitch, cos_yaw) = np.sin(np.radians([pitch, yaw])), np.cos(np.radians([pitch, yaw]))
    ahead = cos_pitch * cos_yaw, cos_pitch * sin_yaw, -sin_pitch
    return np.array([ahead, (-sin_yaw, cos_yaw, 0), (sin_pitch * cos_yaw, sin_pitch * sin_yaw, cos_pitch)])


class Figures:
    """The shapes of one frame."""

    def __init__(self) -> None:
        self._corners: list[Array] = []
        self._paints: list[tuple[float, ...]] = []

    def add(self, corners: Array, colour: Colour, glow: float = 0) -> None:
        """Add triangles. A glow of 1 is not shaded at all."""
        self._corners.append(corners)
        self._paints.append((*colour, glow))

    def add_beam(self, start: Array, end: Array, width: float, colour: Colour) -> None:
        x, y, z = way = end - start
        frame = turned(-math.degrees(math.atan2(z, math.hypot(x, y))), math.degrees(math.atan2(y, x)))
        self.add((BOX * (np.linalg.norm(way) / 2, width, width)) @ frame + (start + end) / 2, colour, 1)

    def add_player(self, body: np.void, seconds: float, colour: Colour, gun: Colour) -> None:
        """Add a figure that strides as it runs, aims where it looks, and lies down when it is dead."""
        origin = body["origin"] - (0, 0, 14 * bool(body["flags"] & CROUCHED) if body["alive"] else 18)
        upright = turned(0 if body["alive"] else -90, body["yaw"])
        aiming = turned(body["pitch"], body["yaw"]) if body["alive"] else upright

        def part(frame: Array, joint: _Triple, middle: _Triple, half: _Triple, paint: Colour) -> None:
            self.add((BOX * half + middle) @ frame + np.dot(joint, upright) + origin, paint, float(paint is _VISOR))

        pace = min(math.hypot(*body["velocity"][:2]) / _RUNNING_SPEED, 1)
        swing = 40 * pace * math.sin(2 * math.pi * _STRIDES_A_SECOND * seconds)
        for side in (1, -1):
            leg = turned(side * swing) @ upright
            part(leg, (0, 5 * side, 2), (0, 0, -11), (3.2, 3.4, 12), _ARMOR)
            part(leg, (0, 5 * side, 2), (1.5, 0, -23), (5.5, 3.8, 3), colour)
            part(upright, (0, 11 * side, 19), (0, 0, 0), (4.5, 3.5, 3.5), colour)
            part(turned(15, -18 * side - 12) @ aiming, (0, 11 * side, 16), (7, 0, 0), (8, 2.2, 2.2), _ARMOR)
        part(upright, (0, 0, 12), (0, 0, 0), (5.5, 8, 10), colour)
        part(upright, (-7, 0, 14), (0, 0, 0), (2.5, 5.5, 6), _ARMOR)
        part(aiming, (0, 0, 23), (0, 0, 5), (4.5, 4.2, 4.5), colour)
        part(aiming, (0, 0, 23), (3.6, 0, 5.5), (1.5, 3.6, 1.4), _VISOR)
        part(aiming, (0, -7, 14), (17, 0, 0), (9, 2.2, 2.8), gun)
        part(aiming, (0, -7, 14), (29, 0, 0.5), (5, 1.2, 1.2), _ARMOR)

    def triangles(self) -> Array:
        """Return all that has been added, shaded by one sun."""
        corners = np.concatenate([np.zeros((0, 3, 3)), *self._corners])
        paints = np.repeat(np.reshape(self._paints, (-1, 4)), list(map(len, self._corners)), axis=0)
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        shade = 0.72 + 0.28 * normals @ _SUN / np.maximum(np.linalg.norm(normals, axis=1), 1e-9)
        triangles = np.zeros(len(corners), Triangle.dtype)
        triangles["corners"] = corners
        triangles["lights"] = (paints[:, :3] * (shade + (1 - shade) * paints[:, 3])[:, None])[:, None]
        triangles["texture"] = -1
        return triangles
