"""A level's shape as kernels see it: convex brushes under 16-wide bounding-volume trees."""

from typing import Annotated

from neurofrag.compiled import F64, U8, Struct, Table, Vec3, inlined_kernel
from neurofrag.compiled.boxes import Boxes
from neurofrag.compiled.lanes import LANES

# Contents, numbered as in Quake III.
SOLID = 1
LAVA = 8
SLIME = 16
WATER = 32
PLAYER_CLIP = 0x10000
LADDER = 0x20000000  # Quake II's
TRIGGER = 0x40000000
NO_DROP = 0x100  # a flag that lands in it goes home. Quake III uses the sign bit
LIQUID = LAVA | SLIME | WATER
BLOCKS_PLAYERS = SOLID | PLAYER_CLIP

# Surface flags.
NO_FALL_DAMAGE = 1
SLICK = 2
SKY = 4
NO_IMPACT = 16  # missiles vanish on it

WORLD_ROOT = 0  # the tree of everything that stands still
BOXES = 2 * LANES  # in a node
BOX_SIDES = 6
CELL_REACH = Vec3(28.0, 28.0, 44.0)  # half the size of a box around a player's step, with room to spare
MAX_COORDINATE = 1 << 17
FIRST_CLUSTER = -2  # a Split's child names cluster n as FIRST_CLUSTER - n; -1 is the inside of a wall


class Plane(Struct):
    """A slanted side of a brush."""

    normal: Vec3  # points out of the brush
    distance: float
    surface: int


class Brush(Struct):
    """A convex solid: a box, cut by any slanted planes.

    A facet of a curved patch is a flat, one-sided brush, whose face is its first plane.
    """

    mins: Vec3
    maxs: Vec3
    first_plane: int
    plane_count: int
    more_sides: int  # where its Sides go on. Its first has the brush's own index
    contents: int
    top_surface: int  # the surface flags of the box's top
    other_surface: U8  # NO_IMPACT, if any other side of the box has that flag
    facet: bool


class Sides(Struct):
    """Eight sides of a brush, to be tested at once. The box's six come first: low x, high x, and so on.

    A brush has as many of these as it needs. Lanes that are left over hold a plane that everything is behind.
    """

    x: Annotated[Table[float], LANES]  # of the normals
    y: Annotated[Table[float], LANES]
    z: Annotated[Table[float], LANES]
    distance: Annotated[Table[float], LANES]


class Node(Struct):
    """A node of a bounding-volume tree: up to sixteen children, and the bounds of each."""

    boxes: Annotated[Table[Boxes], BOXES // LANES]
    children: Annotated[Table[int], BOXES]  # each is a node's index, ~index for a brush, or 0 after the last


class Split(Struct):
    """A node of the map's own BSP tree, kept only to find visibility clusters."""

    normal: Vec3
    distance: float
    front: int  # another Split's index, or a cluster (see FIRST_CLUSTER)
    back: int


class Cell(Struct):
    """Where the walks of a geometry's trees may start, for a point in one cube, or a box within CELL_REACH of one."""

    root: int  # a node that covers all the world's brushes there, or -1 if there is none
    point_split: int
    box_split: int


class Grid(Struct):
    """Cubes that fill a geometry's bounds. Only a level's geometry has any."""

    corner: Vec3  # the lowest
    size: float  # of a cell
    scale: F64  # 1 / size, rounded up so that a point on a face is in the upper cell
    columns: int
    rows: int
    layers: int
    cells: Table[Cell]


class Geometry(Struct):
    """All the brushes of an arena, with a tree for the world and one for each mover and trigger."""

    nodes: Table[Node]
    brushes: Table[Brush]
    planes: Table[Plane]
    sides: Table[Sides]
    splits: Table[Split]  # empty when the map has no visibility data
    visibility: Table[U8]  # one row of bits for each cluster
    row_bytes: int
    grid: Grid
    contents: int  # every kind of contents that occurs in the world
    mins: Vec3
    maxs: Vec3


@inlined_kernel
def cell_at(geometry: Geometry, point: Vec3) -> int:
    """Return the index of the cell that holds a point, or -1."""
    grid = geometry.grid
    at = (point - grid.corner) * grid.scale
    is_inside = (at.x >= 0.0) & (at.y >= 0.0) & (at.z >= 0.0)
    if is_inside & (at.x < grid.columns) & (at.y < grid.rows) & (at.z < grid.layers):
        return (int(at.z) * grid.rows + int(at.y)) * grid.columns + int(at.x)
    return -1
