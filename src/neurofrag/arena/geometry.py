"""A level's shape as kernels see it: convex brushes under 8-wide bounding-volume trees."""

from typing import Annotated

from neurofrag.compiled import U8, Struct, Table, Vec3
from neurofrag.compiled.simd import LANES, Boxes

# Contents, numbered as in Quake III.
SOLID = 1
LAVA = 8
SLIME = 16
WATER = 32
PLAYER_CLIP = 0x10000
TRIGGER = 0x40000000
LIQUID = LAVA | SLIME | WATER
BLOCKS_PLAYERS = SOLID | PLAYER_CLIP

# Surface flags.
NO_FALL_DAMAGE = 1
SLICK = 2
SKY = 4

WORLD_ROOT = 0  # the tree of everything that stands still
MAX_COORDINATE = 1 << 17


class Plane(Struct):
    normal: Vec3  # points out of the brush
    distance: float
    surface: int


class Brush(Struct):
    """A box, cut by any slanted planes. A facet of a curved patch is flat and one-sided: its first plane."""

    mins: Vec3
    maxs: Vec3
    first_plane: int
    plane_count: int
    contents: int
    top_surface: int
    facet: bool


class Node(Struct):
    boxes: Boxes
    children: Annotated[Table[int], LANES]  # a node, or ~brush


class Split(Struct):
    """A node of the map's own BSP tree, kept only to find visibility clusters."""

    normal: Vec3
    distance: float
    front: int  # a split, or -2 - cluster
    back: int


class Geometry(Struct):
    nodes: Table[Node]
    brushes: Table[Brush]
    planes: Table[Plane]
    splits: Table[Split]  # empty when the map has no visibility data
    visibility: Table[U8]  # one row of bits for each cluster
    row_bytes: int
    contents: int  # all that occur
    mins: Vec3
    maxs: Vec3
