"""Reading Quake III's MD3 models, and the animation list of a player's."""

import re
import struct
from typing import NamedTuple

import numpy as np

from neurofrag.compiled import Array
from neurofrag.errors import UserError

UNITS_TO_A_STEP = 1 / 64  # of a vertex's stored coordinates
_HEADER = struct.Struct("<4si64si8i")
_SURFACE = struct.Struct("<4s64si9i")
_TAG = np.dtype([("name", "S64"), ("origin", "3<f4"), ("axes", "(3,3)<f4")])
_MAX_FRAMES, _MAX_TAGS, _MAX_SURFACES, _MAX_VERTICES, _MAX_TRIANGLES = 1024, 16, 32, 4096, 8192  # as in the game
_LARGEST = 1e5

# The first lines of an animation.cfg, in order. Those of the legs count frames that the legs' model lacks.
_BOTH = ("death1", "dead1", "death2", "dead2", "death3", "dead3")
_TORSO = ("gesture", "attack", "attack2", "drop", "raise", "stand", "stand2")
_LEGS = (
    "walk_crouched",
    "walk",
    "run",
    "back",
    "swim",
    "jump",
    "land",
    "jump_back",
    "land_back",
    "idle",
    "idle_crouched",
)
_ANIMATION = re.compile(r"(?m)^\s*(\d{1,4})\s+-?(\d{1,4})\s+(\d{1,4})\s+(\d{1,4})")


class Surface(NamedTuple):
    name: str
    material: str
    triangles: Array  # anticlockwise from the front
    texture_places: Array  # [vertex, u and v]
    frames: Array  # [frame, vertex, axis], in steps


class Model(NamedTuple):
    frame_count: int
    surfaces: list[Surface]
    tags: dict[str, Array]  # where another model attaches: [frame, origin and then three axes, coordinate]


class Animation(NamedTuple):
    first: int
    count: int  # type: ignore[assignment]
    is_looped: bool
    rate: int  # frames a second


def _text(stored: bytes) -> str:
    return stored.partition(b"\0")[0].decode("latin-1").lower().replace("\\", "/")


def _table(data: bytes, dtype: object, offset: int, count: int, most: int) -> Array:
    if not (0 <= count <= most and offset >= 0):
        raise ValueError("it has an impossible count or offset")
    return np.frombuffer(data, dtype, count, offset)  # type: ignore[call-overload,no-any-return]


def _sensible(numbers: Array) -> Array:
    if not (np.abs(numbers) < _LARGEST).all():
        raise ValueError("it holds a number that is out of range")
    return numbers


def read_md3(data: bytes, source: object) -> Model:
    """Return the model in a file's bytes. Errors begin with `source`."""
    try:
        magic, version, _, _, frames, tags, count, _, _, tags_at, offset, _ = _HEADER.unpack_from(data)
        if (magic, version) != (b"IDP3", 15):
            raise ValueError("it does not begin as one does")
        if not (1 <= frames <= _MAX_FRAMES and 0 <= count <= _MAX_SURFACES):
            raise ValueError("it has an impossible number of frames or surfaces")
        rows = _table(data, _TAG, tags_at, frames * tags, frames * _MAX_TAGS).reshape(frames, tags)
        frames_of_tags = _sensible(np.concatenate([rows["origin"][:, :, None], rows["axes"]], axis=2))
        surfaces = []
        for _ in range(count):
            surface, size = _surface_at(data, offset, frames)
            surfaces.append(surface)
            offset += size
    except (ValueError, struct.error) as error:
        raise UserError(f"{source} is cut short, damaged or not an MD3 model: {error}") from None
    return Model(frames, surfaces, {_text(name): frames_of_tags[:, n] for n, name in enumerate(rows["name"][0])})


def _surface_at(data: bytes, start: int, frames: int) -> tuple[Surface, int]:
    """Return the surface that begins at an offset, and its size."""
    if start < 0:
        raise ValueError("it has an impossible offset")
    _, name, _, own_frames, shaders, vertices, triangles, *offsets, size = _SURFACE.unpack_from(data, start)
    triangles_at, shaders_at, places_at, frames_at = (start + offset for offset in offsets)
    corners = _table(data, "3<u4", triangles_at, triangles, _MAX_TRIANGLES)
    places = _sensible(_table(data, "2<f4", places_at, vertices, _MAX_VERTICES))
    if own_frames != frames or (corners >= vertices).any() or size < _SURFACE.size:
        raise ValueError("a surface does not fit its model")
    points = _table(data, "4<i2", frames_at, frames * vertices, frames * _MAX_VERTICES).reshape(frames, vertices, 4)
    material = _text(_table(data, "S64", shaders_at, 1, 1)[0]) if shaders > 0 else ""
    return Surface(_text(name), material, corners[:, ::-1].astype("<u2"), places, points[..., :3]), size


def read_animations(text: str, source: object) -> dict[str, Animation]:
    """Return a player's animations by name, each with the frames of its own model."""
    names = [*_BOTH, *_TORSO, *_LEGS]
    rows = [list(map(int, row)) for row in _ANIMATION.findall(text)]
    if len(rows) < len(names):
        raise UserError(f"{source} lists {len(rows)} animations, and needs {len(names)}")
    torsos_own = rows[len(_BOTH) + len(_TORSO)][0] - rows[len(_BOTH)][0]
    return {
        name: Animation(max(first - torsos_own * (name in _LEGS), 0), max(count, 1), looped > 0, max(rate, 1))
        for name, (first, count, looped, rate) in zip(names, rows, strict=False)
    }


def read_skin(text: str) -> dict[str, str]:
    """Return the material of each surface, by name."""
    return dict(re.findall(r"([^\s,]+)\s*,[ \t]*([^\s,]+)", text.lower().replace("\\", "/")))
