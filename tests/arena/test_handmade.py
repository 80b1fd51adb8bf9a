import pytest
from matplotlib.figure import Figure
from support import HALL, arena_from

from neurofrag.arena import load_arena
from neurofrag.arena.casting import contents_at
from neurofrag.arena.geometry import SOLID
from neurofrag.arena.library import built_in_arenas
from neurofrag.arena.meshes import scenery_of
from neurofrag.bots import load_bot
from neurofrag.compiled import Vec3, as_array
from neurofrag.errors import UserError
from neurofrag.matches.match import Match
from neurofrag.matches.plan import draw_plan

LIFT = """
room = [{ min = [-512, -256, 0], max = [512, 256, 512] }]
box = [{ min = [128, -256, 0], max = [512, 256, 256] }]
lift = [{ min = [0, -64, 0], max = [128, 64, 256], speed = 124 }]
spawn = [{ at = [-400, 0, 0] }]
item = [{ kind = "weapon_rocketlauncher", at = [400, 0, 256] }]
"""


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"# café\n{text}".encode("cp1252"),
        lambda text: text.upper().encode(),
    ],
)
@pytest.mark.parametrize("name", built_in_arenas())
def test_an_arena_loads_however_it_was_saved(name, save, tmp_path):
    (tmp_path / "My Arena.TOML").write_bytes(save(built_in_arenas()[name].read_text()))
    ours = load_arena(str(tmp_path / "My Arena.TOML"))
    original = load_arena(name)
    assert (as_array(ours.geometry.brushes) == as_array(original.geometry.brushes)).all()
    assert ours.items == original.items


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("room = [{ min = [0, 0, 0], max = [99, 99, 99] }]", "no spawn point"),
        ("spawn = [{ at = [0, 0, 0] }]", "nothing solid"),
        (HALL + "boxx = []", "unknown key 'boxx' .did you mean 'box'"),
        (HALL + "box = [{ min = [0, 0, 0], max = [9, 0, 9] }]", r"box\[1\]: max must be greater"),
        (HALL + "box = [{ min = [0, 0, nan], max = [9, 9, 9] }]", r"box\[1\].min\[3\]"),
        (HALL + "box = [{ min = [1800, 1800, 0], max = [2000, 2000, 64] }]", r"spawn\[2\] .* no room"),
        (HALL + "item = [{ at = [0, 0, 0], kind = 'weapon_rail' }]", "did you mean 'weapon_railgun'"),
        (HALL + "maze = [{ plan = '#x#' }]", "the plan has 'x'"),
        (HALL + "lift = [{ min = [0, 0, 0], max = [128, 128, 8] }]", r"lift\[1\]: max must be at least 32 beyond"),
        (HALL + "lift = [{ min = [0, 0, 0], max = [128, 128, 128], speed = 0 }]", r"lift\[1\].speed"),
        (HALL + "box = [", "not valid TOML"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested deeper"),
    ],
)
def test_a_mistake_is_named(text, message, tmp_path):
    (tmp_path / "arena.toml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_arena(str(tmp_path / "arena.toml"))


def test_a_maze_is_built_as_drawn_with_north_up():
    geometry = arena_from(HALL + '[[maze]]\ncell = 100\nplan = """\n  ##.\n  . #\n"""').geometry
    rows = [[contents_at(geometry, Vec3(x, y, 50), SOLID) for x in (50, 150, 250)] for y in (150, 50)]
    assert rows == [[1, 1, 0], [0, 0, 1]]


def test_a_bot_rides_a_lift_to_an_item():
    arena = arena_from(LIFT)
    [lift] = arena.mover_specs
    assert (lift.maxs.z + lift.rest.z, lift.maxs.z + lift.end.z, lift.travel_ms) == (8, 256, 2000)
    assert Match(arena, [load_bot("expert")]).play(0.25)[0]["pickups"] > 0


def test_a_lift_is_drawn_in_the_studio_and_on_a_plan():
    arena = arena_from(LIFT)
    corners = [
        mesh.vertices[:, :3] for mesh in scenery_of(arena).meshes if (mesh.mover, mesh.material) == (0, "*floor")
    ]
    assert corners[0].mean(axis=0) == pytest.approx([64, 0, 256], abs=0.1)
    axes = Figure().subplots()
    draw_plan(axes, Match(arena, [load_bot("expert")]).nav_level)
    assert axes.get_legend_handles_labels()[1] == ["item", "lift"]
